"""grader"""

import atexit
import gc
import importlib
import io
import os
import sys
from typing import Any

import click

from grader.cli.verbose import VERBOSE_OPTION
from grader.errors import UsageError, format_suggestion
from grader.sandbox.threads import ONE_THREAD

_GC_THRESHOLD = 20_000  # at the default of 700, collections take a tenth of the time of imports
# At the default of 5 ms, a worker sits idle while its thread waits for the GIL to read a reply.
_SWITCH_INTERVAL_SECONDS = 0.0005
_COMMANDS = (
    "list",
    "start",
    "check",
    "grade",
    "export",
    "serve",
    "similarity",
    "new",
    "import",
    "build",
    "verify",
    "package",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _COMMANDS:
            hint = format_suggestion(cmd_name, _COMMANDS) or " Run grader --help."
            raise UsageError(f"There is no command {cmd_name}.{hint}")
        command: click.Command = importlib.import_module(f"grader.cli.{cmd_name}").command
        if VERBOSE_OPTION not in command.params:
            command.params.append(VERBOSE_OPTION)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UsageError, OSError) as error:
            from grader.report.text import escape_controls

            message = str(error)
            if isinstance(error, OSError) and error.filename:
                message = f"{error.filename}: {error.strerror}."
            click.echo(f"Error: {escape_controls(message)}", err=True)
            ctx.exit(2)


@click.group(
    cls=_LazyGroup,
    params=[VERBOSE_OPTION],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="array-grader")
def main() -> None:
    """Check and grade NumPy exercises, and learn why an answer is wrong, and on which line."""
    os.environ.update(ONE_THREAD)  # before any command imports NumPy
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    gc.set_threshold(_GC_THRESHOLD)
    atexit.register(gc.freeze)  # or the interpreter traverses every object as it shuts down
    if isinstance(sys.stdout, io.TextIOWrapper):  # the terminal's encoding may lack a character
        sys.stdout.reconfigure(errors="backslashreplace")
