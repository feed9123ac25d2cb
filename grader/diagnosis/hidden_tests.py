"""Explains a question that fails only hidden tests. It reads the source and runs nothing."""

import ast
from collections.abc import Iterable, Iterator

from grader.assignment.records import Part
from grader.diagnosis.syntax_queries import walk_own_nodes
from grader.results import Finding, attach_location
from grader.scoring.reachability import ReachedNode, walk_reached_nodes
from grader.submission.ast_queries import list_names, list_written_names
from grader.submission.records import Program
from grader.text import format_list


def _returns_value(function: ast.FunctionDef) -> bool:
    return any(
        isinstance(node, ast.Yield | ast.YieldFrom)
        or (isinstance(node, ast.Return) and node.value and ast.unparse(node.value) != "None")
        for node in walk_own_nodes(function)
    )


def _list_functions(nodes: Iterable[ast.AST]) -> Iterator[ast.FunctionDef]:
    return (node for node in nodes if isinstance(node, ast.FunctionDef))


def _find_missing_return(
    statements: list[ReachedNode], part: Part, solution: str
) -> ReachedNode | None:
    """A subject of `part` that never returns a value, although it does in `solution`."""
    expected_names = {
        f.name for f in _list_functions(ast.parse(solution).body) if _returns_value(f)
    }
    latest = {getattr(reached.node, "name", ""): reached for reached in statements}
    for name in (name for name in part.subjects if name in expected_names and name in latest):
        function = latest[name].node
        if isinstance(function, ast.FunctionDef) and not _returns_value(function):
            return latest[name]
    return None


def _find_only_line(statements: list[ReachedNode], part: Part) -> ReachedNode | None:
    """The one line that computes all that `part` tests, if there is only one."""
    code = [s for s in statements if not isinstance(s.node, ast.Import | ast.ImportFrom)]
    writers = [s for s in code if set(list_written_names(s.node)) & set(part.subjects)]
    if len(writers) != 1:
        return None
    [(statement, node)] = writers
    if isinstance(node, ast.FunctionDef):
        node, *rest = node.body[ast.get_docstring(node) is not None :] or [node]
        if rest:
            return None
    other_names = {name for s in code if s is not writers[0] for name in list_written_names(s.node)}
    is_simple = isinstance(node, ast.Assign | ast.Return) and node.lineno == node.end_lineno
    is_independent = other_names.isdisjoint(list_names(node))
    return ReachedNode(statement, node) if is_simple and is_independent else None


def report_hidden_failure(program: Program, part: Part, solution: str | None) -> Finding:
    """`solution` is the author's code."""
    statements = [
        ReachedNode(statement, child)
        for statement, node in walk_reached_nodes(program, part.name)
        if isinstance(node, ast.Module)
        for child in node.body
    ]
    subjects = f" of {format_list(list(part.subjects))}" if part.subjects else ""
    message = f"{part.name} fails a hidden test{subjects}, which the self-check does not run."
    if reached := _find_missing_return(statements, part, solution or ""):
        assert isinstance(reached.node, ast.FunctionDef)
        finding = Finding(
            "missing_return",
            f"{message}\n\n{reached.node.name} never returns a value.",
            "Hand the result back with a return statement. Printing does not return it.",
            "returns nothing",
        )
        reached = reached._replace(node=reached.node.body[-1])
    else:
        finding = Finding("wrong", message, "Compare it with the question.", "fails a hidden check")
        reached = _find_only_line(statements, part)
    return attach_location(finding, reached.get_location(program) if reached else None)
