"""What a report shows of a result, and in which order. The HTML and the terminal share it."""

from typing import Literal, NamedTuple

from grader.report.text import format_score
from grader.results import CheckResult, Failure, Finding, Group, PartResult, Place, Result, Verdict
from grader.text import format_list

Severity = Literal["good", "bad", "todo", "warn"]


class Status(NamedTuple):
    label: str
    severity: Severity


VERDICTS: dict[Verdict, Status] = {
    "passed": Status("passed", "good"),
    "wrong": Status("not right yet", "bad"),
    "raised": Status("raised an error", "bad"),
    "not_started": Status("not started", "todo"),
    "missing": Status("not found", "bad"),
    "blocked": Status("blocked", "todo"),
    "timed_out": Status("out of time", "bad"),
    "out_of_memory": Status("out of memory", "bad"),
    "crashed": Status("crashed", "bad"),
    "grader_error": Status("grader error", "warn"),
    "pending": Status("filled in, not scored yet", "todo"),
    "scored": Status("scored by staff", "todo"),
}
CHECK_STATUSES = {
    "passed": Status("passed", "good"),
    "void": Status("points given to all", "good"),
    "failed": Status("failed", "bad"),
    "failed_hidden": Status("hidden test case failed", "bad"),
    "not_run": Status("not run", "todo"),
}
GROUPS: dict[Group, str] = {"values": "Values", "robustness": "Robustness"}

PUBLIC_ONLY = "Only the public cases ran. Grading adds hidden test cases with other numbers."
AT_LEAST = "It also charges a mistake only once, so it may give more."
NOT_AT_FAULT = (
    "The grader itself failed. You are not at fault, and this score is not final. "
    "Please show this report to your instructor."
)
NO_ANSWER = "No answer was found in the submitted files."
HIDDEN_CASE_FAILED = "The public cases passed, but a hidden test case failed."

_VERDICT_PHRASES: dict[Verdict, str] = {
    "wrong": "did not pass every check",
    "raised": "stopped with an error",
    "not_started": "is not started yet",
    "missing": "was not found",
    "blocked": "cannot be checked yet",
    "timed_out": "ran out of time",
    "out_of_memory": "ran out of memory",
    "crashed": "ended the Python process",
    "grader_error": "could not be scored",
}


def get_status(part: PartResult) -> Status:
    if part.verdict == "pending" and not part.answer:
        return Status("no answer found", "warn")
    if part.verdict != "scored" and part.adjusted_score is None:
        return VERDICTS[part.verdict]
    return Status(VERDICTS["scored"].label, "good" if has_full_score(part) else "todo")


def has_full_score(part: PartResult) -> bool:
    return part.final_score >= part.max_score


def get_scored_maximum(result: Result) -> float:
    """The maximum without the pending parts, so that they do not read as lost points."""
    return result.max_score - result.pending_points


def format_total(result: Result) -> str:
    score = format_score_ratio(result.score, get_scored_maximum(result))
    return "at least " * result.at_least + score + " so far" * bool(result.pending_points)


def format_part_score(part: PartResult) -> str:
    score = "?" if part.verdict == "pending" else format_score(part.final_score)
    return f"{score} / {format_score(part.max_score)}"


def format_score_ratio(score: float, max_score: float) -> str:
    return f"{format_score(score)} / {format_score(max_score)}"


def get_percentage(part: PartResult) -> int:
    return round(100 * part.final_score / part.max_score) if part.max_score else 0


def get_caveats(result: Result) -> list[str]:
    """What to know when reading the total."""
    caveats = [PUBLIC_ONLY] if result.public_only else []
    if result.at_least:
        caveats.append(AT_LEAST)
    if pending_names := [part.name for part in result.parts if part.verdict == "pending"]:
        caveats.append(
            f"Staff will score {format_list(pending_names)}, "
            f"for up to {format_score(result.pending_points)} more."
        )
    return caveats


def list_unanswered_parts(result: Result) -> list[str]:
    return [part.name for part in result.parts if part.verdict == "pending" and not part.answer]


def has_fault(part: PartResult) -> bool:
    """Whether `part` is autograded and did not pass."""
    return part.verdict != "passed" and not part.is_manual


def _compute_cost(root: PartResult, failed: list[PartResult]) -> float:
    """The points lost in `root`, and in the parts of `failed` that its fault can explain."""

    def get_line(part: PartResult) -> Place | None:
        return get_location(part.findings[0]) if part.findings and part.findings[0].line else None

    return sum(
        part.max_score - part.final_score
        for part in failed
        if part is root
        or (part.verdict == "blocked" and root.name in part.blocked_by)
        or (get_line(root) and get_line(part) == get_line(root))
    )


def find_first_part(result: Result) -> PartResult | None:
    """The part to work on first: the root cause in `result` that costs the most points."""
    failed = [
        part
        for part in result.parts
        if has_fault(part) and not (part.adjusted_score is not None and has_full_score(part))
    ]
    roots = [part for part in failed if part.verdict != "blocked"] or failed
    costliest = max(roots, key=lambda part: _compute_cost(part, failed), default=None)
    if costliest and costliest.verdict in ("not_started", "missing"):
        # Unwritten parts are best written in the order of the exercise.
        return next(part for part in roots if part.verdict == costliest.verdict)
    return costliest


def get_heading(part: PartResult) -> str:
    """What to call the first thing that a report shows."""
    headings = {"not_started": "Start here", "grader_error": "Not your fault"}
    return headings.get(part.verdict, "Fix this first")


def find_first_failed_check(part: PartResult) -> CheckResult | None:
    """The check to show first. A part that could not be judged has none worth showing."""
    if VERDICTS[part.verdict].severity != "bad":
        return None
    return next(
        (check for check in part.checks if check.status == "failed" and check.failure), None
    )


def find_first_failure(part: PartResult) -> Failure | None:
    check = find_first_failed_check(part)
    return check.failure if check else None


def get_primary_finding(part: PartResult) -> Finding:
    """A failed part's likeliest cause, or what happened when no cause was found."""
    if part.findings:
        return part.findings[0]
    if failure := find_first_failure(part):
        location = failure.raised_at
        if location is None:
            return Finding(part.verdict, failure.summary)
        return Finding(
            part.verdict,
            failure.summary,
            file=location.file,
            line=location.line,
            cell=location.cell,
        )
    message = f"{part.name} {_VERDICT_PHRASES[part.verdict]}."
    if any(check.status == "failed_hidden" for check in part.checks):
        message += f"\n\n{HIDDEN_CASE_FAILED}"
    return Finding(part.verdict, message)


def get_findings(part: PartResult) -> list[Finding]:
    """Each finding once. A part with nothing else to show says what happened."""
    is_explained = not has_fault(part) or part.blocked_by or find_first_failure(part)
    # `describe_dependencies` already says that a part is blocked.
    findings = [
        finding for finding in part.findings if not (finding.kind == "blocked" and part.blocked_by)
    ]
    return list(dict.fromkeys(findings)) or ([] if is_explained else [get_primary_finding(part)])


def split_paragraphs(finding: Finding) -> list[str]:
    """What happened, then why. There is always a first one."""
    return finding.message.strip("\n").split("\n\n")


def get_location(finding: Finding) -> Place | None:
    return Place(finding.file, finding.line, finding.cell) if finding.file else None


def describe_dependencies(part: PartResult) -> list[str]:
    """How other parts affect the score of `part`."""
    sentences = []
    if part.blocked_by:
        helpers = format_list(part.blocked_by)
        if part.verdict == "blocked":
            sentences.append(f"{part.name} uses {helpers}, so it will be checked afterwards.")
        else:
            sentences.append(f"{part.name} uses {helpers}, which may be costing it points.")
    if part.marked_with:
        sentences.append(
            f"{part.name} was scored with a correct {format_list(part.marked_with)} "
            "in place of yours, so that one mistake is charged once."
        )
    return sentences


def is_earned(check: CheckResult) -> bool:
    return check.status in ("passed", "void")


class CheckGroupSummary(NamedTuple):
    """One group of a part's checks."""

    title: str
    earned: list[CheckResult]
    lost: list[CheckResult]


def summarise_check_groups(part: PartResult) -> list[CheckGroupSummary]:
    groups = {group: CheckGroupSummary(title, [], []) for group, title in GROUPS.items()}
    for check in part.checks:
        summary = groups[check.group]
        (summary.earned if is_earned(check) else summary.lost).append(check)
    return [summary for summary in groups.values() if summary.earned or summary.lost]
