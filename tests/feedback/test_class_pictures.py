import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.mark.parametrize(
    ("name", "panel_label"),
    [("k_means", "The image, and its reductions"), ("neural_network", "Held-out accuracy")],
)
def test_a_picture_can_construct_a_class_and_call_a_part_with_a_driver(name, panel_label, tmp_path):
    report = tmp_path / "report.html"
    arguments = ["check", f"reference/{name}/solution.py", "--assignment", name, "--report", report]
    subprocess.run([sys.executable, "-m", "grader", *arguments], cwd=ROOT, check=True)
    assert panel_label in report.read_text(encoding="utf-8")
