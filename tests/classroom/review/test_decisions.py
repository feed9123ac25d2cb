import pytest

import grader
from grader.classroom import batch
from grader.classroom.models import Edit
from grader.classroom.review.errors import ConflictError, NotFoundError
from grader.classroom.service import open_results
from grader.errors import UsageError
from tests.classroom.factories import (
    CORRECT_SOURCE,
    SPEC,
    SQUARES,
    USE_SANDBOX,
    read_published_files,
    write_course,
    write_directory,
)
from tests.classroom.review.support import (
    CLASS_FILES,
    EDIT,
    MANUAL_SPEC,
    add_answer,
    apply_override,
    export_scores,
    read_grades,
    read_score,
    score_essay,
    write_adjustments,
)


def apply_credit(service, score):
    key = service.get_overview().groups[0].key
    preview = service.mistakes.preview_credit(key, "double", score)
    return preview, service.mistakes.apply_credit(key, "double", score, EDIT, preview.version)


def test_every_output_agrees_after_each_edit_and_undo(service, out):
    score_essay(service, "bo", [0, 1])
    edits = [
        ("set_part_score", ("double", 5), 30),
        ("set_part_score", ("double", 10), 35),
        ("add_bonus", (2,), 37),
        ("set_days_late", (2,), 33.5),
        ("add_bonus", (-1,), 32.5),
        ("set_total", (7,), 7),
    ]
    undo_steps, previous = [], 25
    for method_name, arguments, expected in edits:
        undo_steps.append((apply_override(service, method_name, "bo", *arguments), previous))
        assert read_score(out, "bo") == expected
        exported = export_scores(out)  # to Blackboard, which is sent at most the maximum
        assert exported.scores["bo"] == min(expected, 35)
        assert exported.capped == (("bo",) if expected > 35 else ())
        previous = expected
    for decision_id, expected in reversed(undo_steps):
        service.overrides.undo_decision(decision_id, EDIT)
        assert read_score(out, "bo") == expected
    with pytest.raises(ConflictError, match="already been undone"):
        service.overrides.undo_decision(undo_steps[0][0], EDIT)
    entries = [entry for entry in service.get_history("bo") if entry.source == "staff"]
    assert len(entries) == 1 + 2 * len(edits)
    assert {(entry.author, entry.reason) for entry in entries} == {(EDIT.author, EDIT.reason)}


def test_a_total_is_final_although_a_part_is_pending(service, out):
    apply_override(service, "set_total", "cy", 0)
    assert (read_score(out, "cy"), export_scores(out).scores) == (0, {"cy": 0})


def test_students_see_the_comment_and_nothing_private(service, out):
    apply_override(service, "set_part_score", "bo", "double", 5)
    score_essay(service, "bo", [0])
    apply_credit(service, 3)
    files = read_published_files(out)
    assert EDIT.comment.encode() in files["reports/bo.html"]
    for text in (EDIT.author, EDIT.reason):
        assert not [path for path, data in files.items() if text.encode() in data]


@pytest.mark.parametrize(
    ("method_name", "arguments", "edit", "message"),
    [
        ("set_part_score", ("double", 11), EDIT, "from 0 to 10, not 11"),
        ("set_part_score", ("double", float("nan")), EDIT, "not nan"),
        ("set_part_score", ("triple", 1), EDIT, "not one of the parts"),
        ("set_days_late", (-1,), EDIT, "from 0 to"),
        ("choose_attempt", (2,), EDIT, "no graded attempt 2"),
        ("add_bonus", (1,), Edit("Sam", " "), "reason is required"),
        ("add_comment", ("",), Edit("Sam"), "comment is required"),
        ("resolve_flag", ("No such flag.",), EDIT, "no longer has"),
    ],
)
def test_an_invalid_edit_stores_nothing(service, method_name, arguments, edit, message):
    version = service.get_student("bo").version
    with pytest.raises(UsageError, match=message):
        apply_override(service, method_name, "bo", *arguments, edit=edit)
    assert service.get_student("bo").version == version


def test_an_edit_from_an_outdated_page_is_refused(service):
    version = service.get_student("bo").version
    apply_override(service, "add_bonus", "bo", 1)
    with pytest.raises(ConflictError, match="has changed"):
        service.overrides.add_bonus("bo", 1, EDIT, version)
    with pytest.raises(NotFoundError):
        service.overrides.add_bonus("nobody", 1, EDIT, version)


def test_an_override_or_a_resolution_ends_the_review(service, out):
    (flag,) = service.get_student("Łukasz").review_flags
    for method_name, arguments in [("resolve_flag", (flag,)), ("set_part_score", ("double", 4))]:
        decision_id = apply_override(service, method_name, "Łukasz", *arguments)
        assert service.list_students(subset="review").total_count == 0
        service.overrides.undo_decision(decision_id, EDIT)
        assert read_grades(out)["Łukasz"]["needs_a_look"] == flag


def test_the_app_never_overrules_a_row_silently(workspace, out):
    write_adjustments(out, "\nbo,double,4,2,\n")
    with workspace.open_service() as service:
        assert read_score(out, "bo") == 21.6
        for method_name, *arguments in [
            ("set_part_score", "double", 5),
            ("set_days_late", 0),
            ("set_total", 30),
        ]:
            with pytest.raises(ConflictError, match="line 3"):
                apply_override(service, method_name, "bo", *arguments)
        apply_override(service, "set_part_score", "cy", "double", 5)
    write_adjustments(out, "cy,double,2,,\n")
    with workspace.open_service() as service:
        assert (read_score(out, "bo"), read_score(out, "cy")) == (20, 22)
        assert 'overrules "double scored 5"' in read_grades(out)["cy"]["needs_a_look"]
        assert "Line 2: double scored 2" in [e.description for e in service.get_history("cy")]
        assert any("Row removed" in entry.description for entry in service.get_history("bo"))


def test_an_invalid_file_keeps_its_last_valid_rows(workspace, out):
    for rows, message in [
        ("bo,double,4,,", ""),
        ("bo,double,x,,", "line 2"),
        ("bo,double,4,,", ""),
    ]:
        write_adjustments(out, rows)
        with workspace.open_service() as service:
            assert service.get_student("bo").score_so_far == 24
            if not message:
                assert not service.adjustments_error
                continue
            assert message in service.adjustments_error
            with pytest.raises(UsageError, match=r"Nothing was saved.* not a number"):
                apply_override(service, "add_bonus", "bo", 1)


def test_credit_for_a_mistake_matches_its_preview_and_lowers_nothing(service, out):
    apply_override(service, "set_part_score", "cy", "double", 8)
    apply_override(service, "set_days_late", "di", 2)
    preview, decision_id = apply_credit(service, 6)
    totals = {change.id: (change.total_before, change.total_after) for change in preview.changes}
    assert totals == {"bo": (20, 26), "cy": (28, 28), "di": (18, 23.4)}
    assert [read_score(out, id) for id in totals] == [26, 28, 23.4]
    key = service.get_overview().groups[0].key
    with pytest.raises(ConflictError):
        service.mistakes.apply_credit(key, "double", 6, EDIT, preview.version)
    assert apply_credit(service, 3)[0].changed_count == 0
    assert read_score(out, "bo") == 26
    service.overrides.undo_decision(decision_id, EDIT)
    assert [read_score(out, id) for id in totals] == [23, 28, 20.7]


def test_decisions_survive_a_run_and_are_flagged_for_new_work(service, out, grade_again):
    apply_override(service, "set_part_score", "ada", "double", 7)
    apply_override(service, "choose_attempt", "cy", 1)
    apply_credit(service, 6)
    corrected = add_answer(CORRECT_SOURCE, "It grows.")
    files = {f"{id}.py": corrected for id in ("ada", "bo", "cy")} | {"ed.py": SQUARES}
    summary = grade_again(files, pictures=True)  # another configuration, so everyone is regraded
    scores = [read_score(out, id) for id in ("ada", "bo", "cy", "di", "ed")]
    assert scores == [27, 30, 26, 26, 20]
    assert summary.review_flags.keys() == {"ada", "cy", "ed", "Łukasz"}
    assert "The work has changed since" in summary.review_flags["ada"][0]
    assert "Attempt 2 arrived after" in summary.review_flags["cy"][0]
    assert not service.get_student("bo").result.adjustments
    assert any("Attempt 1 regraded" in entry.description for entry in service.get_history("di"))

    assert apply_credit(service, 6)[0].changed_count == 1
    assert (read_score(out, "ed"), read_grades(out)["ed"]["needs_a_look"]) == (26, "")
    assert len(service.get_student("di").result.adjustments) == 1


def test_decisions_are_flagged_when_the_points_change(service, out, grade_again, tmp_path):
    apply_override(service, "set_total", "ada", 35)
    apply_override(service, "set_total", "Łukasz", 20)
    apply_credit(service, 6)
    score_essay(service, "cy", extra_points=5)
    write_adjustments(out, "di,essay,4,,\n")
    export_scores(out)
    spec = MANUAL_SPEC.replace("points: 10", "points: 4").replace("points: 5", "points: 8")
    flags = grade_again(CLASS_FILES, course=write_course(tmp_path / "course", spec)).review_flags
    unfit = "no longer fits the assignment, and is not applied."
    credit_flag = f'"double raised to 6 for a mistake group" {unfit}'
    assert {student_id: set(messages) for student_id, messages in flags.items()} == {
        "ada": {f'"total set to 35" {unfit}'},
        "bo": {credit_flag},
        "cy": {credit_flag, '"essay scored 5" was out of 5, and is now out of 8.'},
        "di": {credit_flag, '"essay scored 4" was out of 5, and is now out of 8.'},
        "Łukasz": {'"total set to 20" was out of 35, and is now out of 32.'},
    }
    assert read_score(out, "ada") == 24
    write_adjustments(out, "di,essay,7,,\n")
    assert export_scores(out).review_flags["di"] == (credit_flag,)


def test_a_fingerprint_covers_the_outputs_of_the_part_alone(tmp_path):
    spec = SPEC + "  label: {points: 1, inputs: {x: [n]}}\n"
    label = "\n\ndef label(x):\n    return f'{len(x)} items'\n"
    correct = CORRECT_SOURCE.replace("np.sum(x)", "np.sum(double(x))") + label
    course = write_directory(
        tmp_path, {"reference/sums/assignment.yaml": spec, "reference/sums/solution.py": correct}
    )
    grader.build("sums", course)
    odd = correct.replace("np.sum(double(x))", "np.sum(np.cos(double(x))) + 123.4")
    files = {
        "ada.py": odd.replace("items", "apples"),
        "bo.py": odd.replace("2 * x", "x * x").replace("items", "plums!"),
    }
    download, out = write_directory(tmp_path / "class", files), tmp_path / "out"
    batch.grade("sums", download, course=course, out=out, sandbox=USE_SANDBOX, jobs=1)
    with open_results(out) as results:
        ada, bo = (view.counted_record.result.parts for view in results.iterate_students())
    assert ada[1].fingerprint == bo[1].fingerprint != ""
    assert ada[2].fingerprint != bo[2].fingerprint
