"""Separates the grader's own exceptions from those of the program that it runs."""

import traceback

from grader.sandbox.protocol import parse_source_index


class ProgramFailure(BaseException):
    """The grader raises it on account of the program, so it is no defect of the grader."""


def is_internal_error(error: BaseException) -> bool:
    """Return whether `error` is a defect of the grader, and not the program's doing."""
    if isinstance(error, ProgramFailure | MemoryError):
        return False
    frames = traceback.walk_tb(error.__traceback__)
    return all(parse_source_index(frame.f_code.co_filename) is None for frame, _ in frames)
