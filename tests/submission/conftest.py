import json
from textwrap import dedent

import pytest

from grader.assignment.records import Exercise, Part
from grader.sandbox.compilation import compile_program
from grader.sandbox.worker.namespace import Namespace
from grader.submission.loader import load_program
from grader.submission.records import File, Upload

EXERCISE = Exercise(
    format=1,
    name="logistic",
    title="Logistic regression",
    build="0",
    packages=("numpy", "scipy"),
    preload=(),
    parts=(
        Part("sigmoid", 1, ("z",), 1, loop_free=True, example="sigmoid(0) should give 0.5"),
        Part("lr_cost", 1, ("z",), 1, uses=("sigmoid",), loop_free=True),
        Part("train_all", 1, ("z",), 1, uses=("sigmoid", "lr_cost")),
    ),
)


def _notebook(cells):
    def cell(text):
        kind, text = text if isinstance(text, tuple) else ("code", text)
        return {"cell_type": kind, "metadata": {}, "source": text.splitlines(keepends=True)}

    return json.dumps({"nbformat": 4, "metadata": {}, "cells": list(map(cell, cells))})


def _bytes(content):
    if isinstance(content, list):
        return _notebook(content).encode()
    return content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()


@pytest.fixture(scope="session")
def notebook():
    """JSON for a list of cells: code, or a pair of a cell type and its text."""
    return _notebook


@pytest.fixture(scope="session")
def loaded():
    """Load a text as work.py, a list of cells as work.ipynb, or a dict of either by name."""

    def loaded(work, neighbours=(), **upload):
        if not isinstance(work, dict):
            work = {"work.ipynb" if isinstance(work, list) else "work.py": work}
        files = tuple(File(name, _bytes(content)) for name, content in sorted(work.items()))
        return load_program(Upload(files, **upload), EXERCISE, neighbours)

    return loaded


@pytest.fixture(scope="session")
def function():
    """Load a part of a program as a worker does, and return its function."""

    def function(program, part):
        return Namespace(compile_program(program, EXERCISE.packages, [part])).load(part)

    return function
