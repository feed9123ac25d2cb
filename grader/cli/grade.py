"""grader grade"""

from pathlib import Path
from typing import Any

import click

from grader.cli.lms_help import LmsCommand
from grader.cli.options import PATH_TYPE, course_option


@click.command("grade", cls=LmsCommand)
@click.argument("name")
@click.argument("submissions", type=PATH_TYPE)
@course_option
@click.option(
    "--out",
    type=PATH_TYPE,
    default="results",
    metavar="DIR",
    show_default=True,
    help="Where results go.",
)
@click.option(
    "--jobs", "-j", type=int, metavar="N", help="How many to grade at once.  [default: every core]"
)
@click.option("--pictures", is_flag=True, help="Add advice and pictures to the reports.")
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@click.option("--no-sandbox", is_flag=True, help="Run student code with no sandbox, as your user.")
def command(
    name: str,
    submissions: Path,
    course: Path,
    out: Path,
    jobs: int | None,
    pictures: bool,
    scheduler: str | None,
    no_sandbox: bool,
) -> None:
    """Grade a class.

    SUBMISSIONS is a download from an LMS ({download_lms_names}), or a directory or
    zip in which each entry is one student. Run it again to resume, to add late submissions or
    to apply adjustments.csv: every attempt is kept, and unchanged work is not graded twice.
    """
    import sys
    from contextlib import ExitStack
    from functools import cache

    from grader.classroom.batch import grade
    from grader.classroom.terminal import format_grading_summary

    with ExitStack() as stack:

        @cache
        def get_progress_bar(total: int) -> Any:
            return stack.enter_context(
                click.progressbar(length=total, label="Grading", show_pos=True, file=sys.stderr)
            )

        def update_progress(completed_count: int, total: int) -> None:
            if sys.stderr.isatty():
                progress_bar = get_progress_bar(total)
                progress_bar.update(completed_count - progress_bar.pos)

        try:
            summary = grade(
                name,
                submissions,
                course=course,
                out=out,
                jobs=jobs,
                sandbox=not no_sandbox,
                pictures=pictures,
                scheduler=scheduler,
                progress=update_progress,
            )
        except KeyboardInterrupt:
            stack.close()
            click.echo("Stopped. Run the same command again to finish the rest.", err=True)
            raise SystemExit(130) from None
    click.echo(format_grading_summary(summary))
    if summary.grader_errors:
        raise SystemExit(1)
