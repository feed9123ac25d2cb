"""Writes an exercise's notebook form, which carries its own public cases and small files."""

import json
from collections.abc import Mapping
from typing import Any

from grader.assignment.embedded_cases import MAX_EMBEDDED_BYTES, pack_files
from grader.authoring.handout import describe_support_files, read_lesson
from grader.authoring.reference import HANDOUT_FILE, Reference
from grader.authoring.student_cells import StudentCell
from grader.submission.answers import markers

_SETUP = """\
# @title Run this cell first. It loads the grader and the cases.
try:
    import grader
except ImportError:  # on Colab, upload the .whl file that came with this notebook
    %pip install --quiet array_grader-*-any.whl
    import grader
{}"""
_TOO_LARGE = "# The cases are too large to carry. Keep this notebook in the exercise's directory."
_COLLAPSED_METADATA = {
    "cellView": "form",
    "jupyter": {"source_hidden": True},
}  # for Colab, and for Jupyter
_YOUR_WORK = """\
## Your work

Run the next cell once. Then fill in each function, run its cell, and run the last cell to check."""
_DIRECTIONS = """\
Run the next cell once, before any other. Then work through the notebook, and run its last cell \
to check your work."""
_CHECK = """\
## Check your work

This checks the cells that you have run, on the public cases. Save the notebook to hand it in."""
_CHECK_CALL = "grader.check()"
SURROUNDING_TEXTS = [_SETUP, _YOUR_WORK, _DIRECTIONS, _CHECK, _CHECK_CALL]
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
Cell = dict[str, Any]


def render_notebook(
    reference: Reference, cells: list[StudentCell], cases: Mapping[str, bytes]
) -> str:
    """`cases` are the exercise's public files. Nothing but `cells` is copied from the source."""
    load_statement, has_files = _embed_files(reference, cases)
    directions = _DIRECTIONS if reference.notebook else _YOUR_WORK
    directions = "\n\n".join([directions, *describe_support_files(reference, has_files)])
    opening = [
        create_cell("your-work", "markdown", directions),
        create_cell("setup", "code", _SETUP.format(load_statement), _COLLAPSED_METADATA),
    ]
    if not reference.notebook or reference.read_text(HANDOUT_FILE):
        opening.insert(0, create_cell("lesson", "markdown", read_lesson(reference)))
    body = [_render_cell(reference, number, cell) for number, cell in enumerate(cells, 1)]
    if reference.notebook and cells and not (cells[0].is_code or cells[0].answer_name):
        opening.insert(0, body.pop(0))  # the author's title stays on top
    closing = [
        create_cell("how-to-check", "markdown", _CHECK),
        create_cell("check", "code", _CHECK_CALL),
    ]
    return dump_notebook([*opening, *body, *closing])


def dump_notebook(cells: list[Cell]) -> str:
    document = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(document, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def _embed_files(reference: Reference, cases: Mapping[str, bytes]) -> tuple[str, bool]:
    """The statement that loads `cases`, and whether it also holds the assignment's `files`."""
    paths = {path: reference.directory / path for path in reference.support_files.paths}
    cases_size = sum(map(len, cases.values()))
    if cases_size > MAX_EMBEDDED_BYTES:
        return _TOO_LARGE, False
    fits = cases_size + sum(path.stat().st_size for path in paths.values()) <= MAX_EMBEDDED_BYTES
    files = {name: path.read_bytes() for name, path in paths.items() if fits}
    return f'grader.use_cases("{pack_files({**cases, **files})}")', fits


def _render_cell(reference: Reference, number: int, cell: StudentCell) -> Cell:
    text, metadata = cell.text, {}
    if name := cell.answer_name:
        label = markers.format_label(name, reference.spec.parts[name].points, is_code=cell.is_code)
        lines = text.split("\n")
        # A cell magic must stay on the first line.
        lines.insert(text.startswith("%%"), label if cell.is_code else f"{label}\n")
        text, metadata = "\n".join(lines), {"tags": [markers.ANSWER_TAG_PREFIX + name]}
    id = f"answer-{number}" if name else f"{markers.GIVEN_ID_PREFIX}{number}"
    attachments = {"attachments": cell.attachments} if cell.attachments and not cell.is_code else {}
    return create_cell(id, cell.cell_type, text, metadata) | attachments


def create_cell(id: str, cell_type: str, text: str, metadata: Mapping[str, Any] = {}) -> Cell:
    cell = {"cell_type": cell_type, "id": id, "metadata": metadata, "source": text.splitlines(True)}
    return cell | ({"execution_count": None, "outputs": []} if cell_type == "code" else {})
