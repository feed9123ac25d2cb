import json
from pathlib import Path

import pytest

import grader
from grader.assignment.course import read_public_files
from tests.support import ROOT, run_grader

PUBLIC_FILES = read_public_files(ROOT / "exercises/one_vs_all")
STUDENT_FILENAMES = ("one_vs_all.py", "one_vs_all.ipynb", "README.md")


def read_directory(directory):
    return {file.name: file.read_bytes() for file in directory.iterdir()}


def rename_exercise(directory, name):
    exercise = json.loads((directory / "exercise.json").read_bytes())
    (directory / "exercise.json").write_text(
        json.dumps(exercise | {"name": name}), encoding="utf-8"
    )
    (directory / "one_vs_all.py").rename(directory / f"{name}.py")


def test_start_copies_the_exercise(exercise_directory):
    assert set(read_directory(exercise_directory)) == {*PUBLIC_FILES, *STUDENT_FILENAMES}


@pytest.mark.parametrize("from_inside", [False, True])
@pytest.mark.parametrize("file", ["exercise.json", "cases.msgpack"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(b"{")])
def test_starting_again_restores_the_cases_and_preserves_student_files(
    exercise_directory, monkeypatch, from_inside, file, damage
):
    for name in STUDENT_FILENAMES:
        (exercise_directory / name).write_bytes(b"mine")
    damage(exercise_directory / file)
    if from_inside:
        monkeypatch.chdir(exercise_directory)
    grader.start("one_vs_all")
    assert read_directory(exercise_directory) == PUBLIC_FILES | dict.fromkeys(
        STUDENT_FILENAMES, b"mine"
    )


def test_a_deleted_stub_is_restored(exercise_directory, monkeypatch):
    before = read_directory(exercise_directory)
    (exercise_directory / "one_vs_all.py").unlink()
    monkeypatch.chdir(exercise_directory)
    grader.start("one_vs_all")
    assert read_directory(exercise_directory) == before


def test_a_student_file_with_a_conflicting_name_is_preserved(tmp_path):
    (tmp_path / "exercise.json").write_bytes(b"[1]")
    with pytest.raises(grader.UsageError, match="has its own exercise"):
        grader.start("one_vs_all", tmp_path)
    assert read_directory(tmp_path) == {"exercise.json": b"[1]"}
    assert "one_vs_all" in run_grader("list", cwd=tmp_path).stdout


def test_the_directory_of_another_exercise_is_rejected(exercise_directory):
    rename_exercise(exercise_directory, "homework")
    with pytest.raises(grader.UsageError, match="holds the exercise homework"):
        grader.start("one_vs_all", exercise_directory)


def test_starting_again_in_a_distributed_directory(exercise_directory):
    rename_exercise(exercise_directory, "homework")
    before = read_directory(exercise_directory)
    process = run_grader("start", "homework", cwd=exercise_directory)
    assert (process.returncode, read_directory(exercise_directory)) == (0, before)
    assert "no other copy to refresh it from" in process.stdout

    (exercise_directory / "cases.msgpack").write_bytes(b"")
    process = run_grader("start", "homework", cwd=exercise_directory)
    assert process.returncode == 2
    assert "from your course's download again" in process.stderr


def test_a_copy_in_a_course_is_refreshed_from_that_course(exercise_directory, monkeypatch):
    course_exercise = grader.start("one_vs_all", "exercises/one_vs_all").folder.resolve()
    (course_exercise / "cases.msgpack").write_bytes(b"this course's")
    monkeypatch.chdir(exercise_directory)
    grader.start("one_vs_all")
    assert (exercise_directory / "cases.msgpack").read_bytes() == b"this course's"


def test_a_misspelt_name_gets_a_suggestion_and_creates_nothing(tmp_path):
    process = run_grader("start", "one-vs-all", cwd=tmp_path)
    assert (process.returncode, read_directory(tmp_path)) == (2, {})
    assert (
        process.stderr == "Error: There is no exercise named one-vs-all. Did you mean one_vs_all?\n"
    )
