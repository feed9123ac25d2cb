"""Separates the faults of a part from those of the failed helpers that it calls."""

from grader.diagnosis.syntax_queries import parse_definition
from grader.results import Finding, attach_location
from grader.sandbox.protocol import StackFrame
from grader.scoring.case_result import CaseResult, list_missing_results
from grader.scoring.failure import get_location, summarise_failure
from grader.scoring.scorer import PartScore
from grader.submission.records import Program
from grader.text import format_list


def _get_raising_frame(score: PartScore) -> StackFrame | None:
    frames = [result.outcome.frames for _, result in score.unaided.get_failures()[:1]]
    return frames[0][-1] if frames and frames[0] else None


class HelperFailures:
    """What the failed helpers of the part that `score` belongs to can explain."""

    def __init__(
        self, program: Program, score: PartScore, scores: dict[str, PartScore], has_reference: bool
    ) -> None:
        self.program, self.score, self.has_reference = program, score, has_reference
        self.name = score.unaided.part.name
        self.helpers = {name: scores[name] for name in score.failed_helpers}

    def find_raising_helper(self, failure: CaseResult) -> str | None:
        """The failed helper inside which the exception of `failure` was raised."""
        for name in self.helpers if failure.outcome.frames else ():
            definition = name in self.program.entries and parse_definition(self.program, name)
            if definition and any(map(definition.contains, failure.outcome.frames)):
                return name
        return None

    def is_own_failure(self, failure: CaseResult) -> bool:
        """Whether `failure`, from the run with wrong helpers, is worth diagnosing as it is."""
        if self.find_raising_helper(failure) or self.report_shared_line(failure):
            return False
        if self.has_reference:  # the part is known to fail with correct helpers too
            return True
        results = [
            (self.helpers[name].unaided.part, result)
            for name in self.score.wrong_helpers
            for result in self.helpers[name].unaided.get_public_value_results()
        ]
        if not results or not all(result.outputs for _, result in results):
            return False
        if any(result.judge_message and not result.wrong_outputs for _, result in results):
            return False  # a judge rejects equal values for their type, which can raise anywhere
        if failure.outcome.status == "raised":  # wrong numbers of the right shape raise nothing
            return all(o.mismatch_kind == "values" for _, r in results for o in r.wrong_outputs)
        return all(len(r.wrong_outputs) == len(list_missing_results(p, r)) for p, r in results)

    def report_shared_line(self, failure: CaseResult) -> Finding | None:
        """The finding if `failure` is raised by a line, outside the helpers, that stops one too."""
        frame = failure.outcome.frames[-1] if failure.outcome.frames else None
        names = [name for name, score in self.helpers.items() if _get_raising_frame(score) == frame]
        if not frame or not names or self.find_raising_helper(failure):
            return None
        summary = summarise_failure(self.score.unaided.part, failure)
        finding = Finding(
            "shared_line",
            f"{summary}\n\nThe same line stops {format_list(names)}, so this is one fault.",
            "Fix this line, and check again.",
        )
        return attach_location(finding, get_location(self.program, frame))

    def describe_exception(self, failure: CaseResult) -> str:
        """What the student's own run raised in `failure`, or "" if it says nothing new."""
        outcome = failure.outcome
        if outcome.status != "raised" or "NotImplementedError" in outcome.errors:
            return ""
        text = summarise_failure(self.score.unaided.part, failure)
        if helper := self.find_raising_helper(failure):
            return f"{text} That happened inside {helper}."
        location = get_location(self.program, outcome.frames[-1]) if outcome.frames else None
        return f"{text} The code stopped at {location}." if location else text

    def describe_remaining_fault(self) -> str:
        helpers = format_list(self.score.wrong_helpers or self.score.failed_helpers)
        if self.has_reference:
            return f"{self.name} also fails with a correct {helpers}, so it has a fault of its own."
        return f"{self.name} has a fault of its own, apart from the one in {helpers}."

    def report_blocked(self, failure: CaseResult | None) -> list[Finding]:
        names = self.score.wrong_helpers
        verb = "does" if len(names) == 1 else "do"
        blocked = Finding(
            "blocked",
            f"{self.name} uses {format_list(names)}, which {verb} not pass yet, "
            "so it cannot be judged.",
            f"Fix {names[0]} first. Grading charges one mistake only once.",
        )
        text = self.describe_exception(failure) if failure else ""
        step = f"See whether it still happens once {names[0]} passes."
        return [blocked, Finding("exception", text, step)] if text else [blocked]

    def report_inherited(self, check_index: int) -> Finding:
        """For a robustness check that a helper, whose values are right, may be failing."""
        title = self.score.unaided.part.checks[check_index].title
        helpers = format_list(self.helpers)
        return Finding(
            "helper_robustness",
            f'The values of {self.name} are right, but it fails the robustness check "{title}". '
            f"That may come from {helpers}, which it calls.",
            f"Fix {helpers} first, and check again.",
        )
