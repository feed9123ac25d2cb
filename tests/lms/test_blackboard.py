import pytest

from grader.errors import UsageError
from tests.lms.factories import export_download, read_upload

SCORES = {"HW_apark_attempt_2027-02-01-10-00-00_hw.py": 5}
IDENTITY_HEADERS = ["Last Name", "First Name", "Username", "Student ID"]


def build_gradebook(*score_headers):
    rows = [
        [*IDENTITY_HEADERS, "Last Access", "Note [Total Pts: 0 Text] |1", *score_headers],
        ["Park", "Ada", "apark", "1", "2027-02-01", "1,2", *[""] * len(score_headers)],
        ["Ito", "Ben", "bito", "2", "2027-02-01", "", *["3.00"] * len(score_headers)],
    ]
    return "".join('"' + '","'.join(row) + '"\n' for row in rows)


@pytest.mark.parametrize(
    ("total", "expected_cell"),
    [
        ("Total Pts: 1,000 Score", "500.00"),
        ("Total Pts: 1,000.5 Score", "500.25"),
        ("Total Pts: 2.5 Score", "1.25"),
        ("Gesamtpunktzahl: 2,5 Ergebnis", "1,25"),
        ("Total des points : 1 000 Note", "500.00"),
    ],
)
def test_the_upload_holds_only_identities_and_exported_scores(tmp_path, total, expected_cell):
    header = f"hw [{total}] |3"
    gradebook = build_gradebook("Essay [Total Pts: 10 Score] |2", header)
    assert read_upload(export_download(tmp_path, "blackboard", SCORES, gradebook)) == [
        [*IDENTITY_HEADERS, header],
        ["Park", "Ada", "apark", "1", expected_cell],
    ]


@pytest.mark.parametrize("column_name", [None, "hw"])
@pytest.mark.parametrize(
    ("total", "message"),
    [
        ("Total Pts: up to 20 Score", "calculated column"),
        ("Gesamtpunktzahl: bis zu 20 Ergebnis", "calculated column"),
        ("Total Pts: 20 Percentage", "displayed as Percentage"),
        ("Gesamtpunktzahl: 20 Prozentsatz", "displayed as Prozentsatz"),
        ("Total Pts: 20 Letter", "displayed as Letter"),
        ("Total Pts: 20 Complete/Incomplete", "displayed as Complete"),
        ("Gesamtpunktzahl: 1.000 Ergebnis", "thousands or decimals"),
    ],
)
def test_a_column_that_takes_no_points_is_refused(tmp_path, total, message, column_name):
    gradebook = build_gradebook(f"hw [{total}] |3")
    with pytest.raises(UsageError, match=message):
        export_download(tmp_path, "blackboard", SCORES, gradebook, column_name=column_name)


def test_a_calculated_column_does_not_compete_with_the_assignments_own(tmp_path):
    gradebook = build_gradebook(
        "hw total [Total Pts: up to 20 Score] |2", "Week 1 hw [Total Pts: 20 Score] |3"
    )
    assert export_download(tmp_path, "blackboard", SCORES, gradebook).column.endswith("|3")
