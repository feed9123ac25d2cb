"""Parsing that confines a syntax error to the top-level statement in which it lies."""

import ast
import re
import threading
import warnings
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from grader.submission.files.magics import convert_magic_line

_FILENAME = "<source>"
# The warning filters are global, and some Python versions count AST depth across threads.
_COMPILER = threading.Lock()
# Precedes a statement recovered from a block with a syntax error, and lowers its rank.
RECOVERED_BLOCK_HEADER = "if __name__ == '__main__':  # in a broken block"
TOO_COMPLEX = "it is too long or too deeply nested for Python to read"

_TOKEN = re.compile(
    r"""#.*|'''|\"\"\"|'(?:[^'\\]|\\.?)*+'?|"(?:[^"\\]|\\.?)*+"?|[()\[\]{}]|\\$""",
)
_CLOSING = {quote: re.compile(rf"(?:\\.|(?!{quote}).)*+{quote}") for quote in ("'''", '"""')}
_STATEMENT_START = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_DECLARATION = re.compile(r"(?:async +)?def +\w|class +\w+ *[:(]|import +\w|from +[\w.]+ +import\b")
_METHOD = re.compile(r"([ \t]+)def +(\w+)")
_MEMBER = re.compile(r"def +\w|@")
_MAX_BROKEN_METHOD_COUNT = 8
_BLOCK = re.compile(r"(?:if|try|with)\b.*:\s*(?:#.*)?$")


class SyntaxErrorInfo(Struct, frozen=True):
    message: str
    line: int


class Chunk(Struct, frozen=True):
    """Consecutive lines of a source. Line n of `nodes` is line `offset + n` of the source."""

    lines: list[str]
    offset: int
    nodes: list[ast.stmt] = []
    syntax_error: SyntaxErrorInfo | None = None


def parse_source(text: str) -> Iterator[Chunk]:
    lines = text.split("\n")
    chunk = _parse(lines, 0)
    if chunk.syntax_error is None:
        return iter([chunk])
    # Code that was pasted from a web page has no-break and zero-width spaces.
    return _parse_with_recovery(
        text.translate({0xA0: " ", 0x200B: None}).split("\n"), 0, len(lines), ""
    )


def translate_magics(text: str) -> list[str]:
    """The lines of `text`, with Python in place of each magic and shell command."""
    lines, start = text.split("\n"), 0
    is_python = _parse(lines, 0).syntax_error is None
    while not is_python and start < len(lines):
        start, _ = _find_statement_end(lines, start, len(lines), "")
    return lines


def find_compile_error(node: ast.stmt, offset: int) -> SyntaxErrorInfo | None:
    """An error that parses but does not compile, such as `break` outside a loop."""
    try:
        compile_quietly(ast.Module([node], []), 0)
    except SyntaxError as error:
        return SyntaxErrorInfo(error.msg, offset + (error.lineno or node.lineno))
    return None


def compile_quietly(source: str | ast.Module, flags: int = 0, name: str = _FILENAME) -> Any:
    """The only way in which the grader's own process parses or compiles student code."""
    with _COMPILER:
        warnings.filterwarnings("ignore", module="<source")
        try:
            return compile(source, name, "exec", flags, dont_inherit=True)
        except (RecursionError, MemoryError, OverflowError, SystemError):
            raise SyntaxError(TOO_COMPLEX) from None
        except ValueError as error:
            raise SyntaxError(str(error)) from None


def _parse(lines: list[str], offset: int) -> Chunk:
    text = "\n".join(lines)
    # Python 3.11 takes quadratic time over the fields of an f-string.
    if text.count("{") * len(text) > 10**9 and re.search(r"(?i)\b(?:r?f|fr)['\"]", text):
        return Chunk(lines, offset, syntax_error=SyntaxErrorInfo(TOO_COMPLEX, offset + 1))
    try:
        return Chunk(lines, offset, compile_quietly(text, ast.PyCF_ONLY_AST).body)
    except SyntaxError as error:
        last = max(
            (line_number for line_number, line in enumerate(lines, 1) if line.strip()), default=1
        )
        message = re.sub(r" \(detected at line \d+\)", "", error.msg)
        message = re.sub(r"(?<=on line )\d+", lambda line: str(offset + int(line[0])), message)
        return Chunk(
            lines,
            offset,
            syntax_error=SyntaxErrorInfo(message, offset + min(error.lineno or 1, last)),
        )


def _parse_with_recovery(lines: list[str], start: int, stop: int, indent: str) -> Iterator[Chunk]:
    """Parse the statements that begin at `indent`, one by one."""
    rescan_budget = 4 * (stop - start) + 1000  # bounds the lines that are scanned a second time
    while start < stop:
        end, unclosed = _find_statement_end(lines, start, stop, indent)
        chunk = _parse_range(lines, start, end, indent)
        if chunk.syntax_error and rescan_budget > 0:
            recovery_line = _find_recovery_line(
                lines, start, end, indent, chunk.syntax_error, unclosed
            )
            if recovery_line is not None:
                rescan_budget -= end - recovery_line
                end, chunk = recovery_line, _parse_range(lines, start, recovery_line, indent)
        if (
            chunk.syntax_error
            and end < stop
            and _is_unindented_body(lines, end, chunk.syntax_error)
        ):
            syntax_error = replace(chunk.syntax_error, line=end + 1)
            chunk = replace(chunk, lines=[*chunk.lines, lines[end]], syntax_error=syntax_error)
        if chunk.syntax_error and not indent:
            chunk = _replace_broken_methods(chunk)
        if chunk.syntax_error and not indent and _BLOCK.match(lines[start]):
            body = next((line for line in lines[start + 1 : end] if _is_code(line)), "")
            if inner := body[: len(body) - len(body.lstrip())]:
                yield from _parse_with_recovery(lines, start + 1, end, inner)
        yield chunk
        start = end


def _is_unindented_body(lines: list[str], index: int, syntax_error: SyntaxErrorInfo) -> bool:
    """Whether `lines[index]` was meant as the body that the header above it lacks."""
    return (
        syntax_error.message.startswith("expected an indented block")
        and syntax_error.line == index
        and not _DECLARATION.match(lines[index].lstrip())
        and not lines[index].lstrip().startswith("@")
    )


def _replace_broken_methods(chunk: Chunk) -> Chunk:
    """If `chunk` is a class, make each method with a syntax error raise it when it is called."""
    if not any(line.startswith("class ") for line in chunk.lines):
        return chunk
    lines, repaired = list(chunk.lines), chunk
    headers = {index: match for index, line in enumerate(lines) if (match := _METHOD.match(line))}
    indent = min((match[1] for match in headers.values()), key=len, default="")
    for _ in range(_MAX_BROKEN_METHOD_COUNT):
        if not repaired.syntax_error:
            break
        error_index = repaired.syntax_error.line - chunk.offset - 1
        starts = [i for i, match in headers.items() if match[1] == indent and i <= error_index]
        if (
            repaired.syntax_error.message.startswith("expected an indented")
            and error_index in starts
        ):
            starts.pop()  # the previous method has no body
        if not starts:
            break
        start = starts[-1]
        following = range(start + 1, len(lines))
        end = next(
            (i for i in following if _matches_at_indent(_MEMBER, lines[i], indent)), len(lines)
        )
        header = f"{indent}def {headers[start][2]}(*args, **kwargs):"
        lines[start:end] = [header, *[""] * (end - start - 1)]
        lines[min(error_index, end - 1)] += (
            f"{indent} raise SyntaxError({repaired.syntax_error.message!r})"
        )
        repaired = _parse(list(lines), chunk.offset)
    return chunk if repaired.syntax_error else repaired


def _parse_range(lines: list[str], start: int, end: int, indent: str) -> Chunk:
    if indent:
        return _parse([RECOVERED_BLOCK_HEADER, *lines[start:end]], start - 1)
    return _parse(lines[start:end], start)


def _find_statement_end(lines: list[str], start: int, stop: int, indent: str) -> tuple[int, bool]:
    """The index of the next statement, and whether a bracket is unclosed. Translates magics."""
    depth, quote, is_continued, decorated, has_started = 0, "", False, False, False
    for index in range(start, stop):
        line = lines[index]
        if not quote and _is_code(line):
            starts_line = depth == 0 and not is_continued
            if (
                has_started
                and not decorated
                and _matches_at_indent(
                    _STATEMENT_START if starts_line else _DECLARATION, line, indent
                )
            ):
                return index, depth > 0
            if starts_line:
                line = lines[index] = convert_magic_line(line)
                decorated, has_started = line.startswith(indent + "@"), True
        position, is_continued = 0, False
        while token := (_CLOSING[quote].match if quote else _TOKEN.search)(line, position):
            position = token.end()
            if quote:
                quote = ""
            elif token[0] in _CLOSING:
                quote = token[0]
            elif token[0] in "([{":
                depth += 1
            elif token[0] in ")]}":
                depth = max(depth - 1, 0)
            else:
                is_continued = token[0].endswith("\\") and not token[0].startswith("#")
    return stop, depth > 0


def _find_recovery_line(
    lines: list[str],
    start: int,
    end: int,
    indent: str,
    syntax_error: SyntaxErrorInfo,
    unclosed: bool,
) -> int | None:
    """The first line of a statement with `syntax_error` that appears to start another."""
    code = [index for index in range(start, end) if _is_code(lines[index])]
    first = next((index for index in code if not lines[index].lstrip().startswith("@")), end)
    error_index = syntax_error.line - 1
    if first < error_index < end and re.search("unexpected indent|unindent", syntax_error.message):
        in_block = re.match(r"\s*(?:async|def|class|if|for|while|try|with)\b", lines[first])
        if not in_block or _DECLARATION.match(lines[error_index].lstrip()):
            return error_index
    for index in code:
        line = lines[index]
        if index > first and (
            _matches_at_indent(_STATEMENT_START if unclosed else _DECLARATION, line, indent)
            or line.startswith(indent + "@")
        ):
            return index
    return None


def _matches_at_indent(pattern: re.Pattern[str], line: str, indent: str) -> bool:
    return line.startswith(indent) and pattern.match(line, len(indent)) is not None


def _is_code(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")
