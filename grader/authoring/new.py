"""Starts an assignment from a small one that works."""

import secrets
from pathlib import Path

from grader.assignment.course import SOLUTION_FILE, SOLUTION_NOTEBOOK, SPEC_FILE
from grader.authoring.build import require_usable_name
from grader.authoring.notebook import create_cell, dump_notebook
from grader.authoring.reference import HANDOUT_FILE, MISTAKES_SOURCE
from grader.errors import UsageError

_SPEC = """\
title: {title}
# Hidden cases are drawn from this seed. Keep it, like all of this directory, from students.
seed: {seed}
packages: [numpy]

parts:
  center_columns:  # a function in solution.py
    points: 100
    inputs:
      X: [m, n]  # a shape; every case draws its own sizes and numbers
    integers: [X]
    checks:
      - title: Subtracts each column's mean
        examples:
          - {{X: [[1, 10], [2, 20], [6, 60]]}}
"""
_SOLUTION = '''\
import numpy as np


def center_columns(X):
    """Subtract from each column of X that column's mean.

    X: (m, n)

    Returns (m, n).
    """
    return X - np.mean(X, axis=0)
'''
_MISTAKES = '''\
from grader import mistake


@mistake("center_columns", "subtracts the mean of the whole matrix")
def one_mean(X):
    """Your result matches subtracting one mean, taken over every entry.

    Next: look up the axis argument of np.mean.
    """
    return X - X.mean()
'''
_ALTERNATIVE = """\
import numpy as np


def center_columns(X):
    return np.column_stack([column - sum(column) / len(column) for column in X.T])
"""
_HANDOUT = """\
# {title}

A column is centred when its entries add up to zero. To centre one, subtract its mean from
each of its entries.
"""
_NOTEBOOK_GUIDE = """\
**For the author.** Students get this notebook without its solution regions and outputs. Cell tags:

- `private`: students do not get the cell. This one has it.
- `answer:NAME`: students answer the manual part NAME there. Its content is the model answer.
- `no-run`: students get the cell, but `grader build` does not run it."""
_MANUAL_PART = """\
  why_center:  # staff score it; its answer cell has the tag answer:why_center
    points: 10
    manual: true
    rubric: {Says that each column then has mean zero: 5, Gives a use: 5}
"""


def _render_notebook(lesson: str) -> str:
    imports, function = _SOLUTION.strip().split("\n\n\n")
    header, body = function.rsplit("\n", 1)
    cells = [
        ("markdown", lesson.strip(), []),
        ("markdown", _NOTEBOOK_GUIDE, ["private"]),
        ("code", imports, []),
        ("code", f"{header}\n    # BEGIN SOLUTION\n{body}\n    # END SOLUTION", []),
        ("code", "center_columns(np.array([[1, 10], [3, 30]]))", []),
        ("markdown", "## Question\n\nWhy centre the columns before fitting a model?", []),
        (
            "markdown",
            "Each then has mean zero, so the intercept is the mean target.",
            ["answer:why_center"],
        ),
    ]
    return dump_notebook(
        [
            create_cell(f"cell-{number}", cell_type, text, {"tags": tags} if tags else {})
            for number, (cell_type, text, tags) in enumerate(cells, 1)
        ]
    )


def new(name: str, course: str | Path = ".", *, notebook: bool = False) -> Path:
    """Write `reference/NAME/` in `course`, and return that directory.

    With `notebook`, the source is solution.ipynb, and has a manual part.
    """
    require_usable_name(name)
    directory = Path(course) / "reference" / name
    if directory.exists():
        raise UsageError(f"{directory} is there already. Pick another name.")
    title = name.replace("_", " ").strip().capitalize()
    files = {
        SPEC_FILE: _SPEC.format(title=title, seed=secrets.token_hex(16)),
        SOLUTION_FILE: _SOLUTION,
        MISTAKES_SOURCE: _MISTAKES,
        HANDOUT_FILE: _HANDOUT.format(title=title),
        "alternatives/by_column.py": _ALTERNATIVE,
    }
    if notebook:
        del files[SOLUTION_FILE]
        files[SOLUTION_NOTEBOOK] = _render_notebook(files.pop(HANDOUT_FILE))
        spec = files[SPEC_FILE].replace(SOLUTION_FILE, SOLUTION_NOTEBOOK)
        files[SPEC_FILE] = spec.replace("points: 100", "points: 90") + _MANUAL_PART
    (directory / "alternatives").mkdir(parents=True)
    for file, text in files.items():
        (directory / file).write_text(text, encoding="utf-8")
    return directory
