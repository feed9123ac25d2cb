"""Options that several commands take."""

import sys
from pathlib import Path

import click

from grader.errors import UsageError

PATH_TYPE = click.Path(path_type=Path, readable=False)
course_option = click.option(
    "--course",
    type=click.Path(path_type=Path),
    default=".",
    metavar="DIR",
    help="The directory that holds reference/.",
)


def resolve_assignment_names(name: str | None, course: Path) -> list[str]:
    from grader.assignment.course import list_reference_names

    if names := [name] if name else list_reference_names(course):
        return names
    raise UsageError(f"There is no assignment in {course.resolve()}. Start one: grader new NAME")


def format_build_commands(name: str, course: Path) -> str:
    """The commands that build and verify the assignment `name` of `course`."""
    import shlex
    import subprocess

    join_arguments = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    arguments = join_arguments([name] if course == Path() else [name, "--course", str(course)])
    return f"  grader build {arguments}\n  grader verify {arguments}"
