"""What the docs say of the project stays true."""

import re
import shutil

import pytest

from tests.support import ROOT, needs_sandbox, run_grader

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def read_text(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read_text(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", read_text(target), re.MULTILINE)
            assert anchor in ["-".join(re.findall(r"\w+", heading.lower())) for heading in headings]


def test_the_readme_shows_what_the_grader_really_says(tmp_path):
    expected = re.search(r"```text\n(lr_cost_function .*?)```", read_text("README.md"), re.DOTALL)[
        1
    ]
    output = run_grader("check", "examples/class/emil.py", "--report", tmp_path / "r.html").stdout
    assert expected.strip() in output


@needs_sandbox
def test_the_api_example_runs(tmp_path, monkeypatch, capsys):
    for directory in ("examples", "exercises", "reference"):
        shutil.copytree(ROOT / directory, tmp_path / directory)
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", read_text("docs/api.md"), re.DOTALL)[1], {})
    printed = capsys.readouterr().out
    assert "lr_cost_function wrong 12" in printed and "'ada': 100.0" in printed
