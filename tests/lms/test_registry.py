"""Adding an LMS takes one adapter and one registry line."""

import re
import subprocess
import sys

import pytest

from grader.errors import UsageError
from grader.lms import registry
from grader.lms.adapter import AttributedFile, FeedbackFile, LmsAdapter
from grader.lms.feedback import render_html
from grader.lms.gradebook import Gradebook, RosterEntry, select_column
from grader.lms.records import Student
from grader.lms.spreadsheet import read_spreadsheet
from tests.lms.factories import export_download, read_feedback, read_upload


class ExampleAdapter(LmsAdapter):
    def parse_download(self, listing):
        return [
            AttributedFile(member, (Student(match[1], self.name),), match[2])
            for path, member in listing
            if (match := re.fullmatch(r"learner-(\d+)~(.+)", path))
        ]

    def read_gradebook(self, path, query):
        spreadsheet = read_spreadsheet(path, lambda cells: "learner" in cells, "Learner")
        score_column = select_column(spreadsheet, dict(enumerate(spreadsheet.header)), query)
        entries = [RosterEntry(row, row.cells[0], "", max_score=100) for row in spreadsheet.rows]
        return Gradebook(spreadsheet, score_column, entries, identity_columns=[0])

    def build_feedback_file(self, student, entry, gradebook):
        return FeedbackFile(f"{entry.id}.html", render_html)


@pytest.fixture(autouse=True)
def register_example_adapter(monkeypatch):
    monkeypatch.setitem(registry.ADAPTERS, "example", f"{__name__}:ExampleAdapter")


def test_a_registered_adapter_parses_downloads_and_exports(tmp_path):
    scores = {"learner-7~hw.py": 4, "learner-8~hw.py": 9}
    export = export_download(tmp_path, "Example", scores, "Learner,Quiz,hw\n7,1,\n8,2,\n9,3,\n")
    assert export.gradebook.name == "hw-example.csv"
    assert read_upload(export) == [["Learner", "hw"], ["7", "40.00"], ["8", "90.00"]]
    assert [name for name, _ in read_feedback(export)] == ["7.html", "8.html"]


@pytest.mark.parametrize(
    ("name", "hint"),
    [("exampel", "Did you mean example"), ("gradescope", "canvas, example, moodle")],
)
def test_messages_list_the_adapters_that_export(name, hint):
    with pytest.raises(UsageError, match=hint):
        registry.load_gradebook_adapter(name)


def test_the_registry_imports_only_the_requested_adapter():
    script = (
        "import sys; from grader.lms.registry import load_adapter; load_adapter('moodle');"
        "print(*(name for name in sys.modules if '.adapters.' in name or 'classroom' in name))"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert output.split() == [b"grader.lms.adapters.moodle"]


@pytest.mark.parametrize(
    ("command", "expected_names"),
    [("export", "canvas, example, moodle"), ("grade", "Canvas, Example, Gradescope")],
)
def test_help_lists_the_registered_adapters(command, expected_names):
    script = (
        "from grader.cli.main import main; from grader.lms.registry import ADAPTERS;"
        "ADAPTERS['example'] = ADAPTERS['moodle']; main()"
    )
    arguments = [sys.executable, "-c", script, command, "--help"]
    output = subprocess.run(arguments, capture_output=True, check=True, text=True).stdout
    assert expected_names in " ".join(output.split())
