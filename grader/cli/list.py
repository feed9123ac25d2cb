"""grader list"""

import click


@click.command("list")
def command() -> None:
    """List the exercises that can be started."""
    from grader.report.text import escape_line
    from grader.student.start import exercises

    available_exercises = exercises()
    width = max((len(exercise.name) for exercise in available_exercises), default=0)
    for exercise in available_exercises:
        click.echo(escape_line(exercise.name).ljust(width) + f"  {escape_line(exercise.title)}")
