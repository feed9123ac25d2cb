"""Reads written answers from the saved notebook, since a kernel never sees Markdown cells."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from grader.assignment.records import Exercise
from grader.results import Note, Result
from grader.submission.answers import find_answers
from grader.submission.records import File, Upload
from grader.text import format_list


def find_saved_notebook(namespace: Mapping[str, Any], exercise_name: str) -> Path | None:
    """The file that Jupyter names, or VS Code in the kernel's `namespace`, or else NAME.ipynb."""
    names = [namespace.get("__vsc_ipynb_file__"), os.environ.get("JPY_SESSION_NAME")]
    paths = [Path(name) for name in names if isinstance(name, str) and name.endswith(".ipynb")]
    # Jupyter's path may be relative to the server's directory.
    candidates = [*paths, *(Path(path.name) for path in paths), Path(f"{exercise_name}.ipynb")]
    return next((path for path in candidates if path.is_file()), None)


def add_saved_answers(result: Result, exercise: Exercise, path: Path | None) -> Result:
    """`result` with the answers in the notebook at `path`, or else without its manual parts."""
    names = format_list([part.name for part in result.parts if part.is_manual] or [""])
    if not names:
        return result
    if path is None:
        message = (
            f"Staff will score {names}. This check cannot read the saved notebook, so it cannot "
            "tell whether you have answered. Look over your answer cells before you hand it in."
        )
        parts = [part for part in result.parts if not part.is_manual]
    else:
        message = f"Answers to {names} are read from {path.name} as last saved. Save, then check."
        answers = find_answers(Upload((File(path.name, path.read_bytes()),)), exercise)
        parts = [replace(part, answer=answers.get(part.name, ())) for part in result.parts]
    return replace(
        result,
        parts=tuple(parts),
        max_score=round(sum(part.max_score for part in parts), 2),
        notes=(*result.notes, Note("saved_answers", message)),
    )
