import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.classroom import publisher
from grader.classroom.models import Edit
from grader.classroom.review import workspace as workspace_module
from grader.classroom.review.errors import ConflictError
from grader.classroom.review.staff import open_staff
from grader.classroom.review.workspace import open_workspace
from tests.classroom.factories import CORRECT_SOURCE
from tests.classroom.review.support import apply_override, read_grades, read_score

# Exits with no clean-up, after the commit and before any file is written.
KILLED_EDIT = """
import os, sys, pathlib
from grader.classroom import publisher
from grader.classroom.models import Edit
from grader.classroom.publisher import Publisher
from grader.classroom.review.workspace import open_workspace
with open_workspace(pathlib.Path(sys.argv[1])) as workspace, workspace.open_service() as service:
    Publisher.publish_student = lambda *_, **options: os._exit(9)
    service.overrides.add_bonus("bo", 2, Edit("Sam", "why"), service.get_student("bo").version)
"""


def list_ids(service, **options):
    return [row.id for row in service.list_students(**options).rows]


def test_the_table_is_searched_sorted_and_paged(service):
    apply_override(service, "set_part_score", "di", "double", 4)
    assert list_ids(service, query="LUKASZ, python") == ["Łukasz"]
    assert list_ids(service, query="%") == list_ids(service, query="30") == []
    assert list_ids(service, sort="part:double", descending=True, limit=2) == ["ada", "di"]
    assert list_ids(service, sort="score", offset=3) == ["di", "ada"]
    group = service.get_overview().groups[0]
    assert list_ids(service, subset=group.key) == [example.id for example in group.examples]


def test_the_files_heal_after_a_kill(out):
    assert subprocess.run([sys.executable, "-c", KILLED_EDIT, out], check=False).returncode == 9
    assert read_score(out, "bo") == 20
    with open_workspace(out):
        assert read_score(out, "bo") == 22
    assert not (out / "edited").exists()


@pytest.mark.parametrize("class_size_limit", [1000, 0])
def test_concurrent_edits_are_all_published(workspace, out, monkeypatch, class_size_limit):
    monkeypatch.setattr(workspace_module, "MAX_SYNCHRONOUS_CLASS_SIZE", class_size_limit)

    def add_bonus(index):
        while True:
            with workspace.open_service() as service:
                try:
                    student_id = ("bo", "cy")[index % 2]
                    return apply_override(service, "add_bonus", student_id, 1, edit=Edit("S", "r"))
                except ConflictError:
                    continue

    with ThreadPoolExecutor(8) as executor:
        assert len(set(executor.map(add_bonus, range(16)))) == 16
    if not class_size_limit:
        workspace.flush()
    assert (read_score(out, "bo"), read_score(out, "cy"), workspace.publish_error) == (28, 28, "")


def test_a_run_publishes_the_edits_made_during_it(service, out, grade_again):
    def count_builds():
        return service.get_similarity(lambda _: builds.append(1) or len(builds))

    builds = []
    assert (count_builds(), count_builds()) == (1, 1)
    grade_again(
        {"ed.py": CORRECT_SOURCE, "fay.py": CORRECT_SOURCE + "\n"},
        progress=lambda *_: apply_override(service, "add_bonus", "bo", 1),
    )
    assert (read_score(out, "bo"), read_score(out, "fay"), count_builds()) == (23, 30, 2)
    apply_override(service, "add_bonus", "bo", 1)
    assert count_builds() == 2


def test_an_outdated_report_never_replaces_a_newer_one(workspace, service, out, monkeypatch):
    def render_after_edit(result):
        monkeypatch.undo()
        with workspace.open_service() as other_service:
            apply_override(other_service, "add_bonus", "bo", 2)
        return publisher.render_report(result)

    monkeypatch.setattr(publisher, "render_report", render_after_edit)
    apply_override(service, "add_bonus", "bo", 1)
    assert read_score(out, "bo") == 23


def test_a_file_that_cannot_be_written_loses_no_edit(workspace, service, out):
    (out / "grades.csv").unlink()
    (out / "grades.csv").mkdir()
    apply_override(service, "add_bonus", "bo", 1)
    assert "grades.csv" in workspace.publish_error
    (out / "grades.csv").rmdir()
    workspace.flush()
    assert read_grades(out)["bo"]["score_so_far"] == "21"


def test_revoking_a_member_ends_their_link_and_sessions(service, out):
    link, other_link = service.staff.add_member("Sam"), service.staff.add_member("Kim")
    session, other_session = map(service.staff.create_session, (link, other_link))
    with pytest.raises(ConflictError):
        service.staff.add_member(" sam")
    assert service.staff.create_session(session) is service.staff.get_session_member(link) is None
    stored = b"".join(path.read_bytes() for path in (out / "grader-store").glob("results.*"))
    assert b"Kim" in stored
    assert link.encode() not in stored
    assert session.encode() not in stored

    with open_staff(out) as staff:
        staff.revoke_member("Sam")
        staff.rename_member("Kim", "Kim Lee")
        staff.issue_link("Kim Lee")
        staff.add_member("Sam")
    assert service.staff.create_session(link) is service.staff.create_session(other_link) is None
    assert service.staff.get_session_member(session) is None
    assert service.staff.get_session_member(other_session).name == "Kim Lee"
