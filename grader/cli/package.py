"""grader package"""

from pathlib import Path

import click

from grader.cli.options import course_option

_NEXT_STEPS = {
    "student": "Hand out this zip, and never the course directory, which holds the solutions.",
    "gradescope": "Upload it as the autograder. It holds the solution: keep it private.",
}


@click.command("package")
@click.argument("kind", metavar="student|gradescope")
@click.argument("name")
@course_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="dist",
    metavar="DIR",
    show_default=True,
    help="Where the zip goes.",
)
def command(kind: str, name: str, course: Path, out: Path) -> None:
    """Write the zip to hand to students, or the autograder to upload to Gradescope."""
    from grader.authoring.package import package

    click.echo(f"Wrote {package(kind, name, course, out)}\n{_NEXT_STEPS[kind]}")
