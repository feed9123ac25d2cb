"""Copies an exercise into a student's working directory."""

import os
from pathlib import Path
from typing import NamedTuple

from grader.assignment import course
from grader.assignment.records import Exercise
from grader.errors import UsageError
from grader.student.course_files import copy_course_files
from grader.student.locate import find_original_exercise, is_exercise, read_exercise_name


class StartedExercise(NamedTuple):
    folder: Path
    preserved_files: list[Path]  # they existed already, and may contain the student's code
    refreshed: bool = True  # False if there is no other copy of the exercise to take cases from


def exercises() -> list[Exercise]:
    """Return the exercises in the current directory, in its course, and in this package."""
    directories = course.find_exercise_directories(*filter(read_exercise_name, [Path()]))
    return [course.read_exercise(directory) for directory in directories.values()]


def start(name: str, folder: str | Path | None = None) -> StartedExercise:
    """Copy the exercise `name` into `folder`. A repeated call refreshes only the cases."""
    target = Path(folder) if folder else Path() if _is_started(Path(), name) else Path(name)
    if target.exists() and not target.is_dir():
        raise UsageError(f"{target} is a file. Name a directory to start {name} in.")
    student_filenames = (f"{name}.py", f"{name}.ipynb", "README.md")
    is_started = _is_started(target, name)
    source = find_original_exercise(name, target) if name.isidentifier() else None
    if is_started and not source:
        _require_intact_cases(target, name)
        student_files = (target / filename for filename in student_filenames)
        return StartedExercise(target, list(filter(Path.exists, student_files)), refreshed=False)
    source = source or course.find_exercise(name, *filter(read_exercise_name, [Path()]))
    course.require_current(source)
    public_files = course.read_public_files(source)
    if not is_started:
        _require_no_conflicts(target, public_files)

    target.mkdir(parents=True, exist_ok=True)
    for filename, data in public_files.items():
        (target / filename).write_bytes(data)
    copy_course_files(course.read_exercise(source), source, target)
    preserved_files = []
    for filename in student_filenames:
        if os.path.lexists(target / filename):
            preserved_files.append(target / filename)
        elif (source / filename).is_file():
            (target / filename).write_bytes((source / filename).read_bytes())
    return StartedExercise(target, preserved_files)


def _is_started(directory: Path, name: str) -> bool:
    """Whether the exercise `name` was started in `directory`, even if its cases are damaged."""
    if not directory.is_dir():
        return False
    if existing_name := read_exercise_name(directory):
        return existing_name == name
    has_submission = any((directory / f"{name}{suffix}").is_file() for suffix in (".py", ".ipynb"))
    return has_submission and (is_exercise(directory) or (directory / course.CASES_FILE).is_file())


def _require_no_conflicts(target: Path, public_files: dict[str, bytes]) -> None:
    if existing_name := read_exercise_name(target):
        raise UsageError(f"{target} holds the exercise {existing_name}. Name another directory.")
    for name, data in public_files.items():
        if os.path.lexists(file := target / name) and file.read_bytes() != data:
            raise UsageError(
                f"The exercise has its own {name}. Move {file}, or name another directory."
            )


def _require_intact_cases(directory: Path, name: str) -> None:
    try:
        course.read_exercise(directory)
        course.load_for_checking(directory)
    except (UsageError, FileNotFoundError):
        raise UsageError(
            f"The cases of {name} are damaged, and it is not installed with the grader. Copy "
            f"{course.EXERCISE_FILE} and {course.CASES_FILE} from your course's download again."
        ) from None
