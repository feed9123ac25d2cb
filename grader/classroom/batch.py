"""Grade a class. This is what `grader grade` calls."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from grader.assignment.course import load_for_grading, read_course_exercise
from grader.classroom.executors import GradingExecutor, open_local_executor
from grader.classroom.summary import Summary
from grader.errors import UsageError


def grade(
    name: str,
    submissions: str | os.PathLike[str],
    *,
    course: str | os.PathLike[str] = ".",
    out: str | os.PathLike[str] = "results",
    jobs: int | None = None,
    sandbox: bool = True,
    pictures: bool = False,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Summary:
    """Grade the directory or zip `submissions` into `out`, skipping what is already graded there.

    Raises UsageError for unusable arguments or files.
    """
    course, submissions, out = Path(course), Path(submissions), Path(out)
    if jobs is not None and jobs < 1:
        raise UsageError(f"--jobs must be at least 1, not {jobs}.")
    if submissions.resolve() == out.resolve():
        raise UsageError(f"{out} holds the submissions. Choose another --out.")
    if scheduler and not sandbox:
        raise UsageError("Workers always sandbox student code. Drop --no-sandbox or --scheduler.")
    exercise = read_course_exercise(course, name)
    executor_context: AbstractContextManager[GradingExecutor]
    if scheduler:
        from grader.classroom.cluster import open_cluster_executor

        executor_context = open_cluster_executor(scheduler, jobs)
    else:
        protected_paths = [path.resolve() for path in (course, submissions, out)]
        executor_context = open_local_executor(
            exercise, jobs, sandbox=sandbox, protected_paths=protected_paths
        )
    with executor_context as executor:
        # Imported only now, while the fork server warms up.
        from grader.classroom.batch_run import BatchRun
        from grader.classroom.hashing import compute_configuration_hash
        from grader.classroom.output_directory import open_output_directory
        from grader.lms.download import open_download
        from grader.report.html import preload_templates

        with open_download(submissions, exercise, out) as download:
            assignment = load_for_grading(course, name, exercise)
            configuration_hash = compute_configuration_hash(
                assignment, sandbox=sandbox, pictures=pictures
            )
            preload_templates()
            executor.prepare(assignment, pictures=pictures)
            with open_output_directory(out, create=True) as directory:
                return BatchRun(
                    directory,
                    download,
                    assignment.exercise,
                    stub=_read_stub(course / "exercises" / name / f"{name}.py"),
                    configuration_hash=configuration_hash,
                    executor=executor,
                    progress=progress,
                ).execute()


def _read_stub(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""
