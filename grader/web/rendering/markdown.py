"""Markdown as Jupyter reads it, with LaTeX formulas as MathML."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.web.rendering.sanitiser import sanitise_html

MAX_FORMULA_LENGTH = 5000
MAX_URL_LENGTH = 200
MAX_IMAGE_LENGTH = 20_000_000  # characters in one cell, which can repeat an image by reference
_BRACKETED_FORMULA = re.compile(r"\\\((.{1,1000}?)\\\)|\\\[(.{1,1000}?)\\\]", re.DOTALL)
# latex2mathml lays out the rows of align* only, and numbers those of align.
_MULTILINE_ENVIRONMENT = re.compile(r"(\\(?:begin|end))\{(?:align|aligned|eqnarray|gather)\*?\}")
_EQUATION_ENVIRONMENT = re.compile(r"\\(?:begin|end)\{equation\*?\}")
_TAG_START = re.compile(r"<(?!/?m[a-z]+[ />])")


def _render_formula(latex: str, *, is_block: bool) -> str:
    """Return MathML, or the source `latex` if it is invalid or too long."""
    source = f"<code>{escape(latex)}</code>"
    if len(latex) > MAX_FORMULA_LENGTH:
        return source
    latex = _MULTILINE_ENVIRONMENT.sub(r"\1{align*}", _EQUATION_ENVIRONMENT.sub("", latex))
    try:
        mathml = convert(latex, display="block" if is_block else "inline")
    except Exception:  # latex2mathml's errors have no common base class
        return source
    return _TAG_START.sub("&lt;", mathml)  # it does not escape the content of \text


def _parse_bracketed_formula(state: StateInline, silent: bool) -> bool:
    match = _BRACKETED_FORMULA.match(state.src, state.pos, state.posMax)
    if match and not silent:
        token = state.push("math_inline" if match[1] else "math_inline_double", "math", 0)
        token.content = match[1] or match[2]
    state.pos = match.end() if match else state.pos
    return bool(match)


def _render_image(_: Any, tokens: Sequence[Token], index: int, __: Any, environment: Any) -> str:
    url = str(tokens[index].attrs["src"])
    if url.startswith("attachment:"):
        name = _PARSER.normalizeLinkText(url).removeprefix("attachment:")
        url = environment["attachments"].get(name, url)
    if not url.startswith("data:"):
        return f"<em>[Image not embedded in the notebook: {escape(url[:MAX_URL_LENGTH])}]</em>"
    environment["image_length"] += len(url)
    if environment["image_length"] > MAX_IMAGE_LENGTH:
        return "<em>[Image not shown: the cell is too large]</em>"
    return f'<img src="{escape(url)}">'


def _render_link_end(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    """A link is not clickable, so its target is shown as text."""
    start = next(tokens[i] for i in range(index, -1, -1) if tokens[i].type == "link_open")
    url = str(start.attrs["href"])[:MAX_URL_LENGTH]
    return "" if start.info == "auto" else f" ({escape(url)})"


def _create_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        double_inline=True,
        renderer=lambda latex, options: _render_formula(latex, is_block=options["display_mode"]),
    )
    parser.use(amsmath_plugin, renderer=lambda latex: _render_formula(latex, is_block=True))
    parser.inline.ruler.before("escape", "bracketed_formula", _parse_bracketed_formula)
    parser.add_render_rule("image", _render_image)
    parser.add_render_rule("link_open", lambda *_: "")
    parser.add_render_rule("link_close", _render_link_end)
    return parser


_PARSER = _create_parser()


def render_markdown(text: str, attachments: Mapping[str, str] | None = None) -> Markup:
    """`attachments` has the data URLs of the cell's images, by name."""
    environment = {"attachments": attachments or {}, "image_length": 0}
    return sanitise_html(_PARSER.render(text, environment), is_prose=True)
