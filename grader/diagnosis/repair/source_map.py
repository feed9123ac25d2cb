"""Maps diagnostics of a patched program back to the lines that the student wrote."""

import difflib

from msgspec.structs import replace

from grader.diagnosis.diagnostics import Diagnostic
from grader.instrumentation.syntax import ParsedStatement
from grader.sandbox.protocol import StackFrame


class SourceMap:
    def __init__(self, original: list[ParsedStatement], patched: list[ParsedStatement]) -> None:
        # By source index and patched line. None stands for a line that a patch wrote.
        self._lines: dict[tuple[int, int], int | None] = {}
        for before, after in zip(original, patched, strict=True):
            if before is not after:
                self._add_statement(before, after)

    def _add_statement(self, before: ParsedStatement, after: ParsedStatement) -> None:
        source, first_line = before.statement.source, before.statement.line
        old_lines, new_lines = (
            parsed.source_bytes.split(b"\n")[first_line - 1 :] for parsed in (before, after)
        )
        self._lines |= {(source, first_line + index): None for index in range(len(new_lines))}
        matcher = difflib.SequenceMatcher(None, old_lines, new_lines, autojunk=False)
        for old_index, new_index, count in matcher.get_matching_blocks():
            for offset in range(count):
                self._lines[source, first_line + new_index + offset] = (
                    first_line + old_index + offset
                )

    def _map_frame(self, frame: StackFrame) -> StackFrame | None:
        line = self._lines.get((frame.source, frame.line), frame.line)
        return replace(frame, line=line) if line else None

    def map_diagnostic(self, diagnostic: Diagnostic) -> Diagnostic | None:
        """Return None if `diagnostic` concerns a patched line, since it could quote the fix."""
        location = diagnostic.location and self._map_frame(diagnostic.location)
        if diagnostic.location and not location:
            return None
        related = tuple(filter(None, map(self._map_frame, diagnostic.related)))
        if diagnostic.related and not related and not location:
            return None
        return replace(diagnostic, location=location, related=related)
