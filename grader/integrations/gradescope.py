"""Grades the submission in a Gradescope container, for the `run_autograder` script."""

import json
import math
import stat
import sys
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from grader.assignment import course
from grader.assignment.records import Assignment
from grader.classroom.models import ScoreOverride
from grader.classroom.overrides import apply_overrides
from grader.errors import UsageError
from grader.pipeline import grade_submission
from grader.report.terminal import explain_part, render_terminal
from grader.results import Result
from grader.sandbox.pool import WorkerPool
from grader.submission.files.upload import read_path
from grader.submission.records import File, Upload

_RUNTIME_DIRECTORY = "runtime"  # where setup.sh puts Python


class _AssignmentDates(Struct):
    due_date: datetime | None = None


class _User(Struct):
    assignment: _AssignmentDates | None = None  # with this student's extension


class _Metadata(Struct):
    created_at: datetime | None = None
    assignment: _AssignmentDates | None = None
    users: list[_User] = []

    @property
    def days_late(self) -> int:
        """A partial day counts as one. A team has the latest of its members' due dates."""
        dates = [user.assignment or self.assignment for user in self.users] or [self.assignment]
        due_dates = [entry.due_date for entry in dates if entry and entry.due_date]
        if not (due_dates and self.created_at):
            return 0
        return max(0, math.ceil((self.created_at - max(due_dates)) / timedelta(days=1)))


def _restrict_permissions(root: Path) -> list[Path]:
    """Make the entries of `root`, except the runtime, owner-only, and return them.

    Without Landlock, student code runs as another user, and only file permissions restrict it.
    """
    root.chmod(0o711)
    protected_paths = [
        path for path in root.iterdir() if path.name != _RUNTIME_DIRECTORY and not path.is_symlink()
    ]
    for path in protected_paths:
        path.chmod(path.stat().st_mode & stat.S_IRWXU)
    return protected_paths


def _grade(root: Path, assignment: Assignment, upload: Upload) -> Result:
    with WorkerPool(
        assignment.exercise.preload, protect=_restrict_permissions(root)
    ) as worker_pool:
        worker_pool.wait_ready()
        record = grade_submission(assignment, upload, worker_pool, id="submission")
    if record.result.grader_failed:
        raise UsageError(f"The grader itself failed.\n{record.traceback}")
    return record.result


def _build_results_json(result: Result) -> dict[str, Any]:
    tests = [
        {
            "name": part.name,
            "score": part.score,
            "max_score": part.max_score,
            "status": "passed" if part.verdict == "passed" else "failed",
            "output": explain_part(result, part),
            "output_format": "text",
        }
        for part in result.parts
        if not part.is_manual  # Gradescope adds the points of its own manual questions
    ]
    return {
        "score": result.score,
        "output": render_terminal(result),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    }


def run_autograder(root: Path, name: str) -> None:
    """Grade the submission in `root` against the assignment `name`, and write results.json.

    A grader error leaves no results file, which Gradescope shows as an error.
    """
    results_path = root / "results" / "results.json"
    results_path.parent.mkdir(exist_ok=True)
    results_path.unlink(missing_ok=True)
    assignment = course.load_for_grading(root / "source", name)
    result = _grade(root, assignment, read_path(root / "submission"))
    if policy := assignment.exercise.late:
        metadata = (root / "submission_metadata.json").read_bytes()
        days_late = msgspec.json.decode(metadata, type=_Metadata).days_late
        result = apply_overrides(result, [ScoreOverride(days_late=days_late)], policy)
    results_path.write_text(json.dumps(_build_results_json(result), indent=1), encoding="utf-8")


def run_smoke_test(root: Path, name: str) -> None:
    """Fail the image build unless the reference solution of `name` gets the full score."""
    assignment = course.load_for_grading(root / "source", name)
    solution = File(course.SOLUTION_FILE, (assignment.solution or "").encode())
    result = _grade(root, assignment, Upload((solution,)))
    if not result.passed:
        raise UsageError(f"The solution does not pass here.\n{render_terminal(result)}")
    print(f"The autograder for {name} is ready.")


if __name__ == "__main__":
    step, root_directory, assignment_name = sys.argv[1:]
    try:
        {"run": run_autograder, "smoke-test": run_smoke_test}[step](
            Path(root_directory), assignment_name
        )
    except UsageError as error:
        sys.exit(f"No score was given. {error}")
