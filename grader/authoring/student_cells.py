"""Turns the cells of `solution.ipynb` into those that students get."""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from types import ModuleType
from typing import Any
from urllib.parse import unquote

from msgspec import Struct

from grader.assignment.course import SOLUTION_FILE
from grader.authoring.names import (
    DEFINITION_TYPES,
    find_global_reads,
    get_bound_names,
    get_root_names,
    get_written_names,
)
from grader.authoring.reference import Reference
from grader.authoring.solution_regions import get_line_range, is_in_region, select_inner_regions
from grader.authoring.source_notebook import NO_PROMPT, PROMPT_PREFIX, SourceCell, SourceNotebook
from grader.authoring.stub import PLACEHOLDER, StubWriter
from grader.submission.answers.markers import CODE_PLACEHOLDER, TEXT_PLACEHOLDER
from grader.submission.files.magics import clean_cell
from grader.submission.parsing import translate_magics

Edits = dict[range, list[str]]  # the lines that replace each range of line numbers
_BODY_COMMENT = re.compile(r"\s+#")  # below a function's last statement
_OTTER_MARKER = re.compile(r"\S[ \t]*# ?SOLUTION(?: NO PROMPT)?[ \t]*$", re.MULTILINE)
_IMPORT_TYPES = ast.Import | ast.ImportFrom


class StudentCell(Struct, frozen=True):
    cell_type: str
    text: str
    answer_name: str | None = None  # the manual part that is answered in it
    attachments: dict[str, Any] = {}
    source_number: int | None = None  # of its cell in solution.ipynb

    @property
    def is_code(self) -> bool:
        return self.cell_type == "code"


def _find_reads(node: ast.stmt) -> set[str]:
    return find_global_reads(ast.unparse(node))


def _find_modified_names(node: ast.stmt) -> set[str]:
    """The names that `node` writes, or may modify through a call such as `x.sort()`."""
    statements = [] if isinstance(node, DEFINITION_TYPES) else ast.walk(node)
    calls = [
        s.value for s in statements if isinstance(s, ast.Expr) if isinstance(s.value, ast.Call)
    ]
    methods = [call.func for call in calls if isinstance(call.func, ast.Attribute)]
    return {*get_written_names(node), *(name for m in methods for name in get_root_names(m))}


def _apply_edits(cell: SourceCell, edits: Edits) -> str:
    """Of two edits that overlap, the one that starts first covers both ranges."""
    lines, position = [], cell.first_line
    for span in sorted(edits, key=lambda span: (span.start, -span.stop)):
        if span.start >= position:
            lines += cell.get_lines(range(position, span.start)) + edits[span]
        position = max(position, span.stop)
    lines += cell.get_lines(range(position, cell.line_range.stop))
    return "\n".join(lines).strip("\n")


class CellWriter:
    def __init__(self, reference: Reference, notebook: SourceNotebook) -> None:
        self.reference, self.notebook = reference, notebook
        self.stub_writer, self.parts = StubWriter(reference), reference.spec.autograded_parts
        definitions = reference.definitions
        self.variables = {
            name for name in self.parts if not isinstance(definitions.get(name), DEFINITION_TYPES)
        }
        self.appendices: dict[str, str] = {}
        self.visible_reads: set[str] = set()  # the global names that handed-out code reads

    def render_cells(self, appendices: dict[str, str]) -> list[StudentCell]:
        """`appendices` has the text that ends the docstring or the comment of each part."""
        self.stub_writer.validate_given_names()
        self.appendices = appendices
        cells = [cell for cell in self.notebook.cells if not cell.is_private]
        # The first pass shows which removed names need a placeholder.
        self.visible_reads = set(self.reference.listed_given)
        for rendered in [self._render_cell(cell) for cell in cells]:
            with suppress(SyntaxError):
                code = "\n".join(translate_magics(clean_cell(rendered.text)))
                self.visible_reads |= find_global_reads(code if rendered.is_code else "")
        self._validate_private_names()
        return [cell for cell in map(self._render_cell, cells) if cell.text or cell.answer_name]

    def _validate_private_names(self) -> None:
        lines: dict[bool, dict[str, int]] = {True: {}, False: {}}
        for cell in self.notebook.cells:
            for node in cell.statements:
                lines[cell.is_private].update(dict.fromkeys(get_bound_names(node), node.lineno))
        for name, line in lines[True].items():
            if name not in lines[False] and (name in self.visible_reads or name in self.parts):
                message = f"Students need {name}, but this cell is tagged private."
                raise self.notebook.create_error(line, message)

    def _render_cell(self, cell: SourceCell) -> StudentCell:
        edits: Edits = {region: [] for region in cell.staff_regions}
        if cell.answer_name and not cell.solution_regions:
            edits[cell.line_range] = self._render_placeholders(cell.statements)
        elif cell.cell_type == "code":
            edits |= self._find_code_edits(cell)
        else:
            edits |= {region: [TEXT_PLACEHOLDER] for region in cell.solution_regions}
        text = _apply_edits(cell, edits)
        self._reject_foreign_solution(cell, text, is_edited=bool(edits))
        references = unquote(text)
        attachments = {k: v for k, v in cell.attachments.items() if f"attachment:{k}" in references}
        return StudentCell(cell.cell_type, text, cell.answer_name, attachments, cell.number)

    def _reject_foreign_solution(self, cell: SourceCell, text: str, *, is_edited: bool) -> None:
        """Refuse to hand out `text` if nbgrader or otter would have removed it from `cell`."""
        is_marked = cell.is_foreign_solution and not is_edited
        if text and (is_marked or (cell.cell_type == "code" and _OTTER_MARKER.search(text))):
            raise self.notebook.create_error(
                cell.first_line,
                "This cell is marked as a solution in another tool's way, and students would get "
                "it. Add a solution region, or tag it answer:NAME or private.",
            )

    def _find_code_edits(self, cell: SourceCell) -> Edits:
        regions = cell.solution_regions
        edits = {region: self._render_region(cell, region) for region in regions}
        unmarked = [node for node in cell.statements if not is_in_region(regions, node.lineno)]
        for node in unmarked:
            if isinstance(node, DEFINITION_TYPES) and node.name in self.parts:
                span = get_line_range(node)
                stop = max([span.stop, *(r.stop for r in select_inner_regions(regions, node))])
                following = cell.get_lines(range(stop, cell.line_range.stop))
                stop += len(list(takewhile(_BODY_COMMENT.match, following)))
                edits[range(span.start, stop)] = self._render_placeholders([node])
        for span, nodes in self._group_statements(cell, self._find_unmarked_solution(cell)):
            edits[span] = self._render_placeholders(nodes)
        return edits

    def _group_statements(
        self, cell: SourceCell, nodes: list[ast.stmt]
    ) -> list[tuple[range, list[ast.stmt]]]:
        """Runs of consecutive `nodes`, each with its lines. A run ends at a part's assignment."""
        groups: list[tuple[range, list[ast.stmt]]] = []
        assigned: set[str] = set()
        previous: ast.stmt | None = None
        for node in cell.statements:
            span, written = (
                get_line_range(node),
                self.variables.intersection(get_written_names(node)),
            )
            shares_line = bool(groups) and span.start < groups[-1][0].stop
            if node in nodes or shares_line:
                is_next_part = assigned and not written & assigned
                if shares_line or (previous in nodes and not is_next_part):
                    first_span, members = groups.pop()
                    groups.append((range(first_span.start, span.stop), [*members, node]))
                    assigned |= written
                else:
                    groups.append((span, [node]))
                    assigned = written
            previous = node
        return groups

    def _find_unmarked_solution(self, cell: SourceCell) -> list[ast.stmt]:
        """The statements of `cell` that compute a part although no region marks them."""
        regions = cell.solution_regions
        unmarked_variables = self.variables - self._find_marked_names(self.notebook.cells)
        marked_names = self._find_marked_names([cell])
        candidates = [
            node
            for node in cell.statements
            if not (is_in_region(regions, node.lineno) or select_inner_regions(regions, node))
        ]
        solution = [
            node
            for node in candidates
            if unmarked_variables.intersection(get_written_names(node))
            if marked_names.isdisjoint(_find_reads(node))  # or else it is scaffolding
        ]
        if regions:
            return solution
        definitions = [node for node in candidates if self._is_part_definition(node)]
        return solution + self._find_steps(candidates, solution + definitions)

    def _is_part_definition(self, node: ast.stmt) -> bool:
        return isinstance(node, DEFINITION_TYPES) and node.name in self.parts

    def _find_steps(self, nodes: list[ast.stmt], targets: list[ast.stmt]) -> list[ast.stmt]:
        """Those of `nodes` on which `targets` depend, apart from imports and given names."""
        local_names = {
            name
            for node in nodes
            if not isinstance(node, ast.Import)
            for name in get_written_names(node)
        }.difference(self.reference.listed_given)
        required = list(targets)
        for target in required:
            names = _find_reads(target).union(get_written_names(target)) & local_names
            required += [
                node
                for node in nodes
                if node not in required and names & _find_modified_names(node)
                if not (isinstance(node, _IMPORT_TYPES) and names & self.visible_reads)
            ]
        return required[len(targets) :]

    def _find_marked_names(self, cells: list[SourceCell]) -> set[str]:
        """The global names that the solution regions of `cells` modify."""
        return {
            name
            for cell in cells
            for region in cell.solution_regions
            for node in _list_region_statements(cell.statements, region)
            for name in _find_modified_names(node)
            if not isinstance(self.reference.get_globals(SOLUTION_FILE).get(name), ModuleType)
        }

    def _render_region(self, cell: SourceCell, region: range) -> list[str]:
        lines = cell.get_lines(region)
        prompts = [line for line in lines if line.lstrip().startswith(PROMPT_PREFIX)]
        if prompts or lines[0].rstrip().endswith(NO_PROMPT):
            return [re.sub(f"{PROMPT_PREFIX} ?", "", line, count=1) for line in prompts]
        code = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
        first_line = (code or lines)[0]
        indentation = first_line.removesuffix(first_line.lstrip())
        statements = _list_region_statements(cell.statements, region)
        body = self._render_placeholders(statements)
        if not body and indentation:
            is_in_function = any(
                isinstance(node, ast.FunctionDef) and region.start in get_line_range(node)
                for statement in cell.statements
                for node in ast.walk(statement)
            )
            body = [PLACEHOLDER if is_in_function else "..."]
        if not any(map(self._is_part_definition, statements)):
            body.insert(0, CODE_PLACEHOLDER)
        return [(indentation + line).rstrip() for line in body]

    def _render_placeholders(self, nodes: list[ast.stmt]) -> list[str]:
        """Stubs for the parts in `nodes`, and for their other names that handed-out code reads."""
        blocks: dict[str, str] = {}
        for node in nodes:
            names = [n for n in get_bound_names(node) if n in self.parts or n in self.visible_reads]
            for name in names:
                appendix = self.appendices.get(name, "")
                if isinstance(node, ast.FunctionDef):
                    blocks[name] = self.stub_writer.render_function(node, appendix) + "\n\n"
                elif isinstance(node, ast.ClassDef):
                    blocks[name] = self.stub_writer.render_class(node, appendix) + "\n\n"
                elif isinstance(node, _IMPORT_TYPES):
                    blocks[name] = ast.unparse(node)
                elif name in self.parts or not self._is_bound_earlier(name, nodes):
                    prompt = self.parts[name].prompt if name in self.parts else ""
                    comments = f"{prompt}\n{appendix}".strip().splitlines()
                    blocks[name] = "".join(f"# {line}\n" for line in comments) + f"{name} = ..."
        return "\n".join(dict.fromkeys(blocks.values())).rstrip("\n").splitlines()

    def _is_bound_earlier(self, name: str, nodes: list[ast.stmt]) -> bool:
        """Whether `name` has a value before `nodes`, which a placeholder would destroy."""
        return any(
            name in get_bound_names(node)
            for cell in self.notebook.cells
            for node in cell.statements
            if node.lineno < nodes[0].lineno and not cell.is_private
        )


def render_student_cells(reference: Reference, appendices: dict[str, str]) -> list[StudentCell]:
    """What students get of the solution. `appendices` is as in `StubWriter.render_blocks`."""
    if reference.notebook:
        return CellWriter(reference, reference.notebook).render_cells(appendices)
    blocks = StubWriter(reference).render_blocks(appendices)
    return [StudentCell("code", block) for block in blocks if block]


def _list_region_statements(nodes: Iterable[ast.AST], region: range) -> list[ast.stmt]:
    """The outermost statements among `nodes` that lie in `region` and in the global scope."""
    statements = []
    for node in nodes:
        if isinstance(node, ast.stmt) and node.lineno in region:
            statements.append(node)
        elif not isinstance(node, DEFINITION_TYPES | ast.expr):
            statements += _list_region_statements(ast.iter_child_nodes(node), region)
    return statements
