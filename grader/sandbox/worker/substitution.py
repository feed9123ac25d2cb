"""Puts the reference's version of a failed part wherever the student's other code reaches it."""

import copy
import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FrameType, FunctionType, SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from msgspec import Raw

from grader.sandbox.protocol import LoadRequest, parse_source_index
from grader.sandbox.worker.calling import decode_arguments
from grader.sandbox.worker.invocation import invoke_part
from grader.sandbox.worker.namespace import Function, Namespace
from grader.submission.records import normalise_identifier


class _Role(NamedTuple):
    """How a function of the student's does a part's work."""

    reference: Function
    argument_indices: list[int]  # where each of the part's arguments comes among its own
    result_index: int | None = None  # the one of several results that it gives


class ReferenceSubstitution:
    def __init__(self, load: LoadRequest) -> None:
        assert load.reference
        self._by_name: dict[str, Function] = {}
        self._by_code: dict[tuple[str, int, str], _Role] = {}
        self.variables: dict[str, Any] = {}
        for part in load.reference.entries:
            reference = Namespace(load.reference).load_value(part)
            if (binding := load.reference.bindings.get(part)) and binding.is_variable:
                self.variables[part] = reference
                continue
            self._by_name[part] = reference
            if isinstance(reference, type):
                _add_method_spellings(reference, load, part)
                continue
            with suppress(BaseException):  # the part has failed, and may have in any way
                student_function = Namespace(load.program).load_value(part)
                self._by_name[part] = _create_substitute(
                    student_function, _infer_entry_role(student_function, reference)
                )
                if part in load.sample_calls:
                    self._by_code |= _infer_helper_roles(
                        student_function, reference, load.sample_calls[part]
                    )
        self.parts = set(load.reference.entries)
        # For `utils.sigmoid`, when utils.py was not handed in.
        self.absent_module = SimpleNamespace(**self._by_name)

    def install(self, namespace: Namespace, upcoming: CodeType | None) -> None:
        namespace.rebind(self._by_name, upcoming)
        for module in namespace.modules.values() if self._by_code else ():
            classes = [member for member in vars(module).values() if isinstance(member, type)]
            for owner in (module, *classes):
                for name, value in list(vars(owner).items()):
                    is_method = isinstance(value, staticmethod | classmethod)
                    function = value.__func__ if is_method else value
                    if (
                        type(function) is FunctionType
                        and _get_code_key(function.__code__) in self._by_code
                    ):
                        substitute = _create_substitute(
                            function, self._by_code[_get_code_key(function.__code__)]
                        )
                        setattr(owner, name, type(value)(substitute) if is_method else substitute)


def _add_method_spellings(reference: type, load: LoadRequest, part: str) -> None:
    """The student's other code calls the methods of the class `part` by the student's names."""
    methods = {normalise_identifier(name): value for name, value in vars(reference).items()}
    with suppress(BaseException):  # the part has failed, and may have in any way
        for name in vars(Namespace(load.program).load_value(part)):
            if not hasattr(reference, name) and normalise_identifier(name) in methods:
                setattr(reference, name, methods[normalise_identifier(name)])


def _get_code_key(code: CodeType) -> tuple[str, int, str]:
    return code.co_filename, code.co_firstlineno, code.co_name


def _infer_entry_role(student_function: Function, reference: Function) -> _Role:
    """By position, unless the mistake is that the parameters are in another order."""
    reference_names = list(map(normalise_identifier, inspect.signature(reference).parameters))
    names = list(map(normalise_identifier, inspect.signature(student_function).parameters))
    if set(reference_names) <= set(names):
        return _Role(reference, [names.index(name) for name in reference_names])
    return _Role(reference, list(range(min(len(reference_names), len(names)))))


def _create_substitute(student_function: Function, role: _Role) -> Function:
    """Takes the student's own spellings, defaults and extra parameters."""
    signature, reference_parameters = (
        inspect.signature(student_function),
        inspect.signature(role.reference).parameters,
    )
    if any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in signature.parameters.values()):
        return role.reference
    extra_names = [
        name
        for position, name in enumerate(signature.parameters)
        if position not in role.argument_indices
    ]
    result_indices: dict[str, int | None] = {}

    def substitute(*values: Any, **named: Any) -> Any:
        try:
            bound = signature.bind(*values, **named)
        except TypeError:  # it is called as the exercise says, and not as it was defined
            return role.reference(*values, **named)
        options = repr(
            [(name, bound.arguments[name]) for name in extra_names if name in bound.arguments]
        )
        bound.apply_defaults()
        arguments = list(bound.arguments.values())
        result = role.reference(
            **dict(
                zip(
                    reference_parameters,
                    (arguments[position] for position in role.argument_indices),
                    strict=False,
                )
            )
        )
        if options not in result_indices:
            selects_result = (
                role.result_index is None and options != "[]" and isinstance(result, tuple)
            )
            result_indices[options] = (
                _find_selected_result(student_function, bound, result)
                if selects_result
                else role.result_index
            )
        return result if (index := result_indices[options]) is None else result[index]

    return substitute


def _find_selected_result(
    student_function: Function, bound: inspect.BoundArguments, results: Any
) -> int | None:
    """The one result, if any, that an option such as `return_grad=False` asks for."""
    with suppress(Exception):
        actual = student_function(*copy.deepcopy(bound.args), **copy.deepcopy(bound.kwargs))
        if not isinstance(actual, tuple | list):
            return [np.size(result) for result in results].index(np.size(actual))
    return None


def _are_equal(first: Any, second: Any) -> bool:
    if isinstance(first, tuple) and isinstance(second, tuple):
        return len(first) == len(second) and all(map(_are_equal, first, second))
    with suppress(Exception):
        return first is second or np.array_equal(np.ravel(first), np.ravel(second), equal_nan=True)
    return False


def _find_index(value: Any, candidates: Any) -> int | None:
    return next(
        (index for index, candidate in enumerate(candidates) if _are_equal(value, candidate)), None
    )


def _infer_helper_roles(
    student_function: Function, reference: Function, sample: Raw
) -> dict[tuple[str, int, str], _Role]:
    """The helpers that the part hands all its arguments to, and takes a result from."""
    original_arguments, arguments = decode_arguments(sample), decode_arguments(sample)
    inputs = [*original_arguments.by_position.values(), *original_arguments.by_name.values()]
    indices_by_frame: dict[FrameType, list[int]] = {}
    returned: dict[FrameType, Any] = {}

    def record_event(frame: FrameType, event: str, value: Any) -> None:
        code = frame.f_code
        if event == "call" and parse_source_index(code.co_filename) is not None:
            parameters = [frame.f_locals[name] for name in code.co_varnames[: code.co_argcount]]
            indices = [
                position
                for argument in inputs
                if (position := _find_index(argument, parameters)) is not None
            ]
            if len(set(indices)) == len(inputs):
                indices_by_frame[frame] = indices
        elif event == "return" and frame in indices_by_frame:
            returned[frame] = value  # None if it raised

    result = _call_with_profiler(record_event, lambda: invoke_part(student_function, arguments))
    roles = {}
    for frame, value in returned.items():
        index = _find_index(value, result) if isinstance(result, tuple) else None
        if (index is not None or _are_equal(value, result)) and _find_index(value, inputs) is None:
            roles[_get_code_key(frame.f_code)] = _Role(reference, indices_by_frame[frame], index)
    return roles


def _call_with_profiler(profiler: Callable[..., None], call: Callable[[], Any]) -> Any:
    sys.setprofile(profiler)
    try:
        return call()
    except Exception:
        return None
    finally:
        sys.setprofile(None)
