"""grader export"""

from pathlib import Path

import click

from grader.cli.lms_help import LmsCommand
from grader.cli.options import PATH_TYPE


@click.command("export", cls=LmsCommand)
@click.argument("lms")
@click.argument("results", type=PATH_TYPE, metavar="RESULTS_DIR")
@click.option(
    "--roster",
    type=PATH_TYPE,
    required=True,
    metavar="FILE",
    help="The gradebook that you downloaded.",
)
@click.option(
    "--out", type=PATH_TYPE, required=True, metavar="DIR", help="Where the files to upload go."
)
@click.option(
    "--column", metavar="NAME", help="The column to fill.  [default: named like the assignment]"
)
@click.option(
    "--teams", type=PATH_TYPE, metavar="FILE", help="A CSV of team and id, to score whole teams."
)
def command(
    lms: str, results: Path, roster: Path, out: Path, column: str | None, teams: Path | None
) -> None:
    """Fill in an LMS's gradebook, and write its feedback zip.

    LMS is one of {gradebook_lms_names}. RESULTS_DIR is the --out directory of grader grade.
    """
    from grader.classroom.export import export
    from grader.classroom.terminal import format_export_summary

    summary = export(lms, results, roster=roster, out=out, column=column, teams=teams)
    click.echo(format_export_summary(summary))
