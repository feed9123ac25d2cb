"""Turns each failed part into findings: one for each cause, the likeliest first."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from grader.assignment.records import Assignment
from grader.diagnosis.dependencies import HelperFailures
from grader.diagnosis.detectors.registry import run_detectors
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import CONVENTION_PRIORITY, Diagnostic
from grader.diagnosis.further_faults import add_further_findings
from grader.diagnosis.hidden_tests import report_hidden_failure
from grader.diagnosis.messages import CheckDiagnostic, DiagnosisRequest, FailingPart
from grader.diagnosis.requests import (
    build_request,
    describe_failing_part,
    get_first_failure,
    list_failing_checks,
)
from grader.diagnosis.resolver import resolve_diagnostics
from grader.instrumentation.errors import ErrorCollector
from grader.results import Finding, Place, attach_location
from grader.sandbox.pool import WorkerPool
from grader.scoring.failure import summarise_failure
from grader.scoring.scorer import PartRun, PartScore
from grader.submission.records import Program
from grader.text import format_list

# Reruns the student's code in a worker, on public cases only.
WorkerAnalysis = Callable[[DiagnosisRequest], Iterable[CheckDiagnostic]]
_MAX_FINDING_COUNT = 3


def diagnose_parts(
    assignment: Assignment,
    program: Program,
    scores: dict[str, PartScore],
    analyse_in_worker: WorkerAnalysis,
    errors: ErrorCollector,
    worker_pool: WorkerPool,
) -> dict[str, list[Finding]]:
    """Return the findings of each part in `scores`. `errors` receives our own exceptions."""
    diagnoses = {name: _PartDiagnosis(assignment, program, scores, name, errors) for name in scores}

    def analyse_parts(candidates: Iterable[FailingPart | None]) -> None:
        if failing_parts := list(filter(None, candidates)):
            for message in analyse_in_worker(
                build_request(assignment, program, scores, failing_parts)
            ):
                if diagnosis := diagnoses.get(message.part):
                    diagnosis.add_worker_diagnostic(message)

    analyse_parts(describe_failing_part(score) for score in scores.values())
    analyse_parts(diagnosis.describe_unaided_run() for diagnosis in diagnoses.values())
    findings = {name: diagnosis.list_findings() for name, diagnosis in diagnoses.items()}
    has_wrong_answer = any(findings[name] and _is_withheld(scores[name]) for name in scores)
    if assignment.hidden and has_wrong_answer:
        from grader.diagnosis.variables.findings import AnswerDiagnosis  # imports every operator

        answers = AnswerDiagnosis(assignment, program, scores, worker_pool, errors)
        return {name: answers.refine_findings(name, findings[name]) for name in findings}
    return findings


def _is_withheld(score: PartScore) -> bool:
    return any(result.case.expected.withheld for result in score.unaided.get_public_value_results())


class _PartDiagnosis:
    def __init__(
        self,
        assignment: Assignment,
        program: Program,
        scores: dict[str, PartScore],
        part_name: str,
        errors: ErrorCollector,
    ) -> None:
        self.assignment, self.program, self.errors = assignment, program, errors
        self.score = scores[part_name]
        self.run, self.failure = self.score.unaided, get_first_failure(self.score)
        self.helpers = HelperFailures(program, self.score, scores, assignment.solution is not None)
        self.messages: list[CheckDiagnostic] = []
        self.worker_diagnostics: dict[int, list[Diagnostic]] = {}  # by check
        # Whether the student's own run is what is explained, and not one with patched helpers.
        self.explains_own_run = not self.score.wrong_helpers

    def add_worker_diagnostic(self, message: CheckDiagnostic) -> None:
        if any(
            earlier.diagnostic.kind.priority == CONVENTION_PRIORITY
            and message.cause_index > earlier.cause_index
            for earlier in self.messages
        ):
            return  # a convention explains every wrong value, so no further cause is reported
        self.messages.append(message)
        if not message.is_masked:
            self.worker_diagnostics.setdefault(message.check_index, []).append(message.diagnostic)

    def describe_unaided_run(self) -> FailingPart | None:
        """The part to analyse with its wrong helpers as they are, if patching them led nowhere."""
        if self.explains_own_run or self.worker_diagnostics or not self.failure:
            return None
        self.explains_own_run = self.helpers.is_own_failure(self.failure)
        failing_part = describe_failing_part(self.score) if self.explains_own_run else None
        return replace(failing_part, wrong_helpers=()) if failing_part else None

    def list_findings(self) -> list[Finding]:
        """A detector that fails must not cost the student a report."""
        if self.score.load_error:
            return [self.score.load_error.finding]
        if self.score.passed:
            return []
        if fault := self.score.type_fault:
            message = f"The values of {self.run.part.name} are right, but not their type. {fault}"
            step = "Return the type that the docstring asks for."
            finding = Finding("robustness", message, step, "returns a type that breaks a caller")
            return [self._add_default_location(finding)]
        try:
            findings = add_further_findings(self.program, self._explain_failures(), self.messages)
        except Exception as error:
            self.errors.add_exception("Diagnosis", error)
            failures = self.run.get_failures()[:1]
            return [Finding("wrong", summarise_failure(self.run.part, f)) for _, f in failures]
        return list(map(self._add_default_location, findings[:_MAX_FINDING_COUNT]))

    def _add_default_location(self, finding: Finding) -> Finding:
        definition = self.program.entries[self.run.part.name].location
        if finding.file:
            return finding
        # A variable's assignment shows a wrong type or shape. A wrong value may come from any line.
        is_visibly_wrong = self.run.part.kind == "variable" and self.failure
        is_about_definition = finding.kind == "signature" or is_visibly_wrong
        line = definition.line if is_about_definition else None
        return attach_location(finding, Place(definition.file, line, definition.cell))

    def _create_context(self, check_index: int | None) -> ResultContext:
        earlier = [] if check_index is None else self.worker_diagnostics.get(check_index, [])
        return ResultContext(self.assignment, self.program, self.run, check_index, list(earlier))

    def _explain_failures(self) -> list[Finding]:
        is_checking = not self.helpers.has_reference
        if not self.score.final.get_failures() and not (is_checking and self.score.wrong_helpers):
            if self.run.part.kind == "question":
                return [
                    report_hidden_failure(self.program, self.run.part, self.assignment.solution)
                ]
            return [_report_only_public(self.score.final)]
        static_causes = list(run_detectors("source", self._create_context(None), self.errors))
        # A convention that the worker has confirmed says more than the source alone can.
        if static_causes and not self._has_conclusive_diagnostic():
            return [resolve_diagnostics(self.program, "", static_causes)]
        if self.failure and (shared := self.helpers.report_shared_line(self.failure)):
            return [shared]
        if self.failure and self.explains_own_run:
            return self._explain_own_run()
        return self._explain_dependent_part()

    def _has_conclusive_diagnostic(self) -> bool:
        diagnostics = next(iter(self.worker_diagnostics.values()), [])
        return any(diagnostic.kind.is_conclusive for diagnostic in diagnostics)

    def _explain_own_run(self) -> list[Finding]:
        first, *later = list_failing_checks(self.score)
        findings: list[Finding] = []
        for index in [first, *(index for index in later if index in self.worker_diagnostics)]:
            context = self._create_context(index)
            list(run_detectors("results", context, self.errors))
            if not findings and self._may_be_inherited(context):
                return [self.helpers.report_inherited(index)]
            summary = summarise_failure(self.run.part, context.first_failure)
            finding = resolve_diagnostics(self.program, summary, context.diagnostics)
            if not any(_have_same_cause(finding, other) for other in findings):
                findings.append(finding)
        return findings

    def _may_be_inherited(self, context: ResultContext) -> bool:
        """Whether a helper that is not robust can be why the part's right values are not either."""
        if not self.score.failed_helpers or self.helpers.has_reference:
            return False
        return not self.run.get_lost_checks("values") and not any(
            diagnostic.kind.is_own_fault for diagnostic in context.diagnostics
        )

    def _explain_dependent_part(self) -> list[Finding]:
        """A run with reference code may give only its verdict, so a worker supplies the rest."""
        if not self.worker_diagnostics and not self.helpers.has_reference:
            return self.helpers.report_blocked(self.failure)
        exception = self.helpers.describe_exception(self.failure) if self.failure else ""
        summary = f"{self.helpers.describe_remaining_fault()} {exception}".rstrip()
        step = f"Fix {format_list(self.score.failed_helpers)} first, and check again."
        findings: list[Finding] = []
        for diagnostics in self.worker_diagnostics.values() or [[]]:
            finding = resolve_diagnostics(self.program, summary, diagnostics)
            if not any(_have_same_cause(finding, other) for other in findings):
                findings.append(replace(finding, next_step=finding.next_step or step))
        return findings


def _have_same_cause(first: Finding, other: Finding) -> bool:
    if first.line and (first.file, first.cell, first.line) == (other.file, other.cell, other.line):
        return True
    return not first.line or (first.kind, first.cause) == (other.kind, other.cause)


def _report_only_public(run: PartRun) -> Finding:
    lost_checks = [run.part.checks[index] for index in run.get_lost_checks()]
    if run.part.kind != "variable" and all(check.is_hidden for check in lost_checks):
        titles = format_list([f'"{check.title}"' for check in lost_checks])
        message = f"{run.part.name} fails {titles}, which the self-check does not run."
        return Finding("wrong", message, "Compare it with the handout.", "fails a hidden check")
    if not any(case_result.case.inputs for case_result in run.get_public_value_results()):
        verb = "has" if run.part.kind == "variable" else "returns"
        message = f"{run.part.name} {verb} a wrong value. The self-check does not test that value."
        return Finding("wrong", message, "Work the answer out again.", "returns a wrong value")
    checks = run.part.checks
    throughout = all(
        index in run.get_lost_checks() for index, check in enumerate(checks) if not check.is_waived
    )
    if throughout:
        message = "passes only on the public numbers. It fails the same checks on other numbers."
    else:
        titles = format_list([f'"{checks[index].title}"' for index in run.get_lost_checks()])
        message = (
            f"passes {titles} only on the public numbers, and fails on other numbers and sizes."
        )
    step = "Work the result out from the arguments, with no fixed sizes or answers."
    return Finding(
        "only_public", f"{run.part.name} {message}", step, "passes only on the public numbers"
    )
