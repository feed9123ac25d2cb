"""Binds a class, a variable or a part with test drivers to the student's modules."""

import functools
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from types import ModuleType
from typing import Any

from grader.sandbox.protocol import DRIVERS_NAME, HIDDEN_DRIVERS_NAME, PartBinding
from grader.sandbox.worker.submission_view import Scope, SubmissionView
from grader.sandbox.worker.variables import VariableRecorder
from grader.submission.records import normalise_identifier


@functools.cache
def load_drivers(source: str, hidden_source: str = "") -> Scope:
    """The globals of drivers.py, whose text is `source`, and of hidden_drivers.py if given."""
    if not hidden_source:
        module = sys.modules["drivers"] = ModuleType("drivers")
        exec(compile(source, DRIVERS_NAME, "exec"), vars(module))
        return vars(module)
    public_drivers = load_drivers(source, "")
    module = sys.modules["hidden_drivers"] = ModuleType("hidden_drivers")
    exec(compile(hidden_source, HIDDEN_DRIVERS_NAME, "exec"), vars(module))
    return public_drivers | vars(module)


def create_view(
    binding: PartBinding,
    modules: Mapping[str, ModuleType],
    recorder: VariableRecorder,
    checkpoint: int | None,
) -> SubmissionView:
    """The names in `modules`, or those that `recorder` saved at `checkpoint`."""
    scopes = {name: vars(module) for name, module in modules.items()}

    def resolve_name(name: str) -> Any:
        module, spelling = binding.locations.get(name, (next(iter(scopes)), name))
        if spelling not in scopes[module]:
            module, spelling = _find_elsewhere(name, scopes) or (module, spelling)
        value = recorder.read_value(scopes[module], (module, spelling), checkpoint)
        if isinstance(value, type):
            _alias_methods(value, binding.methods.get(name, ()))
        return value

    return SubmissionView(resolve_name, list(scopes.values()))


def _find_elsewhere(name: str, scopes: Mapping[str, Scope]) -> tuple[str, str] | None:
    """`name` in any module or, if it is a function or class, under another spelling."""
    exact = [(module, name) for module, scope in scopes.items() if name in scope]
    similar = [
        (module, spelling)
        for module, scope in scopes.items()
        for spelling, value in scope.items()
        if callable(value) and normalise_identifier(spelling) == normalise_identifier(name)
    ]
    return next(iter(exact + similar), None)


def _alias_methods(student_class: type, methods: Iterable[str]) -> None:
    """Give each of `methods` its expected name, if `student_class` spells it differently."""
    for method in methods:
        # A subclass's own spelling takes precedence over an inherited method.
        matches = (
            vars(base)[spelling]
            for base in student_class.__mro__
            for spelling in sorted(vars(base), key=lambda spelling: spelling != method)
            if normalise_identifier(spelling) == normalise_identifier(method)
            and spelling.startswith("_") == method.startswith("_")
        )
        if method not in vars(student_class) and (match := next(matches, None)) is not None:
            with suppress(TypeError):  # a built-in class is immutable
                setattr(student_class, method, match)
