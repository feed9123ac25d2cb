import pytest

from grader.errors import UsageError
from grader.lms.download import open_download
from grader.lms.timestamps import parse_timestamp
from tests.classroom.factories import write_zip
from tests.lms.factories import (
    EXERCISE,
    export_download,
    get_skip_reasons,
    group_by_student,
    read_upload,
)
from tests.support import CORRECT, SANDBOX_FLAGS, replace_function_body, run_grader

SCORE_HEADER = "Homework Points Grade <Numeric MaxPoints:20 Weight:16.67 Category:Labs>"
TIME = "Feb 1, 2027 900 AM"


def build_gradebook(*people, score_header=SCORE_HEADER):
    """Each of `people` is "number,username,last name,first name"."""
    header = (
        "OrgDefinedId,Username,Last Name,First Name,Essay Points Grade <Numeric MaxPoints:5>,"
        f"{score_header},Homework Weighted Grade,End-of-Line Indicator\r\n"
    )
    return header + "".join(f"{person},4,,,#\r\n" for person in people)


def export_names(directory, scores_by_name, *people, **options):
    scores = {
        f"{101 + index}-500 - {name} - {TIME}/hw.py": score
        for index, (name, score) in enumerate(scores_by_name)
    }
    return export_download(directory, "brightspace", scores, build_gradebook(*people), **options)


def parse_paths(directory, *paths):
    path = write_zip(directory / "download.zip", dict.fromkeys(paths, ""))
    with open_download(path, EXERCISE) as download:
        return download


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Feb 2, 2027 900 AM", "2027-02-02T09:00"),
        ("Feb 2, 2027 1205 AM", "2027-02-02T00:05"),
        ("Feb 2, 2027 1205 PM", "2027-02-02T12:05"),
        ("Feb 2, 2027 105\u202fPM", "2027-02-02T13:05"),
        ("Sep 29, 2026 4:17 PM", "2026-09-29T16:17"),
        ("Sept. 9, 2026 4_17 p.m.", "2026-09-09T16:17"),
        ("December 31, 2026 1159pm", "2026-12-31T23:59"),
        ("01 March, 2027 2027", "2027-03-01T20:27"),
        ("3 mrt 2027 005", "2027-03-03T00:05"),
        ("3 févr. 2027 14 h 30", "2027-02-03T14:30"),
        ("3 de abril de 2027 1430", "2027-04-03T14:30"),
        ("2027-02-03 1430", "2027-02-03T14:30"),
        ("01-02-2027 1430", ""),
        ("3 marraskuuta 2027 1430", ""),
        ("Feb 30, 2027 900 AM", ""),
    ],
)
def test_a_timestamp_is_the_attempt_key(tmp_path, text, expected):
    assert parse_timestamp(text) == expected
    (attempt,) = parse_paths(tmp_path, f"101-500 - Ada Park - {text}/hw.py").attempts
    assert (attempt.students[0].name, attempt.order_key) == ("Ada Park", expected)


@pytest.mark.parametrize("separator", ["/", " - "])
@pytest.mark.parametrize("root", ["", "HW Download Feb 9, 2027 803 PM/"])
def test_attempts_are_grouped_by_student_and_ordered_by_time(tmp_path, root, separator):
    files = [
        ("101-500 - Ada Park - Feb 2, 2027 1022 AM", "last.py"),
        ("101-500 - Ada Park - Feb 2, 2027 1022 AM", "utils_1_2_a.py"),
        ("101-500 - Ada Park - Feb 2, 2027 900 AM", "second.py"),
        ("101-500 - Ada Park - Dec 30, 2026 1130 PM", "first.py"),
        (f"102-500 - Ada Park - {TIME}", "hw.py"),
        (f"103-500 - Jo Smith - Jones- {TIME}", "hw - Jan 1, 2027 100 PM - v2.py"),
    ]
    paths = [root + separator.join(file) for file in files]
    download = parse_paths(tmp_path, *paths, root + "index.html")
    assert download.origin == "brightspace"
    assert {
        (student_id, attempts[0].students[0].name): [
            [member.name for member in attempt.members] for attempt in attempts
        ]
        for student_id, attempts in group_by_student(download).items()
    } == {
        ("101", "Ada Park"): [["first.py"], ["second.py"], ["last.py", "utils_1_2_a.py"]],
        ("102", "Ada Park"): [["hw.py"]],
        ("103", "Jo Smith - Jones"): [["hw - Jan 1, 2027 100 PM - v2.py"]],
    }
    assert [(file.file, file.status) for file in download.unmatched_files] == [
        (root + "index.html", "ignored")
    ]


def test_attempts_that_cannot_be_ordered_are_refused(tmp_path):
    paths = [f"101-500 - Ada Park - {date} 1430/hw.py" for date in ("01-02-2027", "02-01-2027")]
    with pytest.raises(UsageError, match=r'attempts of Ada Park: the date "01-02-2027 1430"'):
        parse_paths(tmp_path, *paths)


def test_two_names_with_one_number_are_two_students(tmp_path):
    paths = [f"101-500 - {name} - {TIME}/hw.py" for name in ("Ada Park", "Ben Ito")]
    students = [attempt.students[0] for attempt in parse_paths(tmp_path, *paths).attempts]
    assert [student.id for student in students] == ["101 Ada Park", "101 Ben Ito"]
    assert all(student.review_flags for student in students)


def test_the_upload_holds_only_keys_and_exported_scores(tmp_path):
    # Ben's OrgDefinedId equals Ada's number in the download.
    people = ["#7,#apark,Park,Ada", "#101,#bito,Ito,Ben", "#,#zoe,O'Neil - Ray,Zoë"]
    export = export_names(tmp_path, [("Ada Park", 5), ("ONeil - Ray, Zoë", 10)], *people)
    assert read_upload(export) == [
        ["OrgDefinedId", "Username", SCORE_HEADER, "End-of-Line Indicator"],
        ["#7", "#apark", "10.00", "#"],
        ["#", "#zoe", "20.00", "#"],
    ]
    assert export.scores == {"7": 10, "zoe": 20}
    assert get_skip_reasons(export) == {"101": "has no submission"}
    assert export.feedback is None


@pytest.mark.parametrize(
    ("submission_count", "row_count", "reason"),
    [(2, 2, "fits lines 3 and 4"), (1, 2, "fits lines 3 and 4"), (2, 1, "has several submissions")],
)
def test_namesakes_get_no_score(tmp_path, submission_count, row_count, reason):
    scores = [("Ben Ito", 1), *[("Ada Park", 5)] * submission_count]
    people = ["#1,#bito,Ito,Ben", "#2,#apark,Park,Ada", "#3,#apark2,Park,Ada"]
    export = export_names(tmp_path, scores, *people[: row_count + 1])
    assert export.scores == {"1": 2}
    reasons = get_skip_reasons(export).values()
    assert any(text.startswith(reason) for text in reasons)
    assert "has no submission" not in reasons


@pytest.mark.parametrize(
    ("name", "expected_id"),
    [
        ("V002 - Ada Park", "V002"),
        ("Ada Park v003", "V003"),
        ("V003_Ada_Park", "V003"),
        ("V003", "V003"),
        ("4455 - Cy Diaz", "V004"),  # a kind of number that the gradebook lacks
        ("V009 - Cy Diaz", None),  # a namesake who left the course
        ("V002 - Cy Diaz", None),
        ("Cy Young", None),  # "cy" is another student's username
    ],
)
def test_a_student_number_in_the_name_identifies_the_row(tmp_path, name, expected_id):
    people = ["#V001,#b,Ito,Ben", "#V002,#a,Park,Ada", "#V003,#p,Park,Ada", "#V004,#cy,Diaz,Cy"]
    export = export_names(tmp_path, [("Ben Ito", 1), (name, 5)], *people)
    assert export.scores == {"V001": 2} | ({expected_id: 10} if expected_id else {})


def test_a_group_needs_a_teams_file(tmp_path):
    scores, people = [("Group 1 - Ada Park", 5)], ["#7,#apark,Park,Ada", "#8,#bito,Ito,Ben"]
    with pytest.raises(UsageError, match="matched by name"):
        export_names(tmp_path, scores, *people)
    (teams_path := tmp_path / "teams.csv").write_text("team,id\nGroup 1,apark\nGroup 1,8\n")
    export = export_names(tmp_path, scores, *people, teams_path=teams_path)
    assert export.scores == {"7": 10, "8": 10}


def test_a_plain_download_is_matched_by_username(tmp_path):
    gradebook = build_gradebook("#7,#apark,Park,Ada")
    assert export_download(tmp_path, "brightspace", {"apark.py": 5}, gradebook).scores == {"7": 10}


@pytest.mark.parametrize("suffix", ["", " <PassFail MaxPoints:10>"])
def test_a_column_without_a_numeric_maximum_is_refused(tmp_path, suffix):
    gradebook = build_gradebook("#7,#apark,Park,Ada", score_header=f"hw Points Grade{suffix}")
    with pytest.raises(UsageError, match="Numeric MaxPoints"):
        export_download(tmp_path, "brightspace", {"apark.py": 5}, gradebook)


def test_the_commands_export_the_score_of_the_latest_attempt(tmp_path):
    files = {
        "101-500 - Ada Park - Feb 1, 2027 1222 AM/hw.py": replace_function_body("sigmoid", "1 / 0"),
        "101-500 - Ada Park - Feb 1, 2027 900 AM/hw.py": CORRECT,
        "index.html": "",
    }
    download, results = write_zip(tmp_path / "download.zip", files), tmp_path / "results"
    process = run_grader("grade", "one_vs_all", download, "--out", results, *SANDBOX_FLAGS)
    assert process.returncode == 0, process.stderr
    header = "One vs all Points Grade <Numeric MaxPoints:20>"
    roster = tmp_path / "roster.csv"
    roster.write_text(build_gradebook("#7,#apark,Park,Ada", score_header=header), newline="")
    process = run_grader("export", "brightspace", results, "--roster", roster, "--out", tmp_path)
    assert process.returncode == 0, process.stderr
    upload = (tmp_path / "one_vs_all-brightspace.csv").read_text()
    assert upload.splitlines()[1:] == ["#7,#apark,20.00,#"]
