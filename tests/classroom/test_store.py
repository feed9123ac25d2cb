"""Migrations, damage, concurrent connections and the cache key."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

import grader
from grader.classroom import batch
from grader.classroom.export import export
from grader.classroom.hashing import NON_GRADING_PACKAGES, compute_hash
from grader.classroom.migrations import MIGRATIONS
from grader.classroom.output_directory import open_output_directory
from grader.classroom.review.workspace import open_workspace
from grader.errors import UsageError
from grader.submission.records import File, Upload
from tests.classroom.factories import CORRECT_SOURCE, SQUARES, read_published_files, write_directory

VERSION_1_DUMP = Path(__file__).with_name("store_version_1.sql")
VERSION_2_DUMP = Path(__file__).with_name("store_version_2.sql")


def connect(output_directory):
    path = output_directory / "grader-store" / "results.sqlite"
    return closing(sqlite3.connect(path, timeout=0, isolation_level=None))


def export_scores(output_directory):
    gradebook = "Username,Sums [Total Pts: 30 Score] |1\nbo,\n"
    root = write_directory(output_directory.parent, {"gradebook.csv": gradebook})
    return export("blackboard", output_directory, roster=root / "gradebook.csv", out=root / "lms")


@pytest.fixture
def version_1_directory(tmp_path):
    """The dump is frozen: if it no longer opens, a migration is missing."""
    (tmp_path / "out" / "grader-store").mkdir(parents=True)
    with connect(tmp_path / "out") as connection:
        connection.executescript(VERSION_1_DUMP.read_text(encoding="utf-8"))
    return tmp_path / "out"


@pytest.fixture(scope="module")
def first_run(tmp_path_factory, grade_sums):
    root = tmp_path_factory.mktemp("store")
    return grade_sums(write_directory(root / "class", {"bo.py": SQUARES}), root / "out")


@pytest.fixture
def output_directory(first_run, tmp_path):
    write_directory(tmp_path / "class", {"bo.py": SQUARES})
    return shutil.copytree(first_run.out, tmp_path / "out")


def test_version_1_migrates(version_1_directory):
    write_directory(version_1_directory, {"adjustments.csv": "id,days_late\nbo,2\n"})
    exported = export_scores(version_1_directory)
    assert (exported.scores, exported.moved[0].before) == ({"bo": 18}, 20)
    assert read_published_files(version_1_directory)["staff/bo/source/bo.py"] == SQUARES.encode()
    with connect(version_1_directory) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
        assert not connection.execute("PRAGMA foreign_key_check").fetchall()


def test_version_2_opens_whole(tmp_path):
    """The dump, and the expected rows, are what the release with that version wrote."""
    out = tmp_path / "out"
    adjustments = "id,part,mark,days_late,comment,attempt\nbo,double,4,,Close,1\ncy,,,2,,\n"
    write_directory(out, {"grader-store/": "", "adjustments.csv": adjustments})
    with connect(out) as connection:
        connection.executescript(VERSION_2_DUMP.read_text(encoding="utf-8"))
    with open_workspace(out) as workspace, workspace.open_service() as service:
        history = [entry.description for entry in service.get_history("bo")]
        assert service.get_overview().groups[0].student_count == 1
    assert [line.partition(" (")[0] for line in history] == [
        "Attempt 1 graded: 20",
        "Attempt 2 graded: 30",
        "Line 2: double scored 4, attempt 1 chosen",
    ]
    files = read_published_files(out)
    assert files["grades.csv"].decode("utf-8-sig").splitlines() == [
        "id,name,score,raw_score,max_score,double,total,late,days_late,adjustments,needs_a_look,"
        "report",
        "bo,,24,20,30,0,20,,,double scored 4 instead of 0: Close,"
        "Attempt 2 arrived after attempt 1 was chosen.,reports/bo.html",
        "cy,,27,30,30,10,20,,2,2 days late: Each day after day 1 costs 10% of the score.,,"
        "reports/cy.html",
        "notes.xyz,,0,0,30,0,0,,,,Nothing could be graded. The submission is empty.,"
        "reports/notes.xyz.html",
    ]
    assert files["staff/bo/source/bo.py"] == SQUARES.encode()
    assert files["staff/bo/attempts/2/source/bo.py"] == CORRECT_SOURCE.encode()
    assert export_scores(out).moved == ()


def test_work_that_version_1_replaced_does_not_come_back(version_1_directory, grade_sums, tmp_path):
    replaced_upload = Upload((File("bo.py", CORRECT_SOURCE.encode()),))
    with connect(version_1_directory) as connection:
        entry = msgspec.msgpack.decode(*connection.execute("SELECT entry FROM entries").fetchone())
        entry["replaced"] = [compute_hash(msgspec.msgpack.encode(replaced_upload))]
        connection.execute("UPDATE entries SET entry = ?", [msgspec.msgpack.encode(entry)])
    summary = grade_sums(
        write_directory(tmp_path / "old", {"bo.py": CORRECT_SOURCE}), version_1_directory
    )
    assert (summary.scores, summary.need_a_look) == ({"bo": 20}, ("bo",))


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET entry = substr(entry, 1, 40)",
        "UPDATE run SET run = x'01'",
        "DELETE FROM uploads",
    ],
)
def test_a_failed_migration_changes_nothing(version_1_directory, statement):
    with connect(version_1_directory) as connection:
        connection.execute(statement)
        expected = list(connection.iterdump())
    with pytest.raises(UsageError, match="are damaged"):
        export_scores(version_1_directory)
    with connect(version_1_directory) as connection:
        assert list(connection.iterdump()) == expected


def test_a_newer_store_is_refused(output_directory):
    with connect(output_directory) as connection:
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    with pytest.raises(UsageError, match="newer grader"):
        export_scores(output_directory)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE results SET data = substr(data, 1, 40)",
        "UPDATE results SET data = CAST(replace(data, 'double', 'triple') AS BLOB)",
        "UPDATE results SET data = 7",
        "UPDATE uploads SET data = x'00'",
        "DELETE FROM uploads",
        "UPDATE attempts SET files = '[{'",
        "UPDATE attempts SET is_late = 'perhaps'",
        "UPDATE attempts SET name = CAST(x'ff' AS TEXT)",
        "UPDATE students SET published_files = '3'",
        "UPDATE run SET points = '[]'",
        "DROP TABLE attempts",
    ],
)
def test_a_damaged_record_is_reported(output_directory, grade_sums, tmp_path, statement):
    (output_directory / "reports" / "bo.html").unlink()  # so that the upload is read too
    with connect(output_directory) as connection:
        connection.execute(statement)
    with pytest.raises(UsageError, match=r"are damaged .* Grade into a new --out"):
        export_scores(output_directory)
    with pytest.raises(UsageError, match="are damaged"):
        grade_sums(write_directory(tmp_path / "late", {"cy.py": CORRECT_SOURCE}), output_directory)


def test_a_file_that_is_no_database_is_reported(output_directory):
    (output_directory / "grader-store" / "results.sqlite").write_bytes(b"not a database" * 99)
    with pytest.raises(UsageError, match="are damaged"):
        export_scores(output_directory)


def test_others_read_and_write_during_a_run(output_directory, first_run, grade_sums, tmp_path):
    summary = msgspec.structs.replace(first_run, out=output_directory)
    scores = []

    def read_and_write(done, total):
        scores.append(summary.result("bo").score)
        with connect(output_directory) as connection:
            connection.execute("INSERT INTO written_files VALUES ('note', ?)", [str(done)])

    download = write_directory(
        tmp_path / "late", {"cy.py": CORRECT_SOURCE, "di.py": CORRECT_SOURCE}
    )
    grade_sums(download, output_directory, progress=read_and_write)
    assert scores == [20, 20, 20]
    with open_output_directory(output_directory) as directory:
        assert all(directory.store.has_written("note", count) for count in "123")


def test_an_open_reader_does_not_block_a_run(output_directory, grade_sums, tmp_path):
    with connect(output_directory) as connection:
        connection.execute("BEGIN")
        assert connection.execute("SELECT id FROM students").fetchall() == [("bo",)]
        summary = grade_sums(
            write_directory(tmp_path / "late", {"cy.py": CORRECT_SOURCE}), output_directory
        )
    assert summary.scores == {"bo": 20, "cy": 30}


def test_only_a_change_to_grading_code_regrades(output_directory, grade_command, tmp_path):
    package = tmp_path / "site" / "grader"
    shutil.copytree(Path(grader.__file__).parent, package)

    def grade_after_appending(path, text):
        with (package / path).open("a", encoding="utf-8") as file:
            file.write(text)
        return subprocess.check_output(
            grade_command(tmp_path / "class", output_directory),
            cwd=package.parent,
            env=os.environ | {"PYTHONPATH": str(package.parent)},
        )

    assert b"0 graded now" in grade_after_appending("report/templates/report.css", ".added {}\n")
    assert b".added {}" in read_published_files(output_directory)["reports/bo.html"]
    assert b"1 graded now" in grade_after_appending("pipeline.py", "# changed\n")


def test_the_pipeline_imports_no_package_that_the_cache_key_omits():
    code = "import sys, grader.pipeline; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    packages = {name.split(".")[1] for name in modules if name.startswith("grader.")}
    assert "submission" in packages
    assert not packages & NON_GRADING_PACKAGES


def test_a_change_to_the_checksum_regrades(output_directory, grade_sums, tmp_path, monkeypatch):
    load_assignment = batch.load_for_grading
    monkeypatch.setattr(
        batch,
        "load_for_grading",
        lambda *arguments: msgspec.structs.replace(load_assignment(*arguments), checksum="other"),
    )
    assert grade_sums(tmp_path / "class", output_directory).graded == 1
