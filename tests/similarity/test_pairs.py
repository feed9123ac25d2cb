"""Disguised copies are flagged, and independent solutions are not."""

import json
import random

import pytest

from benchmarks.disguises import disguise_source
from benchmarks.similarity import make_result, read_styles
from grader.results import Source
from grader.similarity.features import extract_features
from grader.similarity.pairs import SimilarityIndex
from tests.classroom.factories import write_directory
from tests.support import CORRECT, SANDBOX_FLAGS, replace_once, run_grader

PART_NAMES = ("sigmoid", "lr_cost_function", "one_vs_all", "predict_one_vs_all")
STYLES = dict(list(read_styles("one_vs_all").items())[:30])
ORIGINAL = """\
import numpy as np
def f(X, w):
    m = len(X)
    h = np.exp(X @ w)
    total = 0
    for value in h:
        total += value * 2
    return total / m if m > 0 else 0
"""


def find_pairs(sources, stub=""):
    results = [make_result(id, source, PART_NAMES) for id, source in sources.items()]
    return [pair.ids for pair in SimilarityIndex(results, stub).find_pairs()]


@pytest.mark.parametrize(
    "cells",
    [
        [ORIGINAL.replace("total", "result").replace("(X", "(data").replace("f(data,", "f(data ,")],
        [ORIGINAL.replace("    m = len(X)\n", "").replace("total = 0", "total = 0; m = len(X)")],
        [ORIGINAL.replace("total = 0", "total = 0  # start\n    unused = h.sum()\n    print(h)")],
        [ORIGINAL.replace("total = 0", "total = 0\n    if False:\n        total = 5")],
        [ORIGINAL.replace("h = np.exp(X @ w)", "z = X @ w\n    h = np.exp(z)")],
        [ORIGINAL.replace("total += value * 2", "total = 2.0 * value + total")],
        [ORIGINAL.replace("m > 0", "0 < m")],
        [
            ORIGINAL.replace("import numpy as np", "from numpy import exp as e").replace(
                "np.exp", "e"
            )
        ],
        [ORIGINAL + "def unused(x):\n    return x ** 2\nprint(f(1, 2))"],
        [ORIGINAL.partition("\n")[2], "%matplotlib inline\nimport numpy as np\nbroken ("],
    ],
)
def test_a_disguise_changes_no_feature(cells):
    expected = extract_features([Source("a.py", ORIGINAL)], ["f"])
    sources = [Source("b.ipynb", cell, number) for number, cell in enumerate(cells, 1)]
    assert expected and extract_features(sources, ["f"]) == expected


def test_another_computation_changes_the_features():
    features = [
        extract_features([Source("a.py", source)], ["f"])
        for source in (ORIGINAL, ORIGINAL.replace("total / m", "m / total"))
    ]
    assert features[0] != features[1]


@pytest.mark.parametrize("seed", range(3))
def test_exactly_the_copies_are_flagged(seed):
    rng = random.Random(seed)
    copied = rng.sample(sorted(STYLES), 5)
    copies = {f"{id} copy": disguise_source(STYLES[id], rng, PART_NAMES) for id in copied}
    assert sorted(find_pairs(STYLES | copies)) == sorted((id, f"{id} copy") for id in copied)


def test_a_solution_that_many_share_is_not_evidence():
    assert find_pairs(STYLES | {f"student {n}": CORRECT for n in range(20)}) == []


def test_the_stub_is_not_evidence():
    assert find_pairs({"a": CORRECT, "b": CORRECT}) == [("a", "b")]
    assert find_pairs({"a": CORRECT, "b": CORRECT}, stub=CORRECT) == []


@pytest.mark.parametrize("sources", [{}, {"a": CORRECT}, {"a": "", "b": "x = (" + "-" * 9000}])
def test_a_class_without_comparable_code_has_no_pairs(sources):
    assert find_pairs(sources) == []


def test_matching_lines_leave_out_dead_code():
    copy = replace_once("def sigmoid(z):\n", "def sigmoid(z):\n    unused = z + 1\n")
    results = [make_result(*entry, PART_NAMES) for entry in [("a", CORRECT), ("b", copy)]]
    first, second = SimilarityIndex(results).find_matching_lines(*results)
    assert (0, 6) in first and (0, 6) not in second and (0, 7) in second


def test_the_command_lists_pairs_and_changes_no_result(tmp_path):
    wrong = replace_once("w[1:] ** 2", "w[1:] ** 4")
    copy = disguise_source(wrong, random.Random(0), PART_NAMES)
    files = {"a.py": wrong, "b.py": copy, "c.py": STYLES["a_loops"]}
    write_directory(tmp_path / "class", files)
    results, output = tmp_path / "results", tmp_path / "pairs.json"
    run_grader("grade", "one_vs_all", tmp_path / "class", "--out", results, *SANDBOX_FLAGS)
    before = (results / "results.json").read_bytes()
    for _ in range(2):
        process = run_grader("similarity", results, "--json", output)
        assert "a  b  (the same rare wrong output in lr_cost_function)" in process.stdout
    document = json.loads(output.read_bytes())
    assert document["format"] == 1 and [pair["ids"] for pair in document["pairs"]] == [["a", "b"]]
    assert run_grader("similarity", results, "--json", results / "results.json").returncode == 2
    assert (results / "results.json").read_bytes() == before
