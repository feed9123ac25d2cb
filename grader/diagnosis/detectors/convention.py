"""Reports a function that is correct under another convention than the exercise's."""

import ast
from collections.abc import Iterator

from grader.diagnosis.conventions.location import locate_transform
from grader.diagnosis.conventions.search import ConventionSearch
from grader.diagnosis.conventions.transforms import Category, Transform
from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.trace_context import TraceContext
from grader.diagnosis.diagnostics import CONVENTION_PRIORITY, Diagnostic, DiagnosticKind
from grader.diagnosis.syntax_queries import list_parameters
from grader.instrumentation.program import count_input_entries
from grader.text import format_list

_MAX_LITERAL_COUNT = 4
_MIN_CASE_COUNT = 2
_SYMPTOMS = ("wrong", "training", "gradient", "ignored_argument", "broadcast", "non_finite")
# One wrong token can look like these, and a patch then locates it more exactly.
_PATCHABLE: tuple[Category, ...] = ("shape", "labels", "output", "matrix")


def _list_literals(function: ast.FunctionDef) -> list[int]:
    """The largest integers in `function` that could be a label or a stride."""
    constants = (node.value for node in ast.walk(function) if isinstance(node, ast.Constant))
    literals = {value for value in constants if type(value) is int and 2 < value < 2**31}
    return sorted(literals, reverse=True)[:_MAX_LITERAL_COUNT]


def _create_kind(transforms: list[Transform]) -> DiagnosticKind:
    is_single = len(transforms) == 1
    categories = {transform.category for transform in transforms}
    is_patchable = categories.issubset(_PATCHABLE) and (is_single or "labels" not in categories)
    return DiagnosticKind(
        transforms[0].kind_name if is_single else "convention",
        CONVENTION_PRIORITY,
        location_priority=5 if is_patchable else 2,
        supersedes=_SYMPTOMS,
        is_own_fault=True,
        is_conclusive=not is_patchable,
    )


def _get_next_step(context: TraceContext, transform: Transform) -> str:
    part = context.trace.program.part
    if transform.category == "order":
        return f"Give it these parameters, in this order: {', '.join(part.parameters)}."
    if transform.category == "results":
        return f"Return {format_list(part.returns) or 'one value'}, and nothing else."
    subject = "returns" if transform.category == "output" else "receives"
    return f"Read what the handout says that {part.name} {subject}, and follow that convention."


class ConventionDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        trace, program = context.trace, context.trace.program
        by_case = {
            id(result.outcome): (test, result.outcome)
            for test, result in context.results.items()
            if program.is_value_test(test)
            and not (test.case.stress or test.case.expected.raises or test.case.expected.withheld)
        }
        definition = program.find_definition()
        is_value_failure = program.is_value_test(trace.test) and not context.timed_out
        if not definition or not is_value_failure or len(by_case) < _MIN_CASE_COUNT:
            return
        parsed, function = definition
        outcomes = dict(sorted(by_case.values(), key=lambda run: count_input_entries(run[0].case)))
        search = ConventionSearch(
            program, outcomes, list_parameters(function), _list_literals(function)
        )
        with context.monitors.set_shortcuts(enabled=True):
            transforms = search.find_convention()
        if transforms:
            differences = " It also ".join(f"{t.description}." for t in transforms)
            yield Diagnostic(
                _create_kind(transforms),
                f"It {differences} Apart from that, its values are right in the public cases.",
                _get_next_step(context, transforms[0]),
                transforms[0].description.partition(". ")[0].partition(", ")[0],
                locate_transform(trace, parsed, function, transforms[0]),
            )
