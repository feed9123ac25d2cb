import pytest

from grader.errors import UsageError
from tests.lms.factories import export_download, get_skip_reasons, parse_csv, read_upload

GRADEBOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Essay (7),hw (9),Current Score
,,,,,,,Manual Posting,
    Points Possible,,,,,,10.00,50.00,(read only)
"Park, Ada",40211,S1,apark,A,"1,2",3.00,,30.00
"Ito, Ben",4022,S2,bito,A,,4.00,N/A,40.00
"Oh, Cy",4023,S3,coh,A,,,45.00,90.00
"Wu, Di",4024,S4,dwu,A,,,20.00,40.00
"""
SCORES = {"parkada_40211_81_hw.py": 7.5, "itoben_4022_82_hw.py": 10, "wudi_4024_83_hw.py": None}


def test_the_upload_holds_only_identities_and_exported_scores(tmp_path):
    export = export_download(tmp_path, "canvas", SCORES, GRADEBOOK)
    assert read_upload(export) == parse_csv(
        "Student,ID,SIS User ID,SIS Login ID,Section,hw (9)\n"
        "    Points Possible,,,,,50.00\n"
        '"Park, Ada",40211,S1,apark,A,37.50\n'
    )
    reasons = get_skip_reasons(export)
    assert "not assigned" in reasons["4022"]
    assert reasons["4023"] == "has no submission"
    assert "grader error" in reasons["4024"]


def test_separate_name_columns_are_identity_columns(tmp_path):
    gradebook = "LastName,FirstName,ID,Section,Quiz (1),hw (9)\nPoints Possible,,,,5,10\n"
    export = export_download(tmp_path, "canvas", SCORES, gradebook + "Ito,Ben,4022,A,2,1\n")
    assert read_upload(export)[2] == ["Ito", "Ben", "4022", "A", "10.00"]
    assert export.replaced == ("4022",)


@pytest.mark.parametrize("anonymous_id", ["aB3xZ", "40211"])
def test_an_anonymous_download_is_named_as_the_cause(tmp_path, anonymous_id):
    scores = {f"anon_{anonymous_id}_81_hw.py": 1, "LATE_anon_Qq9k2_82_hw.py": 2}
    with pytest.raises(UsageError, match="anonymous grading"):
        export_download(tmp_path, "canvas", scores, GRADEBOOK)
    assert not (tmp_path / "upload").exists()


def test_team_names_ignore_case_spacing_and_a_final_full_stop(tmp_path):
    teams_path = tmp_path / "teams.csv"
    teams_path.write_bytes(b"Team;ID\nRed team.;40211\n red  TEAM;coh\n;4024\n")
    export = export_download(tmp_path, "canvas", SCORES, GRADEBOOK, teams_path=teams_path)
    assert export.student_ids == {"40211": "40211", "4023": "40211"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (b"Red,40211\nRed,4023\nBlue,4023\n", 'line 4: "4023" is already in another team'),
        (b"Red,999\n", 'line 2: "999" is not one student'),
        (b",40211\n", "puts no student in a team"),
    ],
)
def test_an_unusable_teams_file_is_explained(tmp_path, rows, message):
    teams_path = tmp_path / "teams.csv"
    teams_path.write_bytes(b"team,id\n" + rows)
    with pytest.raises(UsageError, match=message):
        export_download(tmp_path, "canvas", SCORES, GRADEBOOK, teams_path=teams_path)


def test_ambiguity_is_named_as_the_cause_when_nothing_matches(tmp_path):
    with pytest.raises(UsageError, match="40211 has several submissions: S1, apark"):
        export_download(tmp_path, "canvas", {"S1.py": 1, "apark.py": 2}, GRADEBOOK)
