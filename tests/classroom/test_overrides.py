import pytest
from msgspec.structs import replace

from grader.assignment.records import LatePolicy
from grader.classroom.adjustments_file import read_overrides
from grader.classroom.models import RunRecord
from grader.classroom.overrides import apply_overrides
from grader.errors import UsageError
from grader.results import Adjustment, PartResult, Result
from tests.classroom.factories import write_directory

RUN = RunRecord("hw", "Homework", "b", {"first_part": 10, "second": 20}, LatePolicy(10, 1, 5))
PARTS = (PartResult("first_part", 2, 10, "wrong"), PartResult("second", 20, 20, "passed"))
RESULT = Result("ada", "hw", "Homework", "b", 22, 22, 30, PARTS, False)
HEADER = "id,part,mark,days_late,comment\n"


@pytest.fixture
def load_results(tmp_path):
    def load_results(text, run=RUN, encoding="utf-8"):
        (tmp_path / "adjustments.csv").write_bytes(text.encode(encoding))
        overrides = read_overrides(tmp_path, run, ["ada", "0042", "Bo", "bo", "=x"])
        return {
            id: apply_overrides(RESULT, rows, run.late_policy) for id, rows in overrides.items()
        }

    return load_results


def test_the_penalty_applies_to_the_adjusted_score(load_results):
    result = load_results(
        HEADER + "ada,,,3,Was away\nada,first_part,7.5,,Right idea\nada,,,,See me"
    )["ada"]
    assert (result.score, result.raw_score) == (22, 22)
    assert result.adjustments == (
        Adjustment("first_part scored 7.5 instead of 2", 5.5, "Right idea"),
        Adjustment("Comment", 0, "See me"),
        Adjustment("3 days late", -5.5, "Each day after day 1 costs 10% of the score. Was away"),
    )


@pytest.mark.parametrize(("days", "score"), [(0, 22), (1, 22), (1.5, 20.9), (5, 13.2), (6, 0)])
def test_the_late_policy(load_results, days, score):
    assert load_results(f"{HEADER}ada,,,{days},")["ada"].score == score


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (HEADER + "0042,first_part,7.5,2,Très bien", "utf-8-sig"),
        ("Graded by," + HEADER + "Sam,42.00,first_part,7.5E+00,2.0,Très bien", "utf-8"),
        (
            "Adjustments\r\n\r\nID;Part;Mark;Days Late;Comment\r\n42;First Part;7,5;2;Très bien",
            "utf-8",
        ),
        (
            "comment\tmark\tid\tpart\tdays late\n\t\t\nTrès bien\t7.50\t 0042 \tfirst_part\t2",
            "utf-16",
        ),
        (
            'sep=,\nid,name,part,mark,days_late,comment,\r0042,X,first_part,"7,5",2,Très bien,',
            "utf-8",
        ),
    ],
)
def test_the_file_as_people_save_it(load_results, text, encoding):
    result = load_results(text, encoding=encoding)["0042"]
    assert (result.score, result.adjustments[0].reason) == (24.75, "Très bien")


def test_an_id_copied_from_grades_csv(load_results):
    assert list(load_results(HEADER + "'=x,,,,hello")) == ["=x"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("adda,second,1,,", 'line 2: no student has the id "adda". Did you mean ada?'),
        ("0043,second,1,,", "Only work that was handed in"),
        ("ada,second,+5,,", "adds nothing"),
        ("BO,second,1,,", "could be Bo or bo"),
        ("1.23E+11,second,1,,", "rounded an id"),
        ("ada,secnod,1,,", 'no part "secnod". Did you mean second?'),
        ("ada,,1,,", "a score needs a part"),
        ("ada,second,21,,", "from 0 to 20, not 21"),
        ("ada,second,nan,,", "is not a number"),
        ('ada,second,"1,500",,', "thousands or decimals"),
        ("ada,,,-1,", "cannot be -1"),
        ("ada,second,1,,\n\nada,second,2,,", "line 4: line 2 already scores"),
        ("ada,,,1,\nada,,,2,", "other days late"),
        ("ada,second,7,5,,Good", "column with no name"),
        ('ada,,,,"Good\nbo,second,1,,', "quotation mark"),
    ],
)
def test_a_bad_row_is_named(load_results, rows, message):
    with pytest.raises(UsageError) as error:
        load_results(HEADER + rows)
    assert message in str(error.value)


def test_other_errors_are_named(load_results):
    with pytest.raises(UsageError, match="has no late policy"):
        load_results(HEADER + "ada,,,2,", replace(RUN, late_policy=None))
    with pytest.raises(UsageError, match='"bonus" is not one of the columns'):
        load_results("id,bonus\nada,2")
    with pytest.raises(UsageError, match="line 2 chooses another attempt of ada"):
        load_results("id,attempt\nada,1\nada,2")
    for attempt in ("0", "1.5", "-1"):
        with pytest.raises(UsageError, match="attempt must be a whole number"):
            load_results(f"id,attempt\nada,{attempt}")
    with pytest.raises(UsageError, match="CSV UTF-8"):
        load_results(HEADER + "ada,,,,Très bien", encoding="cp1252")
    with pytest.raises(UsageError, match="no header row"):
        load_results("ada,second,1,,")


def test_a_row_scores_the_part_that_it_names_most_exactly(tmp_path):
    def read_part(typed_part):
        write_directory(tmp_path, {"adjustments.csv": f"id,part,mark\nada,{typed_part},1\n"})
        run = RunRecord("sums", "Sums", "build", dict.fromkeys(["q1_1", "q11", "X", "x"], 1))
        return read_overrides(tmp_path, run, ["ada"])["ada"][0].part

    assert list(map(read_part, ["q11", "Q11", "q1_1", "x"])) == ["q11", "q11", "q1_1", "x"]
    with pytest.raises(UsageError, match="could be q1_1 or q11"):
        read_part("Q1.1")
