"""Enforces a part's `forbid` rules: calls by reading the source, and loops by counting them."""

import ast
from collections.abc import Iterable, Iterator

import numpy as np

from grader.assignment.records import Part
from grader.results import Finding, attach_location
from grader.scoring.case_result import CaseResult
from grader.scoring.reachability import (
    ReachedNode,
    get_mentioned_names,
    is_loop,
    walk_reached_nodes,
)
from grader.submission.records import LoadError, Program

_LOOPING_FUNCTIONS = {"vectorize", "frompyfunc", "apply_along_axis", "nditer"}
_MAX_FIXED_COUNT = 32  # a loop over arguments or axes stays below this many line executions
_LINE_OVERHEAD = 2  # a one-line loop's line also runs on entry and on exit


class RuleChecker:
    """Checks the code of `part` itself. A part that it uses answers for its own code."""

    def __init__(self, program: Program, part: Part) -> None:
        self._program, self._part = program, part
        self._nodes = list(walk_reached_nodes(program, part.name, part.uses)) if part.forbid else []
        self.loops = [r for r in self._nodes if "loops" in part.forbid and _may_loop(r.node)]

    def find_forbidden_call(self) -> LoadError | None:
        imported = _get_imported_names([node for _, node in self._nodes])
        for rule in self._part.forbid:
            names = _LOOPING_FUNCTIONS if rule == "loops" else {rule.rpartition(".")[2]}
            for reached in self._nodes:
                if _uses_name(reached.node, names, rule, imported):
                    return self._create_load_error(rule, reached)
        return None

    def find_data_loop(self, case_results: Iterable[CaseResult]) -> LoadError | None:
        """The first loop that the line counts of `case_results` show to run over the data."""
        by_ranks: dict[tuple[int, ...], list[CaseResult]] = {}
        for case_result in case_results if self.loops else ():
            if case_result.outcome.status == "returned":
                ranks = tuple(getattr(value, "ndim", 0) for value in case_result.inputs.values())
                by_ranks.setdefault(ranks, []).append(case_result)
        for loop in self.loops:
            for ranks, group in by_ranks.items():
                counts = {
                    max(_get_line_counts(case_result, loop), default=0) for case_result in group
                }
                if _depends_on_size(counts - {0}, int(np.max(ranks, initial=0))):
                    return self._create_load_error("loops", loop)
        return None

    def _create_load_error(self, rule: str, reached: ReachedNode) -> LoadError:
        subject = "a loop" if rule == "loops" else rule
        method = "whole-array operations" if rule == "loops" else "the method in the handout"
        finding = Finding(
            "forbidden",
            f"{self._part.name} uses {subject}, which this part of the exercise does not allow.",
            next_step=f"Work it out with {method}.",
            cause=f"uses {subject}",
        )
        return LoadError("wrong", attach_location(finding, reached.get_location(self._program)))


def _may_loop(node: ast.AST) -> bool:
    return is_loop(node) or (isinstance(node, ast.Call) and "map" in get_mentioned_names(node.func))


def _get_line_counts(case_result: CaseResult, loop: ReachedNode) -> Iterator[int]:
    assert isinstance(loop.node, ast.stmt | ast.expr)
    lines = range(loop.node.lineno, (loop.node.end_lineno or loop.node.lineno) + 1)
    for source, line, count in case_result.outcome.line_counts:
        if source == loop.statement.source and line in lines:
            yield count


def _depends_on_size(counts: set[int], max_rank: int) -> bool:
    """`counts` are from inputs of equal ranks. A loop over axes may stop early, and so vary."""
    max_count = max_rank + _LINE_OVERHEAD if len(counts) > 1 else _MAX_FIXED_COUNT
    return max(counts, default=0) > max_count


def _get_imported_names(nodes: list[ast.AST]) -> set[str]:
    imported = {node.name for node in nodes if isinstance(node, ast.alias)}
    if "*" not in imported:
        return imported
    names = [node for node in nodes if isinstance(node, ast.Name)]
    assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    assigned |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    assigned |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return {name.id for name in names} - assigned


def _uses_name(node: ast.AST, names: set[str], rule: str, imported: set[str]) -> bool:
    """A call is recognised by its last name, so that the form of its import does not matter."""
    if names.isdisjoint(get_mentioned_names(node)):
        return False
    if isinstance(node, ast.Name):  # the student's own variable may have any name
        return isinstance(node.ctx, ast.Load) and (node.id in imported or node.id == rule)
    if isinstance(node, ast.alias):  # an import is no use, unless it hides the name
        return bool(node.asname) or ("." not in rule and rule != "loops")
    return True
