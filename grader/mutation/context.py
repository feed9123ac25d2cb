"""What operators know about a trace as a whole: its symptoms and its variables."""

import ast
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import is_dataclass
from functools import cached_property
from typing import Any

import numpy as np

from grader.instrumentation.errors import ErrorCollector
from grader.instrumentation.syntax import ExpressionNode, ParsedStatement
from grader.instrumentation.trace import Trace
from grader.mutation.inspection import (
    Shape,
    get_library,
    get_shape,
    is_integer,
    is_student_function,
)
from grader.submission.ast_queries import list_names

_MAX_EXPANDED_ITEMS = 4


def _get_members(name: str, value: Any) -> dict[str, Any]:
    """Expand an optimiser's result, a short tuple or dict, or a student's object, by source."""
    if get_shape(value) is not None:
        return {}
    if isinstance(value, dict) and "success" in value:
        return {f"{name}.x": value.get("x")}
    if isinstance(value, tuple) and (fields := getattr(value, "_fields", ())):
        return {f"{name}.{key}": getattr(value, key) for key in fields}
    if isinstance(value, dict | tuple) and len(value) <= _MAX_EXPANDED_ITEMS:
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return {f"{name}[{key!r}]": item for key, item in items if get_shape(item) is not None}
    if is_student_function(type(value).__init__) or is_dataclass(type(value)):
        return {f"{name}.{key}": item for key, item in getattr(value, "__dict__", {}).items()}
    return {}


def _find_unread_names(parsed: ParsedStatement) -> set[str]:
    """Return the parameters and variables that their function in `parsed` never reads."""
    reads = [read.node for read in parsed.expressions if isinstance(read.node, ast.Name)]
    unread: set[str] = set()
    for block in parsed.root.body if isinstance(parsed.root, ast.ClassDef) else [parsed.root]:
        lines = range(block.lineno, (block.end_lineno or 0) + 1)
        read_names = {node.id for node in reads if node.lineno in lines}
        for node in ast.walk(block) if hasattr(block, "body") else ():
            if isinstance(node, ast.arg):
                unread |= {node.arg} - read_names
            elif isinstance(node, ast.Name) and type(node.ctx) is ast.Store:
                unread |= {node.id} - read_names
    return unread


class Scope:
    """The variables that are visible to one statement."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self.variables = variables
        self.numeric_variables: list[tuple[str, Any, Shape]] = [
            (name, value, shape)
            for name, value in variables.items()
            if (shape := get_shape(value)) is not None and not isinstance(value, bool)
        ]
        self.integer_names = [
            name for name, value, _ in self.numeric_variables if is_integer(value)
        ]
        self.size_expressions: dict[int, str] = {  # one for each length that an axis has
            size: f"{name}.shape[{axis}]"
            for name, _, shape in reversed(self.numeric_variables)
            for axis, size in enumerate(shape)
        }
        self._arities = {
            name: value.__code__.co_argcount
            for name, value in variables.items()
            if is_student_function(value)
        }

    def list_functions(self, arity: int) -> list[str]:
        """Return the names of the student's functions that have `arity` parameters."""
        return [name for name, count in self._arities.items() if count == arity]


class MutationContext:
    def __init__(
        self, trace: Trace, errors: ErrorCollector, ignored_arguments: Sequence[str] = ()
    ) -> None:
        """`errors` receives the exceptions of operators. `ignored_arguments` names the
        arguments that have no effect on the wrong outputs of `trace`.
        """
        self.trace, self.errors = trace, errors
        result, outcome = trace.result, trace.result.outcome
        self._ignored_values = [result.inputs[name] for name in ignored_arguments]
        self._scopes: dict[int, Scope] = {}
        mismatches = {output.mismatch_kind for output in result.outputs}
        self.raised = outcome.status != "returned" and not trace.was_aborted
        self.changed_input = bool(outcome.changed)
        self.suspects_shapes = self.raised or bool(mismatches & {"shape", "type"})
        self.has_range_error = (
            "finite" in mismatches
            or "ArithmeticError" in outcome.errors
            or "math " in outcome.message
        )
        self.suspects_values = self.has_range_error or not self.raised
        nodes = (expression.node for expression in trace.expressions)
        literals = (node.value for node in nodes if isinstance(node, ast.Constant))
        self.string_literals = list(dict.fromkeys(text for text in literals if type(text) is str))
        self.loop_variables = {
            name
            for expression in trace.expressions
            if isinstance(expression.parent_node, ast.For | ast.comprehension)
            for name in list_names(expression.parent_node.target)
        }

    @cached_property
    def _values(self) -> list[Any]:
        return [self.trace.get_value(expression.node) for expression in self.trace.expressions]

    @cached_property
    def libraries(self) -> set[str]:
        """Those of "pandas" and "torch" whose objects the traced code handles."""
        return set(map(get_library, self._values)) - {""}

    @cached_property
    def is_plain(self) -> bool:
        """True if neither the inputs nor the traced code hold an array, a table or a tensor."""
        values = [*self._values, *self.trace.result.inputs.values()]
        return not self.libraries and not any(isinstance(value, np.ndarray) for value in values)

    @cached_property
    def is_sorting_task(self) -> bool:
        """True if the expected result permutes an input list: `sorted` would mask any fault."""
        expected = self.trace.test.case.expected.value
        return isinstance(expected, list) and any(
            isinstance(value, list) and Counter(map(repr, value)) == Counter(map(repr, expected))
            for value in self.trace.result.inputs.values()
        )

    @cached_property
    def column_names(self) -> list[str]:
        tables = (
            value
            for value in self._values
            if get_library(value) == "pandas" and hasattr(type(value), "columns")
        )
        return list(
            dict.fromkeys(
                name for table in tables for name in table.columns if isinstance(name, str)
            )
        )

    def get_similar_sources(self, expression: ExpressionNode) -> set[str]:
        """Return the compound expressions with the node type and shape of `expression`."""
        return self._sources_by_signature[self._get_signature(expression)]

    def _get_signature(self, expression: ExpressionNode) -> object:
        shape = get_shape(self.trace.get_value(expression.node))
        return expression.parsed, expression.is_index, type(expression.node), shape

    @cached_property
    def _sources_by_signature(self) -> dict[object, set[str]]:
        sources: dict[object, set[str]] = {}
        for expression in self.trace.reached_expressions:
            if expression.children:
                sources.setdefault(self._get_signature(expression), set()).add(expression.source)
        return sources

    @cached_property
    def repeated_expressions(self) -> dict[ExpressionNode, list[ExpressionNode]]:
        """The occurrences of each index or variable that a statement repeats, by the first."""
        groups: dict[object, list[ExpressionNode]] = {}
        for expression in self.trace.reached_expressions:
            in_index = expression.is_index or (expression.parent and expression.parent.is_index)
            if in_index or type(expression.node) is ast.Name:
                key = expression.statement, expression.is_index, expression.source
                groups.setdefault(key, []).append(expression)
        return {group[0]: group for group in groups.values() if len(group) > 1}

    @cached_property
    def unused_names(self) -> set[str]:
        """Names that are never read: often what the faulty line should have used."""
        statements, helpers = self.trace.program.mutable_statements, self.trace.program.part.uses
        names = {name for parsed in statements for name in _find_unread_names(parsed)}
        if not any(
            name.encode() in parsed.source_bytes for name in helpers for parsed in statements
        ):
            names.update(helpers)
        return names - {"_", "self"}

    @cached_property
    def updated_names(self) -> set[str]:
        """The identifiers in the targets of assignments that run more than once."""
        return {
            name
            for value in self.trace.iterate_in_evaluation_order()
            if isinstance(value.parent_node, ast.Assign | ast.AugAssign)
            and not value.parent
            and not self.trace.was_evaluated_once(value)
            for name in re.findall(r"\w+", value.parsed.get_source(value.parent_node).split("=")[0])
        }

    def get_scope(self, expression: ExpressionNode) -> Scope:
        """Return the scope of `expression`. Building it can add to `unused_names`."""
        key = id(self.trace.get_scope(expression).locals)
        if key not in self._scopes:
            scope = self._scopes[key] = Scope(self._collect_variables(expression))
            for name, value, _ in scope.numeric_variables:
                ignored_values = map(np.ravel, self._ignored_values)
                if any(np.array_equal(np.ravel(value), ignored) for ignored in ignored_values):
                    self.unused_names.add(name)
        return self._scopes[key]

    def _collect_variables(self, expression: ExpressionNode) -> dict[str, Any]:
        snapshot = self.trace.get_scope(expression)
        variables = {
            name: value
            for name, value in (snapshot.globals | snapshot.enclosing | snapshot.locals).items()
            # A mutation that makes a function recursive can exhaust the memory.
            if name[0] not in "_." and not self.trace.is_on_call_stack(value, expression)
        }
        if "self" in variables:
            attributes = getattr(variables.pop("self"), "__dict__", {})
            variables |= {f"self.{name}": value for name, value in attributes.items()}
        code = expression.parsed.statement.code
        for name, value in list(variables.items()):
            variables |= (members := _get_members(name, value))
            unread = (member for member in members if "[" not in member and member not in code)
            self.unused_names.update(members if name in self.unused_names else unread)
        return variables
