"""The `--verbose` flag, and its log handler."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def _log_to_stderr() -> Iterator[None]:
    import logging

    from grader.report.text import escape_line

    class EscapingFormatter(logging.Formatter):
        """One line per record, so that student text cannot forge one or control the terminal."""

        def format(self, record: logging.LogRecord) -> str:
            return escape_line(super().format(record))

    handler = logging.StreamHandler()
    handler.setFormatter(
        EscapingFormatter("%(asctime)s %(levelname)s %(threadName)s %(name)s: %(message)s")
    )
    logger = logging.getLogger("grader")
    previous_level = logger.level
    logger.setLevel(logging.DEBUG)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(previous_level)


def _enable_logging(context: click.Context, _: click.Parameter, verbose: bool) -> None:
    if verbose and not context.meta.get(__name__):  # the flag may be given twice
        context.meta[__name__] = True
        context.find_root().with_resource(_log_to_stderr())


VERBOSE_OPTION = click.Option(
    ["--verbose"],
    is_flag=True,
    expose_value=False,
    callback=_enable_logging,
    help="Log what the grader does to stderr.",
)
