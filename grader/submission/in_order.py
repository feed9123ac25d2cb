"""The in-order program: every top-level statement, in the order in which `import` runs them."""

import ast
import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec.structs import replace

from grader.submission.attribution import NameGraph
from grader.submission.checkpoints import find_answer_spans
from grader.submission.codegen import generate_in_order_statement
from grader.submission.data_files import DataFileIndex
from grader.submission.def_use import Import
from grader.submission.files import filenames
from grader.submission.project import Project
from grader.submission.records import EntryPoint, Program, Statement, normalise_identifier
from grader.submission.selection import DefinitionSelection
from grader.submission.splitting import split_in_order
from grader.submission.statements import (
    Module,
    TopLevelStatement,
    is_main_guard,
    is_variable_stub,
    synthesise_import,
)

# These notes describe decisions of the slicer.
_SLICER_NOTES = ("left_out", "reused_name", "refused")


class InOrderBuilder:
    """Builds the in-order counterpart of `sliced`, with the definitions in `selections`."""

    def __init__(
        self,
        project: Project,
        selections: Mapping[str, DefinitionSelection],
        sliced: Program,
        notebook: Module | None = None,
    ) -> None:
        """`notebook` is run even if it defines no part."""
        self._project, self._selections, self._sliced = project, selections, sliced
        self._definitions = {
            part: selection.selected.statement for part, selection in selections.items()
        }
        self._entries: dict[str, EntryPoint] = {}
        self._modules: dict[Module, None] = {}
        self._importing: list[Module] = []
        self._statements: list[TopLevelStatement] = []
        entry_modules = [self._add_entry(part) for part in {**sliced.entries, **sliced.load_errors}]
        self._entry_modules = list(dict.fromkeys(filter(None, [notebook, *entry_modules])))
        for module in self._entry_modules:
            self._add_module(module)

    @cached_property
    def graph(self) -> NameGraph:
        return NameGraph(
            self._statements, self._entries, self._main_modules, self._sliced.bound_parts
        )

    def build_program(self) -> Program:
        sliced, parts_by_statement = self._sliced, self.graph.attribute_statements()
        sources = {source: index for index, source in enumerate(sliced.sources)}
        variable_names = [
            name
            for name, part in sliced.bound_parts.items()
            if part.kind == "variable" and name in self._entries
        ]
        spans = find_answer_spans(self._statements, self._entries, variable_names).items()
        statements = []
        for index, statement in enumerate(self._statements):
            line, code = generate_in_order_statement(self._project, statement)
            source = sources.setdefault(statement.source, len(sources))
            parts = tuple(parts_by_statement.get(statement, ()))
            statements.append(
                Statement(
                    statement.module.name,
                    source,
                    line,
                    code,
                    parts,
                    written_variables=tuple(name for name, span in spans if index in span.writes),
                    checkpoints=tuple(name for name, span in spans if index in span.checkpoints),
                )
            )
        data_files = DataFileIndex(self._project.upload).find_mentioned(self._statements)
        return replace(
            sliced,
            sources=tuple(sources),
            statements=tuple(statements),
            modules=tuple(module.name for module in self._modules),
            main_modules=tuple(module.name for module in self._main_modules),
            entries=self._entries,
            load_errors={
                part: error for part, error in sliced.load_errors.items() if self._is_certain(part)
            },
            unresolved_names={},
            data=tuple(data_files),
            notes=tuple(note for note in sliced.notes if note.kind not in _SLICER_NOTES),
            alternative=None,
            in_order=True,
        )

    def _is_certain(self, part: str) -> bool:
        """Whether the load error of `part` stands, whatever the top-level code does."""
        if part not in self._definitions:
            return part not in self._entries
        if self._sliced.load_errors[part].finding.kind == "syntax_error":
            return True
        definition = self._definitions[part]
        return bool(definition.stub_line) and not self.graph.may_replace(definition)

    def _add_entry(self, part: str) -> Module | None:
        """Record where the function of `part` should be after the import. Returns that module."""
        if part in self._selections:
            selected = self._selections[part].selected
            self._entries[part] = EntryPoint(
                selected.statement.module.name, selected.name, selected.statement.location
            )
            return selected.statement.module
        # No statement defines it, but running one may, as `globals()[name] = ...` does.
        preferred = {definition.module for definition in self._definitions.values()}
        for module in sorted(
            self._project.find_modules_mentioning(part), key=lambda module: module not in preferred
        ):
            for source in module.sources:
                for word in re.finditer(r"\w+", source.text):
                    if normalise_identifier(word[0]) == normalise_identifier(part):
                        line = source.text.count("\n", 0, word.start()) + 1
                        location = source.get_location(line)
                        self._entries[part] = EntryPoint(module.name, word[0], location)
                        return module
        return None

    @cached_property
    def _main_modules(self) -> list[Module]:
        """Notebooks, and scripts that define a part under their main guard."""
        guarded_modules = {
            definition.module
            for definition in self._definitions.values()
            for node in definition.chunk.nodes
            if isinstance(node, ast.If) and is_main_guard(node.test)
            if node.lineno <= definition.line - definition.chunk.offset <= node.body[-1].lineno
        }
        return [
            module
            for module in self._entry_modules
            if module in guarded_modules or module.sources[0].cell is not None
        ]

    def _add_module(self, module: Module) -> None:
        """Append the statements of `module`, each after those of the modules that it imports."""
        if module in self._modules:
            return
        self._modules[module] = None
        self._importing.append(module)
        deferred = []
        for statement in filter(
            self._is_runnable, split_in_order(self._project.parse_module(module))
        ):
            for imported in self._find_imported_modules(statement):
                # An import inside a function is the usual way to break a cycle.
                if statement.kind == "def" and self._is_circular(imported):
                    deferred.append(imported)
                else:
                    self._add_module(imported)
                    self._add_submodules(imported, importer=module)
            self._statements.append(statement)
        self._importing.pop()
        for imported in deferred:
            self._add_module(imported)

    def _is_runnable(self, statement: TopLevelStatement) -> bool:
        """A stub or a broken statement is omitted unless it is the definition of a part."""
        is_selected = any(
            definition.chunk is statement.chunk and definition.line == statement.line
            for definition in self._definitions.values()
        )
        if statement.syntax_error:
            return is_selected and statement.kind == "def"
        is_decorated = getattr(statement.node, "decorator_list", None)
        is_plain_stub = is_variable_stub(statement) or (statement.stub_line and not is_decorated)
        return is_selected or not (is_plain_stub and self._is_part(statement))

    def _is_part(self, statement: TopLevelStatement) -> bool:
        defined_names = set(map(normalise_identifier, statement.defined_names))
        return any(normalise_identifier(part) in defined_names for part in self._entries)

    def _is_circular(self, module: Module) -> bool:
        resolved_imports = map(
            self._project.resolve_import_statement, self._project.parse_module(module).statements
        )
        return any(
            resolved_import and resolved_import.module in self._importing
            for resolved_import in resolved_imports
        )

    def _find_imported_modules(self, statement: TopLevelStatement) -> Iterator[Module]:
        imports: list[Import] = statement.def_use.imports
        for node in imports:
            for alias in [statement.alias] if statement.alias else node.names:
                if resolved_import := self._project.resolve_import(statement.module, node, alias):
                    yield resolved_import.module
        if any(
            dotted_name[-1] in ("import_module", "__import__")
            for dotted_name in statement.def_use.dotted_names
        ):
            names = statement.def_use.strings
            yield from (module for module in self._project.modules if module.name in names)

    def _add_submodules(self, package: Module, importer: Module) -> None:
        """Bind in `package` each of its submodules that `importer` mentions."""
        if package.directory is None:
            return
        words = re.findall(r"\w+", "\n".join(source.text for source in importer.sources))
        for name in dict.fromkeys(words):
            child = self._project.find_submodule(package, name)
            if child is None or name in package.definitions or not name.isidentifier():
                continue
            if child.directory is None and filenames.get_stem(child.path).lower() != name.lower():
                continue
            self._add_module(child)
            self._add_submodules(child, importer)
            code = f"import {child.name} as {name}"
            self._statements.append(synthesise_import(package, code, importer.sources[0], line=1))
