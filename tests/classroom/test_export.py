"""From each LMS's download to the files that it takes back, cell by cell."""

import ast
import csv
import io
import shutil
import subprocess
import sys
import zipfile

import nbformat
import pytest

from grader.classroom.export import export
from grader.errors import UsageError
from tests.classroom.factories import (
    CORRECT_SOURCE,
    ODD_TOTAL,
    SQUARES,
    read_csv,
    write_directory,
    write_zip,
)

NOTEBOOK = nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(ODD_TOTAL)]))
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (730),HW 2: Small sums (731),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"O'Néill, Zoë",4021,0042,zoe,A,4.50,,90.00
"O'Néill, Zoë",4022,4021,zoe2,A,,1.00,
"李, 雷",4023,S3,lei,B,,,
"=Excused, Eve",4024,S4,eve,B,,EX,
"Absent, Al",4025,S5,al,B,,2.00,
"Mate, Mo",4026,S6,mo,B,,,
"""


def parse_csv(text, delimiter=","):
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


def fill_column(text, column, scores, delimiter=","):
    rows = parse_csv(text, delimiter)
    for row, score in scores.items():
        rows[row][column] = score
    return rows


def select_canvas_cells(text, scores, delimiter=","):
    rows = fill_column(text, 6, scores, delimiter)
    return [rows[index][:5] + rows[index][6:7] for index in (0, 2, *scores)]


@pytest.fixture
def run_export(tmp_path):
    def run_export(lms, results, text, encoding="utf-8", **options):
        (tmp_path / "gradebook.csv").write_bytes(text.encode(encoding))
        return export(
            lms, results, roster=tmp_path / "gradebook.csv", out=tmp_path / "upload", **options
        )

    return run_export


@pytest.fixture(scope="module")
def canvas_results(tmp_path_factory, grade_sums):
    root = tmp_path_factory.mktemp("canvas")
    files = {
        "onéillzoë_4021_88001_sums-2.py": CORRECT_SOURCE,
        "onéillzoë_LATE_4022_88002_my_sums.py": SQUARES,
        "李雷_4023_88003_sums.ipynb": NOTEBOOK,
        "excusedeve_4024_88004_sums.py": CORRECT_SOURCE,
        "dropped_4099_88005_sums.py": CORRECT_SOURCE,
    }
    return grade_sums(write_zip(root / "submissions.zip", files), root / "out").out


def test_a_score_given_by_hand_for_unreadable_work_is_kept(grade_sums, run_export, tmp_path):
    files = {"absental_4025_88001_scan.pdf": "%PDF-1.7", "matemo_4026_88002_scan.pdf": "%PDF-1.7"}
    out = grade_sums(write_zip(tmp_path / "submissions.zip", files), tmp_path / "out").out
    exported = run_export("canvas", out, CANVAS)
    assert read_csv(exported.gradebook) == select_canvas_cells(CANVAS, {8: "0.00"})
    assert "keeps 2.00" in next(
        student.reason for student in exported.skipped if student.id == "4025"
    )


def test_canvas(canvas_results, run_export):
    exported = run_export("canvas", canvas_results, CANVAS)
    assert read_csv(exported.gradebook) == select_canvas_cells(
        CANVAS, {3: "10.00", 4: "6.67", 5: "3.33"}
    )
    assert {student.id: student.reason for student in exported.skipped} == {
        "4099": "is not in the gradebook",
        "4024": "is excused (EX)",
        "4025": "has no submission",
        "4026": "has no submission",
    }
    assert exported.replaced == ("4022",)
    with zipfile.ZipFile(exported.feedback) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert len(files) == 3
    script = files["onéillzoë_LATE_4022_88002_my_sums.py"]
    assert "20 / 30" in script
    assert not ast.parse(script).body
    notebook = nbformat.reads(files["李雷_4023_88003_sums.ipynb"], 4)
    nbformat.validate(notebook)
    assert "10 / 30" in notebook.cells[0].source


def test_a_gradebook_that_went_through_excel(canvas_results, run_export):
    rows = [[cell.replace(".", ",") for cell in row] for row in parse_csv(CANVAS)]
    clean = "".join(";".join(row) + "\r\n" for row in rows)
    exported = run_export(
        "canvas", canvas_results, "Grades;;\r\n\r\n" + clean + ";;;;;;;\r\n", "utf-8-sig"
    )
    expected = select_canvas_cells(clean, {3: "10,00", 4: "6,67", 5: "3,33"}, ";")
    assert read_csv(exported.gradebook, delimiter=";") == expected


def test_a_team_gets_its_representatives_score(canvas_results, run_export, tmp_path):
    write_directory(tmp_path, {"teams.csv": "name,canvas_user_id,group_name\nL,4023,T\nM,4026,T\n"})
    assert (
        run_export("canvas", canvas_results, CANVAS, teams=tmp_path / "teams.csv").scores["4026"]
        == 3.33
    )


def test_adjustments_made_after_grading_are_exported(canvas_results, run_export, tmp_path):
    results = shutil.copytree(canvas_results, tmp_path / "results")
    write_directory(results, {"adjustments.csv": "id,days_late\n4022,2\n"})
    assert run_export("canvas", results, CANVAS).scores["4022"] == 6
    assert read_csv(results / "grades.csv")[2][2] == "18"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("HW 2: Small sums", "Lab", 'no column named like "sums"'),
        ("Quiz", "Sums quiz", "Several columns"),
        ("    Points Possible,,,,,5.00,10.00,(read only)\n", "", "no Points Possible row"),
        ("10.00", "0.00", "no maximum above zero"),
        ("10.00", '"1,000"', "thousands or decimals"),
        (",4021,", ",4.02E+11,", "rounded an id"),
        (",402", ",502", "No submission matches"),
        ("Student,ID", "Name,Number", "no header row"),
    ],
)
def test_an_unusable_gradebook_is_explained(canvas_results, run_export, old, new, message):
    with pytest.raises(UsageError, match=message):
        run_export("canvas", canvas_results, CANVAS.replace(old, new))


def test_the_command_takes_a_column_and_keeps_others_files(canvas_results, tmp_path):
    write_directory(tmp_path, {"gradebook.csv": CANVAS, "upload/sums-canvas.csv": "mine"})
    command = [
        sys.executable,
        "-m",
        "grader",
        "export",
        "canvas",
        canvas_results,
        "--column",
        "quiz",
    ]
    command += ["--roster", tmp_path / "gradebook.csv", "--out"]
    assert subprocess.run([*command, tmp_path / "upload"], capture_output=True).returncode == 2
    assert (tmp_path / "upload" / "sums-canvas.csv").read_bytes() == b"mine"
    stdout = subprocess.run([*command, tmp_path / "new"], capture_output=True, check=True).stdout
    assert b'Filled in "Quiz (730)" for 4 students' in stdout
    assert b"4099 (dropped) is not in the gradebook" in stdout


MOODLE = """\
Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 7,Zoë O'Néill,Default group,,50.00,-,"Keep, this
comment"
Participant 8,李 雷,Team_A/B,,50.00,-,
Participant 9,Mo_Mate,Team_A/B,1.00,50.00,-,
Participant 10,Al Absent,Team C,,50.00,-,
Participant 11,Una Lucky,Team C,,50.00,-,
"""


def test_moodle(grade_sums, run_export, tmp_path):
    files = {
        "Zoë O'Néill_7_assignsubmission_file/sums.py": CORRECT_SOURCE,
        "Team AB_10_assignsubmission_file/sums.py": SQUARES,
        "Deleted team_11_assignsubmission_file/sums.py": CORRECT_SOURCE,
    }
    results = grade_sums(write_zip(tmp_path / "d.zip", files), tmp_path / "out").out
    exported = run_export("moodle", results, MOODLE)
    assert read_csv(exported.gradebook) == fill_column(
        MOODLE, 3, {1: "50.00", 2: "33.33", 3: "33.33"}
    )
    with zipfile.ZipFile(exported.feedback) as archive:
        names = archive.namelist()
        assert archive.read(names[0]) == (results / "reports" / "7.html").read_bytes()
    assert names == [
        f"{prefix}_assignsubmission_file/feedback.html"
        for prefix in ("Zoë O'Néill_7", "Team AB_10")
    ]
    german = "ID;Name;Bewertung;Bestwertung\nTeilnehmer/in7;Zoë O'Néill;;7,50\n"
    exported = run_export("moodle", results, german, column="Bewertung")
    assert read_csv(exported.gradebook, delimiter=";") == fill_column(german, 2, {1: "7,50"}, ";")


BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"sums [Total Pts: 1,000.00 Score] |55012"
"O'Néill"\t"Zoë"\t"z_oneill"\t"0001"\t"Needs Grading"
"李"\t"雷"\t"0042"\t"0002"\t""
"Absent"\t"Al"\t"oneill"\t"0003"\t""
"""


def test_blackboard(grade_sums, run_export, tmp_path):
    files = {
        "HW_2_z_oneill_attempt_2027-02-01-10-00-00_sums.py": SQUARES,
        "HW_2_z_oneill_attempt_2027-02-02-10-00-00_sums.py": CORRECT_SOURCE,
        "HW_2_z_oneill_attempt_2027-02-02-10-00-00.txt": "Name: Zoë O'Néill (z_oneill)\n",
        "HW_2_0042_attempt_2027-02-01-10-00-00_sums.py": SQUARES,
    }
    results = grade_sums(write_zip(tmp_path / "d.zip", files), tmp_path / "out").out
    exported = run_export("blackboard", results, BLACKBOARD, "utf-16")
    expected = BLACKBOARD.replace("Needs Grading", "1000.00").replace('2"\t""', '2"\t"666.67"')
    expected = expected[: expected.index('"Absent"')]
    assert exported.gradebook.read_bytes() == expected.encode("utf-16")
    assert (exported.gradebook.suffix, exported.feedback) == (".xls", None)


def test_a_gradescope_team_reaches_canvas(grade_sums, run_export, tmp_path):
    index = """\
submission_1:
  :submitters:
  - {":name": Zoë, ":sid": "4021", ":email": z@example.edu}
  - {":name": Mo, ":sid": "", ":email": mo@example.edu}
"""
    files = {"export/submission_metadata.yml": index, "export/submission_1/sums.py": SQUARES}
    results = grade_sums(write_zip(tmp_path / "d.zip", files), tmp_path / "out").out
    exported = run_export("canvas", results, CANVAS)
    assert read_csv(exported.gradebook) == select_canvas_cells(CANVAS, {4: "6.67", 8: "6.67"})
    assert exported.feedback is None


def test_plain_ids_match_only_when_they_are_clear(grade_sums, run_export, tmp_path):
    names = ["hw-2-lei/sums.py", "hw-2-eve/sums.py", "4021.py", "mo_mate.py", "al.py", "S5.py"]
    download = write_directory(tmp_path / "d", dict.fromkeys(names, CORRECT_SOURCE))
    exported = run_export("canvas", grade_sums(download, tmp_path / "out").out, CANVAS)
    assert exported.scores == {"4023": 10, "4026": 10}
    reasons = [student.reason for student in exported.skipped[1:]]
    assert reasons[:2] == ["fits lines 4 and 5 of the gradebook", "has several submissions: S5, al"]
