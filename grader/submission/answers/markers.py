"""The labels and placeholders of answer cells: ours, nbgrader's and otter's."""

import re
import zlib

TEXT_PLACEHOLDER = "*Type your answer here.*"
CODE_PLACEHOLDER = "# Your code goes here."
BEGIN_ANSWER, END_ANSWER = "# BEGIN ANSWER", "# END ANSWER"
ANSWER_TAG_PREFIX = "answer:"
GIVEN_ID_PREFIX = "work-"  # of a handed-out cell that is no answer cell
OTTER_ANSWER_TAG = "otter_answer_cell"
_MAX_NORMALISED_LENGTH = 20_000  # a longer line is embedded data

# What follows a match on its line is the student's.
LABEL = re.compile(
    r"[#*_\s]*+(?:BEGIN ANSWER:? +(?P<marked>[\w-]+)"
    r"|Your answer to `?(?P<labelled>[\w-]+)[`*]*+(?P<points> \([\d.]+ points?\))?):?",
    re.IGNORECASE,
)
END_MARKER = re.compile(r"[#\s]*+END ANSWER\b", re.IGNORECASE)
OTTER_BEGIN, OTTER_END = "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->"
_PLACEHOLDER = re.compile(
    r"<!-- (?:BEGIN|END) QUESTION -->|^_Points:_ [\d.]+$"
    r"|^[ \t]*+(?:#++ ?)?[*_]?(?:Type your answer here(?:, replacing this text)?\.?"
    r"|YOUR ANSWER HERE|Your code goes here\.|YOUR CODE HERE)[*_]?",
    re.MULTILINE,
)
_UNWRITTEN_CODE = re.compile(r"(?:[\w.,\[\]'\"]+=)?\.\.\.|raiseNotImplementedError(?:\(\))?|pass")


def format_label(name: str, points: float, *, is_code: bool) -> str:
    suffix = f"({points:g} point{'' if points == 1 else 's'})"
    return (
        f"# Your answer to {name} {suffix}" if is_code else f"**Your answer to `{name}`** {suffix}"
    )


def remove_placeholders(text: str) -> str:
    return _PLACEHOLDER.sub("", text)


def normalise_line(line: str) -> str:
    """`line` without whitespace, comment signs and placeholders, which retyping changes."""
    if len(line) > _MAX_NORMALISED_LENGTH:
        return line
    line = "".join(remove_placeholders(line.lstrip("# \t")).split()).lstrip("#")
    return "" if _UNWRITTEN_CODE.fullmatch(line) else line


def normalise_lines(text: str) -> list[str]:
    return list(filter(None, map(normalise_line, text.split("\n"))))


def compute_fingerprint(normalised_lines: list[str]) -> str:
    """Identifies a handed-out cell by its first two lines, which students rarely edit."""
    return f"{zlib.crc32(' '.join(normalised_lines[:2]).encode(errors='replace')):08x}"
