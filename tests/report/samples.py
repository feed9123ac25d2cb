"""Results like those that grading gives, built by hand."""

import math

from msgspec import Struct
from msgspec.structs import replace

from grader.results import (
    Adjustment,
    Broadcast,
    CheckResult,
    Comparison,
    Curves,
    Failure,
    Figure,
    Finding,
    Images,
    Note,
    Operand,
    PartResult,
    Picture,
    Place,
    Result,
    Shown,
    Source,
)

CODE = '''\
import numpy as np


def squash(z):
    """Squash z into 0..1.

    Works for any shape.
    """
    return 1 / (1 + np.exp(-z))


def ridge(w, X, y, lam):
    m = len(y)
    h = X @ w.reshape(-1, 1)  # one prediction for each row
    cost = np.mean((h - y) ** 2) / 2
    grad = X.T @ (h.ravel() - y) / m + lam / m * w
    return cost, grad


def centre(X):
    means = X.mean(axis=1)
    return X - means
'''
BROADCAST = Finding(
    "broadcast",
    "ridge made a (5, 5) array out of two vectors of 5 entries.\n\n"
    "NumPy stretched the column h and the row y until their shapes agreed.",
    next_step="give h and y the same shape before they meet.",
    cause="a column meets a rank-1 array",
    file="ada.py",
    line=15,
    columns=(20, 25),
    related=(Place("ada.py", 14),),
    broadcast=Broadcast(Operand("h", (5, 1)), Operand("y", (5,)), (5, 5)),
)
BIAS = Finding(
    "known_mistake",
    "ridge returned the wrong value in 1 of 2 entries.\n\n"
    "Your result matches what happens when the penalty also covers w[0], the bias.",
    next_step="check which entries of w your penalty term uses.",
    cause="penalises the bias",
    file="ada.py",
    line=16,
    columns=(39, 50),
)
SHAPE_MISMATCH = Finding(
    "broadcast",
    "centre stopped because two shapes do not fit together.",
    next_step="look up the keepdims argument of np.mean.",
    file="ada.py",
    line=22,
    broadcast=Broadcast(Operand("X", (2, 3)), Operand("means", (2,)), None),
)
WRONG_GRADIENT = Failure(
    "ridge(w, X, y, lam)",
    "grad differs in 1 of 2 entries.",
    inputs=(
        Shown("w", "shape (2,)", (("2", "1"),)),
        Shown("X", "shape (3, 2)", (("1", "0"), ("1", "1"), ("1", "2"))),
        Shown("y", "shape (3,)", (("1", "2", "3"),)),
        Shown("lam", "a number", (("3",),)),
    ),
    outputs=(
        Comparison(
            Shown("cost", "a number", (("1",),)), Shown("cost", "a number", (("1",),)), True
        ),
        Comparison(
            Shown("grad", "shape (2,)", (("3.0", "2.0"),), ((0, 0),)),
            Shown("grad", "shape (2,)", (("1.0", "2.0"),), ((0, 0),)),
            False,
        ),
    ),
    printed="m is 3\n",
)
RAISED = Failure(
    "centre(X)",
    "centre raised ValueError.",
    inputs=(Shown("X", "shape (2, 3)", (("1", "2", "3"), ("4", "5", "6"))),),
    raised_at=Place("ada.py", 22),
)


def make_passed_part(name, points=25.0):
    checks = [CheckResult(f"Numbers {n}", "values", points / 5, "passed") for n in range(4)]
    checks += [CheckResult(f"Shapes {n}", "robustness", points / 25, "passed") for n in range(5)]
    return PartResult(name, points, points, "passed", checks=tuple(checks))


def make_result(*parts, **changes):
    score = sum(part.score for part in parts)
    result = Result(
        "ada",
        "ridge",
        "Ridge regression",
        "3fa9c1d2",
        score,
        score,
        sum(part.max_score for part in parts),
        parts,
        False,
        sources=(Source("ada.py", CODE),),
    )
    return replace(result, **changes)


RIDGE = PartResult(
    "ridge",
    12.5,
    50.0,
    "wrong",
    (BIAS, BROADCAST),
    (
        CheckResult("Without a penalty", "values", 12.5, "passed"),
        CheckResult("With a penalty", "values", 14, "failed", WRONG_GRADIENT),
        CheckResult("Many features", "values", 13.5, "failed_hidden"),
        CheckResult("Columns", "robustness", 5, "failed", WRONG_GRADIENT),
        CheckResult("One example", "robustness", 5, "not_run"),
    ),
)
CENTRE = PartResult(
    "centre",
    0.0,
    25.0,
    "raised",
    (SHAPE_MISMATCH,),
    (CheckResult("Two rows", "values", 25, "failed", RAISED),),
)
STUB = PartResult(
    "squash",
    0.0,
    25.0,
    "not_started",
    (
        Finding(
            "not_started", "squash is not started yet.", "replace this line.", file="ada.py", line=9
        ),
    ),
    (CheckResult("A number", "values", 25, "failed", RAISED),),
)
BLOCKED = PartResult(
    "ridge",
    0.0,
    50.0,
    "blocked",
    (Finding("blocked", "ridge uses squash."),),
    blocked_by=("squash",),
)
GRADER_ERROR = PartResult("centre", 0.0, 25.0, "grader_error")

_STEPS = tuple(n / 2 for n in range(-12, 13))
_RING = tuple(
    tuple(math.cos(math.hypot(r - 3.5, c - 3.5) * 1.3) for c in range(8)) for r in range(8)
)
_GREY = tuple(tuple(max(0.0, -value) for value in row) for row in _RING)
PICTURE = Picture(
    "Reading digits",
    "Your functions, trained on small images.",
    (
        Figure("Training accuracy", "99.1%"),
        Figure("Held-out accuracy", "96.4%"),
        Images("Misread", (_GREY,) * 3, ("0 read as 8",) * 3),
        Images("Weights", (_RING,) * 10, tuple("0123456789")),
        Curves(
            "squash(z)",
            "z",
            _STEPS,
            tuple(None if z == 2 else 1 / (1 + math.exp(-2 * z)) for z in _STEPS),
            tuple(1 / (1 + math.exp(-z)) for z in _STEPS),
        ),
    ),
)

PASSED = make_result(*map(make_passed_part, ("squash", "ridge", "centre", "predict")))
FAILED = make_result(make_passed_part("squash"), RIDGE, CENTRE)
NOT_STARTED = make_result(STUB, BLOCKED, public_only=True)
ALL_SECTIONS = replace(
    FAILED,
    name="Ada Lovelace",
    score=30.0,
    notes=(Note("cell_skipped", "Cell 4 only draws a plot, so it was not run."),),
    advice=(Finding("overflow", "squash overflows at z = -1000.", file="ada.py", line=9),),
    pictures=(PICTURE,),
    adjustments=(
        Adjustment("2 days late", -7.5, "10% for each day."),
        Adjustment("Comment", 0, "Come and see me about broadcasting."),
    ),
)

HOSTILE_TEXT = '</pre></title>"><img src=x onerror=alert(1)>{{ 7 * 7 }}\x1b[2J\x07\r\u202e\udc80'


def make_hostile_text(record=ALL_SECTIONS):
    """A copy in which every free text ends in markup and control characters."""
    if isinstance(record, Source):
        return replace(
            record,
            file=record.file + HOSTILE_TEXT,
            text=record.text.replace("\n", HOSTILE_TEXT + "\n"),
        )
    if isinstance(record, Struct):
        text_fields = set(record.__struct_fields__) - {"verdict", "group", "status"}
        return replace(
            record, **{field: make_hostile_text(getattr(record, field)) for field in text_fields}
        )
    if isinstance(record, tuple):
        return tuple(map(make_hostile_text, record))
    return record + HOSTILE_TEXT if isinstance(record, str) else record
