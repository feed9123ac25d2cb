import json
import shutil
import subprocess

import pytest

from grader import pipeline
from grader.assignment.course import load_for_grading
from grader.authoring.build import build
from grader.classroom import publisher
from grader.classroom.batch import grade
from grader.classroom.export import export
from grader.classroom.output_directory import open_output_directory
from grader.classroom.summary import ScoreChange
from grader.errors import UsageError
from grader.lms import attempts
from tests.classroom.factories import (
    CORRECT_SOURCE,
    ODD_TOTAL,
    SPEC,
    SQUARES,
    read_csv,
    read_published_files,
    write_course,
    write_directory,
    write_zip,
)

CLASS = {
    "ada.py": CORRECT_SOURCE,
    "=bo.py": SQUARES.replace("\n", "\r\n"),
    "007/sums.py": ODD_TOTAL,
}


@pytest.fixture(scope="module")
def first_run(tmp_path_factory, grade_sums):
    root = tmp_path_factory.mktemp("first")
    return grade_sums(write_directory(root / "class", CLASS), root / "out")


@pytest.fixture
def graded_class(first_run, tmp_path):
    """A download, and a copy of its output directory."""
    return write_directory(tmp_path / "class", CLASS), shutil.copytree(
        first_run.out, tmp_path / "out"
    )


def read_scores(out):
    """Return the scores by id, after asserting that every output in `out` agrees on them."""
    submissions = json.loads((out / "results.json").read_bytes())["submissions"]
    rows = read_csv(out / "grades.csv")[1:]
    assert [(s["score"], s["raw_score"]) for s in submissions] == [
        (float(row[2]), float(row[3])) for row in rows
    ]
    index = (out / "index.html").read_text(encoding="utf-8")
    for entry in submissions:
        assert f"<b>{entry['score']:g}</b> / 30".encode() in (out / entry["report"]).read_bytes()
        assert f">{entry['id']}</a><td>{entry['name']}<td>{entry['score']:g}<" in index
    return {entry["id"]: entry["score"] for entry in submissions}


def test_every_output_gives_the_scores(first_run):
    assert read_scores(first_run.out) == first_run.scores == {"007": 10, "=bo": 20, "ada": 30}
    assert [row[0] for row in read_csv(first_run.out / "grades.csv")] == [
        "id",
        "007",
        "'=bo",
        "ada",
    ]
    assert [result.score for result in first_run.results()] == [10, 20, 30]
    assert first_run.result("ada").passed


def test_staff_get_the_exact_source_and_students_only_reports(first_run):
    files = read_published_files(first_run.out)
    assert files["staff/=bo/source/=bo.py"] == CLASS["=bo.py"].encode()
    assert b"double: public cases" in files["staff/=bo/failed-cases.txt"]
    assert "staff/ada/failed-cases.txt" not in files
    reports = {path for path in files if path.startswith("reports/")}
    assert reports == {"reports/007.html", "reports/=bo.html", "reports/ada.html"}


def test_only_staff_see_a_failed_hidden_case(sums_course, grade_sums, tmp_path):
    assignment = load_for_grading(sums_course, "sums")
    hidden = assignment.hidden.parts["total"][0][0].inputs["x"].ravel()
    code = CORRECT_SOURCE.replace(
        "np.sum(x)", f"np.sum(x) + 9 * (np.sum(x) == {float(hidden.sum())!r})"
    )
    files = read_published_files(
        grade_sums(write_zip(tmp_path / "d", {"cy.py": code}), tmp_path / "o").out
    )
    hidden_text = f"{hidden[0]:g}, {hidden[1]:g}".encode()
    assert [path for path, data in files.items() if hidden_text in data] == [
        "staff/cy/failed-cases.txt"
    ]


def test_only_changed_work_is_run_again(graded_class, grade_sums):
    download, out = graded_class
    before = read_published_files(out)
    (out / "reports" / "ada.html").unlink()
    assert grade_sums(download, out).graded == 0
    assert read_published_files(out) == before

    (download / "007" / "sums.py").unlink()
    write_directory(download, {"007/fixed.py": CORRECT_SOURCE})
    summary = grade_sums(download, out)
    assert (summary.graded, summary.moved) == (1, (ScoreChange("007", 10, 30),))
    assert [path for path in read_published_files(out) if "007/source" in path] == [
        "staff/007/source/fixed.py"
    ]


def test_late_submissions_drop_nobody_and_a_new_build_regrades_everyone(
    graded_class, grade_sums, tmp_path
):
    download, out = graded_class
    shutil.rmtree(download)
    late = write_zip(tmp_path / "late.zip", {"ADA.py": SQUARES})
    summary = grade_sums(late, out)
    assert (summary.graded, summary.earlier) == (1, ("007", "=bo", "ada"))
    assert read_scores(out) == {"007": 10, "=bo": 20, "ADA": 20, "ada": 30}
    assert len({path.name.lower() for path in (out / "reports").iterdir()}) == 4

    swapped = SPEC.replace("points: 10", "points: 25").replace("points: 20", "points: 5")
    grade_sums(late, out, course=write_course(tmp_path / "course", swapped))
    assert read_scores(out) == {"007": 25, "=bo": 5, "ADA": 5, "ada": 30}


def test_an_old_download_does_not_undo_a_later_attempt(grade_sums, tmp_path):
    first = write_directory(tmp_path / "first", {"ada_4021_88001_sums.py": SQUARES})
    second = write_directory(tmp_path / "second", {"ada_LATE_4021_88002_sums-1.py": CORRECT_SOURCE})
    assert grade_sums(second, tmp_path / "out").late == ("4021",)
    summary = grade_sums(first, tmp_path / "out")
    assert (summary.scores, summary.uncounted_files[0].status) == ({"4021": 30}, "superseded")


def test_emailed_work_supersedes_the_download_that_it_replaced(grade_sums, tmp_path):
    download = write_directory(tmp_path / "canvas", {"ada_4021_88001_sums.py": SQUARES})
    emailed, out = (
        write_directory(tmp_path / "emailed", {"4021.py": CORRECT_SOURCE}),
        tmp_path / "out",
    )
    runs = [grade_sums(source, out).scores["4021"] for source in (download, emailed, download)]
    assert runs == [20, 30, 30]
    assert grade_sums(write_directory(emailed, {"4021.py": SQUARES}), out).scores["4021"] == 20


def test_an_override_for_earlier_work_that_now_costs_points_is_flagged(grade_sums, tmp_path):
    download, out = write_directory(tmp_path / "in", {"ada.py": SQUARES}), tmp_path / "out"
    grade_sums(download, out)
    write_directory(out, {"adjustments.csv": "id,part,mark\nada,double,4"})
    assert grade_sums(download, out).need_a_look == ()
    write_directory(download, {"ada.py": CORRECT_SOURCE})
    for _ in range(2):
        summary = grade_sums(download, out)
        assert (summary.scores, summary.need_a_look) == ({"ada": 24}, ("ada",))
    write_directory(out, {"adjustments.csv": "id,part,mark\nada,double,9"})
    assert grade_sums(download, out).need_a_look == ()


def test_adjustments_and_the_late_policy_reach_every_output(graded_class, grade_sums, tmp_path):
    download, out = graded_class
    overrides = b"ID;Part;Mark;Days late;Comment\n7;total;7,5;;<b>Right idea\nAda;;;3;\n;;;;\n"
    (out / "adjustments.csv").write_bytes(overrides)
    summary = grade_sums(download, out)
    assert (summary.graded, read_scores(out)) == (0, {"007": 17.5, "=bo": 20, "ada": 24})
    assert summary.result("ada").raw_score == 30
    assert b"&lt;b&gt;Right idea" in (out / "reports" / "007.html").read_bytes()

    stricter_course = write_course(tmp_path / "course", SPEC.replace("per_day: 10", "per_day: 25"))
    assert grade_sums(download, out, course=stricter_course).moved == (ScoreChange("ada", 24, 15),)
    assert read_scores(out)["ada"] == 15
    assert (out / "adjustments.csv").read_bytes() == overrides


def test_another_assignment_is_refused(graded_class, sums_course, tmp_path):
    course = tmp_path / "course"
    shutil.copytree(sums_course / "reference" / "sums", course / "reference" / "other")
    build("other", course)
    with pytest.raises(UsageError, match="holds the results of sums"):
        grade("other", graded_class[0], course=course, out=graded_class[1], sandbox=False)


@pytest.mark.parametrize("name", ["index.html", "reports/ada.html"])
def test_a_file_that_we_did_not_write_is_never_replaced(grade_sums, tmp_path, name):
    out = write_directory(tmp_path / "out", {name: "mine"})
    with pytest.raises(UsageError, match="did not write"):
        grade_sums(write_directory(tmp_path / "class", {"ada.py": CORRECT_SOURCE}), out)
    assert read_published_files(out)[name] == b"mine"


def test_an_edited_output_is_backed_up(graded_class, grade_sums):
    download, out = graded_class
    write_directory(out, {"grades.csv": "my sums", "reports/mine.html": "mine"})
    (backup_path,) = grade_sums(download, out).backup_paths
    assert backup_path.read_bytes() == b"my sums"
    assert (read_scores(out)["ada"], read_published_files(out)["reports/mine.html"]) == (
        30,
        b"mine",
    )


def test_an_output_directory_inside_the_download_is_no_student(grade_sums, tmp_path):
    write_directory(tmp_path, {"ada.py": CORRECT_SOURCE})
    for _ in range(2):
        assert grade_sums(tmp_path, tmp_path / "results").scores == {"ada": 30}


def test_a_second_run_on_one_directory_is_refused(graded_class, grade_command):
    with open_output_directory(graded_class[1]):
        second = subprocess.run(grade_command(*graded_class), capture_output=True)
    assert second.returncode == 2
    assert b"Another grader is using" in second.stderr


@pytest.mark.parametrize(
    ("module", "name"), [(attempts, "read_members"), (publisher, "build_staff_files")]
)
def test_a_failure_to_read_or_write_one_student_stops_nobody_else(
    grade_sums, tmp_path, monkeypatch, module, name
):
    original, faults = getattr(module, name), iter([0])
    monkeypatch.setattr(
        module, name, lambda *arguments: 1 / next(faults, 1) and original(*arguments)
    )
    download = write_directory(
        tmp_path / "class", {"ada.py": CORRECT_SOURCE, "bo.py": CORRECT_SOURCE}
    )
    assert grade_sums(download, tmp_path / "out", jobs=1).scores == {"ada": None, "bo": 30}
    assert grade_sums(download, tmp_path / "out").scores == {"ada": 30, "bo": 30}


def test_a_grader_error_affects_one_student_and_is_retried(grade_sums, tmp_path, monkeypatch):
    def fail_for_ada(*arguments, id, **options):
        return 1 / 0 if id == "ada" else original(*arguments, id=id, **options)

    download = write_directory(
        tmp_path / "class", {"ada.py": CORRECT_SOURCE, "bo.py": CORRECT_SOURCE}
    )
    out, original = tmp_path / "out", pipeline.grade_submission
    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "grade_submission", fail_for_ada)
        summary = grade_sums(download, out)
    assert (summary.scores, summary.need_a_look) == ({"ada": None, "bo": 30}, ("ada",))
    assert read_csv(out / "grades.csv")[1][:3] == ["ada", "", ""]
    assert b"ZeroDivisionError" in read_published_files(out)["staff/ada/grader-error.txt"]
    write_directory(tmp_path, {"book.csv": "Username,Sums [Total Pts: 3 Score] |1\nada,\nbo,\n"})
    exported = export("blackboard", out, roster=tmp_path / "book.csv", out=tmp_path / "upload")
    assert read_csv(exported.gradebook)[1:] == [["bo", "3.00"]]
    assert "grader error" in exported.skipped[0].reason

    summary = grade_sums(download, out)
    assert (summary.graded, summary.scores) == (1, {"ada": 30, "bo": 30})
    assert "staff/ada/grader-error.txt" not in read_published_files(out)
