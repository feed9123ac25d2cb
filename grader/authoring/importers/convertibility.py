"""Finds what keeps a test from running in a worker, and makes a manual part of such a test."""

import re
from collections.abc import Iterable

from grader.authoring.importers.model import (
    Cell,
    ImportedAssignment,
    ImportedCell,
    ImportedPart,
    parse_code,
    to_python,
)
from grader.authoring.source_notebook import NO_RUN_TAG, PRIVATE_TAG
from grader.submission.answers.markers import ANSWER_TAG_PREFIX

_OBSTACLES = {
    r"^\s*(!|%%(?!time|capture)|%(run|sx|system)\b|[\w, ]+=\s*[%!])": "needs IPython or a shell",
    r"^[^#\n]*(\b(In|Out|_ih|_oh)\[|\bget_ipython\()": "reads the state of the Jupyter kernel",
    r"^[^#\n]*\b(subprocess|multiprocessing|os\.system|os\.popen)\b": "starts a process",
    r"^\s*(import|from) +(requests|urllib|httpx|socket)\b": "uses the network",
}


def find_obstacle(text: str, staff_files: Iterable[str] = ()) -> str:
    """Why the test `text` cannot be converted, or an empty string. It completes "it ..."."""
    for pattern, reason in _OBSTACLES.items():
        if re.search(pattern, text, re.MULTILINE):
            return reason
    for file in staff_files:
        if re.search(rf"\b{re.escape(file.removesuffix('.py'))}\b", text):
            return f"needs {file}, which students do not get"
    return "" if parse_code(to_python(text)) else "is not valid Python"


def add_unconverted_part(
    assignment: ImportedAssignment, name: str, points: float, cells: list[Cell], reason: str
) -> None:
    """Staff score the answer above the tests `cells`, which are kept as private cells."""
    name = assignment.create_name(name)
    assignment.parts.append(ImportedPart(name, points, is_unconverted=True))
    message = f"This test {reason}, so {name} is a manual part with points={points:g}."
    assignment.add_note(cells[0], message)
    answers = [cell for cell in assignment.cells if "# BEGIN SOLUTION" in cell.text]
    if answers and not answers[-1].tags:
        answers[-1].tags.append(ANSWER_TAG_PREFIX + name)
    else:
        assignment.cells.append(ImportedCell("markdown", "", [ANSWER_TAG_PREFIX + name]))
    for cell in cells:
        assignment.cells.append(ImportedCell("raw", cell.text, [PRIVATE_TAG, NO_RUN_TAG]))
