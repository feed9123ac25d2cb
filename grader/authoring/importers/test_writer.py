"""Writes `assertions.py`: the tests of either format, with the imports and helpers they need."""

import ast
import io
import itertools
import re
import tokenize
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from grader.authoring.importers.model import ImportedAssignment, parse_code, to_python
from grader.authoring.names import get_bound_names
from grader.authoring.questions.scopes import find_free_names
from grader.scoring.assertions import LIBRARIES
from grader.submission.ast_queries import get_bound_name

_HEADER = '''"""The tests of {notebook}. Students do not get this file.

The body of a test runs among the names of the student's notebook, at its question's position.
"""'''
_TESTING_NAMES = ("assert_as_solution", "get_printed", "is_true", "show", "summarise_value")
_IMMUTABLE_NODES = (ast.FunctionDef, ast.Constant, ast.UnaryOp, ast.BinOp)
_SOLUTION_REGION = re.compile(r"# BEGIN SOLUTION.*?# END SOLUTION", re.DOTALL)


def _indent_code(code: str) -> str:
    """Lines inside a string keep their text."""
    string_lines: set[int] = set()
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type != tokenize.NL:
            string_lines.update(range(token.start[0] + 1, token.end[0] + 1))
    lines = enumerate(code.split("\n"), 1)
    return "\n".join(s if n in string_lines or not s.strip() else f"    {s}" for n, s in lines)


def _format_function(name: str, docstring: str, code: str) -> str:
    docstring = docstring.replace("\\", "/").replace('"', "'")
    if match := re.match(
        r"""("{3}|'{3})([^\n]*?)\1[ \t]*(\n|$)""", code
    ):  # the cell's own docstring
        code = f"# {match[2].strip()}\n{code[match.end() :]}"
    return f'def {name}():\n    """{docstring}"""\n{_indent_code(code)}'.rstrip()


def _is_assertion_helper(node: ast.stmt) -> bool:
    is_function = isinstance(node, ast.FunctionDef) and not node.decorator_list
    return is_function and bool(re.search(r"(?m)^\s+[\w.]*assert", ast.unparse(node)))


def _parse_statements(code: str) -> list[ast.stmt]:
    tree = parse_code(code)
    return tree.body if tree else []


def _list_declarations(code: str) -> Iterator[tuple[str, ast.stmt, str]]:
    """Each name that an import, function or class at the top of `code` binds, with its source."""
    for node in _parse_statements(code):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                single = (
                    ast.Import([alias])
                    if isinstance(node, ast.Import)
                    else ast.ImportFrom(node.module, [alias], node.level)
                )
                yield get_bound_name(alias), single, ast.unparse(single)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.decorator_list:
            yield node.name, node, ast.get_source_segment(code, node) or ""


def _is_fixed_definition(node: ast.stmt) -> bool:
    """Whether `node` defines a function, or assigns a literal or an array of one to a name."""
    match node:
        case ast.FunctionDef(decorator_list=[]):
            return True
        case ast.Assign([ast.Name()], ast.Call(ast.Attribute(ast.Name(), "array"), [value], [])):
            return not find_free_names([value])
        case ast.Assign([ast.Name()], value):
            return not find_free_names([value])
    return False


class TestWriter:
    def __init__(self, assignment: ImportedAssignment, path: Path) -> None:
        self._assignment, self._path = assignment, path
        cells = [
            to_python(c.text) for c in assignment.cells if c.cell_type == "code" and not c.is_test
        ]
        tests = [test.code for test in assignment.tests]
        self._write_counts = Counter(
            name
            for code in cells + tests
            for node in _parse_statements(code)
            if not isinstance(node, ast.Import | ast.ImportFrom)
            for name in get_bound_names(node)
        )
        # By name: the source of what a test may rely on, whatever the student's notebook holds.
        self._declarations = {"grader": "import grader.testing"}
        notebook_text = "\n".join(cell.text for cell in assignment.source.cells)
        for name in _TESTING_NAMES:
            if not (self._write_counts[name] or re.search(rf"(?<![\w.]){name}\(", notebook_text)):
                self._declarations[name] = f"from grader.testing import {name}"
        self._star_imports: dict[str, None] = {}
        for code in cells + tests:
            self._collect_declarations(code)
        self._collect_locked_definitions(cells, tests)

    def _collect_locked_definitions(self, cells: list[str], tests: list[str]) -> None:
        """What a locked cell defines for the tests alone, such as a tolerance, becomes theirs."""
        words = Counter(word for code in cells for word in re.findall(r"\w+", code))
        test_counts = Counter(word for code in tests for word in set(re.findall(r"\w+", code)))
        for code in (to_python(cell.text) for cell in self._assignment.cells if cell.is_locked):
            for node in filter(_is_fixed_definition, _parse_statements(code)):
                name = get_bound_names(node)[0]
                # Each test gets a new object, so two tests cannot share a mutable one.
                is_immutable = isinstance(getattr(node, "value", node), _IMMUTABLE_NODES)
                is_unshared = is_immutable or test_counts[name] == 1
                if words[name] == 1 == self._write_counts[name] and is_unshared:
                    self._declarations[name] = ast.get_source_segment(code, node) or ""

    def _collect_declarations(self, code: str) -> None:
        given = _SOLUTION_REGION.sub("", code)
        for name, node, source in _list_declarations(code):
            is_import = isinstance(node, ast.Import | ast.ImportFrom)
            is_library = isinstance(node, ast.Import) and node.names[0].name in LIBRARIES
            if name == "*":
                if re.search(r"\.(tools|testing) ", source):
                    self._star_imports[source] = None
            elif is_import and not self._write_counts[name] and (is_library or name in given):
                self._declarations[name] = self._copy_helper(node) or source
            elif _is_assertion_helper(node) and source in given and self._write_counts[name] == 1:
                self._declarations[name] = source

    def _copy_helper(self, node: ast.stmt) -> str:
        """The source of the asserting function that `node` imports from a file of the course."""
        if not isinstance(node, ast.ImportFrom) or node.names[0].asname:
            return ""
        path = self._path.parent / f"{node.module}.py"
        code = path.read_text("utf-8-sig", "replace") if path.is_file() else ""
        members = {name: (member, source) for name, member, source in _list_declarations(code)}
        member, source = members.get(node.names[0].name, (node, ""))
        if not _is_assertion_helper(member):
            return ""
        names = [n for n in find_free_names([member]) if n in get_bound_names(ast.parse(code))]
        if any(self._write_counts[name] for name in names):
            return ""  # the notebook means something else by one of the module's names
        for name in names:
            is_import = name in members and isinstance(
                members[name][0], ast.Import | ast.ImportFrom
            )
            self._declarations.setdefault(
                name, members[name][1] if is_import else f"from {node.module} import {name}"
            )
        return source

    def _remove_copied_imports(self, code: str) -> str:
        def replace_import(match: re.Match[str]) -> str:
            names = [name.strip() for name in match[1].split(",")]
            is_copied = all(self._declarations.get(name, "").startswith("def ") for name in names)
            return "" if is_copied else match[0]

        return re.sub(r"(?m)^from \w+ import ([\w, ]+)$\n?", replace_import, code)

    def _shorten_names(self, code: str) -> str:
        """A function of `grader.testing` keeps its prefix if the notebook has one of its name."""
        for name in _TESTING_NAMES:
            if self._declarations.get(name) == f"from grader.testing import {name}":
                code = code.replace(f"grader.testing.{name}(", f"{name}(")
        return code

    def _list_header_blocks(self, codes: list[str]) -> list[str]:
        names = [name for code in codes for name in find_free_names(ast.parse(code).body)]
        sources: dict[str, None] = dict(self._star_imports)
        for name in names:
            if (source := self._declarations.get(name)) and source not in sources:
                sources[source] = None
                names += find_free_names(ast.parse(source).body)
        definitions = [source for source in sources if not source.startswith(("import ", "from "))]
        definitions.sort(key=lambda source: source.startswith("def "))  # a default may read a value
        imports = sorted(sources.keys() - definitions, key=lambda s: (s.startswith("from"), s))
        groups = itertools.groupby(imports, lambda s: s.partition(" import ")[0] + "*" * ("*" in s))
        lines = (
            ", ".join([next(group), *(source.partition(" import ")[2] for source in group)])
            for _, group in groups
        )
        return ["\n".join(lines), *definitions]

    def render_tests(self) -> str:
        tests = self._assignment.tests
        codes = [self._shorten_names(self._remove_copied_imports(test.code)) for test in tests]
        header, *helpers = self._list_header_blocks(codes)
        setup = [
            _format_function(name, "Runs before each cell.", code)
            for name, code in self._assignment.cell_setup.items()
        ]
        functions = [
            _format_function(test.name, f"Cell {test.cell.number} of {self._path.name}.", code)
            for test, code in zip(tests, codes, strict=True)
        ]
        docstring = _HEADER.format(notebook=self._path.name.replace("\\", "/").replace('"', "'"))
        return (
            "\n\n\n".join([f"{docstring}\n\n{header}".rstrip(), *helpers, *setup, *functions])
            + "\n"
        )
