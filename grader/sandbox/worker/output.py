"""Captures what student code prints, at the file descriptor, since compiled code prints too."""

import io
import os
import sys
import tempfile
from contextlib import suppress
from typing import Any

MAX_OUTPUT_BYTES = 2000


class _TruncatingFile(io.FileIO):
    """Discards data beyond MAX_OUTPUT_BYTES, so that printing never fails a correct call."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            if self.tell() <= MAX_OUTPUT_BYTES:
                super().write(data[: MAX_OUTPUT_BYTES + 1])
        return len(data)


class OutputCapture:
    def __init__(self, directory: str) -> None:
        self._file = tempfile.TemporaryFile(dir=directory, buffering=0)  # noqa: SIM115
        os.dup2(self._file.fileno(), 1)
        os.dup2(self._file.fileno(), 2)
        self._stream = sys.stdout = sys.stderr = io.TextIOWrapper(
            _TruncatingFile(1, "w", closefd=False), encoding="utf-8", errors="replace"
        )

    def drain(self) -> str:
        """Return and clear what was printed since the previous call."""
        with suppress(ValueError, RuntimeError):  # closed, or interrupted while printing
            self._stream.flush()
        if not self._file.tell():
            return ""
        self._file.seek(0)
        data = self._file.read(MAX_OUTPUT_BYTES + 1)
        self._file.seek(0)
        self._file.truncate()
        text = data[:MAX_OUTPUT_BYTES].decode(errors="replace")
        return text + "\n... (shortened)" if len(data) > MAX_OUTPUT_BYTES else text
