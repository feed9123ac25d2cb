"""Time reading and loading a notebook, up to ten times a large real one.

    python benchmarks/loading.py

Exits 1 if ten times the notebook takes more than twice ten times as long.
"""

import base64
import gc
import json
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from grader.assignment.records import Exercise, Part
from grader.submission.files.upload import read_path
from grader.submission.loader import load_program

SCALES = (1, 2, 5, 10)
PLOT_COUNT = 200  # of 250 kB each: 50 MB
CODE_CELL_COUNT = 200  # of 10 lines each

EXERCISE = Exercise(
    1, "demo", "Demo", "", ("numpy",), (), (Part("sigmoid", 1, ("z",), 1), Part("cost", 1, (), 0))
)
SOLUTION_CELL = """\
import numpy as np
import matplotlib.pyplot as plt
EPSILON = 1e-8

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def cost(theta, X, y):
    h = sigmoid(X @ theta)
    return -np.mean(y * np.log(h + EPSILON) + (1 - y) * np.log(1 - h + EPSILON))
"""
EXPERIMENT_CELL = """\
%matplotlib inline
def trial_{n}(X, y, rate):
    theta = np.zeros(X.shape[1])
    for step in range(100):
        theta -= rate * X.T @ (sigmoid(X @ theta) - y)
    return theta
X, y = np.load("X{n}.npy"), np.load("y{n}.npy")
theta = trial_{n}(X, y, 0.01)
plt.plot(theta, label="trial {n}")
print(cost(theta, X, y))
"""


def encode_cell(source: str, *outputs: object) -> str:
    return json.dumps({"cell_type": "code", "metadata": {}, "source": source, "outputs": outputs})


def generate_plot_cells(scale: int) -> Iterator[str]:
    image = base64.b64encode(random.Random(0).randbytes(187_500)).decode()
    plot = encode_cell("plt.show()", {"output_type": "display_data", "data": {"image/png": image}})
    return (plot for _ in range(PLOT_COUNT * scale))


def generate_code_cells(scale: int) -> Iterator[str]:
    return (encode_cell(EXPERIMENT_CELL.format(n=n)) for n in range(CODE_CELL_COUNT * scale))


def write_notebook(path: Path, cells: Iterator[str]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write('{"nbformat": 4, "metadata": {}, "cells": [' + encode_cell(SOLUTION_CELL))
        file.writelines(",\n" + cell for cell in cells)
        file.write("]}")


def time_load(path: Path) -> float:
    gc.collect()  # the last run's garbage is not this one's cost
    start = time.process_time()
    program = load_program(read_path(path), EXERCISE)
    seconds = time.process_time() - start
    if program.load_errors or len(program.statements) != 4:
        sys.exit(f"The notebook was not loaded as it should be: {program.load_errors}")
    return seconds


def main() -> int:
    max_growth = 0.0
    print(f"{'notebook':<12}{'scale':>6}{'MB':>9}{'CPU s':>9}{'s / scale':>11}")
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "work.ipynb")
        for name, generate_cells in (
            ("plots", generate_plot_cells),
            ("code cells", generate_code_cells),
        ):
            rates = []
            for scale in SCALES:
                write_notebook(path, generate_cells(scale))
                seconds = min(time_load(path) for _ in range(3))
                rates.append(seconds / scale)
                size = path.stat().st_size / 1e6
                print(f"{name:<12}{scale:>6}{size:>9.1f}{seconds:>9.3f}{rates[-1]:>11.3f}")
            max_growth = max(max_growth, rates[-1] / rates[0])
    print(f"At ten times the size, the time per unit of size grows by at most {max_growth:.2f}x.")
    return int(max_growth > 2)


if __name__ == "__main__":
    sys.exit(main())
