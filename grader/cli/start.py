"""grader start"""

from pathlib import Path

import click


@click.command("start")
@click.argument("name")
@click.argument("directory", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
def command(name: str, directory: Path | None) -> None:
    """Copy an exercise out, to work on it.

    It goes into DIR, or into a new directory named after it. Running this again refreshes the
    cases, and leaves your own files as they are.
    """
    from grader.student.start import start

    started = start(name, directory)
    stub_path = started.folder / f"{name}.py"
    is_current_directory = started.folder.resolve() == Path.cwd()
    location = "this directory" if is_current_directory else started.folder
    if not started.refreshed:
        click.echo(f"{name} is ready in {location}. There is no other copy to refresh it from.")
    elif stub_path in started.preserved_files:
        click.echo(f"Refreshed the cases in {location}. Your {stub_path.name} is as you left it.")
    else:
        click.echo(f"Read {started.folder / 'README.md'}, then fill in {stub_path}.")
    click.echo(f"To check your work, run this in {location}: grader check")
