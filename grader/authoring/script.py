"""Writes an exercise's `.py` form from the cells that its notebook has."""

import ast
import textwrap
import warnings

from grader.authoring.reference import Reference
from grader.authoring.student_cells import StudentCell
from grader.submission.answers import markers
from grader.submission.files.magics import clean_cell, runs_as_python
from grader.submission.parsing import translate_magics

_LINE_LENGTH = 98
_TEXT_PLACEHOLDER = markers.TEXT_PLACEHOLDER.strip("*")


def _format_comment(text: str) -> str:
    lines = (
        wrapped
        for line in text.split("\n")
        for wrapped in textwrap.wrap(line, _LINE_LENGTH, break_long_words=False) or [""]
    )
    return "\n".join(f"# {line}".rstrip() for line in lines)


def _format_code(text: str) -> str:
    """`text` as plain Python, with its magics and shell commands as comments."""
    cleaned = clean_cell(text)
    lines = []
    for line, translated in zip(cleaned.split("\n"), translate_magics(cleaned), strict=True):
        is_command = line != translated and translated.strip() in ("pass", "get_ipython()")
        indentation = line.removesuffix(line.lstrip())
        prefix = f"{indentation}pass  " if indentation else ""
        lines.append(f"{prefix}# {line.strip()}" if is_command else translated)
    code = "\n".join(lines)
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(code)
    except SyntaxError:
        return _format_comment(text)
    return code if runs_as_python(cleaned) else _format_comment(text)


def _format_cell(cell: StudentCell, is_notebook_code: bool) -> str:
    if cell.is_code:
        text = _format_code(cell.text) if is_notebook_code else cell.text
    else:
        text = _format_comment(cell.text.replace(markers.TEXT_PLACEHOLDER, _TEXT_PLACEHOLDER))
    if cell.answer_name:
        return f"{markers.BEGIN_ANSWER} {cell.answer_name}\n{text}\n{markers.END_ANSWER}"
    return text


def render_script(reference: Reference, cells: list[StudentCell]) -> str:
    title = reference.spec.title.replace("\\", "\\\\").replace('"', '\\"')
    directions = "README.md explains each function. To check your work, run: grader check"
    if any(cell.answer_name for cell in cells):
        directions += "\nWrite each written answer as comments, between its two ANSWER markers."
    if any(cell.answer_name and cell.is_code for cell in cells):
        directions += '\nSave each plot, as with plt.savefig("fit.png"), and hand that file in too.'
    blocks = [_format_cell(cell, reference.notebook is not None) for cell in cells]
    return f'"""{title}\n\n{directions}\n"""\n\n' + "\n\n\n".join(blocks) + "\n"
