"""The student's copies of the course's data files and support modules."""

import os
import shutil
from pathlib import Path

from msgspec.structs import replace

from grader.assignment import course
from grader.assignment.records import Assignment, Exercise
from grader.student.locate import find_original_exercise


def copy_course_files(exercise: Exercise, source: Path, target: Path) -> None:
    """Copy `exercise.files` from `source`. A copy in `target` that differs is renamed, and kept."""
    for name, checksum in exercise.files.items():
        path = target / name
        if course.is_intact_file(path, checksum) or not (source / name).is_file():
            continue
        backup = path
        while os.path.lexists(backup):
            backup = backup.with_name(f"{backup.name}.bak")
        if backup != path:
            path.rename(backup)
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, path)


def locate_course_files(assignment: Assignment, directory: Path) -> Assignment:
    """`assignment` with the files in `directory` or, if those were edited, the original ones."""
    exercise = assignment.exercise
    if not exercise.files:
        return assignment
    for candidate in filter(None, [directory, find_original_exercise(exercise.name, directory)]):
        if all(course.is_intact_file(candidate / n, sha) for n, sha in exercise.files.items()):
            return replace(assignment, files_directory=str(candidate.resolve()))
    for name, checksum in exercise.files.items():
        course.require_intact_file(directory / name, checksum)
    return assignment
