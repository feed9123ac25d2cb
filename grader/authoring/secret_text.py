"""Lists the text that students must not get: solution code and model answers."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.assignment.course import DRIVERS_FILE, HIDDEN_DRIVERS_FILE, SOLUTION_FILE
from grader.authoring.names import DEFINITION_TYPES, get_bound_names
from grader.authoring.reference import MISTAKES_SOURCE, Reference
from grader.authoring.script import render_script
from grader.authoring.source_notebook import SourceCell, SourceNotebook
from grader.authoring.student_cells import StudentCell, render_student_cells
from grader.submission.answers.cells import join_text

_MIN_SECRET_LENGTH = 25  # shorter statements, such as `m = len(y)`, give nothing away
_STATEMENT_TYPES = ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return


class Secret(NamedTuple):
    description: str
    fragments: tuple[bytes, ...]  # without whitespace

    def is_in(self, text: bytes) -> bool:
        """Whether at least half of the secret is in `text`, which has no whitespace."""
        present_length = sum(len(fragment) for fragment in self.fragments if fragment in text)
        return present_length >= max(sum(map(len, self.fragments)) / 2, 1)


def remove_whitespace(text: str | bytes) -> bytes:
    return b"".join((text.encode(errors="replace") if isinstance(text, str) else text).split())


def _list_statements(*trees: ast.AST) -> list[ast.stmt]:
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, _STATEMENT_TYPES)]


def _unparse_statements(*trees: ast.AST) -> set[str]:
    return set(map(ast.unparse, _list_statements(*trees)))


def _get_code(lines: list[bytes], node: ast.stmt | ast.expr) -> bytes:
    """The source of `node` in `lines`, without whitespace."""
    segment = lines[node.lineno - 1 : node.end_lineno]
    segment[-1] = segment[-1][: node.end_col_offset]
    return remove_whitespace(b"".join(segment)[node.col_offset :])


def find_secrets(reference: Reference) -> Iterator[Secret]:
    cells = render_student_cells(reference, {})
    given = ast.parse(render_script(reference, cells))
    # A mistake may repeat a line of a driver or a support module, and so may a hidden driver.
    shared_files = [DRIVERS_FILE, *(p for p in reference.support_files.paths if p.endswith(".py"))]
    shared = _unparse_statements(given, *map(reference.parse_file, shared_files))
    for file in (MISTAKES_SOURCE, HIDDEN_DRIVERS_FILE):
        yield from _find_secret_code(reference, file, shared)
    if reference.notebook:
        yield from _find_notebook_secrets(reference, reference.notebook, cells, given)
    else:
        yield from _find_secret_code(reference, SOLUTION_FILE, _unparse_statements(given))


def _find_secret_code(reference: Reference, file: str, public: set[str]) -> Iterator[Secret]:
    """The statements in the definitions of `file`, and the assignments of graded variables."""
    lines = reference.read_text(file).encode().split(b"\n")
    definitions = [
        node
        for node in reference.parse_file(file).body
        if isinstance(node, DEFINITION_TYPES)
        or (file == SOLUTION_FILE and _assigns_part(reference, node))
    ]
    for node in _list_statements(*definitions):
        code = _get_code(lines, node)
        if len(code) >= _MIN_SECRET_LENGTH and ast.unparse(node) not in public:
            yield Secret(f"line {node.lineno} of {file}", (code,))


def _assigns_part(reference: Reference, node: ast.stmt) -> bool:
    return not reference.spec.autograded_parts.keys().isdisjoint(get_bound_names(node))


def _find_notebook_secrets(
    reference: Reference, notebook: SourceNotebook, cells: list[StudentCell], given: ast.Module
) -> Iterator[Secret]:
    """What the build removes from one cell, which another cell may still hold."""
    lines = notebook.join_source(executed_only=False).encode().split(b"\n")
    student_cells = {cell.source_number: cell for cell in cells}
    public = _unparse_statements(given)
    listed = [n for n in given.body if {*get_bound_names(n)} & {*reference.listed_given}]
    listed_code = remove_whitespace("".join(map(ast.unparse, listed)))
    for cell in notebook.cells:
        student_cell = student_cells.get(cell.number, StudentCell(cell.cell_type, ""))
        visible = remove_whitespace(student_cell.text)
        if cell.answer_name or cell.cell_type != "code":
            yield from _find_model_answer(cell, student_cell)
        for node in _list_statements(*cell.statements):
            # Handed-out code may share a step with the solution, but not its result.
            is_result = isinstance(node, ast.Return) or _assigns_part(reference, node)
            if ast.unparse(node) in public and not (is_result and not cell.is_private):
                continue
            value = getattr(node, "value", None) if is_result and not cell.is_private else None
            is_long_value = value and len(_get_code(lines, value)) >= _MIN_SECRET_LENGTH
            code = _get_code(lines, value if value and is_long_value else node)
            if len(code) >= _MIN_SECRET_LENGTH and code not in visible + b" " + listed_code:
                location = reference.format_location(Path(SOLUTION_FILE), node.lineno)
                yield Secret(f"solution code ({location})", (code,))


def _find_model_answer(cell: SourceCell, student_cell: StudentCell) -> Iterator[Secret]:
    """The sentences and attachments of `cell` that `student_cell` lacks."""
    subject = f"the model answer of {cell.answer_name}" if cell.answer_name else "removed text"
    description = f"{subject} (solution.ipynb, cell {cell.number})"
    visible = remove_whitespace(student_cell.text)
    sentences = map(remove_whitespace, re.split(r"(?<=[.?!])\s|\n", "\n".join(cell.lines)))
    fragments = tuple(
        sentence
        for sentence in sentences
        if len(sentence) >= _MIN_SECRET_LENGTH and sentence not in visible
        if not sentence.endswith(b"?") and b"attachment:" not in sentence
        if not sentence.startswith((b"import", b"from"))
    )
    yield Secret(description, fragments)
    for name in cell.attachments.keys() - student_cell.attachments.keys():
        for content in cell.attachments[name].values():
            yield Secret(
                f"the attachment {name} of {description}", (remove_whitespace(join_text(content)),)
            )
