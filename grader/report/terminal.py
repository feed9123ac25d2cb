"""A result as a few lines of plain text. Our own symbols are ASCII."""

import re
import textwrap
from collections.abc import Iterable, Sequence

from grader.report import view_model
from grader.report.excerpt import Line, extract_excerpts
from grader.report.tables import align_columns, format_input, format_output
from grader.report.text import escape_controls, escape_line, format_next_step, format_score
from grader.results import Adjustment, Failure, Figure, Finding, PartResult, Place, Result, Source

WIDTH = 79
MAX_PRINTED_LINE_COUNT = 6
_STYLES = {"strong": 1, "bad": 31, "good": 32, "warn": 33, "todo": 36}
_SYMBOLS = {"good": "+", "bad": "x", "todo": "-", "warn": "!"}


def render_terminal(result: Result, colour: bool = False) -> str:
    """The score, a line for each part, and the one thing to fix first."""
    blocks = [
        _apply_ansi_style(
            f"{escape_line(result.title)}: {view_model.format_total(result)}", "strong", colour
        ),
        _format_part_table(result, colour),
        _format_adjustments(result),
    ]
    if result.grader_failed:
        blocks.append(_wrap_text(view_model.NOT_AT_FAULT))
    if first := view_model.find_first_part(result):
        finding, failure = (
            view_model.get_primary_finding(first),
            view_model.find_first_failure(first),
        )
        # Shapes say all there is to say about a broadcast.
        evidence = (
            _format_evidence(failure, brief=True) if failure and not finding.broadcast else ""
        )
        title = _apply_ansi_style(
            f"{view_model.get_heading(first)}: {escape_line(first.name)}", "strong", colour
        )
        blocks += [title, _format_finding(result.sources, finding, evidence)]
    blocks += [
        "\n".join(
            _wrap_text(sentence)
            for part in result.parts
            for sentence in view_model.describe_dependencies(part)
        ),
        "\n".join(
            _wrap_text(f"Note: {note.message}", hanging_indent="  ") for note in result.notes
        ),
        _wrap_text(" ".join(view_model.get_caveats(result)) + f"\nBuild {result.build}").lstrip(
            "\n"
        ),
    ]
    return _join_blocks(blocks)


def explain_part(result: Result, part: PartResult) -> str:
    """Why one part lost points: its findings, then its first failing case, or else its rubric."""
    if part.is_manual:
        lines = [] if part.answer else [view_model.NO_ANSWER]
        return "\n".join([*lines, *map(_format_adjustment, part.rubric)])
    if part.verdict == "passed":
        return _join_blocks(
            map(_wrap_text, [f"{part.name} passed.", *view_model.describe_dependencies(part)])
        )
    failure = view_model.find_first_failure(part)
    findings = view_model.get_findings(part) or (
        [view_model.get_primary_finding(part)] if failure else []
    )
    blocks = [_format_finding(result.sources, finding) for finding in findings]
    if failure:
        is_summarised = any(failure.summary in finding.message for finding in findings)
        blocks.append(_format_evidence(failure) if is_summarised else explain_failure(failure))
    if part.verdict == "grader_error":
        blocks.append(_wrap_text(view_model.NOT_AT_FAULT))
    return _join_blocks([*blocks, *map(_wrap_text, view_model.describe_dependencies(part))])


def explain_failure(failure: Failure) -> str:
    """One failing case: the call, its inputs, and the actual output beside the expected one."""
    raised = f"  Raised at {escape_line(str(failure.raised_at))}" if failure.raised_at else ""
    return _join_blocks([_wrap_text(failure.summary), _format_evidence(failure), raised])


def render_supplementary_feedback(result: Result) -> str:
    """Advice, once nothing is left to fix, and the pictures' figures. It may be empty."""
    advice = result.advice if result.passed else ()
    blocks = ["Advice (costs nothing):"] if advice else []
    blocks += [_format_finding(result.sources, finding) for finding in advice]
    for picture in result.pictures:
        figures = [panel for panel in picture.panels if isinstance(panel, Figure)]
        if figures:
            table = align_columns([figure.label, figure.text] for figure in figures)
            blocks.append(f"{escape_line(picture.title)}\n{_indent_lines(table)}")
    return _join_blocks(blocks)


def _format_part_table(result: Result, colour: bool) -> str:
    statuses = [view_model.get_status(part) for part in result.parts]
    scores = [view_model.format_part_score(part) for part in result.parts]
    slash_column = max((score.index("/") for score in scores), default=0)
    lines = align_columns(
        [part.name, " " * (slash_column - score.index("/")) + score, status.label]
        for part, score, status in zip(result.parts, scores, statuses, strict=True)
    )
    return _indent_lines(
        f"{_apply_ansi_style(_SYMBOLS[status.severity], status.severity, colour)} {line}"
        for status, line in zip(statuses, lines, strict=True)
    )


def _format_adjustments(result: Result) -> str:
    if not result.adjustments:
        return ""
    maximum = view_model.get_scored_maximum(result)
    lines = [f"Before adjustments: {view_model.format_score_ratio(result.raw_score, maximum)}"]
    return "\n".join([*lines, *map(_format_adjustment, result.adjustments)])


def _format_adjustment(adjustment: Adjustment) -> str:
    change = f" ({format_score(adjustment.change, signed=True)})" if adjustment.change else ""
    reason = f": {adjustment.reason}" if adjustment.reason else ""
    return _wrap_text(f"  {adjustment.what}{change}{reason}", hanging_indent="    ")


def _format_finding(sources: Sequence[Source], finding: Finding, evidence: str = "") -> str:
    summary, *explanation = map(_wrap_text, view_model.split_paragraphs(finding))
    blocks = [summary, _format_code(sources, finding)]
    if broadcast := finding.broadcast:
        shapes = [
            [operand.name, f"has shape {operand.shape}"]
            for operand in (broadcast.left, broadcast.right)
        ]
        if broadcast.result is not None:
            shapes.append(["the result", f"has shape {broadcast.result}"])
        blocks.append(_indent_lines(align_columns(shapes)))
    next_step = finding.next_step and _wrap_text(f"Next: {format_next_step(finding.next_step)}")
    return _join_blocks([*blocks, evidence, *explanation, next_step])


def _format_code(sources: Sequence[Source], finding: Finding) -> str:
    """The finding's line, or else its candidate lines."""
    location = view_model.get_location(finding)
    locations: Sequence[Place] = [location] if location and location.line else finding.related
    lines = ["Candidate lines:"] if locations and not finding.line else []
    for shown_location in locations:
        lines.append(escape_line(str(shown_location)))
        columns = finding.columns if shown_location is location else None
        for excerpt in extract_excerpts(sources, shown_location, columns, context=0):
            lines += ["  " + text for text in _underline_columns(excerpt.blocks[0][0])]
    return _indent_lines(lines)


def _underline_columns(line: Line) -> list[str]:
    def make_printable(text: str) -> str:
        return escape_controls(text.lstrip()).expandtabs(4)

    code = make_printable(line.text).rstrip()
    start, end = (len(make_printable(line.text[:column])) for column in line.columns or (0, 0))
    return [code, " " * start + "^" * (end - start)] if 0 < end - start < len(code) else [code]


def _format_evidence(failure: Failure, brief: bool = False) -> str:
    inputs = [line for shown in failure.inputs for line in format_input(shown, brief)]
    blocks = [_indent_lines([escape_line(failure.call), *("  " + line for line in inputs)])]
    if failure.driver_source and not brief:
        steps = [
            escape_line(step) + "  # this step raised" * (line_number == failure.driver_line)
            for line_number, step in enumerate(failure.driver_source.split("\n"), 1)
        ]
        blocks.insert(0, _indent_lines(steps))
    blocks += [
        _indent_lines(format_output(output, brief))
        for output in failure.outputs
        if not output.right
    ]
    if failure.printed and not brief:
        printed = escape_controls(failure.printed).rstrip("\n").split("\n")
        lines = [f"| {line[:WIDTH]}{'...' * (len(line) > WIDTH)}" for line in printed]
        if len(lines) > MAX_PRINTED_LINE_COUNT:
            lines[MAX_PRINTED_LINE_COUNT:] = ["(shortened)"]
        blocks.append(_indent_lines(["Your code printed:", *lines]))
    return _join_blocks(blocks)


def _wrap_text(text: str, hanging_indent: str = "") -> str:
    # A shape stays on one line. No NUL is left in printable text.
    protected_text = re.sub(r"(?<=\d,) (?=[\d, ]+\))", "\0", escape_controls(text))
    lines = [
        textwrap.fill(
            line,
            WIDTH,
            subsequent_indent=hanging_indent,
            break_long_words=False,
            break_on_hyphens=False,
        )
        for line in protected_text.split("\n")
    ]
    return f"\n{hanging_indent}".join(lines).replace("\0", " ")


def _indent_lines(lines: Iterable[str]) -> str:
    return "\n".join("  " + line for line in lines)


def _join_blocks(blocks: Iterable[str]) -> str:
    return "\n\n".join(block for block in blocks if block)


def _apply_ansi_style(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if colour else text
