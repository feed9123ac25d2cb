"""`grader import`: recognises a notebook's format, and writes `reference/NAME/`."""

import json
import re
import secrets
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.assignment.course import ASSERTIONS_FILE, SOLUTION_NOTEBOOK, SPEC_FILE
from grader.authoring.build import require_usable_name
from grader.authoring.importers import nbgrader, otter
from grader.authoring.importers.dependencies import Dependencies
from grader.authoring.importers.model import (
    ImportedAssignment,
    ImportedCell,
    ImportedPart,
    Notebook,
    parse_code,
    to_python,
)
from grader.authoring.importers.test_writer import TestWriter
from grader.authoring.reference import list_reserved_names
from grader.authoring.source_notebook import NO_RUN_TAG
from grader.errors import UsageError

_FORMATS = (otter, nbgrader)  # a notebook that moved to otter may keep nbgrader's metadata
_TEST_SECONDS = 10
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class ImportReport(NamedTuple):
    directory: Path
    tool: str  # "nbgrader" or "otter"
    converted_points: float
    unconverted_points: float  # of tests that became manual parts
    manual_points: float  # of parts that were manual already
    notes: tuple[str, ...]


def _convert_notebook(notebook: Notebook) -> ImportedAssignment:
    for converter in _FORMATS:
        if converter.is_source(notebook):
            assignment: ImportedAssignment = converter.convert_notebook(notebook)
            if not assignment.parts:
                raise UsageError(f"{notebook.path} has no question with tests or points.")
            return assignment
    message = (
        f"{notebook.path} is neither an nbgrader nor an otter source notebook: no cell has "
        "nbgrader's `grade` metadata, and none is a raw `# BEGIN QUESTION` cell."
    )
    for cell in notebook.cells:
        if re.search(r"(?m)^BEGIN QUESTION", cell.text):
            message += f" Cell {cell.number} is in otter's old format, which otter 3 can convert."
            break
        if "otter.Notebook(" in cell.text:
            message += f" Cell {cell.number} is from otter's released notebook. Import the master."
            break
    raise UsageError(message)


def _render_cell(notebook: Notebook, cell: ImportedCell, index: int) -> dict[str, Any]:
    """Outputs are dropped. A demo that raises on purpose is handed out, but not run."""
    tags, origin = list(cell.tags), cell.origin
    stored: dict[str, Any] = {"cell_type": cell.cell_type, "id": f"cell-{index}"}
    if cell.cell_type == "code":
        is_valid = parse_code(to_python(cell.text)) is not None
        if origin and not is_valid and "# BEGIN SOLUTION" in cell.text:
            raise notebook.create_error(origin, "This solution is not valid Python.")
        if origin and (not is_valid or (origin.saved_error and "SOLUTION" not in cell.text)):
            tags.append(NO_RUN_TAG)
        stored |= {"execution_count": None, "outputs": []}
    elif origin and origin.attachments:
        stored["attachments"] = origin.attachments
    return stored | {
        "metadata": {"tags": tags} if tags else {},
        "source": cell.text.splitlines(True),
    }


def _render_notebook(notebook: Notebook, assignment: ImportedAssignment) -> str:
    cells = [_render_cell(notebook, cell, index) for index, cell in enumerate(assignment.cells, 1)]
    stored = {
        "cells": cells,
        "metadata": {"kernelspec": _KERNEL},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(stored, indent=1, ensure_ascii=False) + "\n"


def _round_points(points: float) -> float:
    return round(points) if round(points, 6) % 1 == 0 else round(points, 6)


def _describe_part(part: ImportedPart) -> dict[str, Any]:
    checks = [
        {
            "title": check.title,
            "weight": _round_points(check.points) if len(part.checks) > 1 else None,
            "tests": [test.name for test in check.tests if not test.is_hidden] or None,
            "hidden_tests": [test.name for test in check.tests if test.is_hidden] or None,
        }
        for check in part.checks
    ]
    keys = {
        "points": _round_points(part.points),
        "manual": None if checks else True,
        "rubric": part.rubric or None,
        "cell_id": part.cell_id or None,
        "seconds": _TEST_SECONDS if checks else None,
        "checks": list(map(_omit_unset, checks)) or None,
    }
    return _omit_unset(keys)


def _omit_unset(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value is not None}


def _render_spec(name: str, assignment: ImportedAssignment, dependencies: Dependencies) -> str:
    prose = (
        cell.text for cell in assignment.cells[:5] if cell.cell_type == "markdown" and not cell.tags
    )
    headings = (
        match[1] for text in prose if (match := re.match(r"\s*# +([^\n<]{1,100})$", text, re.M))
    )
    keys = {
        "title": next(headings, name.replace("_", " ").capitalize()).strip(),
        "seed": secrets.token_hex(16),
        "packages": dependencies.packages,
        "files": dependencies.files or None,
        "isolate_tests": assignment.isolates_tests or None,
        "parts": {part.name: _describe_part(part) for part in assignment.parts},
    }
    options: dict[str, Any] = {
        "sort_keys": False,
        "allow_unicode": True,
        "default_flow_style": None,
    }
    return str(yaml.safe_dump(_omit_unset(keys), width=100, **options))


def _write_directory(
    directory: Path, texts: dict[str, str], source: Path, files: list[str]
) -> None:
    """`directory` appears whole or not at all. `files` are copied from `source`."""
    directory.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".import-", dir=directory.parent) as temporary:
        staging = Path(temporary) / directory.name
        for file in files:
            (staging / file).parent.mkdir(parents=True, exist_ok=True)
            if (source / file).is_dir():
                ignored = shutil.ignore_patterns(
                    ".*", "__pycache__", "*.ipynb", Path(temporary).name
                )
                shutil.copytree(source / file, staging / file, ignore=ignored, dirs_exist_ok=True)
            else:
                shutil.copyfile(source / file, staging / file)
        staging.mkdir(exist_ok=True)
        for file, text in texts.items():
            (staging / file).write_text(text, encoding="utf-8", errors="replace")
        staging.rename(directory)


def import_notebook(notebook: str | Path, name: str, course: str | Path = ".") -> ImportReport:
    """Write `reference/NAME/` in `course` from an nbgrader or otter source `notebook`."""
    require_usable_name(name)
    directory = Path(course) / "reference" / name
    if directory.exists() or directory.is_symlink():
        raise UsageError(f"{directory} is there already. Pick another name.")
    source = Notebook(Path(notebook))
    assignment = _convert_notebook(source)
    tests_source = TestWriter(assignment, source.path).render_tests()
    dependencies = Dependencies(assignment, source.path.parent, tests_source)
    reserved = {file.casefold() for file in (*list_reserved_names(name), "reference", "exercises")}
    for file in [f for f in dependencies.files if f.partition("/")[0].casefold() in reserved]:
        dependencies.files.remove(file)
        assignment.notes.append(f"{file} is not copied, because its name is reserved. Rename it.")
    for package in (package for package in dependencies.packages if not find_spec(package)):
        assignment.notes.append(f"The package {package} is not installed. Install it, then build.")
    texts = {
        SOLUTION_NOTEBOOK: _render_notebook(source, assignment),
        SPEC_FILE: _render_spec(name, assignment, dependencies),
    } | ({ASSERTIONS_FILE: tests_source} if assignment.tests else {})
    _write_directory(directory, texts, source.path.parent, dependencies.files)
    parts = assignment.parts
    return ImportReport(
        directory=directory,
        tool=assignment.tool,
        converted_points=_round_points(sum(part.points for part in parts if part.checks)),
        unconverted_points=_round_points(sum(part.points for part in parts if part.is_unconverted)),
        manual_points=_round_points(
            sum(p.points for p in parts if not (p.checks or p.is_unconverted))
        ),
        notes=tuple(dict.fromkeys(assignment.notes)),
    )
