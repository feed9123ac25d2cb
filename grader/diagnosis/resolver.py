"""Resolves the diagnostics of one failure into one finding."""

from msgspec.structs import replace

from grader.diagnosis.diagnostics import LOWEST_PRIORITY, Diagnostic, DiagnosticKind
from grader.results import Finding, Place, attach_location
from grader.sandbox.protocol import StackFrame
from grader.scoring.failure import get_location
from grader.submission.records import Program
from grader.text import format_list

_UNEXPLAINED = Diagnostic(DiagnosticKind("wrong", LOWEST_PRIORITY))
_STOPPED_HERE = (
    "The code stopped at this line. The cause may be earlier, where its values are made."
)
_MAX_TEXT_LENGTH = 2000  # student code runs in the worker, and could send anything


def _sort_diagnostics(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    superseded = {name for diagnostic in diagnostics for name in diagnostic.kind.supersedes}
    remaining = (diagnostic for diagnostic in diagnostics if diagnostic.kind.name not in superseded)
    return sorted(remaining, key=lambda diagnostic: diagnostic.kind.priority)


def _select_primary(diagnostics: list[Diagnostic]) -> Diagnostic:
    """Return the one of `diagnostics` that explains the failure."""
    return next(
        (
            diagnostic
            for diagnostic in _sort_diagnostics(diagnostics)
            if diagnostic.text or diagnostic.cause
        ),
        _UNEXPLAINED,
    )


def _select_blamed(diagnostics: list[Diagnostic]) -> Diagnostic | None:
    if any(diagnostic.kind.vetoes_location for diagnostic in diagnostics):
        return None
    located = (
        diagnostic
        for diagnostic in diagnostics
        if diagnostic.location and diagnostic.kind.location_priority is not None
    )
    return min(located, key=lambda diagnostic: diagnostic.kind.location_priority or 0, default=None)


def _select_shown(
    diagnostics: list[Diagnostic], primary: Diagnostic, blamed: Diagnostic | None
) -> list[Diagnostic]:
    def is_shown(diagnostic: Diagnostic) -> bool:
        limits = diagnostic.kind.supplements if primary.kind.role != "complete" else None
        return diagnostic is primary or bool(
            limits and limits[0] <= primary.kind.priority <= limits[1]
        )

    shown = list(filter(is_shown, diagnostics))
    if not blamed:
        shown += [
            diagnostic
            for diagnostic in diagnostics
            if diagnostic.kind.role == "candidates" and diagnostic not in shown
        ]
    elif blamed.kind.role == "location" and blamed not in shown:
        shown.append(blamed)
    return shown


def _get_columns(program: Program, frame: StackFrame | None) -> tuple[int, int] | None:
    """Convert the byte offsets of `frame` to character offsets."""
    if not frame or not frame.columns:
        return None
    line = program.sources[frame.source].text.split("\n")[frame.line - 1].encode(errors="replace")
    start, end = (len(line[:offset].decode(errors="ignore")) for offset in frame.columns)
    return (start, end) if start < end else None


def _format_location(location: Place, base: Place | None) -> str:
    is_same_source = base and (base.file, base.cell) == (location.file, location.cell)
    return f"line {location.line}" if is_same_source else str(location)


def _format_paragraph(
    program: Program, diagnostic: Diagnostic, blamed: Place | None
) -> tuple[str, list[Place]]:
    """Return the text of `diagnostic`, and the locations that it mentions."""
    related = [
        location for frame in diagnostic.related if (location := get_location(program, frame))
    ]
    symptom = get_location(program, diagnostic.location) if diagnostic.location else None
    text = diagnostic.text[:_MAX_TEXT_LENGTH]
    if diagnostic.kind.role == "candidates" and related:
        text += f" {format_list([_format_location(location, related[0]) for location in related])}."
    elif symptom and symptom != blamed:
        text += f" That happens on {_format_location(symptom, blamed)}."
        related.append(symptom)
    return text.strip(), related


def resolve_diagnostics(program: Program, summary: str, diagnostics: list[Diagnostic]) -> Finding:
    """Combine `summary`, the facts of a failure in `program`, with its `diagnostics`."""
    diagnostics = [
        diagnostic
        if diagnostic.location and get_location(program, diagnostic.location)
        else replace(diagnostic, location=None)
        for diagnostic in _sort_diagnostics(diagnostics)
    ]
    primary, blamed = _select_primary(diagnostics), _select_blamed(diagnostics)
    frame = blamed.location if blamed else None
    location = get_location(program, frame) if frame else None
    shown = _select_shown(diagnostics, primary, blamed)
    paragraphs = [] if primary.kind.role == "complete" else [summary]
    related: list[Place] = []
    for diagnostic in shown:
        text, mentioned = _format_paragraph(program, diagnostic, location)
        paragraphs.insert(0 if diagnostic.kind.role == "preface" else len(paragraphs), text)
        related += [other for other in mentioned if other != location and other not in related]
    if blamed and blamed.kind.is_symptom:
        paragraphs.append(_STOPPED_HERE)
    cause = next((diagnostic for diagnostic in shown if diagnostic.kind.overrides_cause), primary)
    finding = Finding(
        primary.kind.name,
        "\n\n".join(dict.fromkeys(filter(None, paragraphs))),  # repair rounds repeat diagnostics
        cause.next_step
        or next((diagnostic.next_step for diagnostic in shown if diagnostic.next_step), ""),
        cause.cause,
        columns=_get_columns(program, frame),
        related=tuple(related),
        broadcast=next(
            (diagnostic.broadcast for diagnostic in shown if diagnostic.broadcast), None
        ),
    )
    if related and not location:
        location = Place(related[0].file, None, related[0].cell)
    return attach_location(finding, location)
