"""Detects code that is right for one size of an input only, and finds where that size is fixed."""

import ast
from collections.abc import Iterator

import numpy as np

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import Diagnostic, DiagnosticKind
from grader.scoring.case_result import CaseResult
from grader.submission.ast_queries import get_called_name

FIXED_SIZE = DiagnosticKind(
    "fixed_size", 46, location_priority=5, supersedes=("wrong", "gradient"), is_own_fault=True
)
_SIZED_CALLS = (
    "range",
    "arange",
    "zeros",
    "ones",
    "empty",
    "full",
    "eye",
    "reshape",
    "repeat",
    "tile",
)
_AXIS_NAMES = {1: ("entries",), 2: ("rows", "columns")}


def _has_constant(nodes: list[ast.expr], value: int) -> bool:
    """Whether `value` is one of `nodes`, or an element of one that is a tuple or list."""
    elements = (element for node in nodes for element in getattr(node, "elts", [node]))
    return any(isinstance(node, ast.Constant) and node.value == value for node in elements)


def _rank_evidence(node: ast.AST, size: int) -> int | None:
    """How strongly `node` fixes `size`, 0 being the strongest; None if it does not."""
    match node:
        case ast.Subscript(ast.Attribute(attr="shape")):
            return None
        case ast.Subscript(slice=index, ctx=ast.Store()) if _has_constant([index], size - 1):
            return 1
        case ast.Call(args=arguments, keywords=keywords):
            values = [*arguments, *(keyword.value for keyword in keywords if keyword.arg != "axis")]
            if get_called_name(node) in _SIZED_CALLS and _has_constant(values, size):
                return 0
            is_joining = get_called_name(node).endswith(("stack", "array", "concatenate"))
            if is_joining and values and len(getattr(values[0], "elts", ())) == size:
                return 3
        case ast.Subscript(slice=index) if _has_constant([index], size - 1):
            return 2
    return None


def _is_right(result: CaseResult, output: str | None) -> bool:
    return bool(result.outputs) and not any(o.belongs_to(output) for o in result.wrong_outputs)


def _list_required_sizes(context: ResultContext) -> Iterator[tuple[str, str, int]]:
    """Each input, axis name and size such that exactly the cases of that size are right."""
    output, value_results = context.check.output, context.value_results
    all_results = (result for results in context.run.public.values() for result in results)
    right_results = [result for result in all_results if _is_right(result, output)]
    wrong_results = [result for result in value_results if not _is_right(result, output)]
    if not right_results or len(wrong_results) < 2:
        return
    for name, value in right_results[0].case.inputs.items():
        shape = value.shape if isinstance(value, np.ndarray) else ()
        for axis, axis_name in enumerate(_AXIS_NAMES.get(len(shape), ())):
            right_sizes, wrong_sizes = (
                {getattr(r.case.inputs.get(name), "shape", ())[axis : axis + 1] for r in results}
                for results in (right_results, wrong_results)
            )
            if len(right_sizes) == 1 and right_sizes.isdisjoint(wrong_sizes) and shape[axis] > 1:
                yield name, axis_name, shape[axis]


class FixedSizeDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        if not context.definition or context.check.group != "values":
            return
        for name, axis_name, size in _list_required_sizes(context):
            evidence = [
                (rank, getattr(node, "lineno", 0), node)
                for node in ast.walk(context.definition.node)
                if (rank := _rank_evidence(node, size)) is not None
            ]
            if evidence:
                *_, node = min(evidence, key=lambda ranked: ranked[:2])
                yield Diagnostic(
                    FIXED_SIZE,
                    f"It is right when {name} has {size} {axis_name}, and for no other number of "
                    f"{axis_name}. The code is written for that one size.",
                    f"Take each size from the arguments, and cover all the {axis_name} of {name}.",
                    f"works only when {name} has {size} {axis_name}",
                    context.definition.get_location(node),
                )
                return
