"""Makes one call and describes it as plain data."""

import itertools
from collections.abc import Iterable
from types import FrameType, TracebackType
from typing import Any

from grader.sandbox.protocol import (
    DRIVERS_NAME,
    Arguments,
    CallResult,
    StackFrame,
    parse_source_index,
)
from grader.sandbox.worker.invocation import invoke_part
from grader.sandbox.worker.namespace import Function
from grader.text import replace_surrogates
from grader.values.codec import Decoder, encode
from grader.values.sanitising import sanitise_value

decode_arguments = Decoder(Arguments, restores_objects=True)
_MAX_FRAME_COUNT = 12


def filter_student_frames(stack: Iterable[tuple[FrameType, int]]) -> tuple[StackFrame, ...]:
    """From (frame, offset of its instruction) pairs, outermost first."""
    student_stack = [
        pair for pair in stack if parse_source_index(pair[0].f_code.co_filename) is not None
    ]
    frames = []
    for frame, offset in student_stack[-_MAX_FRAME_COUNT:]:
        positions = itertools.islice(frame.f_code.co_positions(), max(offset, 0) // 2, None)
        line, last_line, start, end = next(positions)
        columns = (start, end) if line == last_line and start is not None and end else None
        index = parse_source_index(frame.f_code.co_filename) or 0
        frames.append(StackFrame(index, line or frame.f_code.co_firstlineno, columns))
    return tuple(frames)


def get_student_stack(frame: FrameType | None) -> tuple[StackFrame, ...]:
    stack = []
    while frame:
        stack.append((frame, frame.f_lasti))
        frame = frame.f_back
    return filter_student_frames(reversed(stack))


def _walk_traceback(traceback: TracebackType | None) -> Iterable[tuple[FrameType, int]]:
    while traceback:
        yield traceback.tb_frame, traceback.tb_lasti
        traceback = traceback.tb_next


def _find_driver_line(traceback: TracebackType | None) -> int | None:
    while traceback and traceback.tb_frame.f_code.co_filename != DRIVERS_NAME:
        traceback = traceback.tb_next
    return traceback.tb_lineno if traceback else None


def describe_error(error: BaseException) -> CallResult:
    try:
        message = replace_surrogates(str(error)[:500])
    except Exception:
        message = ""
    return CallResult(
        "out_of_memory" if isinstance(error, MemoryError) else "raised",
        errors=tuple(
            replace_surrogates(value_type.__name__[:60]) for value_type in type(error).__mro__[:8]
        ),
        message=message,
        frames=filter_student_frames(_walk_traceback(error.__traceback__)),
        driver_line=_find_driver_line(error.__traceback__),
    )


def find_mutated_arguments(arguments: Arguments, encoded: Any) -> tuple[str, ...]:
    """The names of the arguments that differ from their `encoded` originals."""

    def is_equal(current: Any, original: Any) -> bool:
        try:
            return encode(current) == encode(original)
        except Exception:
            return False

    if is_equal(arguments, encoded):
        return ()
    sent = decode_arguments(encoded)
    current = arguments.by_position | arguments.by_name
    original = sent.by_position | sent.by_name
    return tuple(name for name in original if not is_equal(current[name], original[name]))


def execute_call(function: Function, encoded: Any, size_limit: int) -> CallResult:
    """Call with a fresh copy of the arguments, which come as a msgspec.Raw."""
    arguments = decode_arguments(encoded)
    try:
        value = sanitise_value(invoke_part(function, arguments), size_limit)
    except BaseException as error:
        return describe_error(error)
    return CallResult(value=value, changed=find_mutated_arguments(arguments, encoded))
