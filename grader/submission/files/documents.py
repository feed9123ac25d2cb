"""Bytes to the sources that a student sees: one for a Python file, one per cell for a notebook."""

import codecs
import json
import re
from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, Struct

from grader.results import Source
from grader.submission import limits
from grader.submission.files import filenames, magics
from grader.submission.files.execution_order import sort_by_execution
from grader.submission.limits import LimitExceeded, format_megabytes
from grader.submission.records import File

_JSON_OBJECT = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"')
# Jupyter saves half of an emoji when it cuts an output short, and msgspec rejects that.
_LONE_SURROGATE = re.compile(rb"\\ud(?:[89ab]\w\w(?!\\ud[c-f])|(?<!\\ud[89ab]\w\w\\ud)[c-f]\w\w)")
_STRING = rb'"(?:[^"\\]++|\\.)*+"?'
_NON_FINITE = re.compile(rb'((?:%s|[^"NI]++)*+)(?:(NaN|Infinity)|.?)' % _STRING, re.DOTALL)
_MAX_OUTPUT_DEPTH = 24
_DAMAGED = "the notebook is damaged, as happens when a download is cut short or a merge conflicts"


class Document(Struct, frozen=True):
    name: str
    code: tuple[Source, ...] = ()  # a notebook's cells are in execution order
    prose: tuple[Source, ...] = ()  # Markdown and raw cells
    language: str = ""  # as a notebook's kernelspec names it
    read_error: str = ""  # completes "it could not be read because ..."


class _Cell(Struct):
    cell_type: str
    source: Raw = Raw(b'""')
    input: Raw = Raw()  # what format 3 calls the source of a code cell
    execution_count: Raw = Raw()
    prompt_number: Raw = Raw()  # what format 3 calls the execution count

    def get_execution_count(self) -> int | None:
        raw = self.execution_count or self.prompt_number
        return int(bytes(raw)) if len(raw) < 10 and bytes(raw).isdigit() else None


class _Worksheet(Struct):
    cells: list[_Cell]


class _Kernel(Struct):
    language: str | None = None


class _Metadata(Struct):
    kernelspec: _Kernel | None = None


class _Notebook(Struct):
    cells: list[_Cell] = []
    worksheets: list[_Worksheet] = []
    metadata: _Metadata | None = None


def decode_source(data: bytes) -> str:
    return _normalise_text(data.decode("utf-8-sig", errors="replace"))


def is_json_object(data: bytes) -> bool:
    return _JSON_OBJECT.match(data) is not None


def read_document(file: File) -> Document:
    """Go by the content, since a renamed download may be either kind."""
    if is_json_object(file.data):
        return _read_notebook(file)
    if file.data.startswith(b"%PDF"):
        return Document(file.name, read_error="it is a PDF")
    if len(file.data) > limits.MAX_SOURCE_BYTES:
        return Document(file.name, read_error="it is not a notebook")
    if file.data.count(0) > min(3, len(file.data) // 100):  # more than a stray byte
        return Document(
            file.name, read_error="it is binary, or is text that was not saved as UTF-8"
        )
    text = decode_source(file.data)
    if re.match(r"\s*<(!doctype html|html)", text, re.IGNORECASE):
        return Document(file.name, read_error="it is a web page")
    if filenames.is_notebook(file.name) and text.lstrip().startswith(("{", "<<<<<<<")):
        return Document(file.name, read_error=_DAMAGED)
    return Document(file.name, (Source(file.name, magics.restore_colab_cells(text)),))


@cache
def _compile_outputs_pattern() -> re.Pattern[bytes]:
    """Matches a member that holds saved outputs, images or widget state, with its whole value."""
    container = rb"(?!)"
    for _ in range(_MAX_OUTPUT_DEPTH):
        container = rb'[\[{](?:%s|[^"\[\]{}]++|%s)*+[\]}]' % (_STRING, container)
    return re.compile(rb'"(?:outputs|attachments|widgets)"\s*+:\s*+' + container, re.DOTALL)


def _to_strict_json(data: bytes) -> bytes:
    """A notebook's `data` as JSON that msgspec accepts. Jupyter also writes NaN and Infinity."""
    # Outputs go first, so that the later steps never copy them.
    data = _compile_outputs_pattern().sub(b'"outputs":0', data)
    data = _LONE_SURROGATE.sub(rb"\\ufffd", data.removeprefix(codecs.BOM_UTF8))
    if b"NaN" in data or b"Infinity" in data:
        data = _NON_FINITE.sub(lambda match: match[1] + b"0" if match[2] else match[0], data)
    return data


def _decode_notebook(data: bytes) -> _Notebook:
    try:  # msgspec skips outputs several times faster than a pattern does
        return msgspec.json.decode(data, type=_Notebook)
    except (msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(_to_strict_json(data), type=_Notebook)


def parse_notebook_json(data: bytes) -> Any:
    """The whole notebook `data`, with its outputs. Raises ValueError."""
    try:
        text = _LONE_SURROGATE.sub(rb"\\ufffd", data).decode("utf-8-sig", errors="replace")
        return json.loads(text, strict=False)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _read_notebook(file: File) -> Document:
    cell_count_error = LimitExceeded(f"{file.name} has more than {limits.MAX_CELL_COUNT:,} cells")
    # Roughly counted before decoding, since each cell takes more memory than its text.
    if file.data.count(b'"cell') > 5 * limits.MAX_CELL_COUNT:
        raise cell_count_error
    try:
        notebook = _decode_notebook(file.data)
        cells = notebook.cells or [cell for sheet in notebook.worksheets for cell in sheet.cells]
        if len(cells) > limits.MAX_CELL_COUNT:
            raise cell_count_error
        execution_counts: dict[Source, int | None] = {}
        prose: list[Source] = []
        size = 0
        for number, cell in enumerate(cells, 1):
            raw = cell.input or cell.source
            if cell.cell_type == "code":
                size += len(raw)
                if size > limits.MAX_SOURCE_BYTES:
                    limit = format_megabytes(limits.MAX_SOURCE_BYTES)
                    raise LimitExceeded(f"{file.name} holds more than {limit} of code")
                source = Source(file.name, magics.clean_cell(_decode_cell_text(raw)), number)
                execution_counts[source] = cell.get_execution_count()
            elif len(raw) <= limits.MAX_SOURCE_BYTES and b"def " in bytes(raw):
                prose.append(Source(file.name, _decode_cell_text(raw), number))
    except (msgspec.DecodeError, ValueError, TypeError, RecursionError):
        return Document(file.name, read_error=_DAMAGED)
    kernel = notebook.metadata and notebook.metadata.kernelspec
    code = sort_by_execution(execution_counts)
    return Document(file.name, tuple(code), tuple(prose), (kernel and kernel.language) or "")


def _decode_cell_text(raw: Raw) -> str:
    return _normalise_text("".join(json.loads(decode_source(bytes(raw)), strict=False) or ""))


def _normalise_text(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ")
