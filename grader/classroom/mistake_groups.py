"""Which mistake groups a result belongs to: by named cause, or else by equal wrong outputs."""

from collections.abc import Iterator

from grader.classroom.hashing import compute_hash
from grader.classroom.tables.summaries import MistakeEntry
from grader.report import view_model
from grader.report.excerpt import extract_excerpts
from grader.results import Finding, GradingRecord, PartResult, Result, Verdict

_UNATTEMPTED_LABELS: dict[Verdict, str] = {"not_started": "not started", "missing": "not found"}
_UNNAMED_TITLE = "The same wrong outputs, cause unnamed"


def list_group_keys(graded: GradingRecord) -> list[tuple[str, str]]:
    """Return the group key and the part of each mistake in `graded`."""
    parts = graded.result.parts
    return [(key, part.name) for part in parts for key, _, _ in _list_mistakes(graded, part)]


def build_mistake_entries(graded: GradingRecord) -> Iterator[MistakeEntry]:
    for part_number, part in enumerate(graded.result.parts, 1):
        for key, title, finding in _list_mistakes(graded, part):
            summary, *reasons = view_model.split_paragraphs(finding)
            yield MistakeEntry(
                group_key=key,
                part=part.name,
                part_number=part_number,
                points_lost=part.max_score - part.score,
                is_named=title != _UNNAMED_TITLE,
                title=title,
                explanation=(" ".join(reasons) if finding.cause and reasons else summary)[:500],
                code=_get_source_line(graded.result, finding),
            )


def _list_mistakes(graded: GradingRecord, part: PartResult) -> Iterator[tuple[str, str, Finding]]:
    """Yield the key, title and evidence of each group that `part` puts its student in."""
    if part.is_manual or part.verdict in ("passed", "blocked", "grader_error"):
        return
    staff_finding = graded.staff_findings.get(part.name)
    findings = [staff_finding] if staff_finding else part.findings
    by_cause = {finding.cause: finding for finding in reversed(findings) if finding.cause}
    if part.verdict in _UNATTEMPTED_LABELS and (part.verdict == "not_started" or not by_cause):
        title = f"Function {_UNATTEMPTED_LABELS[part.verdict]}"
        yield _make_key("verdict", part.verdict), title, Finding("", "")
    elif by_cause:
        for cause, finding in by_cause.items():
            yield _make_key("cause", cause), cause[:1].upper() + cause[1:], finding
    elif part.fingerprint:
        key = _make_key("outputs", part.name, part.fingerprint)
        yield key, _UNNAMED_TITLE, view_model.get_primary_finding(part)


def _make_key(*fields: str) -> str:
    """Decisions store this key: keep it stable."""
    return "g" + compute_hash("\0".join(fields).encode())[:12]


def _get_source_line(result: Result, finding: Finding) -> str:
    location = view_model.get_location(finding)
    if not location or not location.line:
        return ""
    matches = extract_excerpts(result.sources, location, finding.columns, context=0)
    return next((excerpt.blocks[0][0].text.strip()[:200] for excerpt in matches), "")
