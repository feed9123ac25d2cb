"""Computes each part's backward slice, and an execution order for all of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grader.assignment.records import Part
from grader.submission.graph import find_reachable
from grader.submission.records import ExcludedStatement
from grader.submission.slicing.resolver import Resolver, SelectedDefinitions
from grader.submission.statements import Module, TopLevelStatement


@dataclass
class Slices:
    parts: dict[TopLevelStatement, list[str]] = field(default_factory=dict)  # in execution order
    # By part: what has a syntax error.
    broken: dict[str, TopLevelStatement] = field(default_factory=dict)
    excluded: dict[str, ExcludedStatement] = field(default_factory=dict)
    # By part: a statement, and the name in it that Python would not resolve.
    unresolved: dict[str, tuple[TopLevelStatement, str]] = field(default_factory=dict)


def slice_parts(
    resolver: Resolver, selected: SelectedDefinitions, graded_parts: Sequence[Part]
) -> Slices:
    slices = Slices()
    referenced_names = {part.name: part.referenced_names for part in graded_parts}
    dependency_cache: dict[TopLevelStatement, list[TopLevelStatement]] = {}

    def get_dependencies(statement: TopLevelStatement) -> list[TopLevelStatement]:
        if statement not in dependency_cache:
            dependencies = dependency_cache[statement] = []
            if not statement.syntax_error and not resolver.exclusion_rules.get_reason(statement):
                dependencies += resolver.get_load_dependencies(statement)
                dependencies += resolver.get_call_dependencies(statement)
        return dependency_cache[statement]

    def get_private_dependencies(statement: TopLevelStatement) -> list[TopLevelStatement]:
        return [
            dependency
            for dependency in get_dependencies(statement)
            if not resolver.is_graded(dependency)
        ]

    parts: dict[TopLevelStatement, list[str]] = {}
    for part, (_, entry) in selected.items():
        roots = _find_roots(resolver, selected, part, entry.module)
        private = find_reachable(roots, get_private_dependencies)
        broken = [
            statement
            for statement in private
            if statement.syntax_error and (statement.kind == "def" or statement is entry)
        ]
        if broken:
            slices.broken[part] = entry if entry.syntax_error else broken[0]
            continue
        for statement in private:
            imports = resolver.implicit_imports.intersection(get_dependencies(statement))
            if unresolved := _find_imported_name(statement, imports):
                slices.unresolved.setdefault(part, (statement, unresolved))
        roots = roots + [
            root
            for name in referenced_names[part]
            for root in _find_roots(resolver, selected, name, entry.module)
        ]
        for statement in find_reachable(roots, get_dependencies):
            if reason := resolver.exclusion_rules.get_reason(statement):
                names = resolver.get_assigned_names(statement)
                slices.excluded.update(
                    dict.fromkeys(names, ExcludedStatement(statement.location, reason))
                )
            else:
                parts.setdefault(statement, []).append(part)
    slices.parts = {
        statement: parts[statement]
        for statement in _sort_by_execution(resolver, dependency_cache, parts)
    }
    return slices


def _find_roots(
    resolver: Resolver, selected: SelectedDefinitions, name: str, module: Module
) -> list[TopLevelStatement]:
    """The definitions of `name`. One that is no part is looked for in `module` first."""
    if name in selected:
        spelling, entry = selected[name]
        definitions = resolver.lookup(entry.module, (spelling,))
        return definitions if entry in definitions else [entry]
    modules = [module, *(entry.module for _, entry in selected.values())]
    return next(filter(None, (resolver.lookup(owner, (name,)) for owner in modules)), [])


def _find_imported_name(
    statement: TopLevelStatement, imports: Iterable[TopLevelStatement]
) -> str | None:
    """The first name that `statement` itself reads and that one of `imports` binds."""
    names = {other.defined_names[0] for other in imports if other.module is statement.module}
    reads = (*statement.def_use.on_execution.reads, *statement.def_use.on_call.reads)
    return next((dotted_name[0] for dotted_name in reads if dotted_name[0] in names), None)


def _sort_by_execution(
    resolver: Resolver,
    dependencies: dict[TopLevelStatement, list[TopLevelStatement]],
    sliced: Iterable[TopLevelStatement],
) -> list[TopLevelStatement]:
    """Order `sliced` with siblings first, then by source, except where `dependencies` forbid."""
    by_module: dict[Module, list[TopLevelStatement]] = {}
    for statement in sorted(sliced, key=lambda statement: statement.index):
        by_module.setdefault(statement.module, []).append(statement)

    def get_imported_modules(module: Module) -> list[Module]:
        used = (
            dependency.module
            for statement in by_module[module]
            for dependency in dependencies[statement]
        )
        return [dependency for dependency in used if dependency in by_module]

    earlier: dict[TopLevelStatement, list[TopLevelStatement]] = {}
    for module in find_reachable(list(by_module), get_imported_modules):
        last_definition: dict[str, TopLevelStatement] = {}
        for statement in by_module[module]:
            earlier[statement] = [
                last_definition[name] for name in statement.defined_names if name in last_definition
            ]
            last_definition.update(dict.fromkeys(statement.defined_names, statement))

    def get_prerequisites(statement: TopLevelStatement) -> list[TopLevelStatement]:
        first = [
            dependency
            for dependency in (*earlier[statement], *resolver.get_load_dependencies(statement))
            if dependency in earlier
        ]
        return sorted(first, key=lambda dependency: dependency.index)

    return find_reachable(list(earlier), get_prerequisites)
