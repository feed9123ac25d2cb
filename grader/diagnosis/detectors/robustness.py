"""Explains a robustness check that fails although the value checks pass."""

from collections.abc import Iterator

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import LOWEST_PRIORITY, Diagnostic, DiagnosticKind

ROBUSTNESS = DiagnosticKind("robustness", 190, role="preface", supplements=(0, LOWEST_PRIORITY))


class RobustnessDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        name, title = context.run.part.name, context.check.title
        if (
            context.check.group != "values"
            and not context.run.get_lost_checks("values")
            and not context.first_failure.output_matches
        ):
            text = f'The values of {name} are right, but it fails the robustness check "{title}".'
            step = "Follow the shapes through your code for the input shown."
            yield Diagnostic(ROBUSTNESS, text, step, f'fails "{title}"')
