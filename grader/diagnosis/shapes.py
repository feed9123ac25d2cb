"""Finds shape mismatches, and implicit outer broadcasts of a column with a row."""

import ast
import functools
import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from grader.diagnosis.diagnostics import CONVENTION_PRIORITY, Diagnostic, DiagnosticKind
from grader.instrumentation.syntax import ParsedStatement
from grader.instrumentation.trace import Trace
from grader.results import Broadcast, Operand
from grader.values.comparison import get_arrays

Shape = tuple[int, ...]
BROADCAST = DiagnosticKind("broadcast", 50, location_priority=7)
SHAPE_MISMATCH = DiagnosticKind(
    "shape_clash", 80, supplements=(CONVENTION_PRIORITY, CONVENTION_PRIORITY), is_symptom=True
)
_ELEMENTWISE = {"add", "subtract", "multiply", "divide", "power", "maximum", "minimum", "equal"}
_MAX_NAME_LENGTH = 40
_PRODUCTS = {"dot", "matmul"}


class BinaryOperation(NamedTuple):
    parsed: ParsedStatement
    node: Any
    left: Operand
    right: Operand
    is_product: bool

    @property
    def result(self) -> Shape | None:
        with suppress(ValueError):
            return np.broadcast_shapes(self.left.shape, self.right.shape)
        return None

    @property
    def is_outer_broadcast(self) -> bool:
        """Two vectors that lie along different axes, so that each was stretched."""
        operand_shapes, result = (self.left.shape, self.right.shape), self.result
        vectors = all(math.prod(shape) == max(shape) > 1 for shape in operand_shapes)
        stretched = bool(result) and math.prod(result or ()) > max(map(max, operand_shapes))
        return not self.is_product and vectors and stretched

    def describe_shapes(self) -> str:
        left, right = self.left, self.right
        return f"{left.name} has shape {left.shape}, and {right.name} has shape {right.shape}."


def _get_operands(trace: Trace, node: ast.AST) -> tuple[ast.expr, ast.expr, bool] | None:
    match node:
        case ast.BinOp(left, op, right):
            matrices = any(
                isinstance(trace.get_value(operand), np.matrix) for operand in (left, right)
            )
            return left, right, isinstance(op, ast.MatMult) or (matrices and type(op) is ast.Mult)
        case ast.Compare(left, [_], [right]):
            return left, right, False
        case ast.Call(ast.Attribute(attr=name) | ast.Name(id=name), [left, right]):
            return (left, right, name in _PRODUCTS) if name in _ELEMENTWISE | _PRODUCTS else None
        case ast.Call(ast.Attribute(left, "dot"), [right]):
            return left, right, True
    return None


def _describe_operand(parsed: ParsedStatement, node: ast.expr, value: Any) -> Operand | None:
    if not isinstance(value, np.ndarray) or not value.ndim:
        return None
    name = " ".join(parsed.get_source(node).split())
    return Operand(
        name if len(name) <= _MAX_NAME_LENGTH else name[: _MAX_NAME_LENGTH - 3] + "...", value.shape
    )


def _get_target_value(trace: Trace, statement: ast.AugAssign) -> Any:
    with suppress(Exception):
        local_variables, _, outer = trace.get_statement_scope(statement)
        return eval(ast.unparse(statement.target), outer, local_variables)


def find_binary_operations(trace: Trace) -> Iterator[BinaryOperation]:
    """In the order in which they ran, with any that raised last."""
    for expression in [
        *trace.iterate_in_evaluation_order(),
        *(reached for reached in trace.reached_expressions if not trace.was_evaluated(reached)),
    ]:
        parsed = expression.parsed
        pairs: list[tuple[ast.AST, ast.expr, ast.expr, bool, Any]] = []
        if operands := _get_operands(trace, expression.node):
            pairs.append((expression.node, *operands, trace.get_value(operands[0])))
        if isinstance(expression.parent_node, ast.AugAssign):
            target = _get_target_value(trace, expression.parent_node)
            pairs.append(
                (
                    expression.parent_node,
                    expression.parent_node.target,
                    expression.node,
                    False,
                    target,
                )
            )
        for node, first, other, is_product, value in pairs:
            left, right = (
                _describe_operand(parsed, first, value),
                _describe_operand(parsed, other, trace.get_value(other)),
            )
            if left and right:
                yield BinaryOperation(parsed, node, left, right, is_product)


def _diagnose_mismatch(trace: Trace, operation: BinaryOperation) -> Diagnostic | None:
    if not trace.is_in_traceback(operation.parsed, operation.node):
        return None
    left, right, location = (
        operation.left,
        operation.right,
        operation.parsed.get_location(operation.node),
    )
    if operation.is_product:
        inner = right.shape[-2] if len(right.shape) > 1 else right.shape[0]
        if left.shape[-1] == inner:
            return None
        text = (
            f"{operation.describe_shapes()} A matrix product pairs the last axis on its left "
            f"with the first on its right, and {left.shape[-1]} is not {inner}."
        )
        step = "Write down the shape that this product should have, and which sizes must meet."
        return Diagnostic(
            SHAPE_MISMATCH, text, step, "multiplies matrices that do not fit", location
        )
    if operation.result:
        return None
    pairs = zip(reversed(left.shape), reversed(right.shape), strict=False)
    first, other = next(pair for pair in pairs if pair[0] != pair[1] and 1 not in pair)
    text = (
        f"{operation.describe_shapes()} NumPy lines shapes up from the right, "
        f"so it paired {first} with {other}."
    )
    step = "Work out the shape that each of the two should have here."
    diagram = Broadcast(left, right, None)
    return Diagnostic(
        SHAPE_MISMATCH, text, step, "combines shapes that do not fit", location, broadcast=diagram
    )


@functools.lru_cache(maxsize=2)
def find_outer_broadcasts(trace: Trace) -> list[BinaryOperation]:
    return [
        operation for operation in find_binary_operations(trace) if operation.is_outer_broadcast
    ]


def _looks_intended(operation: BinaryOperation) -> bool:
    """Vectors of two lengths, or a vector against itself, or an axis added on the spot."""
    names = operation.left.name + operation.right.name
    bare = {operand.name.removesuffix(".T") for operand in (operation.left, operation.right)}
    unequal = max(operation.left.shape) != max(operation.right.shape)
    return unequal or len(bare) == 1 or "None" in names or "newaxis" in names


def diagnose_shapes(trace: Trace, patched: Trace | None) -> Diagnostic | None:
    """`patched` is `trace` after a plausible patch: the broadcasts that it keeps are intended."""
    broadcasts = find_outer_broadcasts(trace)
    if patched:
        intended = {
            (operation.node.lineno, operation.result)
            for operation in find_outer_broadcasts(patched)
        }
        broadcasts = [
            operation
            for operation in broadcasts
            if (operation.node.lineno, operation.result) not in intended
        ]
    else:
        expected_shapes = [array.shape for array in get_arrays(trace.test.case.expected.value)]
        broadcasts = [
            operation
            for operation in broadcasts
            if not _looks_intended(operation) and operation.result not in expected_shapes
        ]
    if not broadcasts:
        return next(
            filter(
                None,
                (
                    _diagnose_mismatch(trace, operation)
                    for operation in find_binary_operations(trace)
                ),
            ),
            None,
        )
    # The explanation should be about the line of the quoted exception, if it can be.
    broadcast = max(broadcasts, key=lambda other: trace.is_in_traceback(other.parsed, other.node))
    is_earlier = trace.result.outcome.frames and not trace.is_in_traceback(
        broadcast.parsed, broadcast.node
    )
    text = (
        f"{'Earlier, ' if is_earlier else ''}{broadcast.describe_shapes()} "
        f"NumPy stretched both to {broadcast.result} without complaint, so every entry of one "
        "met every entry of the other."
    )
    step = "Give the two the same shape before they meet. Look up ravel and reshape."
    location, diagram = (
        broadcast.parsed.get_location(broadcast.node),
        Broadcast(broadcast.left, broadcast.right, broadcast.result),
    )
    return Diagnostic(
        BROADCAST, text, step, "mixes rank-1 arrays and columns", location, broadcast=diagram
    )
