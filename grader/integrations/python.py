"""`grader.check`, for scripts and notebooks."""

import os
from pathlib import Path

from grader.errors import UsageError
from grader.integrations import jupyter
from grader.results import Result
from grader.student.check import Checker, get_submission_id
from grader.student.locate import locate_submission
from grader.student.reading import read_submission
from grader.student.saving import require_safe_output, save_result


def check(
    path: str | Path | None = None,
    assignment: str | None = None,
    *,
    part: str | None = None,
    report: str | Path | None = None,
) -> Result:
    """Check the file, directory or zip at `path` against the public cases of `assignment`.

    With no `path`, check the current directory or, in a notebook, the cells run so far.
    `part` restricts the check to one function. `report` is the path of an HTML report to write.
    """
    if not isinstance(path, str | os.PathLike | None):
        raise UsageError('check takes a path. For one function, write grader.check(part="NAME").')
    report_path = Path(report) if report else None
    require_safe_output(Path(path or "."), report_path)
    if session := jupyter.get_notebook_session():
        result = session.check(path, assignment, part)
    else:
        submission_path, exercise_directory = locate_submission(Path(path or "."), assignment)
        with Checker.for_exercise(exercise_directory) as checker:
            result = checker.check(
                read_submission(submission_path), get_submission_id(submission_path), part
            ).result
    save_result(result, report_path)
    return result
