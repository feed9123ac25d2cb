"""Which statements of an in-order program can affect which part, judged by names alone.

It over-approximates, and never decides what is run: it decides what static checks and diagnosis
read, and whether running in order can make a difference.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from grader.assignment.records import Part
from grader.submission.checkpoints import find_writes
from grader.submission.graph import find_reachable
from grader.submission.records import EntryPoint
from grader.submission.statements import Module, TopLevelStatement, is_main_guard

_GLOBALS_ACCESS = frozenset({"globals", "eval", "exec", "__globals__"})
# Through these, code reaches globals or annotations without naming them.
_REFLECTION = _GLOBALS_ACCESS.union(
    {"vars", "getattr", "hasattr", "setattr", "modules", "inspect", "importlib", "__import__"},
    {"__dict__", "__annotations__", "__doc__", "get_type_hints"},
)
_INERT_NODES = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.Name, ast.Attribute)
Node = TopLevelStatement | str  # a statement or a name


class NameGraph:
    """Links each of `statements` to the names that it reads, and each name to its definitions."""

    def __init__(
        self,
        statements: Sequence[TopLevelStatement],
        entries: Mapping[str, EntryPoint],
        main_modules: Collection[Module],
        bound_parts: Mapping[str, Part],
    ) -> None:
        self._entries, self._bound_parts = entries, bound_parts
        self._part_names = {entry.name for entry in entries.values()}
        self._statements = [
            statement
            for statement in statements
            if statement.module in main_modules or not _is_main_block(statement)
        ]
        self._reads = {statement: _get_read_names(statement) for statement in self._statements}
        self._definitions: dict[str, list[TopLevelStatement]] = defaultdict(list)
        # Functions that top-level code used before a later definition replaced them.
        self._replaced: dict[str, list[TopLevelStatement]] = defaultdict(list)
        self._readers: dict[str, list[TopLevelStatement]] = defaultdict(list)
        self._state: set[str] = set()  # the globals that hold something other than plain code
        for statement in self._statements:
            self._index_statement(statement)

    def _index_statement(self, statement: TopLevelStatement) -> None:
        for name in statement.defined_names:
            definitions = self._definitions[name]
            if statement.kind == "def":  # it replaces the earlier functions of its module
                if definitions and any(self._find_writers(name)):
                    self._replaced[name] += definitions
                definitions[:] = [
                    other
                    for other in definitions
                    if other.module is not statement.module or not _is_plain_function(other)
                ]
            definitions.append(statement)
        for name in self._reads[statement]:
            self._readers[name].append(statement)
        self._state.update(
            statement.def_use.on_call.assigned_names, statement.def_use.on_execution.mutated_names
        )
        if not (statement.alias or _is_plain_function(statement) or _is_constant(statement)):
            self._state.update(statement.defined_names)
        if self._reads[statement] & _REFLECTION:
            for name in filter(str.isidentifier, statement.def_use.strings):
                self._reads[statement].add(name)
                self._definitions[name].append(statement)

    def is_declarative(self) -> bool:
        """Whether the program only defines names, once each, so that its slices are exact."""
        definitions: dict[tuple[Module, str], object] = {}
        for statement in self._statements:
            if not _is_declaration(statement) or self._reads[statement] & _REFLECTION:
                return False
            definition = _get_import_target(statement) or statement
            for name in statement.defined_names:
                if definitions.setdefault((statement.module, name), definition) != definition:
                    return False
        return True

    def may_replace(self, stub: TopLevelStatement) -> bool:
        """Whether running the program may leave something else under the name of `stub`."""
        name = stub.defined_names[0]
        return (name in self._state and stub.kind != "class") or len(self._definitions[name]) > 1

    def attribute_statements(self) -> dict[TopLevelStatement, list[str]]:
        """For each statement, the parts that it can affect."""
        # A statement that calls a part is taken for a trial run, and never for a write.
        callers = set(find_reachable(list[Node](self._part_names), self._get_dependents))

        def get_dependencies(node: Node) -> Iterator[Node]:
            if isinstance(node, TopLevelStatement):
                yield from self._reads[node]
                if node.kind == "simple":  # these may be aliases of what it reads
                    yield from node.defined_names
                return
            yield from self._definitions.get(node, ())
            if node in _GLOBALS_ACCESS:
                others = (other for other in self._statements if not self._defines_part(other))
                yield from (other for other in others if other not in callers)
            elif node in self._state:
                yield from (writer for writer in self._find_writers(node) if writer not in callers)

        parts: dict[TopLevelStatement, list[str]] = defaultdict(list)
        for name in self._entries:
            part = self._bound_parts.get(name)
            names = (name, *(part.referenced_names if part else ()))
            roots = list[Node](self._entries[n].name if n in self._entries else n for n in names)
            if part and part.kind == "variable":
                nodes = self._slice_variable(self._entries[name], roots)
            else:
                nodes = find_reachable(roots, get_dependencies)
            for node in nodes:
                if isinstance(node, TopLevelStatement):
                    parts[node].append(name)
        return parts

    def _slice_variable(self, entry: EntryPoint, roots: list[Node]) -> list[Node]:
        """What leads to `roots`, less the code after the last write of the variable at `entry`."""
        writes = find_writes(self._statements, entry)
        later = set(self._statements[writes[-1] + 1 :] if writes else ())
        if len(roots) > 1:  # a driver also reads what follows, such as `model.fit(X, y)`
            later = {statement for statement in later if self._defines_part(statement)}

        def get_dependencies(node: Node) -> Iterator[Node]:
            if isinstance(node, TopLevelStatement):
                yield from self._reads[node]
                yield from node.defined_names if node.kind == "simple" else ()
                return
            writers = filter(_may_mutate, self._find_writers(node)) if node in self._state else ()
            statements = (*self._definitions.get(node, ()), *self._replaced.get(node, ()), *writers)
            yield from (statement for statement in statements if statement not in later)

        seeding = [s for s in self._statements if _is_seeding(s) and s not in later]
        return find_reachable([*roots, *seeding], get_dependencies)

    def may_overwrite_state(self, sliced_lines: Collection[tuple[str, int]]) -> bool:
        """Whether a statement outside `sliced_lines` (module, line) writes what a part reads."""
        return any(
            (statement.module.name, statement.line) not in sliced_lines
            for statement in self.attribute_statements()
            if not _is_plain_function(statement) and not statement.alias
        )

    def _find_writers(self, name: str) -> Iterator[TopLevelStatement]:
        """The statements whose execution can reach the object under `name`."""
        for node in find_reachable(list[Node]([name]), self._get_dependents):
            if isinstance(node, TopLevelStatement) and not _is_plain_function(node):
                yield node

    def _defines_part(self, statement: TopLevelStatement) -> bool:
        return not self._part_names.isdisjoint(statement.defined_names)

    def _get_dependents(self, node: Node) -> Sequence[Node]:
        """The readers of a name, or the names through which a function or class is called."""
        if isinstance(node, str):
            return self._readers.get(node, ())
        return node.defined_names if node.kind in ("def", "class", "import") else ()


def _get_read_names(statement: TopLevelStatement) -> set[str]:
    """Attributes count too, because `utils.sigmoid` reads a global of another module."""
    def_use = statement.def_use
    names = {
        name
        for dotted_name in (*def_use.on_execution.reads, *def_use.on_call.reads)
        for name in dotted_name
    }
    aliases = (
        [statement.alias]
        if statement.alias
        else [alias for node in def_use.imports for alias in node.names]
    )
    if def_use.imports and not statement.alias:
        names.update(name for dotted_name in def_use.dotted_names for name in dotted_name[1:])
    return names | {alias.name for alias in aliases} | set(def_use.on_call.assigned_names)


def _may_mutate(statement: TopLevelStatement) -> bool:
    """False for `name = expression` and for printing."""
    match statement.node:
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return isinstance(value, ast.Name) or bool(statement.def_use.on_execution.mutated_names)
        case ast.Expr(ast.Call(ast.Name("print" | "display"))):
            return False
        case ast.Expr(value):
            return isinstance(value, ast.Call)
    return True


def _is_seeding(statement: TopLevelStatement) -> bool:
    return not statement.def_use.on_execution.called_names.isdisjoint({"seed", "manual_seed"})


def _get_import_target(statement: TopLevelStatement) -> tuple[str | None, str] | None:
    alias = statement.alias
    return (getattr(statement.node, "module", None), alias.name) if alias else None


def _is_main_block(statement: TopLevelStatement) -> bool:
    node = statement.node
    return isinstance(node, ast.If) and is_main_guard(node.test) and not node.orelse


def _is_plain_function(statement: TopLevelStatement) -> bool:
    return statement.kind == "def" and not getattr(statement.node, "decorator_list", None)


def _is_constant(statement: TopLevelStatement) -> bool:
    """Whether `statement` assigns an immutable literal."""
    return _is_declaration(statement) and not statement.def_use.on_execution.reads


def _is_declaration(statement: TopLevelStatement) -> bool:
    if statement.kind == "import":
        return True
    if _is_plain_function(statement):
        is_hook = statement.defined_names == ("__getattr__",)
        return not is_hook and not statement.def_use.on_execution.called_names
    match statement.node:
        case ast.Assign([ast.Name()], value):
            nodes = (node for node in ast.walk(value) if isinstance(node, ast.expr))
            return all(isinstance(node, _INERT_NODES) for node in nodes)
    return False
