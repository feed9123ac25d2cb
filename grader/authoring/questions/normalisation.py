"""Rewrites the many ways to assert something as simple `assert` statements and library calls."""

import ast
import copy
import re
from typing import TypeVar

from grader.assignment.records import TESTING_NAME
from grader.authoring.questions.scopes import ImportTable
from grader.submission.ast_queries import list_names

Node = TypeVar("Node", bound=ast.AST)
UNITTEST = f"{TESTING_NAME}.unittest"
# The worker provides these under `TESTING_NAME`, so they need not be installed or allowed.
PROVIDED_MODULES = ("nose", "grader")
_NOSE_ALIASES = {"ok_": "assert_true", "eq_": "assert_equal", "assert_equals": "assert_equal"}
# By unittest method: the condition on its leading arguments. The next argument is its message.
_CONDITIONS = {
    "assertTrue": "_0",
    "assertFalse": "not _0",
    "assertEqual": "_0 == _1",
    "assertNotEqual": "_0 != _1",
    "assertLess": "_0 < _1",
    "assertLessEqual": "_0 <= _1",
    "assertGreater": "_0 > _1",
    "assertGreaterEqual": "_0 >= _1",
    "assertIn": "_0 in _1",
    "assertNotIn": "_0 not in _1",
    "assertIs": "_0 is _1",
    "assertIsNot": "_0 is not _1",
    "assertIsNone": "_0 is None",
    "assertIsNotNone": "_0 is not None",
    "assertIsInstance": "isinstance(_0, _1)",
}
_RAISES = re.compile(r"(?:^pytest\.raises|\.assert_?[rR]aises(_?[rR]egexp?)?)$")
_NEGATIONS: dict[type, type[ast.cmpop]] = {
    ast.NotEq: ast.Eq,
    ast.Eq: ast.NotEq,
    ast.NotIn: ast.In,
    ast.In: ast.NotIn,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
}


def parse_expression(text: str, operands: list[ast.expr] | None = None) -> ast.expr:
    """`text`, with `operands` in place of `_0`, `_1` and so on."""

    class Substitution(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            is_operand = operands and re.fullmatch(r"_\d+", node.id)
            return (operands or [])[int(node.id[1:])] if is_operand else node

    expression: ast.expr = Substitution().visit(ast.parse(text, mode="eval").body)
    return expression


def get_callee(call: ast.Call, imports: ImportTable) -> str:
    """The full name of what `call` calls. Every TestCase is taken for the same one."""
    if isinstance(call.func, ast.Attribute) and re.match(r"assert[A-Z]", call.func.attr):
        return f"{UNITTEST}.{call.func.attr}"
    text = ast.unparse(call.func)
    return text if text.startswith(TESTING_NAME) else imports.resolve_name(call.func)


def _negate(condition: ast.expr) -> ast.expr:
    match condition:
        case ast.UnaryOp(ast.Not(), operand):
            return operand
        case ast.Compare(left, [operator], comparators) if type(operator) in _NEGATIONS:
            return ast.Compare(left, [_NEGATIONS[type(operator)]()], comparators)
        case ast.BoolOp(ast.Or(), values):
            return ast.BoolOp(ast.And(), list(map(_negate, values)))
    return ast.UnaryOp(ast.Not(), condition)


def _is_print(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and ast.unparse(node).startswith("print(")


def _get_raised_message(node: ast.Raise) -> ast.expr | None:
    return next(iter(getattr(node.exc, "args", ())), None)


def can_swallow_failure(node: ast.AST, imports: ImportTable) -> bool:
    """Whether a failed assertion in the body of `node` may leave the test running."""
    if isinstance(node, ast.With):
        calls = (item.context_expr for item in node.items)
        return any(
            _RAISES.search(get_callee(call, imports)) or "suppress" in ast.unparse(call.func)
            for call in calls
            if isinstance(call, ast.Call)
        )
    return any(
        not (isinstance(handler.body[-1], ast.Raise) or _is_failure(handler.body[-1]))
        for handler in getattr(node, "handlers", ())
        if not handler.type
        or re.search(r"\b(AssertionError|(Base)?Exception)\b", ast.unparse(handler.type))
    )


def _is_failure(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assert) and getattr(node.test, "value", True) is False


class _ProvidedNameRewriter(ast.NodeTransformer):
    def __init__(self, imports: ImportTable) -> None:
        self._imports = imports

    def visit(self, node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None) or node.names[0].name
            is_provided = module.partition(".")[0] in PROVIDED_MODULES
            return ast.copy_location(ast.Pass(), node) if is_provided else node
        module, _, name = self._imports.resolve_name(node).rpartition(".")
        if module == "grader.testing":
            return parse_expression(f"{TESTING_NAME}.{name}")
        if module == "nose.tools":  # its assertions are the methods of a TestCase
            words = _NOSE_ALIASES.get(name, name).removesuffix("_equals").split("_")
            words += ["equal"] * name.endswith(("almost_equals", "not_equals"))
            return parse_expression(f"{UNITTEST}.{words[0]}{''.join(map(str.title, words[1:]))}")
        return self.generic_visit(node)


class _Normaliser(ast.NodeTransformer):
    def __init__(self, imports: ImportTable) -> None:
        self._imports, self._variable_count = imports, 0
        self._may_be_caught = False  # so that the type of a raised exception can matter

    def _create_assert(
        self, condition: ast.expr, message: ast.expr | None, origin: ast.stmt
    ) -> list[ast.stmt]:
        return self.visit_Assert(ast.copy_location(ast.Assert(condition, message), origin))

    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        condition = node.test
        match condition:
            case ast.Call(args=[ast.BoolOp() | ast.Call(ast.Name("all")) as inner]) if (
                get_callee(condition, self._imports) == f"{TESTING_NAME}.is_true"
            ):
                if all(isinstance(v, ast.Compare) for v in getattr(inner, "values", ())):
                    return self._create_assert(inner, node.msg, node)
            case ast.BoolOp(ast.And(), values):
                return [
                    new for value in values for new in self._create_assert(value, node.msg, node)
                ]
            case ast.Call(ast.Name("all"), [ast.GeneratorExp() | ast.ListComp() as items]):
                return self._expand_comprehension(items, node)
        return [node]

    def _expand_comprehension(
        self, items: ast.GeneratorExp | ast.ListComp, node: ast.Assert
    ) -> list[ast.stmt]:
        """A function with loops, so that the loop variables stay local, and a call of it."""
        body = self._create_assert(items.elt, node.msg, node)
        for generator in reversed(items.generators):
            for condition in reversed(generator.ifs):
                body = [ast.If(condition, body, [])]
            body = [ast.For(generator.target, generator.iter, body, [], lineno=node.lineno)]
        targets = {name for generator in items.generators for name in list_names(generator.target)}
        if targets.intersection(list_names(items.generators[0].iter)):
            return [node]
        self._variable_count += 1
        name = f"_assert_all_{self._variable_count}"
        definition, call = ast.parse(f"def {name}(): pass\n{name}()").body
        assert isinstance(definition, ast.FunctionDef)
        definition.body = body
        return [ast.copy_location(definition, node), ast.copy_location(call, node)]

    def visit_If(self, node: ast.If) -> list[ast.stmt]:
        """`if wrong: raise` is `assert not wrong`."""
        *prints, last = node.body
        if not (isinstance(last, ast.Raise) and last.exc and all(map(_is_print, prints))):
            return [self._visit_children(node)]
        if self._may_be_caught and "AssertionError" not in ast.unparse(last):
            return [self._visit_children(node)]
        checks = self._create_assert(_negate(node.test), _get_raised_message(last), node)
        return checks + self._visit_block(node.orelse)

    def visit_Raise(self, node: ast.Raise) -> list[ast.stmt]:
        if node.exc and "AssertionError" in list_names(node.exc):
            return self._create_assert(ast.Constant(False), _get_raised_message(node), node)
        return [node]

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        call = node.value
        if not isinstance(call, ast.Call) or any(isinstance(a, ast.Starred) for a in call.args[:2]):
            return [node]
        callee = get_callee(call, self._imports)
        condition = _CONDITIONS.get(callee.removeprefix(f"{UNITTEST}."))
        if condition and len(call.args) >= (count := condition.count("_")):
            messages = [*call.args[count:], *(keyword.value for keyword in call.keywords), None]
            return self._create_assert(parse_expression(condition, call.args), messages[0], node)
        if (match := _RAISES.search(callee)) and len(call.args) > (count := 1 + bool(match[1])):
            inner = ast.Expr(ast.Call(call.args[count], call.args[count + 1 :], call.keywords))
            item = ast.withitem(ast.Call(call.func, call.args[:count], []))
            return self.visit_With(ast.copy_location(ast.With([item], [inner], lineno=0), node))
        return [node]

    def visit_With(self, node: ast.With) -> list[ast.stmt]:
        call = node.items[0].context_expr
        if not (
            isinstance(call, ast.Call) and call.args and can_swallow_failure(node, self._imports)
        ):
            return [self._visit_children(node)]
        if not _RAISES.search(get_callee(call, self._imports)):
            return [node]
        step = ast.unparse(node.body[-1]).partition("\n")[0]
        text = f"`{step}` raised no exception, where {ast.unparse(call.args[0])} was expected."
        failure = ast.copy_location(ast.Assert(ast.Constant(False), ast.Constant(text)), node)
        failure.is_exception_check = True  # type: ignore[attr-defined]
        node.body.append(failure)
        return [node]

    def visit_Try(self, node: ast.Try) -> list[ast.stmt]:
        return [self._visit_children(node, may_catch=bool(node.handlers))]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        return [self._visit_children(node, may_catch=True)]

    def visit_ClassDef(self, node: ast.ClassDef) -> list[ast.stmt]:
        return [node]

    def _visit_children(self, node: Node, may_catch: bool = False) -> Node:
        outer = self._may_be_caught
        self._may_be_caught |= may_catch
        self.generic_visit(node)
        self._may_be_caught = outer
        return node

    def _visit_block(self, nodes: list[ast.stmt]) -> list[ast.stmt]:
        return self._visit_children(ast.Module(nodes, [])).body


def normalise_test(tree: ast.Module, imports: ImportTable) -> ast.Module:
    """A copy of `tree`. Each `assert` of it has one condition, and keeps its line."""
    tree = copy.deepcopy(tree)
    _ProvidedNameRewriter(imports).visit(tree)
    _Normaliser(imports).visit(tree)
    return ast.fix_missing_locations(tree)
