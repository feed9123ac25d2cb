"""Records where a NaN or an infinity first appears."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from grader.sandbox.protocol import StackFrame
from grader.sandbox.worker.calling import get_student_stack


class FloatingPointEvent:
    location: StackFrame | None = None  # None until an error occurs
    error_type = ""  # as NumPy names it, such as "overflow"

    def record_error(self, error_type: str, _flags: int) -> None:
        if not self.location and (frames := get_student_stack(sys._getframe())):
            self.location, self.error_type = frames[-1], error_type


@contextmanager
def capture_first_floating_point_error() -> Iterator[FloatingPointEvent]:
    event = FloatingPointEvent()
    with np.errstate(all="call", under="ignore", call=event.record_error):
        yield event
