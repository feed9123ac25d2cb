"""A submitted file as the student saw it: source code, a notebook or an image."""

import base64
import json
import mimetypes
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from markupsafe import Markup

from grader.results import AnswerBlock
from grader.submission.answers.cells import join_text
from grader.submission.answers.outputs import IMAGE_TYPES, read_bundle, read_output
from grader.submission.files.documents import decode_source
from grader.submission.limits import MAX_CELL_COUNT
from grader.submission.records import File
from grader.web.rendering.blocks import MAX_TEXT_LENGTH, render_block

MAX_DISPLAYED_BYTES = 50_000_000
MAX_PARSED_LENGTH = 1_000_000  # characters of code and markup; the rest is shown as plain text
MAX_PAGE_LENGTH = 30_000_000  # characters of HTML, images included
# The set-up cell of a handed-out notebook holds up to 3 MB of cases on one line.
_EMBEDDED_CASES = re.compile(r'(?<=grader\.use_cases\(")\d+:[A-Za-z\d+/=]+(?="\))')
_CELL_TYPES = {"code": "text/x-python", "raw": "text/plain"}


class RenderedCell(NamedTuple):
    number: int | None  # from 1, as reports count cells; None if the file is no notebook
    blocks: list[Markup]


def render_file(file: File) -> list[RenderedCell]:
    """Return an empty list if `file` is binary, or exceeds MAX_DISPLAYED_BYTES."""
    if len(file.data) > MAX_DISPLAYED_BYTES:
        return []
    media_type = mimetypes.guess_type("file." + file.name.rpartition(".")[2])[0]
    if media_type in IMAGE_TYPES:
        block = AnswerBlock(media_type, base64.b64encode(file.data).decode())
    elif b"\0" in file.data[:1000] or file.data.startswith(b"%PDF"):
        return []
    else:
        text = decode_source(file.data)
        try:
            return list(_render_cells(json.loads(text, strict=False)))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            # It is no notebook, or a damaged one.
            is_python = ".py" in file.name.lower()
            text = _EMBEDDED_CASES.sub("...", text)
            block = AnswerBlock("text/x-python" if is_python else "text/plain", text)
    return [RenderedCell(None, [render_block(block)])]


class _BoundedRenderer:
    """Limits the time and memory that one notebook takes."""

    def __init__(self) -> None:
        self._parsed_length = self._page_length = 0

    def render_block(self, block: AnswerBlock, attachments: dict[str, str]) -> Markup:
        if block.media_type not in (*IMAGE_TYPES, "text/plain"):
            self._parsed_length += min(len(block.content), MAX_TEXT_LENGTH)
            if self._parsed_length > MAX_PARSED_LENGTH:
                block = AnswerBlock("text/plain", block.content)
        if self._page_length > MAX_PAGE_LENGTH:
            return Markup('<p class="muted">Not shown: the notebook is too large.</p>')
        html = render_block(block, attachments)
        self._page_length += len(html)
        return html


def _render_cells(notebook: dict[str, Any]) -> Iterator[RenderedCell]:
    cells = notebook.get("cells") or notebook["worksheets"][0]["cells"]
    renderer = _BoundedRenderer()
    for number, cell in enumerate(cells[:MAX_CELL_COUNT], 1):
        media_type = _CELL_TYPES.get(cell["cell_type"], "text/markdown")
        text = join_text(cell.get("source") or cell.get("input"))
        source = AnswerBlock(media_type, _EMBEDDED_CASES.sub("...", text))
        outputs = filter(None, map(read_output, cell.get("outputs") or ()))
        attachments = {
            name: f"data:{block.media_type};base64,{block.content}"
            for name, bundle in (cell.get("attachments") or {}).items()
            if (block := read_bundle(bundle))
        }
        blocks = [renderer.render_block(block, attachments) for block in (source, *outputs)]
        yield RenderedCell(number, blocks)
