"""Runs one part of a program: unchanged, with hooks, or with source edits."""

import ast
import functools
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from types import CodeType
from typing import Any, NamedTuple

import numpy as np
from msgspec import Raw, Struct

from grader.assignment.records import Case, Part
from grader.instrumentation.errors import ProgramLoadError
from grader.instrumentation.step_budget import StepBudget
from grader.instrumentation.syntax import ExpressionNode, Hook, ParsedStatement, Span, Splice
from grader.instrumentation.values import copy_value
from grader.sandbox.protocol import Arguments, CallResult, CompiledProgram
from grader.sandbox.worker.calling import decode_arguments, describe_error, find_mutated_arguments
from grader.sandbox.worker.invocation import invoke_part
from grader.sandbox.worker.namespace import Function, Namespace
from grader.sandbox.worker.seeding import seed_generators
from grader.scoring.case_result import CaseResult, evaluate_case
from grader.scoring.orientation import Orientation, encode_case_arguments
from grader.values.sanitising import sanitise_value

NUMPY = "__np__"  # edits reach NumPy by this name, whatever the program imports
MAX_RESULT_BYTES = 2**24
_CALL_STEPS, _COMPILE_STEPS, _LOAD_STEPS = 35, 25, 40
_EXPRESSION_STEPS_PER_CHARACTER, _STATEMENT_STEPS_PER_CHARACTER = 0.5, 0.35
_MAX_LOAD_STEPS = 10_000
_BYTES_PER_SCALE_UNIT = 30_000  # arguments of this size double the cost of a step
_NO_EXPRESSION = -1
_EMPTY_CODE = compile("", "", "exec")
_COMPILE_ERRORS = (SyntaxError, RecursionError, MemoryError)


class SourceEdit(Struct, frozen=True, gc=False):
    """Replacement text for a span of a top-level statement."""

    parsed: ParsedStatement
    span: Span
    text: str
    expression: ExpressionNode | None  # set if the span is exactly one expression

    @property
    def splice(self) -> Splice:
        needs_parentheses = self.expression and not self.expression.is_index
        return *self.span, f"({self.text})" if needs_parentheses else self.text


def inline_numpy_import(code: str) -> str:
    """Return the edited `code` in a form that runs without the builtin `NUMPY`."""
    return code.replace(NUMPY, "__import__('numpy')")


def replace_expression(expression: ExpressionNode, text: str) -> SourceEdit:
    parsed = expression.parsed
    return SourceEdit(parsed, parsed.get_span(expression.node), text, expression)


def apply_edits(
    statements: list[ParsedStatement], edits: Sequence[SourceEdit]
) -> list[ParsedStatement]:
    """Return `statements`, with an edited copy in place of each one that `edits` touch."""
    return [
        parsed.apply_splices(splices) if (splices := _list_splices(parsed, edits)) else parsed
        for parsed in statements
    ]


def _list_splices(parsed: ParsedStatement, edits: Sequence[SourceEdit]) -> list[Splice]:
    return [edit.splice for edit in edits if edit.parsed is parsed]


class TestInput(NamedTuple):
    check_index: int
    case: Case


def count_input_entries(case: Case) -> int:
    return sum(value.size for value in case.inputs.values() if isinstance(value, np.ndarray))


def _add_switch(expression: ExpressionNode) -> tuple[str, str]:
    return f"(__replacement__(locals())if __active__=={expression.id} else ", ")"


@functools.cache
def _compile_replacement(text: str, is_index: bool) -> Callable[[dict[str, Any]], Any]:
    code = compile(f"__index__[{text}]" if is_index else f"({text})", "<edit>", "eval")
    has_nested_scopes = any(type(constant) is CodeType for constant in code.co_consts)

    def evaluate(local_variables: dict[str, Any]) -> Any:
        global_variables = sys._getframe(1).f_globals
        if has_nested_scopes:
            return eval(code, global_variables | local_variables)
        return eval(code, global_variables, local_variables)

    return evaluate


# Most calls repeat the previous one, and copying is faster than decoding.
_decode_cached = functools.lru_cache(maxsize=1)(decode_arguments.__call__)


class InstrumentedProgram:
    def __init__(
        self,
        bundle: CompiledProgram,
        statements: list[ParsedStatement],
        part: Part,
        orientation: Orientation = (),
        judges: str = "",
    ) -> None:
        """`statements` are those of `bundle`, in order. `orientation` is the one that
        `part` is called with, and `judges` is the source of the assignment's custom checkers.
        """
        self.bundle, self.statements, self.part = bundle, statements, part
        self.orientation, self.judges = orientation, judges
        self.budget, self.max_load_steps = StepBudget(), _MAX_LOAD_STEPS
        self.active_edits: Sequence[SourceEdit] = ()
        self.on_load: Callable[[Namespace], None] = lambda _: None
        self.on_call: Callable[[Case], None] = lambda _: None
        pairs = zip(statements, bundle.statements, strict=True)
        self._loaded_statements = [parsed for parsed, (_, parts) in pairs if part.name in parts]
        # Another part's function is covered by that part's own checks.
        other_parts = {name for key, (_, name) in bundle.entries.items() if key != part.name}
        if part.kind == "question":  # its tests cover whatever it calls
            other_parts.clear()
        self.mutable_statements = [
            parsed
            for parsed in statements
            if part.name in parsed.statement.parts
            and getattr(parsed.root, "name", "") not in other_parts
        ]

    def load_part(
        self, hook: Hook | None = None, edits: Sequence[SourceEdit] = (), **builtins: Any
    ) -> tuple[Function, Namespace]:
        """Load with `hook` around each mutable expression, or with `edits`, adding `builtins`."""
        defaults = {"print": lambda *_, **__: None, "__index__": np.s_, NUMPY: np}
        namespace = Namespace(self.bundle, self.budget.get_hooks() | defaults | builtins)
        code = [self._compile_statement(parsed, hook, edits) for parsed in self.statements]
        self.budget.step_count += _LOAD_STEPS
        self.budget.start_run(self.max_load_steps)
        try:
            function = namespace.load(self.part.name, code)
        except BaseException as error:
            raise ProgramLoadError from error
        self.on_load(namespace)
        return function, namespace

    def _compile_statement(
        self, parsed: ParsedStatement, hook: Hook | None, edits: Sequence[SourceEdit]
    ) -> CodeType:
        if splices := _list_splices(parsed, edits):
            return parsed.compile_with_splices(splices)
        if parsed not in self._loaded_statements:
            return _EMPTY_CODE
        return parsed.compile_with_hook(hook if parsed in self.mutable_statements else None)

    def call_function(
        self, function: Function, encoded_arguments: bytes, max_steps: float, *, detailed: bool
    ) -> CallResult:
        """Only with `detailed` does the outcome have stack frames and the changed arguments."""
        budget = self.budget
        budget.scale = 1 + len(encoded_arguments) / _BYTES_PER_SCALE_UNIT
        budget.step_count += _CALL_STEPS * budget.scale
        budget.start_run(max_steps)
        if self.bundle.random:
            seed_generators()
        cached = _decode_cached(encoded_arguments)
        arguments = Arguments(
            copy_value(cached.by_position), copy_value(cached.by_name), cached.driver
        )
        try:
            value = sanitise_value(invoke_part(function, arguments), MAX_RESULT_BYTES)
        except BaseException as error:
            if detailed:
                return describe_error(error)
            return CallResult("raised", errors=tuple(base.__name__ for base in type(error).__mro__))
        changed = find_mutated_arguments(arguments, Raw(encoded_arguments)) if detailed else ()
        return CallResult(value=value, changed=changed)

    def _get_orientation(self, test: TestInput) -> Orientation:
        return self.orientation if self.part.checks[test.check_index].allows_any_orientation else ()

    def encode_arguments(self, test: TestInput) -> bytes:
        return encode_case_arguments(self.part, test.case, self._get_orientation(test))

    def is_value_test(self, test: TestInput) -> bool:
        return self.part.checks[test.check_index].group == "values"

    def evaluate_outcome(self, test: TestInput, outcome: CallResult) -> CaseResult:
        check = self.part.checks[test.check_index]
        return evaluate_case(
            self.part, self.judges, check, test.case, self._get_orientation(test), outcome
        )

    def run_test(
        self, function: Function, test: TestInput, max_steps: float, *, detailed: bool = False
    ) -> CaseResult:
        arguments = self.encode_arguments(test)
        self.on_call(test.case)
        detailed = detailed or self.part.checks[test.check_index].forbids_input_mutation
        outcome = self.call_function(function, arguments, max_steps, detailed=detailed)
        return self.evaluate_outcome(test, outcome)

    @functools.cached_property
    def _switchable_part(self) -> tuple[Function, Namespace]:
        """A mutant schema: every expression can be replaced at run time."""
        return self.load_part(_add_switch, __active__=_NO_EXPRESSION)

    def get_original_function(self) -> Function:
        """Saves a compilation. Not valid inside `activate_edits`, which switches this function."""
        return self._switchable_part[0]

    @contextmanager
    def activate_edits(
        self, edits: Sequence[SourceEdit], *, recompile: bool = False
    ) -> Iterator[Function | None]:
        """Yield the part's function with `edits` applied, or None if that does not load.

        One edit of an expression is switched in, ten times faster than with `recompile`.
        """
        switch: dict[str, Any] = {}
        function = None
        expression = edits[0].expression if len(edits) == 1 and not recompile else None
        with suppress(ProgramLoadError, *_COMPILE_ERRORS):
            if expression and not expression.runs_on_load:
                text = edits[0].text
                steps = _COMPILE_STEPS + _EXPRESSION_STEPS_PER_CHARACTER * len(text)
                self.budget.step_count += steps
                replacement = _compile_replacement(text, expression.is_index)
                function, namespace = self._switchable_part
                switch = namespace.builtins
                switch.update(__active__=expression.id, __replacement__=replacement)
            else:
                length = sum(len(edit.parsed.statement.code) for edit in edits)
                self.budget.step_count += _COMPILE_STEPS + _STATEMENT_STEPS_PER_CHARACTER * length
                function, _ = self.load_part(edits=edits)
        self.active_edits = edits
        try:
            yield function
        finally:
            self.active_edits, switch["__active__"] = (), _NO_EXPRESSION

    def copy_with_edits(self, edits: Sequence[SourceEdit]) -> "InstrumentedProgram":
        statements = apply_edits(self.statements, edits)
        return InstrumentedProgram(
            self.bundle, statements, self.part, self.orientation, self.judges
        )

    def find_definition(self) -> tuple[ParsedStatement, ast.FunctionDef] | None:
        """Return the last `def` of the part's function, and its top-level statement."""
        _, name = self.bundle.entries[self.part.name]
        for parsed in reversed(self.mutable_statements):
            for node in parsed.statements:
                if isinstance(node, ast.FunctionDef) and node.name == name:
                    return parsed, node
        return None
