"""Finds the exercise that a submission belongs to."""

import re
from contextlib import suppress
from pathlib import Path

from grader.assignment import course
from grader.errors import UsageError, format_suggestion
from grader.submission.files.filenames import is_code
from grader.submission.records import Upload, normalise_identifier


def locate_submission(path: Path, assignment: str | None) -> tuple[Path, Path]:
    """Return the submission at or below `path`, and its exercise directory."""
    if not path.exists():
        sibling_names = (
            [entry.name for entry in path.parent.glob("*")] if path.parent.is_dir() else []
        )
        raise UsageError(
            f"There is no file or directory {path}.{format_suggestion(path.name, sibling_names)}"
        )
    started_directories = [] if is_exercise(path) else _list_started_exercises(path, assignment)
    is_course = bool(course.list_reference_names(path))
    if len(started_directories) > 1:
        raise UsageError(f"Say which one to check, as in: grader check {started_directories[0]}")
    if started_directories and (
        is_course or not any(is_code(entry.name) for entry in path.iterdir())
    ):
        return started_directories[0], started_directories[0]
    if is_course:  # otherwise its reference solutions would be checked as the submission
        raise UsageError("This directory is a course. Name the file to check, or run grader start.")
    base_directory = path if path.is_dir() else path.parent
    if assignment:
        return path, course.find_exercise(assignment, base_directory, *started_directories, Path())
    if is_exercise(base_directory):
        return path, base_directory

    from grader.student.reading import read_submission

    path_description = "this directory" if path == Path() else str(path)
    upload = read_submission(path)
    if (
        path.is_dir()
        and not upload.rejection_reason
        and not any(is_code(file.name) for file in upload.files)
    ):
        raise UsageError(
            f"There is no Python file or notebook in {path_description}. See: grader start -h"
        )
    search_directories = (*started_directories, Path())
    return path, identify_exercise(
        upload,
        path.resolve().name,
        search_directories,
        f"{path_description} is for. Add --assignment",
    )


def is_exercise(directory: Path) -> bool:
    return (directory / course.EXERCISE_FILE).is_file()


def _list_started_exercises(directory: Path, assignment: str | None) -> list[Path]:
    candidates = [file.parent for file in sorted(directory.glob(f"*/{course.EXERCISE_FILE}"))]
    return [
        candidate
        for candidate in candidates
        if not assignment or read_exercise_name(candidate) == assignment
    ]


def read_exercise_name(directory: Path) -> str | None:
    """Return the name of the exercise in `directory`, or None if it is missing or damaged."""
    with suppress(course.DamagedFileError, FileNotFoundError):
        return course.read_exercise(directory).name
    return None


def identify_exercise(
    upload: Upload, submission_name: str, search_directories: tuple[Path, ...], error_fragment: str
) -> Path:
    """Return the directory of the exercise that best matches `submission_name` and `upload`.

    A matching name ranks first, then the number of parts that `upload` defines. With no single
    best match it raises UsageError, whose message includes `error_fragment`.
    """
    directories = course.find_exercise_directories(*filter(read_exercise_name, search_directories))
    defined_names = {
        normalise_identifier(name.decode())
        for file in upload.files
        if is_code(file.name)
        for name in re.findall(rb"def\s+(\w+)", file.data)
    }

    def score_match(name: str) -> tuple[bool, int]:
        parts = course.read_exercise(directories[name]).parts
        name_matches = normalise_identifier(submission_name).startswith(normalise_identifier(name))
        names = {name for part in parts for name in part.subjects or [part.name]}
        return name_matches, len(defined_names.intersection(map(normalise_identifier, names)))

    scores = {
        name: score_match(name) for name in directories if read_exercise_name(directories[name])
    }
    best_names = [name for name in scores if scores[name] == max(scores.values())]
    if len(best_names) == 1 and any(scores[best_names[0]]):
        return directories[best_names[0]]
    raise UsageError(
        f"It is not clear which exercise {error_fragment} with one of: {', '.join(best_names)}."
    )


def find_original_exercise(name: str, copy_directory: Path) -> Path | None:
    """Return the directory from which `grader start` refreshes `copy_directory`."""
    search_directories = (
        Path("exercises"),
        copy_directory.resolve().parent / "exercises",
        course.BUNDLED_DIRECTORY,
    )
    return next(filter(is_exercise, (directory / name for directory in search_directories)), None)
