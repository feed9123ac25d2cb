"""Turns one test into the script that a worker runs, and the assertions that stay outside."""

import ast
import copy
import re
from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec.structs import replace

from grader.assignment.records import TESTING_NAME, Assertion, Test
from grader.authoring.questions.conditions import (
    ConditionSplitter,
    SplitCondition,
    is_assertion_call,
)
from grader.authoring.questions.dead_code import remove_dead_code
from grader.authoring.questions.guards import insert_guards
from grader.authoring.questions.normalisation import (
    can_swallow_failure,
    normalise_test,
    parse_expression,
)
from grader.authoring.questions.scopes import ImportTable
from grader.authoring.questions.taint import Taint, TaintAnalysis
from grader.scoring.assertions import Violation, evaluate_condition
from grader.values.operands import decode_operand

_STATEFUL_CALLEE = re.compile(
    r"next|.+\.(pop\w*|read(lines?)?|rand\w*|\w*normal|uniform|integers|choice|permutation)"
)


class _Site(NamedTuple):
    node: ast.Assert | ast.Expr
    split: SplitCondition | None
    assertion: Assertion


def _is_literal(node: ast.expr) -> bool:
    return not any(isinstance(child, ast.Name) for child in ast.walk(node))


def _has_side_effect(node: ast.expr) -> bool:
    """Whether later lines may depend on the evaluation of `node`, so that a script must keep it."""
    return any(
        isinstance(child, ast.NamedExpr)
        or (isinstance(child, ast.Call) and _STATEFUL_CALLEE.fullmatch(ast.unparse(child.func)))
        for child in ast.walk(node)
    )


def _get_message(node: ast.Assert | ast.Expr) -> str:
    keywords = getattr(getattr(node, "value", None), "keywords", ())
    messages = [
        getattr(node, "msg", None),
        *(k.value for k in keywords if k.arg in ("err_msg", "msg")),
    ]
    return next((str(m.value) for m in messages if isinstance(m, ast.Constant)), "")


def _format_source(node: ast.Assert | ast.Expr) -> str:
    expression = node.test if isinstance(node, ast.Assert) else node.value
    text = (
        ast.unparse(expression)
        .replace(f"{TESTING_NAME}.unittest.", "")
        .replace(f"{TESTING_NAME}.", "")
    )
    if text.startswith("is_true(") and isinstance(expression, ast.Call):
        return ast.unparse(expression.args[0])
    return "" if isinstance(expression, ast.Constant) else text


def _wrap_node(tree: ast.expr, target: ast.expr, template: str) -> None:
    """Replace `target`, a descendant of `tree`, with `template`, in which `_0` is `target`."""

    class Replacement(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            is_target = node is target
            return parse_expression(template, [target]) if is_target else self.generic_visit(node)

    Replacement().visit(tree)


class TestSplitter:
    """At first its script observes every operand. `record_expected` then withholds what it can."""

    def __init__(self, name: str, tree: ast.Module, notebook_names: Collection[str]) -> None:
        """`tree` has the test's statements. `notebook_names` are those that the solution binds."""
        self._name, self._notebook_names = name, notebook_names
        self._imports = ImportTable(tree)
        self._tree = normalise_test(tree, self._imports)
        last_line = max((node.end_lineno or 1 for node in tree.body), default=1)
        # This one proves that the test ran to its end.
        self._tree.body.append(ast.Assert(ast.Constant(True), lineno=last_line))
        self._taint = TaintAnalysis(self._tree, self._imports, notebook_names)
        self._splitter = ConditionSplitter(self._imports, self._taint.is_students)
        nodes = [
            node
            for node in ast.walk(self._tree)
            if isinstance(node, ast.Assert | ast.Expr)
            if isinstance(node, ast.Assert) or is_assertion_call(node, self._imports)
            if hasattr(node, "is_exception_check") or not self._may_be_swallowed(node)
        ]
        self._sites = {f"{name}:{n}": self._create_site(node) for n, node in enumerate(nodes)}
        self._is_recorded = False

    def _may_be_swallowed(self, node: ast.AST, callers: tuple[ast.AST, ...] = ()) -> bool:
        """Whether a failure at `node` may not fail the test, so that it has to raise there."""
        for parent, child in self._taint.list_ancestors(node):
            is_in_body = (
                child in getattr(parent, "body", ()) if isinstance(parent, ast.stmt) else False
            )
            if isinstance(parent, ast.ClassDef) or (
                is_in_body and can_swallow_failure(parent, self._imports)
            ):
                return True
            if isinstance(parent, ast.FunctionDef) and parent not in callers:
                calls = self._taint.list_calls(parent)
                return calls is None or any(
                    self._may_be_swallowed(c, (*callers, parent)) for c in calls
                )
        return False

    def _create_site(self, node: ast.Assert | ast.Expr) -> _Site:
        source, message = _format_source(node), _get_message(node)
        assertion = Assertion(
            source, node.lineno, message=message or ("" if source else "The test failed.")
        )
        if shown := self._find_shown_operand(getattr(node, "test", None)):
            labels = ("", _format_source(ast.Expr(shown)))
            assertion = replace(assertion, operands=labels, observed=(0, 1))
        return _Site(node, self._splitter.split_statement(node), assertion)

    def _find_shown_operand(self, condition: ast.expr | None) -> ast.expr | None:
        """The value to report if `condition` is observed whole, as `x` in `type(x) is int`."""
        match condition:
            case ast.UnaryOp(ast.Not(), operand):
                return self._find_shown_operand(operand)
            case ast.Call(ast.Attribute(attr="is_true"), [operand]):
                return self._find_shown_operand(operand)
            case ast.Compare(ast.Call(ast.Name("type"), [operand])):
                operands = [operand]
            case ast.Compare(left, _, [right, *_]):
                operands = [left, right]
            case ast.Call(ast.Name("isinstance" | "callable" | "hasattr"), [operand, *_]):
                operands = [operand]
            case _:
                operands = []
        return next((o for o in operands if self._taint.is_students(o)), None)

    def _get_observed(self, site: _Site) -> list[ast.expr]:
        assert site.split
        operands = site.split.operands
        return [operands[i] for i in site.assertion.observed] if self._is_recorded else operands

    def _generate_statements(self, name: str, site: _Site, node: ast.stmt) -> list[ast.stmt]:
        """What replaces `node`, which is a copy of the statement of `site`."""
        method, operands, native = "require", [getattr(node, "test", ast.Constant(True))], []
        if site.split:
            method, operands = "observe", copy.deepcopy(self._get_observed(site))
        elif isinstance(node, ast.Expr):
            native.append(node)
        elif shown := self._find_shown_operand(operands[0]):
            _wrap_node(operands[0], shown, f"{TESTING_NAME}.store_operand(_0)")
            operands.append(parse_expression(f"{TESTING_NAME}.get_stored_operand()"))
        call = ast.Call(
            parse_expression(f"{TESTING_NAME}.{method}"), [ast.Constant(name), *operands], []
        )
        return [*native, ast.copy_location(ast.Expr(call), node)]

    def generate_script(self, shared_names: Collection[str]) -> tuple[str, dict[int, int]]:
        """Its code, and the test's line for each of its lines. Other code reads `shared_names`."""
        tree = copy.deepcopy(self._tree)
        copies = dict(zip(ast.walk(self._tree), ast.walk(tree), strict=True))
        sites = {copies[site.node]: (name, site) for name, site in self._sites.items()}
        generate_statements = self._generate_statements

        class Replacement(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> Any:
                if isinstance(node, ast.stmt) and node in sites:
                    return generate_statements(*sites[node], node)
                return self.generic_visit(node)

        ast.fix_missing_locations(Replacement().visit(tree))
        remove_dead_code(tree, self._notebook_names, shared_names)
        insert_guards(tree, self._notebook_names)
        code = ast.unparse(tree)
        pairs = zip(*(_list_statements(t) for t in (ast.parse(code), tree)), strict=True)
        return code, {new.lineno: old.lineno for new, old in pairs}

    def record_expected(self, observations: list[list[Any]]) -> Violation | None:
        """Take the expected operands from the solution's `observations`.

        Returns the first assertion that they violate. It is then left whole, for the worker to
        evaluate, since it may hold for the original objects.
        """
        rows: dict[str, list[list[bytes]]] = defaultdict(list)
        for name, *operands in observations:
            rows[name].append(operands)
        violations = []
        for name, site in self._sites.items():
            count = len(rows[name]) if self._taint.is_count_fixed(site.node) else None
            whole = _Site(site.node, None, replace(site.assertion, count=count))
            self._sites[name] = whole
            if site.split and rows[name]:
                assertion = self._build_assertion(whole.assertion, site.split, rows[name])
                is_plain, failed_operands = _evaluate_rows(assertion, rows[name])
                if is_plain and failed_operands:
                    violations.append(Violation(assertion, failed_operands))
                elif is_plain:
                    self._sites[name] = _Site(site.node, site.split, assertion)
        self._is_recorded = True
        return min(violations, key=lambda v: v.assertion.line if v.assertion else 0, default=None)

    def _build_assertion(
        self, base: Assertion, split: SplitCondition, rows: list[list[bytes]]
    ) -> Assertion:
        operands, taints = split.operands, list(map(self._taint.get_taint, split.operands))
        labels = ["" if _is_literal(node) else _format_source(ast.Expr(node)) for node in operands]
        if len(operands) == 1 and split.compared:  # `assert_as_solution`
            label = re.sub(r"^summarise_value\((.*)\)$", r"\1", labels[0])
            return replace(
                base,
                condition=split.condition,
                operands=(label, ""),
                observed=(0,),
                expected=tuple({1: row[0]} for row in rows),
                compared=(0, 1),
                subject=f"`{label}` is",
            )
        if labels == ["get_printed()", ""] and split.condition == "_0 == _1":
            base = replace(base, subject="The test printed")
        has_student = Taint.STUDENT in taints
        constant = [i for i in range(len(operands)) if base.count or len({r[i] for r in rows}) == 1]
        withheld = [
            i for i in constant if _is_literal(operands[i]) or (has_student and not taints[i])
        ]
        evaluated = [index for index in withheld if _has_side_effect(operands[index])]
        # Student code could patch the functions that compute these, so they are stored as well.
        anchored = [
            i
            for i in constant
            if has_student and taints[i] == Taint.EXPOSED and i in (split.compared or ())
        ]
        expected = tuple({index: row[index] for index in (*withheld, *anchored)} for row in rows)
        compared = split.compared
        if compared and taints[compared[0]] < taints[compared[1]]:
            compared = compared[1], compared[0]
        return replace(
            base,
            condition=split.condition,
            operands=tuple(labels),
            observed=tuple(i for i in range(len(operands)) if i in evaluated or i not in withheld),
            expected=expected[:1] if all(row == expected[0] for row in expected) else expected,
            compared=compared,
        )

    def create_test(self, source: str, first_line: int, source_lines: dict[int, int]) -> Test:
        """`source` begins at `first_line` of its file. A helper's assertion has no line in it."""

        def get_line(line: int) -> int:
            line -= first_line - 1
            return line if 0 < line <= source.count("\n") + 1 else 0

        assertions = {
            name: replace(site.assertion, line=get_line(site.assertion.line))
            for name, site in self._sites.items()
        }
        return Test(source, assertions, {key: get_line(line) for key, line in source_lines.items()})


def _list_statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _evaluate_rows(assertion: Assertion, rows: list[list[bytes]]) -> tuple[bool, list[Any]]:
    """Whether all operands in `rows` are plain data, and the first that violate `assertion`."""
    for row in rows:
        try:
            decoded = [decode_operand(data) for data in row]
        except Exception:  # such as a key that is no longer hashable
            return False, []
        operands = [value for value, _ in decoded]
        operands += operands * (len(assertion.operands) > len(row))  # `assert_as_solution`
        if not all(is_plain for _, is_plain in decoded):
            return False, []
        if not evaluate_condition(assertion.condition, operands):
            return True, operands
    return True, []
