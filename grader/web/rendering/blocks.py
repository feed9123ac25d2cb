"""A cell, a saved output or a source file as HTML, by its media type."""

import re
from collections.abc import Collection, Mapping

from markupsafe import Markup

from grader.report.excerpt import Line
from grader.report.highlight import highlight_lines
from grader.report.text import escape_controls
from grader.results import AnswerBlock, Source
from grader.web.rendering.images import build_image_url
from grader.web.rendering.markdown import render_markdown
from grader.web.rendering.sanitiser import sanitise_html

MAX_TEXT_LENGTH = 100_000
MAX_TAG_COUNT = 10_000  # parsing HTML takes time quadratic in its depth
_EMBEDDED_DATA = re.compile(r";base64,[\w+/=]+")
_LINE = Markup('<span class="line {}" data-line="{}"><code style="--indent: {}">{}</code></span>')
_TRUNCATION_NOTE = Markup('<p class="muted">{:,} more characters are in the original file.</p>')


def render_block(block: AnswerBlock, attachments: Mapping[str, str] | None = None) -> Markup:
    """`attachments` has the data URLs of a Markdown cell's images, by name."""
    media_type, content = block.media_type, block.content
    if media_type.startswith("image/"):
        if url := build_image_url(media_type, content):
            return Markup('<img src="{}" alt="Saved plot">').format(url)
        return Markup('<p class="muted">An image that cannot be displayed.</p>')
    if media_type == "text/x-python":
        return render_source(content)
    if media_type in ("text/markdown", "text/latex", "text/html") and _is_within_limits(content):
        text = escape_controls(content)
        if media_type == "text/html":
            return sanitise_html(text)
        return render_markdown(text, attachments)
    text = escape_controls(content[:MAX_TEXT_LENGTH])
    return Markup("<pre>{}</pre>").format(text) + _describe_truncation(content)


def render_source(text: str, marked_lines: Collection[int] = ()) -> Markup:
    """Highlight the Python code `text`. Its lines and `marked_lines` are numbered from 1."""
    lines = [
        Line(number, line, "marked" if number in marked_lines else "context", None)
        for number, line in enumerate(text[:MAX_TEXT_LENGTH].removesuffix("\n").split("\n"), 1)
    ]
    rows = Markup().join(
        _LINE.format(line.role, line.number, line.indent, html)
        for line, html in highlight_lines(Source("", text), lines)
    )
    return Markup('<div class="code"><pre>{}</pre></div>').format(rows) + _describe_truncation(text)


def _is_within_limits(markup: str) -> bool:
    text_length = len(_EMBEDDED_DATA.sub("", markup))
    return text_length <= MAX_TEXT_LENGTH and markup.count("<") <= MAX_TAG_COUNT


def _describe_truncation(text: str) -> Markup:
    excess = len(text) - MAX_TEXT_LENGTH
    return _TRUNCATION_NOTE.format(excess) if excess > 0 else Markup()
