"""The self-check inside Jupyter and Colab."""

import atexit
import html
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from grader.assignment import course
from grader.assignment.embedded_cases import unpack_files
from grader.assignment.provenance import CHECK_RECORD_KEY, CheckRecord
from grader.assignment.versions import get_installed_versions
from grader.errors import UsageError
from grader.integrations.cells import build_notebook
from grader.integrations.saved_notebook import add_saved_answers, find_saved_notebook
from grader.results import Note, Result
from grader.student.check import Checker, get_submission_id
from grader.student.course_files import copy_course_files, locate_course_files
from grader.student.locate import (
    identify_exercise,
    is_exercise,
    locate_submission,
    read_exercise_name,
)
from grader.student.reading import read_submission, read_with_dependencies
from grader.submission.records import Upload

_IFRAME_TEMPLATE = (
    '<iframe title="Self-check report" sandbox srcdoc="{}" '
    'style="width: 100%; height: 36rem; border: 1px solid #8885; border-radius: 8px; '
    'box-sizing: border-box; resize: vertical"></iframe>'
)
_CELL_NUMBERS_NOTE = Note(
    "cell_numbers", "Cells are numbered in execution order: cell 7 shows [7]."
)


class _DisplayedResult(Result, frozen=True):
    def _ipython_display_(self) -> None:
        """Display nothing: `check` has published the report already."""


class _SingleLineError(UsageError):
    def _render_traceback_(self) -> list[str]:
        return [f"Error: {self}"]


@contextmanager
def _suppress_tracebacks() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise _SingleLineError(str(error)) from None


class NotebookSession:
    """The state that persists between checks in one kernel."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._cell_ids: dict[int, str] = {}
        self._embedded_files: dict[str, bytes] = {}
        self._embedded_exercise_name = ""
        self._cached_checker: tuple[dict[str, bytes], Checker] | None = None
        shell.events.register("pre_run_cell", self._record_cell_id)
        atexit.register(self._close_checker)

    def _get_history(self) -> list[str]:
        return list(self._shell.history_manager.input_hist_raw[1:])

    def _record_cell_id(self, info: Any) -> None:
        if info.store_history and (cell_id := getattr(info, "cell_id", None)):
            self._cell_ids[len(self._get_history()) + 1] = cell_id

    def load_embedded_cases(self, packed_cases: str) -> None:
        with _suppress_tracebacks():
            files = unpack_files(packed_cases)
            exercise = course.parse_assignment(files).exercise
            self._embedded_exercise_name, self._embedded_files = exercise.name, files
            missing_files = {n: sha for n, sha in exercise.files.items() if not Path(n).exists()}
            for name in missing_files.keys() & files.keys():
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                Path(name).write_bytes(files[name])
            if missing_files and (source := course.find_exercise_directories().get(exercise.name)):
                copy_course_files(replace(exercise, files=missing_files), source, Path())

    def check(self, path: str | Path | None, assignment: str | None, part: str | None) -> Result:
        from grader.report.html import render_report
        from grader.report.terminal import render_terminal

        if isinstance(path, str) and not assignment and self._is_exercise_name(path):
            path, assignment = None, path
        with _suppress_tracebacks():
            if path:
                submission_path, directory = locate_submission(Path(path), assignment)
                upload = read_submission(submission_path)
                submission_id = get_submission_id(submission_path)
                checker = self._get_directory_checker(directory)
            else:
                upload = read_with_dependencies(
                    build_notebook(self._get_history(), self._cell_ids), Path()
                )
                submission_id = "this notebook"
                checker = self._get_notebook_checker(upload, assignment)
            grading_record = checker.check(upload, submission_id, part)
        result = grading_record.result
        if not path and checker.assignment.exercise.manual_parts:
            saved_path = find_saved_notebook(self._shell.user_ns, result.assignment)
            result = add_saved_answers(result, checker.assignment.exercise, saved_path)
        if not (path or result.passed):
            result = replace(result, notes=(*result.notes, _CELL_NUMBERS_NOTE))
        sys.stderr.write(grading_record.traceback)
        iframe = _IFRAME_TEMPLATE.format(html.escape(render_report(result, srcdoc=True)))
        check_record = CheckRecord(
            format=1,
            assignment=result.assignment,
            build=result.build,
            versions=get_installed_versions(checker.assignment.exercise.packages),
            passed_parts=tuple(
                part_result.name for part_result in result.parts if part_result.verdict == "passed"
            ),
        )
        self._shell.display_pub.publish(
            {"text/html": iframe, "text/plain": render_terminal(result)},
            metadata={} if path else {CHECK_RECORD_KEY: msgspec.to_builtins(check_record)},
        )
        return _DisplayedResult(**asdict(result))

    def _is_exercise_name(self, argument: str) -> bool:
        """Whether `argument` names an exercise. For a directory, pass a Path or "./NAME"."""
        return (
            argument == self._embedded_exercise_name
            or argument in course.find_exercise_directories(*filter(read_exercise_name, [Path()]))
        )

    def _get_notebook_checker(self, upload: Upload, assignment: str | None) -> Checker:
        current_directory, name = Path(), assignment or self._embedded_exercise_name
        # Prefer the directory's cases: `grader start` refreshes those, and not the notebook's.
        if (
            name
            and name == self._embedded_exercise_name
            and read_exercise_name(current_directory) != name
        ):
            embedded_assignment = course.parse_assignment(self._embedded_files)
            return self._get_or_create_checker(
                self._embedded_files,
                lambda: Checker(
                    embedded_assignment.exercise.preload,
                    lambda: locate_course_files(embedded_assignment, current_directory),
                ),
            )
        if name:
            return self._get_directory_checker(course.find_exercise(name, current_directory))
        if is_exercise(current_directory):
            return self._get_directory_checker(current_directory)
        return self._get_directory_checker(
            identify_exercise(upload, "", (), 'this is. Call grader.check("NAME")')
        )

    def _get_directory_checker(self, directory: Path) -> Checker:
        course.require_current(directory)
        return self._get_or_create_checker(
            course.read_public_files(directory), lambda: Checker.for_exercise(directory)
        )

    def _get_or_create_checker(
        self, public_files: dict[str, bytes], create_checker: Callable[[], Checker]
    ) -> Checker:
        if not self._cached_checker or self._cached_checker[0] != public_files:
            self._close_checker()
            self._cached_checker = public_files, create_checker()
        return self._cached_checker[1]

    def _close_checker(self) -> None:
        if self._cached_checker:
            self._cached_checker[1].close()
        self._cached_checker = None


_get_session = cache(NotebookSession)


def get_notebook_session() -> NotebookSession | None:
    """Return the running kernel's session, or None outside a kernel."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return _get_session(shell) if hasattr(shell, "kernel") else None


def use_cases(packed: str) -> None:
    """Make `grader.check()` use `packed`, the cases embedded in an exercise's notebook."""
    if session := get_notebook_session():
        session.load_embedded_cases(packed)
