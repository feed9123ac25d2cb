import pytest

from grader.errors import UsageError
from tests.lms.factories import export_download, get_skip_reasons, read_feedback, read_upload

ENGLISH_HEADER = (
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,"
    "Last modified (grade),Feedback comments\n"
)
ENGLISH_WORKSHEET = ENGLISH_HEADER + (
    "Participant 11,Ada Park,a@example.edu,Submitted,Red,,100.00,Yes,-,\n"
    "Participant 12,Ben Ito,b@example.edu,Submitted,Red,,100.00,Yes,-,\n"
    "Participant 13,Cy Oh,c@example.edu,Submitted,Blue,,100.00,Yes,-,\n"
)
GERMAN_WORKSHEET = """\
ID,Name,E-Mail-Adresse,Status,Gruppe,Bewerter/in,Bewertung,Bestwertung,Änderbar,Zuletzt geändert
Teilnehmer/in11,Ada Park,a@example.edu,Abgegeben,Red,Cy Oh,,"100,00",Ja,-
Teilnehmer/in12,Ben Ito,b@example.edu,Abgegeben,Red,Cy Oh,,"100,00",Ja,-
Teilnehmer/in13,Cy Oh,c@example.edu,Abgegeben,Blue,,,"100,00",Ja,-
"""
WORKSHEETS = pytest.mark.parametrize(
    ("worksheet", "column_name"),
    [(ENGLISH_WORKSHEET, None), (GERMAN_WORKSHEET, "Bewertung")],
    ids=["english", "german"],
)
INDIVIDUAL_WORKSHEET = """\
Identifier,Full name,Online text,Grade,Maximum grade,Grade can be changed,Feedback comments
Participant 11,Ada Park,{online_text},,2.50,Yes,"1,2"
Participant 13,Cy Oh,,1.00,2.50,Yes,
"""


def build_scores(**scores_by_prefix):
    return {
        f"{prefix.replace('_', ' ', prefix.count('_') - 1)}_assignsubmission_file/hw.py": score
        for prefix, score in scores_by_prefix.items()
    }


@WORKSHEETS
def test_each_group_gets_its_score_and_one_report_under_its_own_id(
    tmp_path, worksheet, column_name
):
    scores = build_scores(Red_13=10, Blue_11=5)  # each id is also a member of the other group
    export = export_download(tmp_path, "moodle", scores, worksheet, column_name=column_name)
    assert export.scores == {"11": 100, "12": 100, "13": 50}
    (red_name, red_report), (blue_name, blue_report) = read_feedback(export)
    assert red_name == "Red_13_assignsubmission_file/feedback.html"
    assert blue_name == "Blue_11_assignsubmission_file/feedback.html"
    assert "Report on 13" in red_report
    assert "Report on 11" in blue_report


@WORKSHEETS
def test_a_group_without_a_known_id_gets_no_feedback_file(tmp_path, worksheet, column_name):
    export = export_download(tmp_path, "moodle", {"Red.py": 1}, worksheet, column_name=column_name)
    assert export.scores == {"11": 10, "12": 10}
    assert (export.feedback, export.without_feedback) == (None, ("11", "12"))


@WORKSHEETS
def test_a_locked_grade_is_listed_and_unchanged(tmp_path, worksheet, column_name):
    worksheet = worksheet.replace(",Yes,", ",No,", 1).replace(",Ja,", ",Nein,", 1)
    scores = build_scores(Red_1=10, Blue_2=5)
    export = export_download(tmp_path, "moodle", scores, worksheet, column_name=column_name)
    assert export.scores == {"12": 100, "13": 50}
    assert "is locked" in get_skip_reasons(export)["11"]
    header, locked_row, *_ = read_upload(export)
    assert locked_row[header.index(export.column)] == ""


@pytest.mark.parametrize("scores", [build_scores(Cy_Oh_13=5), {"Cy Oh.py": 5}])
def test_a_participant_who_is_also_a_marker_is_not_a_group(tmp_path, scores):
    export = export_download(tmp_path, "moodle", scores, GERMAN_WORKSHEET, column_name="Bewertung")
    assert export.scores == {"13": 50}
    assert read_upload(export)[3][6] == "50,00"


def test_a_group_id_is_never_taken_for_a_participant_id(tmp_path):
    with pytest.raises(UsageError, match="Group submissions need its Group column"):
        export_download(tmp_path, "moodle", build_scores(Red_13=10), INDIVIDUAL_WORKSHEET)


def test_blind_marking_in_another_language(tmp_path):
    worksheet = "ID,Status,Bewertung,Bestwertung\nTeilnehmer/in11,Abgegeben,,10\n"
    scores = build_scores(Teilnehmerin_11=4)
    export = export_download(tmp_path, "moodle", scores, worksheet, column_name="Bewertung")
    assert export.scores == {"11": 4}


@pytest.mark.parametrize("length", [0, 300_000])
def test_other_cells_are_kept_and_do_not_set_the_decimal_separator(tmp_path, length):
    worksheet = INDIVIDUAL_WORKSHEET.format(online_text="x" * length)
    export = export_download(tmp_path, "moodle", build_scores(Ada_Park_11=5), worksheet)
    assert export.gradebook.read_bytes() == worksheet.replace(",,2.50", ",1.25,2.50").encode()
