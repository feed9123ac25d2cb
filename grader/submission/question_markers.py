"""Finds where in a notebook each question is tested."""

import bisect
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from grader.results import Source
from grader.submission.files.documents import parse_notebook_json
from grader.submission.project import Project
from grader.submission.statements import Module

Position = tuple[int, int]  # a cell, which is 0 in a Python file, and a line
LAST_LINE = 10**9
_TEST_REGION = re.compile(
    r"^[ \t]*# BEGIN TESTS: (\S+(?: +\S+)*)[ \t]*$"
    r"(?:(?:(?!# BEGIN TESTS).)*?^[ \t]*# END TESTS[ \t]*$)?",
    re.M | re.S,
)
_OTTER_CHECK = re.compile(r"""^\w+\.check\(\s*["']([^"']+)["']\s*\)""", re.M)


class Marker(NamedTuple):
    """Where a question is tested. The code from `start` to `stop` is a copy of its tests."""

    start: Position
    stop: Position
    is_movable: bool = False  # a definition below it counts, as it does not in the other tools


def format_test_region(name: str, body: str) -> str:
    return f"# BEGIN TESTS: {name}\n{body}\n# END TESTS"


def find_text_markers(source: Source) -> Iterator[tuple[str, Marker]]:
    line_starts = [0, *(match.end() for match in re.finditer("\n", source.text))]
    for pattern in (_OTTER_CHECK, _TEST_REGION):
        for match in pattern.finditer(source.text):
            start, stop = ((source.cell or 0, bisect.bisect(line_starts, i)) for i in match.span())
            yield match[1], Marker(start, stop, is_movable=pattern is _TEST_REGION)


def _find_metadata_markers(data: bytes) -> Iterator[tuple[str, Marker]]:
    """The test cells of nbgrader's released notebook, and the cells after which otter tests."""
    if b'"nbgrader"' not in data and b'"otter"' not in data:
        return
    for number, cell in enumerate(parse_notebook_json(data).get("cells", ()), 1):
        with suppress(AttributeError, TypeError):  # students' tools may store any metadata
            metadata, end = cell.get("metadata", {}), (number, LAST_LINE)
            for name in metadata.get("otter", {}).get("tests", ()):
                yield str(name), Marker(end, end)
            flags = metadata.get("nbgrader", {})
            if flags.get("grade") and not flags.get("solution"):
                yield str(flags.get("grade_id")), Marker((number, 0), end)


def find_markers(project: Project, module: Module) -> list[tuple[str, Marker]]:
    markers = [marker for source in module.sources for marker in find_text_markers(source)]
    for file in project.upload.files:
        if file.name == module.path and module.sources[0].cell is not None:
            with suppress(ValueError):
                markers += _find_metadata_markers(file.data)
    return markers
