"""A small course, and downloads to test with."""

import csv
import os
import zipfile

from grader.authoring.build import build
from tests.support import PORTABLE

USE_SANDBOX = not PORTABLE


def write_directory(root, files):
    """A name that ends in a slash is an empty directory."""
    for name, text in files.items():
        path = root / os.fsdecode(name.encode())
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir(exist_ok=True)
        else:
            path.write_bytes(text.encode())
    return root


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


SPEC = """\
title: Small sums
seed: a seed for the classroom tests
late: {percent_per_day: 10, grace_days: 1, zero_after_days: 5}
parts:
  double:
    points: 10
    seconds: 0.3
    inputs: {x: {shape: [n]}}
  total:
    points: 20
    inputs: {x: {shape: [n]}}
"""
CORRECT_SOURCE = '''\
import numpy as np


def double(x):
    """Twice x."""
    return 2 * x


def total(x):
    """The sum of x."""
    return np.sum(x)
'''
MISTAKES = '''\
from grader.mistakes import mistake


@mistake("double", "squares instead of doubling")
def squares(x):
    """This matches x times itself."""
    return x * x
'''
SQUARES = CORRECT_SOURCE.replace("2 * x", "x * x")  # earns 20 of 30
ODD_TOTAL = CORRECT_SOURCE.replace("np.sum(x)", "np.sum(np.cos(x)) + 123.4")  # earns 10 of 30


def write_course(root, spec=SPEC):
    files = {"assignment.yaml": spec, "solution.py": CORRECT_SOURCE, "mistakes.py": MISTAKES}
    write_directory(root / "reference" / "sums", files)
    build("sums", root)
    return root


def read_published_files(out):
    """Every file that people read, by path."""
    return {
        path.relative_to(out).as_posix(): path.read_bytes()
        for path in out.rglob("*")
        if path.is_file() and "grader-store" not in path.parts
    }


def read_csv(path, encoding="utf-8-sig", delimiter=","):
    with path.open(encoding=encoding, newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))
