"""Detects a function whose parameters or results are not those of the exercise."""

import re
from collections.abc import Iterator

from grader.assignment.records import Part
from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import LOWEST_PRIORITY, SIGNATURE, Diagnostic, DiagnosticKind
from grader.diagnosis.syntax_queries import list_parameters
from grader.scoring.case_result import list_missing_results
from grader.submission.records import normalise_identifier
from grader.text import format_list

SEPARATE_RESULT = DiagnosticKind("wrong_count", 195, supplements=(0, LOWEST_PRIORITY))
_FUNCTION_NAME = re.compile(r"^def +(\w+)", re.MULTILINE)


def _describe_misplaced(part: Part, parameters: list[str]) -> str:
    names = [name for name in part.parameters if name not in part.keywords]
    pairs = zip(parameters, names, strict=False)
    misplaced = [(name, expected) for name, expected in pairs if name != expected and name in names]
    if len(misplaced) < 2:
        return ""
    name, expected = misplaced[0]
    return (
        f"{part.name} has its parameters in another order than the exercise. Arguments are "
        f"passed by position, so its {name} receives {expected}."
    )


def _describe_uncallable(part: Part, parameters: list[str], message: str) -> str:
    """`message` is that of the TypeError from calling a function that has `parameters`."""
    text = (
        f"{part.name} takes ({', '.join(parameters)}), but the exercise calls it with "
        f"({', '.join(part.parameters)})."
    )
    actual, expected = (
        {normalise_identifier(name): name for name in names}
        for names in (parameters, part.parameters)
    )
    surplus_count = len(actual) - len(expected)
    extra = [name for key, name in actual.items() if key not in expected]
    missing = [name for key, name in expected.items() if key not in actual]
    if 0 < surplus_count == len(extra):
        return f"{text} Nothing is passed for {format_list(extra)}."
    if 0 < -surplus_count == len(missing):
        return f"{text} It has no parameter for {format_list(missing)}."
    return f"{text} Python reports: {message}."


class SignatureDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        part, failures = context.run.part, context.run.get_failures()
        if not context.definition or not context.run.get_lost_checks("values") or not failures:
            return
        function, outcome = context.definition.node, failures[0][1].outcome
        parameters = list_parameters(function)
        is_rejected = outcome.errors[:1] == ("TypeError",) and not outcome.frames
        step = f"Give it these parameters, in this order: {', '.join(part.parameters)}."
        if is_rejected and len(parameters) != len(part.parameters) and not function.args.kwonlyargs:
            text = _describe_uncallable(part, parameters, outcome.message)
            yield Diagnostic(SIGNATURE, text, step, "has the wrong parameters")
        elif text := _describe_misplaced(part, parameters):
            yield Diagnostic(SIGNATURE, text, step, "has its parameters in another order")


class SeparateResultDetector(Detector[ResultContext]):
    """Names the student's own function that seems to compute a result that is not returned."""

    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        part, program = context.run.part, context.program
        graded_names = {entry.name for entry in program.entries.values()}
        function_names = (
            name
            for source in program.sources
            for name in _FUNCTION_NAME.findall(source.text)
            if name not in graded_names
        )
        missing = [name for name in list_missing_results(part, context.first_failure) if name[2:]]
        for name in function_names if missing else ():
            if normalise_identifier(missing[0]) in normalise_identifier(name):
                text = (
                    f"Your {name} seems to compute {missing[0]}, but the exercise calls only "
                    f"{part.name}, which has to return it too."
                )
                yield Diagnostic(SEPARATE_RESULT, text)
                return
