"""grader build"""

from pathlib import Path

import click

from grader.cli.options import course_option, resolve_assignment_names


@click.command("build")
@click.argument("name", required=False)
@course_option
def command(name: str | None, course: Path) -> None:
    """Make exercises/NAME from reference/NAME.

    Without NAME, it builds every assignment of the course.
    """
    from grader.authoring.build import build

    for assignment_name in resolve_assignment_names(name, course):
        click.echo(f"Built {build(assignment_name, course)}")
