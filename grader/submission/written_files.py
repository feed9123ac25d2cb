"""The files that a notebook's `%%writefile` cells create."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from grader.results import Source
from grader.submission.files import magics

_INDENTED = re.compile(r"(?:[ \t]*(?:#.*)?\n)*+[ \t]+[^\s#]")


def collect_written_files(
    cells: Iterable[Source], existing_files: Mapping[str, tuple[Source, ...]]
) -> dict[str, tuple[Source, ...]]:
    """By base name, the sources that make up each file after `cells` have run in order.

    `existing_files` are what an append adds to when no earlier cell wrote the file.
    """
    files: dict[str, list[Source]] = {}
    for cell in cells:
        if not (write := magics.parse_writefile(cell.text)):
            continue
        sources = files.setdefault(write.name, list(existing_files.get(write.name, ())))
        if not write.appends:
            sources[:] = [cell]
        elif sources and _INDENTED.match(write.content):
            # It continues a block, which parses only as one source.
            last = sources[-1]
            sources[-1] = replace(last, text=_end_line(last.text) + write.content)
        else:
            sources.append(cell)
    return {name: tuple(sources) for name, sources in files.items()}


def join_contents(cells: Iterable[Source]) -> bytes:
    """The bytes that the `%%writefile` `cells` write."""
    writes = filter(None, (magics.parse_writefile(cell.text) for cell in cells))
    return "".join(_end_line(write.content) for write in writes).encode(errors="replace")


def _end_line(text: str) -> str:
    return text.removesuffix("\n") + "\n"
