"""grader check"""

from pathlib import Path

import click

_PATH = click.Path(path_type=Path)


@click.command("check")
@click.argument("path", type=_PATH, default=".")
@click.option("--assignment", metavar="NAME", help="The exercise, if it cannot be inferred.")
@click.option("--part", metavar="NAME", help="Check this function only.")
@click.option(
    "--report",
    type=_PATH,
    metavar="FILE",
    help="Where the HTML report goes.  [default: grader-report.html]",
)
@click.option("--json", type=_PATH, metavar="FILE", help="Also write the result as JSON.")
@click.option("--open", "open_browser", is_flag=True, help="Open the report in a browser.")
@click.option("--watch", is_flag=True, help="Check again on every save, until Ctrl-C.")
def command(
    path: Path,
    assignment: str | None,
    part: str | None,
    report: Path | None,
    json: Path | None,
    open_browser: bool,
    watch: bool,
) -> None:
    """Check your work against the public cases.

    PATH is a Python file, a notebook, a directory or a zip. It exits with 0 if everything passes.
    """
    import sys
    from contextlib import ExitStack, closing, suppress

    from grader.results import Result
    from grader.sandbox.pool import Cancelled
    from grader.student.check import Checker, get_submission_id
    from grader.student.locate import locate_submission
    from grader.student.saving import (
        DEFAULT_REPORT,
        find_writable_path,
        require_safe_output,
        save_result,
    )

    submission_path, exercise_directory = locate_submission(path, assignment)
    report_path = report or DEFAULT_REPORT
    require_safe_output(submission_path, report_path, json)
    passed = False
    with Checker.for_exercise(exercise_directory) as checker, ExitStack() as stack:
        from grader.report.terminal import render_supplementary_feedback, render_terminal
        from grader.student.reading import read_submission

        def print_scores(result: Result) -> None:
            nonlocal passed
            passed = result.passed
            if watch:
                click.clear()
            click.echo(render_terminal(result, colour=sys.stdout.isatty()).rstrip())

        if watch:
            from grader.student.watch import watch_saves

            stack.enter_context(suppress(KeyboardInterrupt))
            saves = stack.enter_context(closing(watch_saves(submission_path, checker)))
        for upload in saves if watch else [read_submission(submission_path)]:
            try:
                record = checker.check(
                    upload, get_submission_id(submission_path), part, on_scored=print_scores
                )
            except Cancelled:  # by a newer save
                continue
            report_path = report or find_writable_path(report_path)
            save_result(record.result, report_path, json)
            click.echo(record.traceback, err=True, nl=False)
            if feedback := render_supplementary_feedback(record.result).rstrip():
                click.echo(f"\n{feedback}")
            click.echo(f"\nReport: {report_path}" + ("\nWatching. Ctrl-C stops." if watch else ""))
            if open_browser:
                open_browser = False
                click.launch(report_path.resolve().as_uri())
    sys.exit(0 if passed else 1)
