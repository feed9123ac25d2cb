import pytest

from grader.assignment.records import ManualPart
from grader.classroom.manual_parts import seed_rubrics
from grader.classroom.review import rubrics
from grader.classroom.review.errors import ConflictError
from grader.classroom.terminal import format_export_summary, format_grading_summary
from grader.errors import UsageError
from tests.classroom.factories import CORRECT_SOURCE, SQUARES
from tests.classroom.review.support import (
    EDIT,
    add_answer,
    export_scores,
    read_grades,
    read_score,
    score_essay,
    write_adjustments,
)


def list_items(service):
    return [(item.description, item.points) for item in service.rubrics.list_items("essay")]


def test_a_pending_part_is_never_a_zero(service, out):
    row = read_grades(out)["di"]
    columns = ("score", "raw_score", "essay", "total", "score_so_far", "pending_points")
    assert [row[column] for column in columns] == ["", "", "", "20", "20", "5"]
    with pytest.raises(UsageError, match="every student has a manual part pending"):
        export_scores(out)

    score_essay(service, "ada", [0])
    overview = service.get_overview()
    assert (overview.pending_count, overview.max_score, overview.mean) == (3, 30, 22)
    exported = export_scores(out)
    assert exported.scores == {"ada": 33, "bo": 23}
    assert "cy has a manual part pending" in format_export_summary(exported)
    assert "cy,0" not in exported.gradebook.read_text()


def test_adjustments_csv_scores_a_manual_part(workspace, out):
    write_adjustments(out, "cy,essay,4,,Nearly\n")
    assert export_scores(out).scores == {"cy": 24}
    assert (read_score(out, "cy"), read_grades(out)["cy"]["essay"]) == (24, "4")
    with workspace.open_service() as service:
        assert service.rubrics.get_progress("essay").scored_student_count == 1


def test_identical_answers_are_scored_once(service, out):
    assert service.rubrics.get_answer("essay", "blank").student_count == 2
    score_essay(service, "di")
    decision_id = score_essay(service, "ada", [0, 1, 2])
    assert [read_score(out, id) for id in ("ada", "bo", "cy", "di")] == [34, 24, 20, 20]
    assert read_grades(out)["di"]["score"] == "20"
    progress = service.rubrics.get_progress("essay")
    assert (progress.scored_answer_count, progress.answer_count) == (2, 3)
    assert (progress.scored_student_count, progress.student_count) == (4, 5)
    assert {row.score for row in service.rubrics.list_answers("essay")} == {0, 4, None}

    service.overrides.undo_decision(decision_id, EDIT)
    assert read_grades(out)["bo"]["score"] == ""
    assert service.rubrics.get_progress("essay").scored_student_count == 2


@pytest.mark.parametrize(("indices", "extra_points", "expected"), [([2], 0, 20), ([0, 1], 2, 25)])
def test_a_score_is_clamped(service, out, indices, extra_points, expected):
    score_essay(service, "cy", indices, extra_points)
    assert read_score(out, "cy") == expected


def test_changing_an_item_updates_everyone_who_has_it(service, out):
    score_essay(service, "ada", [0])
    score_essay(service, "cy", [1])
    item = service.rubrics.list_items("essay")[0]
    assert list(service.rubrics.count_item_uses("essay").values()) == [2, 1, 0]
    service.rubrics.update_item(item.id, "Names it", 1.5, "Sam", item.version)
    assert [read_score(out, id) for id in ("ada", "bo", "cy")] == [31.5, 21.5, 22]
    assert any('to "Names it" (+1.5)' in e.description for e in service.get_history("bo"))
    with pytest.raises(ConflictError):
        service.rubrics.remove_item(item.id, "Kim", item.version)
    service.rubrics.remove_item(item.id, "Kim", service.rubrics.list_items("essay")[0].version)
    assert read_grades(out)["bo"]["score"] == "20"


def test_graders_get_different_answers_and_overwrite_nothing_unseen(service, monkeypatch):
    queue = service.rubrics
    keys = [queue.claim_answer("essay", name) for name in ("Sam Staff", "Kim", "Lee", "Max")]
    assert (len(set(keys[:3])), keys[3]) == (3, None)
    assert queue.claim_answer("essay", "Kim") == keys[1]

    seen = queue.get_answer("essay", keys[0])
    options = {"item_ids": [], "edit": EDIT, "version": seen.version}
    queue.score_answer("essay", keys[0], **options)
    with pytest.raises(ConflictError, match="has changed"):
        queue.score_answer("essay", keys[0], extra_points=1, **options)

    assert queue.claim_answer("essay", "Sam Staff") is None
    monkeypatch.setattr(rubrics, "LEASE_SECONDS", -1)
    queue.claim_answer("essay", "Lee")
    assert queue.claim_answer("essay", "Sam Staff") == keys[2]
    queue.score_answer("essay", keys[2], **options)
    assert queue.get_previous_answer("essay", "Sam Staff") == keys[2]
    assert queue.get_previous_answer("essay", "Sam Staff", keys[2]) == keys[0]
    assert queue.get_previous_answer("essay", "Sam Staff", keys[0]) is None


def test_skipping_visits_every_answer(service):
    keys = [service.rubrics.claim_answer("essay", "Kim")]
    for _ in range(3):
        keys.append(service.rubrics.claim_answer("essay", "Kim", after=keys[-1]))
    assert (len(set(keys)), keys[3]) == (3, keys[0])


def test_a_score_belongs_to_the_answer(service, out, grade_again):
    score_essay(service, "ada", [0])
    item = service.rubrics.list_items("essay")[0]
    service.rubrics.update_item(item.id, item.description, 4, "Sam", item.version)
    summary = grade_again(
        {
            "ada.py": add_answer(CORRECT_SOURCE, "I changed my mind."),
            "bo.py": add_answer(CORRECT_SOURCE, "Each term is positive."),
            "ed.py": add_answer(SQUARES, "Each term is positive."),
        }
    )
    assert [summary.scores[id] for id in ("ada", "bo", "ed")] == [None, 34, 24]
    assert (summary.pending["ada"], summary.grader_errors) == (30, [])
    assert "Pending: 4 students" in format_grading_summary(summary)


def test_seeding_follows_the_assignment_and_keeps_staff_edits(service):
    store, queue = service.results.store, service.rubrics
    cause, _, length = queue.list_items("essay")
    queue.update_item(cause.id, "Names it", 2.5, "Sam", cause.version)
    queue.remove_item(length.id, "Sam", length.version)
    queue.add_item("essay", "Clear", 1, "Sam")
    rubric = {"Names the cause": 1, "Gives an example": 1, "Too long": -2, "Clear": 2, "New": 1}
    for _ in range(2):
        seed_rubrics(store, [ManualPart("essay", 5, rubric=rubric)])
    assert list_items(service) == [
        ("Names it", 2.5),
        ("Gives an example", 1),
        ("Clear", 1),
        ("New", 1),
    ]
    score_essay(service, "cy", [1])
    seed_rubrics(store, [ManualPart("essay", 5)])
    assert list_items(service) == [("Names it", 2.5), ("Gives an example", 1), ("Clear", 1)]


def test_a_rubric_of_deductions_gets_starting_points(service):
    seed_rubrics(service.results.store, [ManualPart("essay", 5, rubric={"Too long": -1})])
    assert list_items(service) == [("Too long", -1), ("Starting points", 5)]


def test_a_row_replaces_the_rubric_score_of_a_shared_answer(service, out):
    score_essay(service, "ada", [0])
    write_adjustments(out, "bo,essay,1,,\n")
    assert export_scores(out).scores == {"ada": 33, "bo": 21}
    row = read_grades(out)["bo"]
    assert (row["essay"], row["raw_score"], row["adjustments"]) == ("1", "21", "")
    assert "Names the cause" not in (out / row["report"]).read_text(encoding="utf-8")


def test_a_resubmission_that_adds_or_drops_an_answer_is_flagged(out, grade_again):
    write_adjustments(out, "di,essay,0,,\nbo,essay,3,,\n")
    files = {
        "di.py": add_answer(SQUARES, "It grows."),
        "bo.py": add_answer(CORRECT_SOURCE, "Each term is positive."),
        "cy.py": CORRECT_SOURCE,
    }
    flags = grade_again(files).review_flags
    assert flags["di"] == ("essay was scored 0 for another answer than this one.",)
    assert flags["cy"] == ("essay is answered in attempt 1, and not in attempt 2, which counts.",)
    assert "bo" not in flags
    write_adjustments(out, "di,essay,2,,\ncy,essay,2,,\n")
    assert not {"di", "cy"} & export_scores(out).review_flags.keys()


def test_answers_in_a_document_are_not_scored_as_blank(service, out, grade_again):
    score_essay(service, "di")
    grade_again({"ed/sums.py": SQUARES, "ed/answers.txt": "It grows.", "fay.py": SQUARES})
    grades = read_grades(out)
    assert (grades["ed"]["essay"], grades["fay"]["essay"]) == ("", "0")
