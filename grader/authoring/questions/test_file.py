"""Reads `assertions.py`. It is parsed and never run: each test becomes a script of its own."""

import ast
import copy

from grader.assignment.course import ASSERTIONS_FILE
from grader.authoring.questions.scopes import find_free_names
from grader.authoring.reference import Reference
from grader.errors import UsageError
from grader.submission.ast_queries import get_bound_name, list_written_names

CELL_SETUP, HIDDEN_CELL_SETUP = "set_up_cell", "set_up_hidden_cell"


class TestFile:
    def __init__(self, reference: Reference) -> None:
        self._reference, self._lines = reference, reference.read_text(ASSERTIONS_FILE).split("\n")
        self.functions: dict[str, ast.FunctionDef] = {}
        self._declarations: dict[str, ast.stmt] = {}  # by the name that each binds
        self._star_imports: list[ast.stmt] = []
        for node in reference.parse_file(ASSERTIONS_FILE).body:
            self._add_declaration(node)

    def _add_declaration(self, node: ast.stmt) -> None:
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            self._star_imports.append(node)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                self._declarations[get_bound_name(alias)] = single = copy.copy(node)
                single.names = [alias]
        else:
            self._declarations |= dict.fromkeys(list_written_names(node), node)
        if isinstance(node, ast.FunctionDef):
            self.functions[node.name] = node

    def get_body(self, name: str) -> list[ast.stmt]:
        function = self.functions[name]
        if ast.unparse(function.args):
            raise self.create_error(
                name, "A test has no parameters: it reads the notebook's names."
            )
        return function.body[ast.get_docstring(function) is not None :]

    def get_tree(self, name: str) -> ast.Module:
        """The statements of the test `name`, after the file's declarations that they need."""
        body = self.get_body(name)
        names, required = find_free_names(body), list(self._star_imports)
        for free_name in names:
            if (node := self._declarations.get(free_name)) and node not in required:
                required.append(node)
                names += find_free_names([node])
        return ast.Module([*sorted(required, key=lambda node: node.lineno), *body], [])

    def get_source(self, name: str) -> str:
        function = self.functions[name]
        return "\n".join(self._lines[function.lineno - 1 : function.end_lineno])

    def create_error(self, name: str, message: str, line: int | None = None) -> UsageError:
        """`line` counts from the `def` of the test `name`."""
        file_line = self.functions[name].lineno + (line or 1) - 1
        return self._reference.create_line_error(ASSERTIONS_FILE, file_line, message)
