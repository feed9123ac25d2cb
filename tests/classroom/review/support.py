"""A class with a manual part, and ways to edit and read its scores."""

import json
import re

from grader.classroom.export import export
from grader.classroom.models import Edit
from tests.classroom.factories import CORRECT_SOURCE, SPEC, SQUARES, read_csv, write_directory

MANUAL_SPEC = f"""{SPEC}\
  essay:
    points: 5
    manual: true
    prompt: Why does the sum grow?
    rubric: {{Names the cause: 3, Gives an example: 2, Too long: -1}}
"""
EDIT = Edit("Sam Staff", "a private reason", "a public comment")


def add_answer(source, text):
    return f"{source}\n\n# BEGIN ANSWER essay\n# {text}\n# END ANSWER\n"


CLASS_FILES = {
    "ada.py": add_answer(CORRECT_SOURCE, "Each term is positive."),
    "bo.py": add_answer(SQUARES, "Each  term is   positive. "),
    "cy.py": add_answer(SQUARES, "It has more terms."),
    "di.py": SQUARES,
    "Łukasz.py": CORRECT_SOURCE.replace("return 2 * x", "import os; os._exit(1)"),
}


def read_grades(out):
    header, *rows = read_csv(out / "grades.csv")
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


def read_score(out, student_id):
    """Return the score so far, once every file is seen to agree on it."""
    row = read_grades(out)[student_id]
    entries = json.loads((out / "results.json").read_bytes())["submissions"]
    entry = next(entry for entry in entries if entry["id"] == student_id)
    report = (out / row["report"]).read_text(encoding="utf-8")
    page = (out / "index.html").read_text(encoding="utf-8")
    scores = {
        row["score_so_far"],
        entry["score"],
        re.search(r'class="total"><b>([\d.]+)', report)[1],
        re.search(rf">{student_id}</a><td><td>([\d.]+)", page)[1],
    }
    assert row["score"] == ("" if entry["pending_points"] else row["score_so_far"])
    (score,) = set(map(float, scores))
    return score


def apply_override(service, method_name, student_id, *arguments, edit=EDIT):
    version = service.get_student(student_id).version
    return getattr(service.overrides, method_name)(student_id, *arguments, edit, version)


def score_essay(service, student_id, item_indices=(), extra_points=0):
    key = service.get_student(student_id).answer_keys["essay"]
    items = service.rubrics.list_items("essay")
    return service.rubrics.score_answer(
        "essay",
        key,
        item_ids=[items[index].id for index in item_indices],
        extra_points=extra_points,
        edit=EDIT,
        version=service.rubrics.get_answer("essay", key).version,
    )


def write_adjustments(out, rows):
    (out / "adjustments.csv").write_text(f"id,part,mark,days_late,comment\n{rows}", "utf-8")


def export_scores(out):
    gradebook = "Username,Sums [Total Pts: 35 Score] |1\nada,\nbo,\ncy,12\ndi,\n"
    root = write_directory(out.parent, {"gradebook.csv": gradebook})
    return export("blackboard", out, roster=root / "gradebook.csv", out=root / "lms")
