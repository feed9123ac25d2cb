"""Static analysis of the code that a part reaches."""

import ast
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from grader.assignment.records import Part
from grader.results import Place
from grader.sandbox.compilation import get_positioned_code, get_required_statements
from grader.submission.parsing import compile_quietly
from grader.submission.records import Program, Statement, normalise_identifier

LOOP_TYPES = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class ReachedNode(NamedTuple):
    statement: Statement
    node: ast.AST

    def get_location(self, program: Program) -> Place:
        return program.sources[self.statement.source].get_location(
            getattr(self.node, "lineno", None)
        )


def _parse_statement(statement: Statement) -> ast.Module:
    tree: ast.Module = compile_quietly(get_positioned_code(statement), ast.PyCF_ONLY_AST)
    return tree


def get_mentioned_names(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return [name]
        case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
            return name.split(".")
    return []


def _get_defined_name(node: ast.AST, is_shared: bool) -> str | None:
    """The name that must be mentioned for `node` to be reached, or None if it always is.

    `is_shared` is set for a top-level statement that an excluded part needs too.
    """
    match node:
        case ast.FunctionDef(name=name) if not name.startswith("__"):
            return name
        case ast.ClassDef(name=name) | ast.Assign([ast.Name(name)]) if is_shared:
            return name
    return None


def walk_reached_nodes(
    program: Program, part_name: str, excluded_parts: Collection[str] = ()
) -> Iterator[ReachedNode]:
    """The nodes that `part_name` needs, less the functions and methods that it never mentions.

    Code that it reaches only through one of `excluded_parts` is left out.
    """
    entries = program.entries
    mentioned = {entries[part_name].name} if part_name in entries else set()
    if bound_part := program.bound_parts.get(part_name):
        names = (name for name in bound_part.referenced_names if name not in excluded_parts)
        mentioned |= {entries[name].name if name in entries else name for name in names}
    root_names = frozenset(mentioned)
    excluded_names = {entries[name].name for name in excluded_parts if name in entries}
    deferred: dict[str, list[ReachedNode]] = {}
    queue = [
        ReachedNode(s, _parse_statement(s)) for s in get_required_statements(program, [part_name])
    ]
    for reached in queue:
        yield reached
        statement, node = reached
        for name in get_mentioned_names(node):
            if name not in excluded_names:
                mentioned.add(name)
                queue += deferred.pop(name, ())
        is_shared = type(node) is ast.Module and any(p in excluded_parts for p in statement.parts)
        # A part of an in-order program can reach a function without naming it, as in a registry.
        is_reached = program.in_order and type(node) is ast.Module and not is_shared
        # A driver may call any method of a class that it names.
        is_reached |= isinstance(node, ast.ClassDef) and node.name in root_names
        for child in ast.iter_child_nodes(node):
            defined_name = None if is_reached else _get_defined_name(child, is_shared)
            if defined_name and defined_name not in mentioned:
                deferred.setdefault(defined_name, []).append(ReachedNode(statement, child))
            else:
                queue.append(ReachedNode(statement, child))


def _is_literal_sequence(node: ast.AST) -> bool:
    is_sequence = isinstance(node, ast.Tuple | ast.List) and bool(node.elts)
    return is_sequence and not any(isinstance(child, ast.Starred) for child in ast.walk(node))


def is_loop(node: ast.AST) -> bool:
    """Whether `node` is a loop, other than over a literal, as in `for array in (X, y)`."""
    iterables = [getattr(header, "iter", header) for header in getattr(node, "generators", [node])]
    return isinstance(node, LOOP_TYPES) and not all(map(_is_literal_sequence, iterables))


def find_first_loop(program: Program, part: Part) -> Place | None:
    reached = walk_reached_nodes(program, part.name, part.uses)
    return next((loop.get_location(program) for loop in reached if is_loop(loop.node)), None)


def find_definition(program: Program, part_name: str) -> Statement | None:
    """The part's `def` statement, unless it is defined in another way."""
    if not (entry := program.entries.get(part_name)):
        return None
    header = re.compile(rf"^def\s+{entry.name}\b", re.MULTILINE)
    needed = reversed(get_required_statements(program, [part_name]))
    return next((s for s in needed if s.module == entry.module and header.search(s.code)), None)


def find_private_functions(program: Program, part_name: str) -> dict[tuple[int, int], ReachedNode]:
    """By (source, line): the functions that `part_name` reaches, not through another part."""
    other_parts = [name for name in program.entries if name != part_name]
    return {
        (reached.statement.source, reached.node.lineno): reached
        for reached in walk_reached_nodes(program, part_name, other_parts)
        if isinstance(reached.node, ast.FunctionDef | ast.Lambda)
    }


def may_share_function(program: Program, part_name: str, other_name: str) -> bool:
    """A textual test that spares most submissions the parsing."""
    definitions = [find_definition(program, name) for name in program.entries]
    shared = (s for s in get_required_statements(program, [other_name]) if part_name in s.parts)
    return any(re.search("def|lambda", s.code) for s in shared if s not in definitions)


def shares_function(program: Program, part: Part, helper: str) -> bool:
    """Whether both call a function that is no part, as when `sigmoid` only delegates to `g`."""
    if not may_share_function(program, part.name, helper):
        return False
    helper_functions = find_private_functions(program, helper).keys()
    callers = {part.name, *part.uses} - {helper}
    return any(helper_functions & find_private_functions(program, name).keys() for name in callers)


def find_reached_parts(program: Program, part: Part, candidates: Collection[str]) -> list[str]:
    """Those of the parts in `candidates` that the student's code for `part` uses."""
    if not candidates:
        return []
    nodes = (node for _, node in walk_reached_nodes(program, part.name))
    mentioned = {normalise_identifier(name) for node in nodes for name in get_mentioned_names(node)}
    mentioned.update(map(normalise_identifier, part.referenced_names))
    return [
        helper
        for helper in candidates
        if normalise_identifier(helper) in mentioned or shares_function(program, part, helper)
    ]
