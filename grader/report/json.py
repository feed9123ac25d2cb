"""`results.json`: scores and findings for scripts, with no source code or tables."""

import io
import json
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import asdict

from grader.results import Finding, PartResult, Result

FORMAT = 1


def build_submission_entry(result: Result, report: str | None) -> dict[str, Any]:
    """One item of "submissions". `report` is the path of its page."""
    return {
        "id": result.id,
        "name": result.name,
        "score": float(result.score),
        "raw_score": float(result.raw_score),
        "max_score": float(result.max_score),
        "pending_points": float(result.pending_points),
        "public_only": result.public_only,
        "at_least": result.at_least,
        "report": report,
        "parts": [_build_part_entry(part) for part in result.parts],
        "notes": [asdict(note) for note in result.notes],
        "advice": [_build_finding_entry(advice) for advice in result.advice],
        "adjustments": [asdict(adjustment) for adjustment in result.adjustments],
    }


def encode_results_chunks(
    assignment: str, build: str, entries: Iterable[dict[str, Any]]
) -> Iterator[bytes]:
    """The document in pieces, one submission a line, for a class too large to hold at once."""
    # ASCII only, so that it reads the same under every default encoding.
    head = json.dumps({"format": FORMAT, "assignment": assignment, "build": build})
    yield head.removesuffix("}").encode("ascii") + b', "submissions": ['
    for index, entry in enumerate(entries):
        yield (b",\n" if index else b"\n") + json.dumps(entry).encode("ascii")
    yield b"\n]}\n"


def encode_results(assignment: str, build: str, entries: Iterable[dict[str, Any]]) -> bytes:
    document = io.BytesIO()  # unlike a join, this holds the bytes only once
    document.writelines(encode_results_chunks(assignment, build, entries))
    return document.getvalue()


def _build_part_entry(part: PartResult) -> dict[str, Any]:
    return {
        "name": part.name,
        "score": None if part.verdict == "pending" else float(part.score),
        "adjusted_score": part.adjusted_score,
        "max_score": float(part.max_score),
        "verdict": part.verdict,
        "findings": [_build_finding_entry(finding) for finding in part.findings],
        "blocked_by": list(part.blocked_by),
        "marked_with": list(part.marked_with),
        "checks": [
            {"title": check.title, "group": check.group, "status": check.status}
            for check in part.checks
        ],
    } | (_build_manual_fields(part) if part.is_manual else {})


def _build_manual_fields(part: PartResult) -> dict[str, Any]:
    return {"is_answered": bool(part.answer), "rubric": [asdict(item) for item in part.rubric]}


def _build_finding_entry(finding: Finding) -> dict[str, Any]:
    fields = ("kind", "message", "file", "line", "cell", "next_step", "cause")
    return {field: getattr(finding, field) for field in fields}
