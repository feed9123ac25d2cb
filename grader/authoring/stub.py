"""Writes the student's file from the solution: signatures, docstrings and scaffolding."""

import ast
import builtins
import copy
import textwrap

from grader.assignment.course import SOLUTION_FILE
from grader.authoring.names import find_global_reads, get_bound_names
from grader.authoring.reference import Reference
from grader.authoring.solution_regions import (
    find_solution_regions,
    get_line_range,
    is_in_region,
    select_inner_regions,
)

_INDENT = "    "
PLACEHOLDER = "raise NotImplementedError"
WITHHELD_NOTE = "The self-check tests only the type and shape. Grading tests the value."


def _render_docstring(node: ast.FunctionDef | ast.ClassDef, appendix: str) -> str:
    text = "\n\n".join(filter(None, (ast.get_docstring(node) or f"Write {node.name}.", appendix)))
    text = text.replace("\\", "\\\\").replace('"""', r"\"\"\"")
    is_one_line = "\n" not in text and not text.endswith('"')
    return f'"""{text}"""' if is_one_line and node.col_offset else f'"""{text}\n"""'


def _render_definition(node: ast.FunctionDef | ast.ClassDef, body: str) -> str:
    header = copy.copy(node)
    header.body = [ast.Pass()]
    return ast.unparse(header).removesuffix(f"{_INDENT}pass") + textwrap.indent(body, _INDENT)


class StubWriter:
    def __init__(self, reference: Reference) -> None:
        self.reference, self.spec = reference, reference.spec
        notebook, source = reference.notebook, reference.read_text(SOLUTION_FILE)
        self.lines = (notebook.join_source(executed_only=False) if notebook else source).split("\n")
        self.regions = find_solution_regions(reference)

    def _get_lines(self, start: int, stop: int) -> list[str]:
        return self.lines[start - 1 : stop - 1]

    def _render_verbatim(self, node: ast.stmt) -> str:
        """`node` as it is written, with its first line at column 0."""
        span = get_line_range(node)
        if is_in_region(self.regions, span.start) or select_inner_regions(self.regions, node):
            message = "This is given to students, but has solution code. Make it a part."
            raise self.reference.create_line_error(SOLUTION_FILE, span.start, message)
        lines = self._get_lines(span.start, span.stop)
        indentation = lines[0][: node.col_offset]
        if indentation.strip():  # it shares its line with another statement
            return ast.unparse(node)
        return "\n".join(line.removeprefix(indentation) for line in lines)

    def render_function(self, node: ast.FunctionDef, appendix: str = "") -> str:
        docstring = _render_docstring(node, appendix)
        if regions := select_inner_regions(self.regions, node):
            return self._render_scaffolding(node, regions, docstring)
        if not node.col_offset:  # unlike `property`, a function's decorator is part of the answer
            node = copy.copy(node)
            node.decorator_list = []
        return _render_definition(node, f"{docstring}\n{PLACEHOLDER}")

    def _render_scaffolding(
        self, node: ast.FunctionDef, regions: list[range], docstring: str
    ) -> str:
        """`node` with a placeholder for each of `regions`."""
        first = node.body[0]
        if ast.get_docstring(node) is not None:
            position = get_line_range(first).stop
        else:
            position = min(get_line_range(first).start, regions[0].start)
            while self.lines[position - 2].lstrip().startswith("#"):
                position -= 1
        body = []
        for region in regions:
            code = [
                line
                for line in self._get_lines(region.start, region.stop)
                if line.strip() and not line.lstrip().startswith("#")
            ]
            first_line = (code or [self.lines[region.start - 1]])[0]
            indentation = first_line.removesuffix(first_line.lstrip())
            body += self._get_lines(position, region.start)
            body += [f"{indentation}# Your code goes here.", indentation + PLACEHOLDER]
            position = region.stop
        body += self._get_lines(position, get_line_range(node).stop)
        indentation = self.lines[first.lineno - 1][: first.col_offset]
        code_text = "\n".join(line.removeprefix(indentation) for line in body)
        text = _render_definition(node, f"{docstring}\n{code_text}")
        try:
            ast.parse(text)
        except SyntaxError as error:
            message = f"Without its solution regions, {node.name} is not Python ({error.msg})."
            message += " Put the markers around whole statements."
            raise self.reference.create_line_error(
                SOLUTION_FILE, regions[0].start, message
            ) from None
        return text

    def find_student_methods(self, node: ast.ClassDef) -> list[ast.FunctionDef]:
        """The methods of `node` that students write. Private ones are the solution's own."""
        has_markers = bool(select_inner_regions(self.regions, node))
        return [
            member
            for member in node.body
            if isinstance(member, ast.FunctionDef)
            if f"{node.name}.{member.name}" not in self.spec.given
            if select_inner_regions(self.regions, member)
            or (
                (not has_markers or is_in_region(self.regions, member.lineno))
                and (not member.name.startswith("_") or member.name.endswith("__"))
            )
        ]

    def render_class(self, node: ast.ClassDef, appendix: str) -> str:
        student_methods, members = self.find_student_methods(node), []
        has_markers = bool(select_inner_regions(self.regions, node))
        for member in node.body[ast.get_docstring(node) is not None :]:
            is_method = isinstance(member, ast.FunctionDef)
            if isinstance(member, ast.FunctionDef) and member in student_methods:
                members.append(self.render_function(member))
            elif f"{node.name}.{getattr(member, 'name', '')}" in self.spec.given or (
                (has_markers or not is_method) and not is_in_region(self.regions, member.lineno)
            ):
                members.append(self._render_verbatim(member))
        return _render_definition(node, "\n\n".join([_render_docstring(node, appendix), *members]))

    def _find_prompt(self, node: ast.stmt, previous_end: int) -> list[str]:
        """The comment that opens the paragraph of `node`, which starts after `previous_end`."""
        start = next((r.start for r in self.regions if node.lineno in r), node.lineno)
        while start - 1 > previous_end and self.lines[start - 2].strip():
            start -= 1
        stop = start
        while self.lines[stop - 1].startswith("#") and not is_in_region(self.regions, stop):
            stop += 1
        return [line for line in self._get_lines(start, stop) if not line.startswith("# %%")]

    def _render_variable(self, name: str, node: ast.stmt, previous_end: int, appendix: str) -> str:
        prompt = self.spec.parts[name].prompt
        comments = [] if prompt else self._find_prompt(node, previous_end)
        comments += [f"# {line}".rstrip() for line in f"{prompt}\n{appendix}".strip().splitlines()]
        return "\n".join([*comments, f"{name} = ..."])

    def render_blocks(self, appendices: dict[str, str]) -> list[str]:
        """The imports, then each given helper and each part, in the solution's order.

        `appendices` has the text that ends the docstring or the comment of each part.
        """
        self.validate_given_names()
        definitions = {
            name: self.reference.definitions[name] for name in self.spec.autograded_parts
        }
        blocks, previous_end = [], 0
        for node in self.reference.tree.body:
            names = [name for name, definition in definitions.items() if definition is node]
            if names and isinstance(node, ast.FunctionDef):
                blocks.append(self.render_function(node, appendices.get(node.name, "")))
            elif names and isinstance(node, ast.ClassDef):
                blocks.append(self.render_class(node, appendices.get(node.name, "")))
            elif names:
                for name in names:
                    appendix = appendices.get(name, "")
                    blocks.append(self._render_variable(name, node, previous_end, appendix))
                    previous_end = get_line_range(node)[-1]
            elif self._is_given(node):
                blocks.append(self._render_verbatim(node))
            elif isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Expr):
                continue  # it may be a step of the next variable, below that variable's prompt
            previous_end = get_line_range(node)[-1]
        return [self._render_imports(blocks), *blocks]

    def _is_given(self, node: ast.stmt) -> bool:
        names = set(get_bound_names(node))
        if isinstance(node, ast.Import | ast.ImportFrom) or names.isdisjoint(self.spec.given):
            return False
        if parts := sorted(names & self.spec.autograded_parts.keys()):
            message = f"This statement is given to students, but it also assigns {parts[0]}."
            raise self.reference.create_line_error(SOLUTION_FILE, node.lineno, message)
        return True

    def validate_given_names(self) -> None:
        definitions = self.reference.definitions
        names = [name for name in definitions if name not in self.spec.autograded_parts]
        names += [
            f"{name}.{member.name}"
            for name, node in definitions.items()
            if isinstance(node, ast.ClassDef) and name in self.spec.autograded_parts
            for member in node.body
            if isinstance(member, ast.FunctionDef)
        ]
        description = f"a helper or constant in {self.reference.solution_path.name}"
        self.reference.require_names(self.reference.listed_given, names, ("given",), description)

    def _render_imports(self, blocks: list[str]) -> str:
        """Those that `blocks` need, and whole packages. Any other could give the method away."""
        # A local variable that only a removed region assigns looks like a global one.
        read = find_global_reads("\n".join(blocks)) & find_global_reads("\n".join(self.lines))
        support_modules = self.reference.support_files.module_names
        harmless = {"numpy", "annotations", *self.spec.packages, *support_modules}
        imports = [
            node
            for node in self.reference.tree.body
            if isinstance(node, ast.Import | ast.ImportFrom)
            if read.intersection(get_bound_names(node))
            or all(alias.name in harmless for alias in node.names)
            or str(getattr(node, "module", "")).partition(".")[0] in support_modules
        ]
        available = {*self.spec.given, *self.spec.autograded_parts, *vars(builtins), "__file__"}
        missing = sorted(read - available.union(*map(get_bound_names, imports)))
        if missing := [name for name in missing if name in self.reference.definitions]:
            line = self.reference.definitions[missing[0]].lineno
            message = f"What students are given needs {missing[0]}. Add it to `given`."
            raise self.reference.create_line_error(SOLUTION_FILE, line, message)
        return "\n".join(map(ast.unparse, imports))
