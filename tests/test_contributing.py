"""Each example of CONTRIBUTING.md works as one new file and one registry line."""

import json
import re
import shutil

import pytest

from tests.support import ROOT, SANDBOX_FLAGS, run_grader

SOLUTION = """\
import numpy as np
from fractions import Fraction
def divide(n):
    return Fraction(1, int(n))
def accumulate(x):
    return np.cumsum((x / 2).clip(0, 1))
"""
SPEC = """\
title: Demo
seed: 0123456789abcdef
parts:
  divide: {points: 10, inputs: {n: n}}
  accumulate: {points: 10, inputs: {x: [n]}}
"""
SUBMISSIONS = {
    "learner-1~work.py": SOLUTION,
    "learner-2~work.py": SOLUTION.replace("Fraction(1,", "print('TODO') or Fraction(2,"),
    "learner-3~work.py": SOLUTION.replace(".clip(0, 1)", ""),
}


def apply_examples(directory):
    sections = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8").split("\n## ")[1:]
    assert len(sections) == 4
    for section in sections:
        module_path, registry_path = re.findall(r"`(grader/\S+\.py)`", section)
        source, registry_line = re.findall(r"```python\n(.*?)```", section, re.DOTALL)
        (directory / module_path).write_text(source, encoding="utf-8")
        registry = directory / registry_path
        table_name = re.search(r"In `(\w+)` of", section)[1]
        text = registry.read_text(encoding="utf-8")
        index = re.search(rf"^{table_name}\b.*\n", text, re.MULTILINE).end()
        registry.write_text(text[:index] + registry_line + text[index:], encoding="utf-8")


@pytest.fixture(scope="module")
def submissions(tmp_path_factory):
    directory = tmp_path_factory.mktemp("extended")
    shutil.copytree(ROOT / "grader", directory / "grader")
    apply_examples(directory)
    files = {f"class/{name}": source for name, source in SUBMISSIONS.items()}
    files |= {"reference/demo/solution.py": SOLUTION, "reference/demo/assignment.yaml": SPEC}
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text, encoding="utf-8")
    for command in (["build", "demo"], ["grade", "demo", "class", *SANDBOX_FLAGS]):
        process = run_grader(*command, cwd=directory)
        assert process.returncode == 0, process.stderr
    results = json.loads((directory / "results/results.json").read_bytes())
    return {submission["id"]: submission for submission in results["submissions"]}


def test_the_adapter_reads_the_download(submissions):
    assert list(submissions) == ["1", "2", "3"]


def test_the_value_type_is_compared(submissions):
    assert [submissions[id]["parts"][0]["score"] for id in "12"] == [10, 0]


def test_the_detector_gives_a_finding(submissions):
    assert "It printed TODO." in submissions["2"]["parts"][0]["findings"][0]["message"]


def test_the_operator_locates_the_fault(submissions):
    finding = submissions["3"]["parts"][1]["findings"][0]
    assert finding["line"] == 6 and "outside the range" in finding["message"]
