"""Lines of Python as coloured HTML."""

from functools import cache
from itertools import groupby

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String, _TokenType

from grader.report.excerpt import Line
from grader.report.text import escape_controls
from grader.results import Source

_LEXER = PythonLexer()
_CLASSES = {
    Keyword: "keyword",
    Operator.Word: "keyword",
    Name.Function: "name",
    Name.Class: "name",
    String: "string",
    Number: "number",
    Comment: "comment",
}


def highlight_lines(source: Source, block: list[Line]) -> list[tuple[Line, Markup]]:
    """Each line of `block` with its HTML, in which `columns` is a <mark>."""
    opening = _find_open_quotes(source, block[0].number)
    code = opening + "".join(line.text + "\n" for line in block)
    classes: list[str] = []  # one for each character
    for _, token, text in _LEXER.get_tokens_unprocessed(code):
        classes += [_get_css_class(token)] * len(text)

    lines, offset = [], len(opening)
    for line in block:
        characters = list(zip(line.text, classes[offset:], strict=False))
        offset += len(line.text) + 1
        start, end = line.columns or (0, 0)
        marked = _render_spans(characters[start:end])
        html = marked and f"<mark>{marked}</mark>"
        lines.append(
            (
                line,
                Markup(_render_spans(characters[:start]) + html + _render_spans(characters[end:])),
            )
        )
    return lines


def _find_open_quotes(source: Source, line_number: int) -> str:
    """The quotes of a docstring that this line is inside. Lexing from the top costs too much."""
    preceding_text = "\n".join(source.text.split("\n", line_number - 1)[:-1])
    return next((quotes for quotes in ('"""', "'''") if preceding_text.count(quotes) % 2), "")


@cache
def _get_css_class(token: _TokenType) -> str:
    return _CLASSES.get(token) or (_get_css_class(token.parent) if token.parent else "")


def _render_spans(characters: list[tuple[str, str]]) -> str:
    html = ""
    for name, group in groupby(characters, key=lambda pair: pair[1]):
        text = str(escape(escape_controls("".join(character for character, _ in group))))
        html += f'<span class="{name}">{text}</span>' if name else text
    return html
