"""Runs a source notebook's Python with the packages that grading has, and no others.

A statement that needs another package, such as a plot, is skipped. So a build does not depend on
what else is installed.
"""

import __future__

import ast
import sys
import traceback
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from grader.authoring.names import get_written_names


class SkippedStatement(NamedTuple):
    line: int
    reason: str


class _UnlistedPackageError(ModuleNotFoundError):
    pass


class _ImportRestrictor(ast.NodeTransformer):
    """Gives each module an import statement of its own, which raises if it is not in `packages`."""

    def __init__(self, packages: set[str]) -> None:
        self._packages = packages | sys.stdlib_module_names

    def _restrict_import(self, node: ast.stmt, module: str) -> ast.stmt:
        package = module.partition(".")[0]
        if package in self._packages:
            return node
        guard = ast.Expr(ast.Call(ast.Name("__reject__", ast.Load()), [ast.Constant(package)], []))
        return ast.copy_location(ast.If(ast.Constant(True), [guard, node], []), node)

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        return [
            self._restrict_import(ast.copy_location(ast.Import([alias]), node), alias.name)
            for alias in node.names
        ]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        return self._restrict_import(node, node.module or "")


class NotebookRunner:
    def __init__(self, source: str, packages: set[str], suggest_listing: Callable[[str], str]):
        """`suggest_listing` gives a hint about a file that may be beside the notebook."""
        self.source = source  # after `execute`, without the skipped statements
        self.undefined_names: dict[str, SkippedStatement] = {}
        self._packages, self._suggest_listing = packages, suggest_listing

    def execute(self, namespace: dict[str, Any], file_name: str, part_names: list[str]) -> None:
        namespace.update(
            __reject__=self._reject_package,
            get_ipython=lambda: None,  # what a magic is translated to
            display=lambda *values, **options: None,
        )
        skipped, flags = [], 0
        bindings: dict[str, list[tuple[ast.stmt, Any]]] = {name: [] for name in part_names}
        for node in ast.parse(self.source, file_name).body:
            module = _ImportRestrictor(self._packages).visit(ast.Module([node], []))
            for statement in ast.fix_missing_locations(module).body:
                code = compile(ast.Module([statement], []), file_name, "exec", flags)
                flags |= code.co_flags & __future__.annotations.compiler_flag
                if reason := self._run_statement(code, namespace):
                    self._undefine_names(statement, namespace, reason)
                    skipped += [] if isinstance(node, ast.Import) else [node]
            for name, history in bindings.items():
                if namespace.get(name) is not (history[-1][1] if history else None):
                    history.append((node, namespace.get(name)))
        skipped += [
            node for history in bindings.values() for node in _find_reverted_bindings(history)
        ]
        self.undefined_names = {k: v for k, v in self.undefined_names.items() if k not in namespace}
        self.source = _remove_statements(self.source, skipped)

    def _reject_package(self, package: str) -> None:
        message = f"{package} is not among the assignment's packages or files."
        raise _UnlistedPackageError(message + self._suggest_listing(f"{package}.py"))

    def _run_statement(self, code: CodeType, namespace: dict[str, Any]) -> str:
        """Return why `code` is skipped, or an empty string if it ran."""
        try:
            exec(code, namespace)
        except _UnlistedPackageError as error:
            return str(error)
        except ImportError as error:
            if traceback.extract_tb(error.__traceback__)[-1].filename == code.co_filename:
                raise
            return str(error)  # a library's optional dependency, as in `DataFrame.plot`
        except NameError as error:
            if skipped := self.undefined_names.get(error.name or "", self.undefined_names.get("*")):
                return skipped.reason
            raise
        return ""

    def _undefine_names(self, node: ast.stmt, namespace: dict[str, Any], reason: str) -> None:
        """What `node` writes has no valid value, since it did not run to its end."""
        for name in set(get_written_names(node)) - {"display", "get_ipython"}:
            if not isinstance(namespace.get(name), ModuleType):
                namespace.pop(name, None)
                self.undefined_names[name] = SkippedStatement(node.lineno, reason)


def _find_reverted_bindings(history: list[tuple[ast.stmt, Any]]) -> list[ast.stmt]:
    """The statements by which a test replaces a function, and later restores it.

    `history` has each statement that changed the function's name, with the new value.
    """
    if not history or not callable(final_value := history[-1][1]):
        return []
    first_index = next(index for index, (_, value) in enumerate(history) if value is final_value)
    return [node for node, _ in history[first_index + 1 :]]


def _remove_statements(source: str, nodes: list[ast.stmt]) -> str:
    """`source` with an empty tuple in place of each of `nodes`, so that no line moves."""
    lines = source.encode().split(b"\n")  # column offsets count bytes
    for node in sorted(set(nodes), key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first = min(child.lineno for child in (node, *getattr(node, "decorator_list", ()))) - 1
        last = (node.end_lineno or node.lineno) - 1
        prefix, suffix = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        suffix = suffix if suffix.strip() != b";" else b""
        replacement = prefix + b"(" + b"\n" * (last - first) + b")" + suffix
        lines[first : last + 1] = replacement.split(b"\n")
    return b"\n".join(lines).decode()
