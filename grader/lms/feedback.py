"""Rendering a result in each file format that an LMS can show, and writing the feedback zip."""

import io
import json
import zipfile
from collections.abc import Callable, Iterable
from typing import IO

from grader.report import view_model
from grader.report.html import render_report
from grader.report.terminal import explain_part, render_terminal
from grader.results import Result
from grader.submission.files.filenames import get_suffix, is_notebook


def write_zip(file: IO[bytes], members: Iterable[tuple[str, bytes]]) -> None:
    """Write the (name, data) pairs of `members` to `file`, with fixed dates for reproducibility."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members:
            info = zipfile.ZipInfo(name)
            info.external_attr = 0o644 << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)


def get_renderer(filename: str) -> Callable[[Result], bytes] | None:
    """Return a function that renders a report in the format of `filename`, if there is one."""
    return _render_notebook if is_notebook(filename) else _RENDERERS.get(get_suffix(filename))


def render_html(result: Result) -> bytes:
    return render_report(result).encode()


def _render_lines(result: Result) -> list[str]:
    first_part = view_model.find_first_part(result)
    sections = [
        "This is the feedback on your submission. It has your file's name because the LMS\n"
        "requires that. Your own file is unchanged.",
        render_terminal(result),
        *(
            f"{'Staff feedback' if part.is_manual else 'Also'}: {part.name}\n\n{explanation}"
            for part in result.parts
            if part.verdict != "passed" and part is not first_part
            if (explanation := explain_part(result, part))
        ),
    ]
    return "\n\n".join(sections).splitlines()


def _render_comments(result: Result) -> bytes:
    return "".join(f"# {line}".rstrip() + "\n" for line in _render_lines(result)).encode()


def _render_notebook(result: Result) -> bytes:
    source = "".join(f"    {line}\n" for line in _render_lines(result))  # a code block
    cell = {"cell_type": "markdown", "metadata": {}, "source": source}
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}
    return json.dumps(notebook).encode()


def _render_zip(result: Result) -> bytes:
    buffer = io.BytesIO()
    write_zip(buffer, [("feedback.html", render_html(result))])
    return buffer.getvalue()


_RENDERERS: dict[str, Callable[[Result], bytes]] = {
    ".py": _render_comments,
    ".txt": _render_comments,
    ".m": _render_comments,
    ".zip": _render_zip,
    ".html": render_html,
    ".htm": render_html,
}
