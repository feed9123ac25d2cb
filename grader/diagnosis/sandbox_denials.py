"""Explains failures that the sandbox may have caused, and sends them to human review."""

from grader.results import Finding, Note, attach_location
from grader.sandbox.protocol import CallResult, Denial
from grader.sandbox.scratch import (
    MAX_FILE_BYTES,
    MAX_OPEN_FILE_COUNT,
    MAX_SCRATCH_BYTES,
    MAX_SCRATCH_FILE_COUNT,
)
from grader.scoring.failure import get_location
from grader.scoring.scorer import PartScore
from grader.submission.records import Program

_WRITE_LESS = "Write less, and look for a loop that writes files or prints."
# For each denial: what the code does, and the next step.
_DESCRIPTIONS: dict[Denial, tuple[str, str]] = {
    "process": (
        "starts another process",
        "Compute in this process: use a plain loop or threads, not a process pool or subprocess.",
    ),
    "network": (
        "uses the network",
        "Take all the data that the function needs from its arguments.",
    ),
    "write": (
        "writes outside its working directory",
        "Use a relative path or tempfile, or remove the write.",
    ),
    "system": (
        "accesses a file or system service outside its working directory",
        "Take all the data that the function needs from its arguments.",
    ),
    "limit": (
        f"exceeds a limit on file size ({MAX_FILE_BYTES >> 20} MB), open files "
        f"({MAX_OPEN_FILE_COUNT}) or threads",
        "Write smaller files, close each one, and start fewer threads.",
    ),
    "quota": (
        f"writes more than {MAX_SCRATCH_BYTES >> 20} MB or {MAX_SCRATCH_FILE_COUNT:,} files",
        _WRITE_LESS,
    ),
    "disk": ("writes more than the free disk space", _WRITE_LESS),
}
_UNDISCLOSED = (
    "attempts a restricted operation",
    "Remove any use of processes, the network, or files outside the working directory.",
)


def explain_denial(
    program: Program, score: PartScore, findings: list[Finding]
) -> tuple[list[Finding], list[Note]]:
    """`findings` with the sandbox denial that may have cost `score` points, and a review note."""
    run, name = score.final, score.final.part.name
    failures = run.get_all_failures()
    denied = next((case_result for _, case_result in failures if case_result.outcome.denial), None)
    if denied is None or (findings and findings[0].kind in ("blocked", "not_started")):
        return findings, []
    outcome = denied.outcome
    # Details from a worker that has seen hidden cases or reference code must not be shown.
    is_public = any(case_result is denied for _, case_result in score.unaided.get_failures())
    action, step = _DESCRIPTIONS[outcome.denial] if is_public and outcome.denial else _UNDISCLOSED
    message = f"{name} {action}, which the grader's sandbox does not allow."
    note = Note("sandbox", f"{message} Its score needs an instructor's review.", for_staff=True)
    finding = Finding(
        "sandbox",
        f"{message} It may work in plain Python.",
        step,
        "is stopped by the sandbox",
        file=program.entries[name].location.file,
        cell=program.entries[name].location.cell,
    )
    if not is_public or not _was_stopped(outcome):
        return [*findings, finding], [note]
    location = get_location(program, outcome.frames[-1]) if outcome.frames else None
    return [attach_location(finding, location)], [note]


def _was_stopped(outcome: CallResult) -> bool:
    """Whether the denial ended the call. Otherwise the code swallowed the error and went on."""
    return outcome.denial in ("quota", "limit") or "OSError" in outcome.errors
