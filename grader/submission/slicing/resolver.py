"""Reaching definitions: which statements give a global its value, across modules."""

import ast
from collections.abc import Iterator, Mapping, Sequence

from grader.assignment.records import Part
from grader.results import Source
from grader.submission.ast_queries import get_bound_name
from grader.submission.data_files import DataFileIndex
from grader.submission.def_use import DottedName
from grader.submission.graph import find_reachable
from grader.submission.limits import LimitExceeded
from grader.submission.project import Project, ResolvedImport
from grader.submission.records import normalise_identifier
from grader.submission.slicing.definitions import find_function_definitions, select_definition
from grader.submission.slicing.exclusion import BUILTINS, ExclusionRules
from grader.submission.statements import Module, TopLevelStatement, synthesise_import

DEPENDENCY_LIMIT_MESSAGE = "its top-level statements depend on one another in too many ways"
_MAX_STEP_COUNT = 1_000_000
# What `from numpy import *` and `from math import *` may replace.
_SHADOWED = frozenset({"abs", "all", "any", "bool", "divmod", "max", "min", "pow", "round", "sum"})

# By part: the student's spelling, and the definition.
SelectedDefinitions = Mapping[str, tuple[str, TopLevelStatement]]


class Resolver:
    def __init__(
        self, project: Project, parts: Sequence[Part], selected: SelectedDefinitions
    ) -> None:
        self.project = project
        self.data = DataFileIndex(project.upload)
        self._parts = {
            normalise_identifier(part.name): part for part in parts if part.kind != "variable"
        }
        self._selected = selected
        self._graded = {
            statement: self._parts[normalise_identifier(part)]
            for part, (_, statement) in selected.items()
            if normalise_identifier(part) in self._parts
        }
        self._cache: dict[
            tuple[Module, DottedName, TopLevelStatement | None], list[TopLevelStatement]
        ] = {}
        self._load_dependencies: dict[TopLevelStatement, list[TopLevelStatement]] = {}
        self._synthesised_imports: dict[tuple[Module, str], TopLevelStatement] = {}
        self._resolved_imports: dict[TopLevelStatement, ResolvedImport | None] = {}
        self._setup_calls: dict[Module, dict[str, list[TopLevelStatement]]] = {}
        self._step_count = 0
        # The synthesised imports of names that Python would not resolve.
        self.implicit_imports: set[TopLevelStatement] = set()
        self.exclusion_rules = ExclusionRules(project, self.data, self._graded, self)

    def is_graded(self, statement: TopLevelStatement) -> bool:
        """Whether `statement` defines a part's function, or another file's copy of one."""
        name = statement.defined_names[0] if statement.kind == "def" else "_"
        return statement in self._graded or (
            name[0] != "_" and normalise_identifier(name) in self._parts
        )

    def get_load_dependencies(self, statement: TopLevelStatement) -> list[TopLevelStatement]:
        """The statements that must be executed before `statement`."""
        if statement not in self._load_dependencies:
            self._load_dependencies[statement] = []  # terminates a cycle
            self._load_dependencies[statement] = [
                dependency
                for dependency in self._collect_load_dependencies(statement)
                if dependency is not statement
            ]
        return self._load_dependencies[statement]

    def get_call_dependencies(
        self, statement: TopLevelStatement, before: TopLevelStatement | None = None
    ) -> list[TopLevelStatement]:
        """The statements that the functions in `statement` use when called from `before`."""
        if statement.alias:
            return []
        reads = statement.def_use.on_call.reads
        dependencies = [
            dependency
            for dotted_name in reads
            for dependency in self.lookup(statement.module, dotted_name, before)
        ]
        return dependencies + list(self._follow_nested_imports(statement))

    def lookup(
        self, module: Module, dotted_name: DottedName, before: TopLevelStatement | None = None
    ) -> list[TopLevelStatement]:
        """The definitions of `dotted_name` that reach `before`, or else the end of `module`."""
        key = (module, dotted_name, before)
        if key not in self._cache:
            self._cache[key] = []  # terminates an import cycle
            self._cache[key] = self._lookup(self.project.parse_module(module), dotted_name, before)
        self._count_steps(1 + len(self._cache[key]))
        return self._cache[key]

    def get_assigned_names(self, statement: TopLevelStatement) -> list[str]:
        return [*statement.defined_names, *self._get_globals_assigned_by_call(statement)]

    def _count_steps(self, step_count: int) -> None:
        self._step_count += step_count
        if self._step_count > _MAX_STEP_COUNT:
            raise LimitExceeded(DEPENDENCY_LIMIT_MESSAGE)

    def resolve_import(self, statement: TopLevelStatement) -> ResolvedImport | None:
        if statement not in self._resolved_imports:
            self._resolved_imports[statement] = self.project.resolve_import_statement(statement)
        return self._resolved_imports[statement]

    def _lookup(
        self, module: Module, dotted_name: DottedName, before: TopLevelStatement | None
    ) -> list[TopLevelStatement]:
        name = dotted_name[0]
        statements = self._find_local_definitions(module, dotted_name, before)
        if not statements or statements[0].stub_line:
            statements = self._find_external_definition(module, name, statements) or statements
        dependencies = list(statements)
        for statement in statements:
            if name in statement.defined_names:
                dependencies += self._follow_imported_name(statement, name, dotted_name[1:])
        if module.star_imports and (not statements or statements[0].kind == "import"):
            dependencies += self._find_star_imports(
                module, dotted_name, statements[0] if statements else None
            )
        return dependencies

    def _follow_imported_name(
        self, statement: TopLevelStatement, name: str, attributes: DottedName
    ) -> list[TopLevelStatement]:
        """The definitions of `name.attributes` in the sibling that `statement` imports."""
        if statement.kind == "block":
            nested = statement.list_nested_statements()
            resolved_imports = [
                self.resolve_import(dependency)
                for dependency in nested
                if name in dependency.defined_names
            ]
        else:
            resolved_imports = [self.resolve_import(statement)]
        return [
            dependency
            for resolved_import in resolved_imports
            if resolved_import
            for dependency in self._follow_import(resolved_import, attributes)
        ]

    def _follow_import(
        self, resolved_import: ResolvedImport, attributes: DottedName
    ) -> list[TopLevelStatement]:
        if resolved_import.dotted_name or attributes:
            return self.lookup(resolved_import.module, resolved_import.dotted_name + attributes)
        # The module itself is passed around, so any of its functions may be called.
        statements = self.project.parse_module(resolved_import.module).statements
        names = dict.fromkeys(
            statement.defined_names[0]
            for statement in statements
            if statement.kind == "def" and statement.node
        )
        return [
            dependency
            for name in names
            for dependency in self.lookup(resolved_import.module, (name,))
        ]

    def _find_local_definitions(
        self, module: Module, dotted_name: DottedName, before: TopLevelStatement | None
    ) -> list[TopLevelStatement]:
        name = dotted_name[0]
        definitions = module.definitions.get(name, [])
        if not definitions or definitions[-1].kind not in ("def", "class", "import"):
            setup_calls = (
                self._index_setup_calls(module).get(name) if name not in BUILTINS else None
            )
            if setup_calls:
                definitions = sorted(
                    {*definitions, *setup_calls}, key=lambda statement: statement.index
                )
        self._count_steps(len(definitions))
        if before is not None:
            earlier = [
                statement for statement in definitions if statement.last_index < before.index
            ]
            if any(
                name in statement.defined_names and not statement.stub_line for statement in earlier
            ):
                definitions = earlier
            elif name in before.conditional_names or name in BUILTINS:
                return []
            else:  # cells that were run in another order
                definitions = [
                    definition
                    for definition in definitions
                    if not definition.index <= before.index <= definition.last_index
                ]
        is_part = normalise_identifier(name) in self._parts
        if is_part:
            definitions = [
                statement for statement in definitions if not self._is_dangling_import(statement)
            ]
        assignments = [statement for statement in definitions if name in statement.defined_names]
        if functions := find_function_definitions(name, assignments, is_part):
            assignment = select_definition(functions, self.exclusion_rules.cannot_execute)
        elif assignments:
            assignment = self._select_last_assignment(
                name, assignments, before.condition_depth if before else 0
            )
        else:  # only a call such as `setup()` sets it, if anything does
            return [statement for statement in definitions if name not in statement.mutated_names][
                -1:
            ]
        reader_depth = max(assignment.condition_depth, before.condition_depth if before else 0)
        updates = [assignment]
        for statement in definitions:
            if (
                statement.index > updates[-1].last_index
                and name not in statement.defined_names
                and statement.condition_depth <= reader_depth
                and (assignment.kind != "import" or isinstance(statement.node, ast.Assign))
                and not self.exclusion_rules.cannot_execute(statement)
            ):
                updates.append(statement)
        return _select_submodule_imports(assignment, assignments, dotted_name) + updates[1:]

    def _select_last_assignment(
        self, name: str, assignments: list[TopLevelStatement], reader_depth: int
    ) -> TopLevelStatement:
        """The assignment of `name` that counts for a reader under `reader_depth` conditions."""
        ranked = sorted(
            assignments, key=lambda statement: -max(statement.condition_depth, reader_depth)
        )
        last = ranked[-1]
        if ranked[:-1] and self.exclusion_rules.cannot_execute(last):
            # A constant takes precedence over an experiment that reuses its name.
            reads_old_value = any(
                dotted_name[0] == name for dotted_name in last.def_use.on_execution.reads
            )
            reuses_name = last.kind != "simple" and not reads_old_value
            for statement in reversed(ranked[:-1]):
                takes_precedence = _is_configuration(statement) and (
                    last.kind == "block" or not reads_old_value
                )
                if (reuses_name or takes_precedence) and not self.exclusion_rules.cannot_execute(
                    statement
                ):
                    return statement
        return last

    def _index_setup_calls(self, module: Module) -> dict[str, list[TopLevelStatement]]:
        """The top-level calls in `module`, such as `setup()`, by the globals that they assign."""
        if module not in self._setup_calls:
            calls_by_name = self._setup_calls[module] = {}
            for statement in module.statements:
                for name in self._get_globals_assigned_by_call(statement):
                    calls_by_name.setdefault(name, []).append(statement)
        return self._setup_calls[module]

    def _get_globals_assigned_by_call(self, statement: TopLevelStatement) -> list[str]:
        """The names that the function which `statement` calls declares `global` and assigns."""
        match statement.node:
            case ast.Expr(ast.Call(ast.Name(called))):
                function = statement.module.definitions.get(called, [statement])[-1]
                if function.kind == "def" and not self.is_graded(function):
                    self._count_steps(len(function.def_use.on_call.assigned_names))
                    return list(function.def_use.on_call.assigned_names)
        return []

    def _is_dangling_import(self, statement: TopLevelStatement) -> bool:
        """Whether `statement` imports a part's function from a module that lacks it."""
        if not (statement.alias and isinstance(statement.node, ast.ImportFrom)):
            return False
        if resolved_import := self.resolve_import(statement):
            return not self.lookup(resolved_import.module, resolved_import.dotted_name)
        return self.project.is_unlisted_import(statement)

    def _find_external_definition(
        self, module: Module, name: str, stubs: list[TopLevelStatement]
    ) -> list[TopLevelStatement]:
        """A synthesised import for `name`, which `module` does not define or has as `stubs`."""
        part = self._parts.get(normalise_identifier(name))
        child = self.project.find_submodule(module, name)
        if child:
            source = self._get_any_source(child)
            return [
                self._get_synthesised_import(
                    module, name, ResolvedImport(child, (), f"import {child.name}"), source, 1
                )
            ]
        for star in reversed(module.star_imports):
            resolved_import = self.resolve_import(star)
            origin = self.lookup(resolved_import.module, (name,)) if resolved_import else []
            if (
                resolved_import
                and origin
                and name in origin[0].defined_names
                and not (stubs and origin[0].stub_line)
            ):
                explicit = ResolvedImport(
                    resolved_import.module,
                    (name,),
                    f"from {resolved_import.module.name} import {name}",
                )
                return [
                    self._get_synthesised_import(module, name, explicit, star.source, star.line)
                ]
        if part and part.name in self._selected:
            spelling, statement = self._selected[part.name]
            misspelt = statement.module is module and not stubs
            if not misspelt and statement not in stubs and not (stubs and statement.stub_line):
                resolved_import = ResolvedImport(
                    statement.module, (spelling,), f"from {statement.module.name} import {spelling}"
                )
                statement = self._get_synthesised_import(
                    module, name, resolved_import, statement.source, statement.line
                )
                has_unlisted_star_import = any(
                    map(self.project.is_unlisted_import, module.star_imports)
                )
                if name not in module.definitions and not has_unlisted_star_import:
                    self.implicit_imports.add(statement)
                return [statement]
        return []

    def _get_synthesised_import(
        self, module: Module, name: str, resolved_import: ResolvedImport, source: Source, line: int
    ) -> TopLevelStatement:
        if (module, name) not in self._synthesised_imports:
            code = (
                resolved_import.code
                if resolved_import.code.endswith(f" {name}")
                else f"{resolved_import.code} as {name}"
            )
            statement = self._synthesised_imports[module, name] = synthesise_import(
                module, code, source, line
            )
            self._resolved_imports[statement] = ResolvedImport(
                resolved_import.module, resolved_import.dotted_name, code
            )
        return self._synthesised_imports[module, name]

    def _get_any_source(self, module: Module) -> Source:
        modules = [module, *self.project.modules]
        return next(source for owner in modules for source in owner.sources)

    def _find_star_imports(
        self, module: Module, dotted_name: DottedName, explicit_import: TopLevelStatement | None
    ) -> list[TopLevelStatement]:
        """The star imports of `module` that may supply `dotted_name`, known only at run time."""
        name = dotted_name[0]
        if (name in BUILTINS and name not in _SHADOWED) or normalise_identifier(
            name
        ) in self._parts:
            return []
        allowed, unlisted = [], []
        for star in module.star_imports:
            if resolved_import := self.resolve_import(star):
                if not explicit_import and (
                    origin := self.lookup(resolved_import.module, dotted_name)
                ):
                    allowed += [star, *origin]
            elif self.project.is_unlisted_import(star):
                unlisted.append(star)
            elif not explicit_import or (
                star.index > explicit_import.index
                and isinstance(explicit_import.node, ast.ImportFrom)
            ):
                allowed.append(star)
        return allowed or ([] if explicit_import or name in BUILTINS else unlisted)

    def _follow_nested_imports(self, statement: TopLevelStatement) -> Iterator[TopLevelStatement]:
        """The definitions that the imports nested in `statement` refer to."""
        def_use = statement.def_use
        for node in def_use.imports:
            for alias in node.names:
                if resolved_import := self.project.resolve_import(statement.module, node, alias):
                    self._count_steps(len(def_use.dotted_names))
                    suffixes = [
                        dotted_name[1:]
                        for dotted_name in def_use.dotted_names
                        if dotted_name[0] == get_bound_name(alias)
                    ]
                    if alias.name == "*":
                        resolved_import, suffixes = (
                            ResolvedImport(resolved_import.module, (), resolved_import.code),
                            [()],
                        )
                    for suffix in suffixes or ([()] if resolved_import.dotted_name else []):
                        yield from self._follow_import(resolved_import, suffix)

    def _collect_load_dependencies(
        self, statement: TopLevelStatement
    ) -> dict[TopLevelStatement, None]:
        if statement.alias:
            resolved_import = self.resolve_import(statement)
            named = resolved_import and resolved_import.dotted_name and statement.kind == "import"
            return dict.fromkeys(
                self._follow_import(resolved_import, ()) if resolved_import and named else ()
            )
        def_use = statement.def_use
        dotted_names = [
            *def_use.on_execution.reads,
            *((name,) for name in statement.conditional_names),
        ]
        dependencies = dict.fromkeys(
            dependency
            for dotted_name in dotted_names
            for dependency in self.lookup(statement.module, dotted_name, statement)
        )
        if statement.kind == "block":
            dependencies.update(dict.fromkeys(self._follow_nested_imports(statement)))
        if def_use.on_execution.calls or getattr(statement.node, "decorator_list", None):

            def get_dependencies(callee: TopLevelStatement) -> list[TopLevelStatement]:
                # The functions that `statement` may call see the globals' current values.
                before = statement if callee.module is statement.module else None
                self._count_steps(1 + len(self.get_load_dependencies(callee)))
                return self.get_call_dependencies(callee, before) + self.get_load_dependencies(
                    callee
                )

            roots = (
                list(dependencies)
                if statement.kind in ("def", "class")
                else [*dependencies, statement]
            )
            dependencies.update(dict.fromkeys(find_reachable(roots, get_dependencies)))
        return dependencies


def _select_submodule_imports(
    assignment: TopLevelStatement, assignments: list[TopLevelStatement], dotted_name: DottedName
) -> list[TopLevelStatement]:
    """`import scipy.special` and `import scipy.optimize` set one name, and each adds to it."""
    paths = {
        statement: statement.alias.name.split(".")
        for statement in assignments
        if statement.alias and isinstance(statement.node, ast.Import) and not statement.alias.asname
    }
    if assignment not in paths:
        return [assignment]
    matching = {
        tuple(path): statement
        for statement, path in paths.items()
        if all(component == used for component, used in zip(path, dotted_name, strict=False))
    }
    return list(matching.values()) or [assignment]


def _is_configuration(statement: TopLevelStatement) -> bool:
    """Whether `statement` is an import, or assigns a constant or a dict of options."""
    match statement.node:
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            if isinstance(value, ast.Constant):
                return value.value is not None
            return isinstance(value, ast.Dict) and bool(value.keys)
    return statement.kind == "import"
