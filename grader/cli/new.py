"""grader new"""

from pathlib import Path

import click

from grader.cli.options import course_option, format_build_commands


@click.command("new")
@click.argument("name")
@click.option("--notebook", is_flag=True, help="Write solution.ipynb in place of solution.py.")
@course_option
def command(name: str, notebook: bool, course: Path) -> None:
    """Start an assignment, from a small one that works."""
    from grader.authoring.new import new

    directory = new(name, course, notebook=notebook)
    solution = "solution.ipynb" if notebook else "solution.py"
    click.echo(f"Wrote {directory}. Edit {solution} and assignment.yaml there, then run:")
    click.echo(format_build_commands(name, course))
