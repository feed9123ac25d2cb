"""grader import"""

from pathlib import Path

import click

from grader.cli.options import course_option, format_build_commands


@click.command("import")
@click.argument("notebook", type=click.Path(path_type=Path))
@click.argument("name")
@course_option
def command(notebook: Path, name: str, course: Path) -> None:
    """Convert an nbgrader or otter source notebook into an assignment.

    It writes reference/NAME/, and runs none of the code in NOTEBOOK.
    """
    from grader.authoring.importers.conversion import import_notebook

    report = import_notebook(notebook, name, course)
    autograded_points = report.converted_points + report.unconverted_points
    click.echo(f"Wrote {report.directory} from an {report.tool} notebook.")
    click.echo(
        f"Converted {report.converted_points:g} of {autograded_points:g} autograded points. "
        f"Manual parts have {report.manual_points + report.unconverted_points:g}."
    )
    for note in report.notes:
        click.echo("  " + "".join(filter(str.isprintable, note)))
    click.echo("Next, run the tests on the solution, and see which checks are weak:")
    click.echo(format_build_commands(name, course))
