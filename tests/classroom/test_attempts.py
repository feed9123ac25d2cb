"""Every attempt is kept, and the right one counts."""

import itertools
import shutil

import pytest

from grader.authoring.build import build
from grader.classroom.export import export
from grader.classroom.summary import ScoreChange
from grader.classroom.terminal import format_export_summary, format_grading_summary
from grader.errors import UsageError
from tests.classroom.factories import (
    CORRECT_SOURCE,
    ODD_TOTAL,
    SQUARES,
    read_csv,
    read_published_files,
    write_course,
    write_directory,
)

# Both share `double` with sums, and so earn points. Only the first is in the course.
MEANS = "def double(x):\n    return 2 * x\n\n\ndef average(x):\n    return x.mean()\n"
SORTING = MEANS.replace("average", "sort_rows") + "\n\ndef sort_columns(x):\n    return x\n"
MEANS_SPEC = """\
title: Means
seed: another seed for the classroom tests
parts:
  double: {points: 1, inputs: {x: {shape: [n]}}}
  average: {points: 1, inputs: {x: {shape: [n]}}}
"""
GRADEBOOK = "Student,ID,Section,Small sums (7)\nPoints Possible,,,30\nAda,4021,A,\n"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    write_directory(root / "reference/means", {"assignment.yaml": MEANS_SPEC, "solution.py": MEANS})
    build("means", root)
    return write_course(root)


@pytest.fixture
def grade_files(grade_sums, course, tmp_path):
    def grade_files(download_name, files=None):
        """Grade the download `download_name`, after writing `files` into it."""
        download = write_directory(tmp_path / download_name, files or {})
        return grade_sums(download, tmp_path / "out", course=course)

    return grade_files


@pytest.fixture
def export_scores(tmp_path):
    write_directory(tmp_path, {"gradebook.csv": GRADEBOOK})
    return lambda: export(
        "canvas", tmp_path / "out", roster=tmp_path / "gradebook.csv", out=tmp_path / "upload"
    )


def make_canvas_files(attachment_id, code, name="sums.py"):
    return {f"ada_4021_{attachment_id}_{name}": code}


def make_blackboard_files(day, code):
    stem = f"HW1_ada_attempt_2027-02-0{day}-10-00-00"
    return {f"{stem}.txt": "Name: Ada Park (ada)\n", f"{stem}_sums.py": code}


def write_overrides(tmp_path, text):
    write_directory(tmp_path / "out", {"adjustments.csv": text})


@pytest.mark.parametrize("order", list(itertools.permutations([1, 2, 3])), ids=str)
def test_the_latest_attempt_counts_although_it_equals_an_earlier_one(grade_files, order):
    code_by_day = {1: CORRECT_SOURCE, 2: SQUARES, 3: CORRECT_SOURCE}
    for day in order:
        summary = grade_files(f"day{day}", make_blackboard_files(day, code_by_day[day]))
    assert (summary.scores, summary.need_a_look) == ({"ada": 30}, ())


def test_a_later_attempt_counts_although_it_earns_less(grade_files):
    grade_files("first", make_canvas_files(88001, CORRECT_SOURCE))
    summary = grade_files(
        "second", make_canvas_files(88002, CORRECT_SOURCE.partition("def total")[0])
    )
    assert summary.moved == (ScoreChange("4021", 30, 10),)
    assert grade_files("first").scores == {"4021": 10}


def test_every_attempt_of_one_download_is_published(grade_files):
    files = make_blackboard_files(2, SQUARES) | make_blackboard_files(1, ODD_TOTAL)
    out = grade_files("download", files).out
    outputs = read_published_files(out)
    assert outputs["staff/ada/source/sums.py"] == SQUARES.encode()
    assert outputs["staff/ada/attempts/1/source/sums.py"] == ODD_TOTAL.encode()
    rows = read_csv(out / "staff/ada/attempts.csv")
    assert [row[:3] for row in rows[1:]] == [["1", "", "10"], ["2", "yes", "20"]]
    assert [row[2:] for row in read_csv(out / "files.csv") if row[0].endswith(".py")] == [
        ["superseded", "attempt 1; attempt 2 counts"],
        ["graded", "attempt 2"],
    ]
    assert grade_files("download").graded == 0
    assert read_published_files(out) == outputs


@pytest.mark.parametrize("code", [MEANS, SORTING, "def unrelated():\n    return 1\n"])
def test_a_wrong_download_replaces_nothing(grade_files, export_scores, code):
    grade_files("right", make_canvas_files(88001, CORRECT_SOURCE))
    summary = grade_files("wrong", make_canvas_files(99001, code, "other.py"))
    assert (summary.scores, summary.moved, summary.need_a_look) == ({"4021": 30}, (), ("4021",))
    assert "4021: Attempt 2 " in format_grading_summary(summary)
    exported = export_scores()
    assert (exported.scores, list(exported.review_flags)) == ({"4021": 30}, ["4021"])
    assert "Still need review" in format_export_summary(exported)
    summary = grade_files("right")
    assert (summary.scores, summary.need_a_look, summary.graded) == ({"4021": 30}, (), 0)
    assert (
        read_published_files(summary.out)["staff/4021/attempts/2/source/other.py"] == code.encode()
    )


def test_the_right_download_replaces_a_wrong_one_with_later_ids(grade_files):
    summary = grade_files("wrong", make_canvas_files(99001, MEANS))
    assert "4021: This looks like work for another exercise." in format_grading_summary(summary)
    header, row = read_csv(summary.out / "grades.csv")
    assert "another exercise" in row[header.index("needs_a_look")]
    summary = grade_files("right", make_canvas_files(88001, SQUARES))
    assert (summary.scores, summary.need_a_look) == ({"4021": 20}, ())


@pytest.mark.parametrize(
    "files",
    [
        {"4021.pdf": "%PDF-1.4"},
        {"4021.py": ""},
        {"4021/": ""},
        {"4021.ipynb": "{not json"},
        {"4021.py": "def double(x):\n    pass\n\n\ndef total(x):\n    raise NotImplementedError\n"},
    ],
    ids=["pdf", "empty file", "empty directory", "damaged notebook", "stub"],
)
def test_work_with_no_code_waits_for_the_instructors_choice(grade_files, tmp_path, files):
    grade_files("canvas", make_canvas_files(88001, CORRECT_SOURCE))
    for summary in (grade_files("emailed", files), grade_files("canvas")):
        assert (summary.scores, summary.need_a_look) == ({"4021": 30}, ("4021",))
    write_overrides(tmp_path, "id,attempt\n4021,1\n")
    assert grade_files("canvas").need_a_look == ()
    write_overrides(tmp_path, "id,attempt\n4021,2\n")
    assert grade_files("canvas").moved == (ScoreChange("4021", 30, 0),)


def test_a_choice_reaches_the_export_and_is_flagged_after_new_work(
    grade_files, export_scores, tmp_path
):
    grade_files("first", make_canvas_files(88001, SQUARES))
    out = grade_files("second", {"ada_LATE_4021_88002_sums.py": ODD_TOTAL}).out
    write_overrides(tmp_path, "ID;Attempt;Comment\n4021;1,0;The second was late\n")
    assert export_scores().scores == {"4021": 20}
    assert read_published_files(out)["staff/4021/source/sums.py"] == SQUARES.encode()
    assert not (out / "staff/4021/attempts/1").exists()
    summary = grade_files("third", make_canvas_files(88003, CORRECT_SOURCE))
    assert (summary.scores, summary.late) == ({"4021": 20}, ())
    assert summary.review_flags == {"4021": ("Attempt 3 arrived after attempt 1 was chosen.",)}
    write_overrides(tmp_path, "id,attempt\n4021,4\n")
    for command in (export_scores, lambda: grade_files("third")):
        with pytest.raises(UsageError, match=r"line 2: 4021 has no attempt 4\. .* 1, 2, 3\."):
            command()


def test_a_file_that_is_changed_back_counts(grade_files):
    scores = [
        grade_files("class", {"ada.py": code}).scores
        for code in (CORRECT_SOURCE, SQUARES, CORRECT_SOURCE)
    ]
    assert scores == [{"ada": 30}, {"ada": 20}, {"ada": 30}]


def test_replaced_work_in_an_unordered_download_goes_to_review(grade_files, tmp_path):
    name = "Ada Park_7_assignsubmission_file/sums.py"
    grade_files("first", {name: SQUARES})
    grade_files("second", {name: CORRECT_SOURCE})
    summary = grade_files("first")
    assert (summary.scores, summary.need_a_look) == ({"7": 30}, ())
    shutil.copytree(tmp_path / "first", tmp_path / "third")
    for _ in range(2):
        summary = grade_files("third")
        assert summary.scores == {"7": 30}
        assert "Attempt 3 equals work that had been replaced" in summary.review_flags["7"][0]


def test_emailed_work_supersedes_a_new_download_of_the_same_work(grade_files):
    files = {"Ada Park_7_assignsubmission_file/sums.py": SQUARES}
    grade_files("first", files)
    grade_files("emailed", {"7.py": CORRECT_SOURCE})
    summary = grade_files("second", files)
    assert (summary.scores, summary.need_a_look) == ({"7": 30}, ())


def test_export_lists_the_scores_that_moved(grade_files, export_scores, tmp_path):
    grade_files("canvas", make_canvas_files(88001, SQUARES))
    assert export_scores().moved == ()
    write_overrides(tmp_path, "id,part,mark\n4021,double,5\n")
    assert export_scores().moved == (ScoreChange("4021", 20, 25),)
    write_overrides(tmp_path, "")
    assert "4021: 25 -> 20" in format_export_summary(export_scores())
    assert export_scores().moved == ()
    grade_files("emailed", {"4021.py": CORRECT_SOURCE})
    assert export_scores().moved == (ScoreChange("4021", 20, 30),)
