"""Counts how often each line of student code runs, to tell which loops run over the data."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any

from grader.sandbox.protocol import parse_source_index
from grader.submission.records import normalise_identifier

_MAX_REPORTED_LINE_COUNT = 200


class LineCounter:
    """Ignores what runs inside a function that is named after one of `exempt_parts`."""

    def __init__(self, exempt_parts: Collection[str]) -> None:
        self._exempt_names = set(map(normalise_identifier, exempt_parts))
        self._exempt_frame: FrameType | None = None
        # By code object, since a line may run both in a generator and in its consumer.
        self._counts: Counter[tuple[int, int, CodeType]] = Counter()
        self.builtins = {"map": self._map}  # the real one loops without running a line

    @contextmanager
    def count_lines(self) -> Iterator[None]:
        self._counts.clear()
        previous_trace = sys.gettrace()
        sys.settrace(self._trace)
        try:
            yield
        finally:
            sys.settrace(previous_trace)

    def get_counts(self) -> tuple[tuple[int, int, int], ...]:
        most_common = self._counts.most_common(_MAX_REPORTED_LINE_COUNT)
        return tuple((source, line, count) for (source, line, _), count in most_common)

    def _trace(self, frame: FrameType, event: str, _: Any) -> Callable[..., Any] | None:
        source = parse_source_index(frame.f_code.co_filename)
        if frame is self._exempt_frame:
            self._exempt_frame = None if event == "return" else frame
        elif self._exempt_frame or source is None:
            return None
        elif event == "call" and normalise_identifier(frame.f_code.co_name) in self._exempt_names:
            self._exempt_frame = frame
        elif event == "line":
            self._counts[source, frame.f_lineno, frame.f_code] += 1
        return self._trace

    def _map(self, function: Callable[..., Any], *iterables: Iterable[Any], **options: Any) -> Any:
        caller = sys._getframe(1)
        line = parse_source_index(caller.f_code.co_filename) or 0, caller.f_lineno, caller.f_code

        def call_counted(*arguments: Any) -> Any:
            self._counts[line] += not self._exempt_frame
            return function(*arguments)

        return map(call_counted, *iterables, **options)
