"""Builds a data-flow graph in which the usual disguises of a copy leave no trace.

A variable is replaced by the node that it holds, so names, temporaries and the order of
independent statements vanish. Dead code is not reachable from any result.
"""

import ast
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from grader.results import Source
from grader.submission.ast_queries import get_bound_name
from grader.submission.parsing import parse_source

Line = tuple[int, int]  # an index into the sources, and a line number
_COMMUTATIVE_LABELS = {"Add", "Mult", "Eq", "NotEq", "And", "Or", "BitAnd", "BitOr"}
_MIRRORED_COMPARISONS = {"Gt": "Lt", "GtE": "LtE"}


class Node:
    """`hashes[d]` identifies the subgraph below this node, down to depth d."""

    __slots__ = ("body", "children", "hashes", "is_library", "label", "line")

    def __init__(self, label: str, children: Sequence["Node"] = (), line: Line | None = None):
        self.label, self.children, self.line = label, children, line
        self.body: Callable[[], list[Node]] | None = None  # of a function or a class
        self.is_library = False
        if not children:
            self.hashes: tuple[int, ...] = (hash(label),) * 4
            return
        levels: Iterable[Any] = list(zip(*[child.hashes for child in children], strict=True))[:3]
        if label in _COMMUTATIVE_LABELS:
            levels = map(sorted, levels)
        self.hashes = (hash(label), *[hash((label, *level)) for level in levels])


Scope = dict[str, Node]


def _create_library_node(name: str) -> Node:
    """Only the last name counts, so that the form of an import does not matter."""
    node = Node(name.rpartition(".")[2])
    node.is_library = True
    return node


class GraphBuilder:
    """Evaluates `sources` symbolically, as one module."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.globals: Scope = {}
        self._own_attributes: set[str] = set()  # those that the student named, and can rename
        self._results: list[Node] = []  # of the function that is being evaluated
        for self._source_index, source in enumerate(sources):
            for chunk in parse_source(source.text):
                self._line_offset = chunk.offset
                self._run_block(chunk.nodes, self.globals)

    def _create_node(self, label: str, children: Sequence[Node], syntax: Any) -> Node:
        return Node(label, children, (self._source_index, syntax.lineno + self._line_offset))

    def _run_block(self, statements: list[ast.stmt], scope: Scope) -> None:
        for statement in statements:
            if run := _STATEMENT_HANDLERS.get(type(statement)):
                run(self, statement, scope)
            else:  # `with` and `try`, whose handlers are left out
                self._run_block(getattr(statement, "body", []), scope)
            if isinstance(statement, ast.Return | ast.Raise | ast.Break | ast.Continue):
                break

    def _run_import(self, statement: ast.Import | ast.ImportFrom, scope: Scope) -> None:
        for alias in statement.names:
            scope.setdefault(get_bound_name(alias), _create_library_node(alias.name))

    def _run_assignment(self, statement: ast.Assign | ast.AnnAssign, scope: Scope) -> None:
        if statement.value:
            value = self._evaluate(statement.value, scope)
            for target in getattr(statement, "targets", None) or [getattr(statement, "target", 0)]:
                self._assign(target, value, scope)

    def _run_augmented_assignment(self, statement: ast.AugAssign, scope: Scope) -> None:
        operands = [self._evaluate(side, scope) for side in (statement.target, statement.value)]
        value = self._create_node(type(statement.op).__name__, operands, statement)
        self._assign(statement.target, value, scope)

    def _assign(self, target: Any, value: Node, scope: Scope) -> None:
        if isinstance(target, ast.Name):
            scope[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            is_parallel = value.label == "Tuple" and len(value.children) == len(target.elts)
            for index, element in enumerate(target.elts):
                unpacked = self._create_node(f"unpack {index}", [value], element)
                self._assign(element, value.children[index] if is_parallel else unpacked, scope)
        elif isinstance(target, ast.Subscript):
            updated = self._create_node("store", [self._evaluate(target, scope), value], target)
            self._assign(target.value, updated, scope)
        elif isinstance(target, ast.Attribute):
            self._own_attributes.add(target.attr)
            self._results.append(value)

    def _run_expression(self, statement: ast.Expr, scope: Scope) -> None:
        """A call may modify its receiver, or the first argument of the student's own function."""
        match statement.value:
            case ast.Call(ast.Attribute(ast.Name(name))) if name in scope:
                if not scope[name].is_library:
                    scope[name] = self._evaluate(statement.value, scope)
            case ast.Call(ast.Name(function), [ast.Name(name), *_]):
                if self._look_up(function, scope).body:
                    scope[name] = self._evaluate(statement.value, scope)
            case ast.Yield(value=ast.expr() as value):
                self._results.append(self._evaluate(value, scope))

    def _run_return(self, statement: ast.Return, scope: Scope) -> None:
        if statement.value:
            self._results.append(self._evaluate(statement.value, scope))

    def _run_if(self, statement: ast.If, scope: Scope) -> None:
        if isinstance(statement.test, ast.Constant):
            self._run_block(statement.body if statement.test.value else statement.orelse, scope)
        else:
            condition = self._evaluate(statement.test, scope)
            self._run_branches("if", condition, statement, scope)

    def _run_loop(self, statement: ast.For | ast.While, scope: Scope) -> None:
        if isinstance(statement, ast.For):
            header = self._evaluate(statement.iter, scope)
            self._assign(statement.target, self._create_node("item", [header], statement), scope)
        else:
            header = self._evaluate(statement.test, scope)
        self._run_branches("loop", header, statement, scope)

    def _run_branches(self, label: str, header: Node, statement: Any, scope: Scope) -> None:
        taken, skipped = dict(scope), dict(scope)
        self._run_block(statement.body, taken)
        self._run_block(statement.orelse, skipped)
        for name in taken.keys() | skipped.keys():
            values = [branch[name] for branch in (taken, skipped) if name in branch]
            if any(value is not scope.get(name) for value in values):
                scope[name] = self._create_node(label, [header, *values], statement)

    def _run_definition(self, statement: ast.FunctionDef | ast.ClassDef, scope: Scope) -> None:
        if isinstance(statement, ast.FunctionDef):
            scope[statement.name] = self._create_function(statement, statement.body, scope)
            return
        members: Scope = {}
        self._run_block(statement.body, members)
        self._own_attributes.update(members)
        scope[statement.name] = Node("class")
        scope[statement.name].body = lambda: list(members.values())

    def _evaluate_lambda(self, syntax: ast.Lambda, scope: Scope) -> Node:
        return self._create_function(syntax, [ast.Return(syntax.body)], scope)

    def _create_function(self, syntax: Any, body: list[ast.stmt], scope: Scope) -> Node:
        """Its body is evaluated on demand, once every global that it reads is defined."""
        position = self._source_index, self._line_offset

        def evaluate_body() -> list[Node]:
            self._source_index, self._line_offset = position
            parameters = (*syntax.args.posonlyargs, *syntax.args.args, *syntax.args.kwonlyargs)
            local = {p.arg: Node(f"parameter {index}") for index, p in enumerate(parameters)}
            self._results = []
            self._run_block(body, local if scope is self.globals else scope | local)
            return self._results

        function = Node("function")
        function.body = evaluate_body
        return function

    def _look_up(self, name: str, scope: Scope) -> Node:
        return scope.get(name) or self.globals.get(name) or _create_library_node(name)

    def _evaluate(self, syntax: Any, scope: Scope) -> Node:
        if type(syntax) is ast.Name:
            return self._look_up(syntax.id, scope)
        if evaluate := _EXPRESSION_HANDLERS.get(type(syntax)):
            return evaluate(self, syntax, scope)
        label = type(getattr(syntax, "op", syntax)).__name__
        operands = [self._evaluate(child, scope) for child in _list_operands(syntax)]
        return self._create_node(label, operands, syntax)

    def _evaluate_constant(self, syntax: ast.Constant, _: Scope) -> Node:
        value = syntax.value
        return Node("text" if isinstance(value, str | bytes) else f"constant {hash(value or 0)}")

    def _evaluate_attribute(self, syntax: ast.Attribute, scope: Scope) -> Node:
        owner = self._evaluate(syntax.value, scope)
        if owner.is_library:
            own_definition = self.globals.get(syntax.attr)  # as in `utils.sigmoid`
            is_own = own_definition and own_definition.body
            return self.globals[syntax.attr] if is_own else _create_library_node(syntax.attr)
        name = "member" if syntax.attr in self._own_attributes else syntax.attr
        return self._create_node(f".{name}", [owner], syntax)

    def _evaluate_call(self, syntax: ast.Call, scope: Scope) -> Node:
        function = self._evaluate(syntax.func, scope)
        keywords = syntax.keywords
        if not function.body:
            keywords = sorted(keywords, key=lambda keyword: keyword.arg or "")
        arguments = [*syntax.args, *(keyword.value for keyword in keywords)]
        operands = [function, *(self._evaluate(argument, scope) for argument in arguments)]
        return self._create_node("call", operands, syntax)

    def _evaluate_comparison(self, syntax: ast.Compare, scope: Scope) -> Node:
        label = type(syntax.ops[0]).__name__
        operands = [self._evaluate(operand, scope) for operand in _list_operands(syntax)]
        if label in _MIRRORED_COMPARISONS:
            label, operands = _MIRRORED_COMPARISONS[label], operands[::-1]
        return self._create_node(label, operands, syntax)

    def _evaluate_comprehension(self, syntax: Any, scope: Scope) -> Node:
        scope, operands = dict(scope), []
        for generator in syntax.generators:
            iterable = self._evaluate(generator.iter, scope)
            self._assign(generator.target, self._create_node("item", [iterable], syntax), scope)
            operands += [iterable, *(self._evaluate(test, scope) for test in generator.ifs)]
        operands += [self._evaluate(element, scope) for element in _list_operands(syntax)]
        return self._create_node("comprehension", operands, syntax)


def _list_operands(syntax: ast.AST) -> list[ast.expr]:
    return [child for child in ast.iter_child_nodes(syntax) if isinstance(child, ast.expr)]


_STATEMENT_HANDLERS: dict[type, Callable[[GraphBuilder, Any, Scope], None]] = {
    **dict.fromkeys((ast.Import, ast.ImportFrom), GraphBuilder._run_import),
    **dict.fromkeys((ast.Assign, ast.AnnAssign), GraphBuilder._run_assignment),
    **dict.fromkeys((ast.For, ast.While), GraphBuilder._run_loop),
    **dict.fromkeys((ast.FunctionDef, ast.ClassDef), GraphBuilder._run_definition),
    ast.AugAssign: GraphBuilder._run_augmented_assignment,
    ast.Expr: GraphBuilder._run_expression,
    ast.Return: GraphBuilder._run_return,
    ast.If: GraphBuilder._run_if,
}
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_EXPRESSION_HANDLERS: dict[type, Callable[[GraphBuilder, Any, Scope], Node]] = {
    **dict.fromkeys(_COMPREHENSIONS, GraphBuilder._evaluate_comprehension),
    ast.Constant: GraphBuilder._evaluate_constant,
    ast.Attribute: GraphBuilder._evaluate_attribute,
    ast.Call: GraphBuilder._evaluate_call,
    ast.Compare: GraphBuilder._evaluate_comparison,
    ast.Lambda: GraphBuilder._evaluate_lambda,
}
