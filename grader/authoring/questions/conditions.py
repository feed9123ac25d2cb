"""Splits a condition into its operands, and the comparison that runs outside the worker."""

import ast
import re
from collections.abc import Callable
from typing import NamedTuple

from grader.assignment.records import TESTING_NAME
from grader.authoring.questions.normalisation import UNITTEST, get_callee, parse_expression
from grader.authoring.questions.scopes import ImportTable

AS_SOLUTION = f"{TESTING_NAME}.assert_as_solution"
# These compare their first two arguments.
_COMPARISON = re.compile(
    r"(numpy|torch)\.(allclose|isclose|array_equal|array_equiv|equal)|c?math\.isclose"
)
_ASSERTION = re.compile(
    rf"(numpy|pandas|torch)\.testing\.assert_\w*(equal|close|less|ulp)\w*"
    rf"|{UNITTEST}\.assert\w+Equal"
)
# These reduce a condition to one truth value.
_REDUCTION = re.compile(rf"((numpy|torch)\.)?(all|any)|bool|{TESTING_NAME}\.is_true")
# These measure the size of a difference.
_MEASURE = re.compile(
    r"((numpy|math|torch)\.)?(linalg\.)?(abs|absolute|fabs|round|max|amax|sum|mean|sqrt|norm|float)"
)
_TOLERANCE_KEYWORDS = ("atol", "rtol", "abs_tol", "rel_tol", "abs", "rel", "delta")
_MESSAGE_KEYWORDS = ("err_msg", "msg")


class SplitCondition(NamedTuple):
    condition: str  # in terms of `_0`, `_1` and so on
    operands: list[ast.expr]
    compared: tuple[int, int] | None  # the two operands that should be equal or close


class _NotSplittable(Exception):
    pass


def is_assertion_call(node: ast.AST, imports: ImportTable) -> bool:
    """Whether `node` is a statement that calls a library's assertion on two values."""
    call = node.value if isinstance(node, ast.Expr) else None
    callee = get_callee(call, imports) if isinstance(call, ast.Call) else ""
    return callee == AS_SOLUTION or bool(_ASSERTION.fullmatch(callee))


class ConditionSplitter:
    """`is_students` tells whether an expression depends on the submission."""

    def __init__(self, imports: ImportTable, is_students: Callable[[ast.AST], bool]) -> None:
        self._imports, self._is_students = imports, is_students
        self._operands: list[ast.expr] = []
        self._pairs: list[tuple[ast.expr, ast.expr]] = []

    def split_statement(self, node: ast.Assert | ast.Expr) -> SplitCondition | None:
        """None if the condition can only be observed as a whole."""
        self._operands, self._pairs = [], []
        try:
            if isinstance(node, ast.Assert):
                condition = ast.unparse(self._split_condition(node.test))
            else:
                assert isinstance(node.value, ast.Call)
                condition = self._split_assertion_call(node.value)
        except _NotSplittable:
            return None
        pairs = [(ast.unparse(a), ast.unparse(b)) for a, b in self._pairs]
        indices = (re.fullmatch(r"_(\d+) _(\d+)", " ".join(pair)) for pair in pairs)
        compared = next(((int(m[1]), int(m[2])) for m in indices if m), None)
        is_whole = condition == "_0" or (
            condition == "not _0" and isinstance(self._operands[0], ast.Compare)
        )
        return None if is_whole else SplitCondition(condition, self._operands, compared)

    def _split_assertion_call(self, call: ast.Call) -> str:
        if self._get_function(call) == AS_SOLUTION:
            self._pairs.append((self._add_operand(call.args[0]), ast.Name("_1")))
            return "_0 == _1"
        return f"{ast.unparse(self._split_call(call, operand_count=2))} is None"

    def _add_operand(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Starred):
            raise _NotSplittable
        self._operands.append(node)
        return ast.Name(f"_{len(self._operands) - 1}")

    def _get_function(self, node: ast.AST) -> str:
        """The library function or the builtin that `node` calls, if it calls one."""
        if not isinstance(node, ast.Call):
            return ""
        is_builtin = isinstance(node.func, ast.Name) and not self._is_students(node.func)
        return get_callee(node, self._imports) or (ast.unparse(node.func) if is_builtin else "")

    def _split_condition(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.Compare():
                return self._split_comparison(node)
            case ast.UnaryOp(ast.Not() | ast.Invert() as operator, operand):
                pair_count = len(self._pairs)
                negation = ast.UnaryOp(operator, self._split_condition(operand))
                del self._pairs[pair_count:]
                return negation
            case ast.BinOp(left, ast.BitAnd() | ast.BitOr() as operator, right):
                return ast.BinOp(
                    self._split_condition(left), operator, self._split_condition(right)
                )
            case ast.BoolOp():
                return self._split_alternatives(node)
            case ast.Call():
                return self._split_predicate(node)
        return self._add_operand(node)

    def _split_alternatives(self, node: ast.BoolOp) -> ast.expr:
        """All operands are evaluated, so no later one may fail where the first ones do not."""
        values = [self._split_condition(node.values[0])]
        known = list(map(ast.unparse, self._operands))
        values += map(self._split_condition, node.values[1:])
        for operand in self._operands[len(known) :]:
            is_safe = isinstance(operand, ast.Name) or not self._is_students(operand)
            if not (is_safe or ast.unparse(operand) in known):
                raise _NotSplittable
        return ast.BoolOp(node.op, values)

    def _split_predicate(self, call: ast.Call) -> ast.expr:
        function = self._get_function(call)
        if _COMPARISON.fullmatch(function):
            return self._split_call(call, operand_count=2)
        match call:
            case ast.Call(_, [ast.GeneratorExp()]):
                pass
            case ast.Call(_, [argument], []) if _REDUCTION.fullmatch(function):
                return ast.Call(parse_expression(function), [self._split_condition(argument)], [])
            case ast.Call(ast.Attribute(owner, "all" | "any" | "item" as method), [], []):
                return parse_expression(f"_0.{method}()", [self._split_condition(owner)])
            case ast.Call(ast.Attribute(owner, "equals"), [other], []):
                self._pairs.append((self._add_operand(owner), self._add_operand(other)))
                return parse_expression("_0.equals(_1)", list(self._pairs[-1]))
        return self._add_operand(call)

    def _split_comparison(self, node: ast.Compare) -> ast.expr:
        if any(isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops):
            return self._add_operand(node)
        left, *rest = map(self._split_value, [node.left, *node.comparators])
        if isinstance(node.ops[0], ast.Eq):
            first, second = (
                side.args[0]
                if self._is_approximation(original) and isinstance(side, ast.Call)
                else side
                for side, original in ((left, node.left), (rest[0], node.comparators[0]))
            )
            self._pairs.append((first, second))
        return ast.Compare(left, node.ops, rest)

    def _is_approximation(self, node: ast.expr) -> bool:
        return self._get_function(node) == "pytest.approx" and bool(getattr(node, "args", ()))

    def _get_measured(self, node: ast.expr) -> ast.expr | None:
        """The value whose size `node` takes, as `x` in `abs(x)`, `x.max()` or `x / y`."""
        match node:
            case ast.BinOp(left, ast.Div()) | ast.BinOp(left, ast.Pow(), ast.Constant()):
                return left
            case ast.Call(args=[first, *_]) if _MEASURE.fullmatch(self._get_function(node)):
                return first
            case ast.Call(ast.Attribute(owner, method), [], []) if _MEASURE.fullmatch(method):
                return owner
        return None

    def _is_difference(self, node: ast.expr | None) -> bool:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            return True
        return node is not None and self._is_difference(self._get_measured(node))

    def _split_value(self, node: ast.expr, is_measured: bool = False) -> ast.expr:
        """A measure of a difference, as `abs(a - b)`, belongs to the comparison."""
        if isinstance(node, ast.Call) and self._is_approximation(node):
            return self._split_call(node, operand_count=1)
        if not (self._is_difference(node) and self._is_students(node)):
            return self._add_operand(node)
        match node:
            case ast.BinOp(left, ast.Sub(), right) if is_measured:
                self._pairs.append((self._add_operand(left), self._add_operand(right)))
                return parse_expression("_0 - _1", list(self._pairs[-1]))
            case ast.BinOp(left, ast.Div() | ast.Pow() as operator, right):
                return ast.BinOp(
                    self._split_value(left, True), operator, self._split_option(right, True)
                )
            case ast.Call(ast.Attribute(owner, method), [], []):
                return parse_expression(f"_0.{method}()", [self._split_value(owner, True)])
            case ast.Call():
                return self._split_call(node, operand_count=1, is_measure=True)
        return self._add_operand(node)

    def _split_call(self, call: ast.Call, operand_count: int, is_measure: bool = False) -> ast.expr:
        if len(call.args) < operand_count or any(keyword.arg is None for keyword in call.keywords):
            raise _NotSplittable
        arguments = [
            self._split_value(argument, is_measure) for argument in call.args[:operand_count]
        ]
        if operand_count == 2:
            self._pairs.append((arguments[0], arguments[1]))
        arguments += [self._split_option(argument, False) for argument in call.args[operand_count:]]
        keywords = [
            ast.keyword(k.arg, self._split_option(k.value, k.arg in _TOLERANCE_KEYWORDS))
            for k in call.keywords
            if k.arg not in _MESSAGE_KEYWORDS
        ]
        return ast.Call(parse_expression(self._get_function(call)), arguments, keywords)

    def _split_option(self, node: ast.expr, may_be_students: bool) -> ast.expr:
        """A forged option, such as a number of digits, could stall the grader's process."""
        if self._is_students(node) and not may_be_students:
            raise _NotSplittable
        return node if isinstance(node, ast.Constant) else self._add_operand(node)
