"""Builds the program for questions: the whole notebook, with a marker where each is tested."""

import ast
import bisect
import itertools
import re

from msgspec.structs import replace

from grader.assignment.records import Exercise, Part
from grader.results import Finding, Place
from grader.submission import load_errors, missing
from grader.submission.ast_queries import list_written_names
from grader.submission.files import filenames
from grader.submission.graph import find_reachable
from grader.submission.parsing import compile_quietly
from grader.submission.project import Project
from grader.submission.question_markers import LAST_LINE, Position, find_markers
from grader.submission.records import EntryPoint, LoadError, Program, Statement
from grader.submission.statements import Module, TopLevelStatement, is_variable_stub

_END: Position = (LAST_LINE, LAST_LINE)
_PLACEHOLDER = re.compile(r"^\s*raise NotImplementedError|(?:^|=|return)\s*\.\.\.$", re.M)
_SEEDING = re.compile(r"\.(?:manual_)?seed\(")


def select_notebook(project: Project, exercise: Exercise) -> Module | None:
    """The file with most work on the questions. Every notebook is put in document order."""
    for module in project.modules:
        if all(source.file == module.path for source in module.sources):
            module.sources = tuple(sorted(module.sources, key=lambda source: source.cell or 0))
    names = {name for part in exercise.questions for name in part.subjects}
    counts = {
        module: len(names & project.parse_module(module).definitions.keys())
        for module in project.modules
        if module.sources
    }
    upload_indices = {file.name: file.upload_index for file in project.upload.files}

    def compute_rank(module: Module) -> tuple[int, ...]:
        placeholder_count = sum(len(_PLACEHOLDER.findall(s.text)) for s in module.sources)
        return (
            any(find_markers(project, module)) or counts[module] == max(counts.values()),
            counts[module] - placeholder_count,
            upload_indices.get(module.path, 0),
            not filenames.is_backup_name(module.path),
            filenames.parse_copy_number(module.path),
            filenames.is_notebook(module.path),
        )

    return max(counts, key=compute_rank, default=None)


def reject_questions(program: Program, project: Project, exercise: Exercise) -> Program:
    """`program` with a load error for each question, since `project` has no code."""
    explainer = missing.MissingFunctionExplainer(project, exercise, ())
    errors = {
        part.name: LoadError("missing", explainer.explain(part)) for part in exercise.questions
    }
    return replace(program, load_errors=program.load_errors | errors)


def _get_position(statement: TopLevelStatement) -> Position:
    return statement.source.cell or 0, statement.line


class QuestionLinker:
    """Adds the questions of `exercise` to `program`, the in-order program of `module`."""

    def __init__(self, project: Project, module: Module, exercise: Exercise, program: Program):
        self._module, self._exercise, self._program = module, exercise, program
        self._markers = find_markers(project, module)
        self._spans = sorted(marker for _, marker in self._markers)
        self._stops = list(itertools.accumulate((marker.stop for marker in self._spans), max))
        self._sources = {source: index for index, source in enumerate(program.sources)}
        self._names: dict[Statement, tuple[set[str], set[str]]] = {}  # read, and written

    def link_program(self) -> Program:
        program, parts = self._program, self._exercise.questions
        positions = self._find_positions()
        statements = self._insert_markers(positions)
        slices = {part.name: self._slice_question(part, statements) for part in parts}
        for index, statement in enumerate(statements):
            names = (name for name, indices in slices.items() if index in indices)
            statements[index] = replace(statement, parts=(*statement.parts, *names))
        errors = {part.name: self._find_unfinished(part, positions[part.name]) for part in parts}
        for source in self._module.sources:
            self._sources.setdefault(source, len(self._sources))
        return replace(
            program,
            sources=tuple(self._sources),
            statements=tuple(statements),
            entries=program.entries
            | {p.name: self._find_entry(p, positions[p.name]) for p in parts},
            bound_parts=program.bound_parts | {part.name: part for part in parts},
            scripts=self._exercise.scripts,
            unfinished={name: error for name, error in errors.items() if error},
        )

    def _is_test_code(self, position: Position) -> bool:
        index = bisect.bisect(self._spans, position, key=lambda marker: marker.start)
        return index > 0 and position <= self._stops[index - 1]

    def _list_definitions(self, name: str, before: Position = _END) -> list[TopLevelStatement]:
        return [
            statement
            for statement in self._module.definitions.get(name, ())
            if name in statement.defined_names and _get_position(statement) <= before
            if not self._is_test_code(_get_position(statement))
        ]

    def _find_positions(self) -> dict[str, Position]:
        """A question without a marker is tested with the next one, or else at the end."""
        markers = dict(sorted(self._markers, key=lambda pair: pair[1]))
        positions, position = {}, _END
        for part in reversed(self._exercise.questions):
            marker = markers.get(part.cell_id)
            position = marker.stop if marker else position
            is_movable = marker is None or marker.is_movable
            later = self._find_late_definitions(part, position) if is_movable else []
            positions[part.name] = max([position, *later])
        return dict(reversed(positions.items()))

    def _find_late_definitions(self, part: Part, position: Position) -> list[Position]:
        """The ends of the cells that define a subject of `part` anew, or for the first time."""
        ends = []
        for name in set(part.subjects).difference(part.reused_names):
            earlier = self._list_definitions(name, position)
            is_started = any(not (s.stub_line or is_variable_stub(s)) for s in earlier)
            for statement in self._list_definitions(name)[len(earlier) :]:
                if statement.kind in ("def", "class") or not is_started:
                    ends.append((statement.source.cell or 0, LAST_LINE))
        return ends

    def _insert_markers(self, positions: dict[str, Position]) -> list[Statement]:
        """The statements without the copies of tests, and with one for each of `positions`."""
        sources, module_name = self._program.sources, self._module.name
        first_source = self._sources.setdefault(self._module.sources[0], len(self._sources))
        pending = [
            (position, Statement(module_name, first_source, 1, "pass", (), question=name))
            for name, position in sorted(positions.items(), key=lambda pair: pair[1])
        ]
        statements = []
        for statement in self._program.statements:
            position = sources[statement.source].cell or 0, statement.line
            if statement.module == module_name:
                while pending and pending[0][0] < position:
                    statements.append(pending.pop(0)[1])
                if self._is_test_code(position):
                    continue
            statements.append(statement)
        return statements + [marker for _, marker in pending]

    def _get_names(self, statement: Statement) -> tuple[set[str], set[str]]:
        if statement not in self._names:
            tree = compile_quietly(statement.code, ast.PyCF_ONLY_AST)
            written = set(list_written_names(tree))
            if isinstance(tree.body[0], ast.Expr):  # a call mutates neither a module nor a function
                definitions = self._module.definitions
                written -= {
                    n for n in written for s in definitions.get(n, ()) if s.kind != "simple"
                }
            if _SEEDING.search(statement.code) and not statement.code.startswith("def "):
                written.add("*")
            self._names[statement] = set(re.findall(r"\w+", statement.code)), written
        return self._names[statement]

    def _slice_question(self, part: Part, statements: list[Statement]) -> set[int]:
        """The indices of the `statements` that can affect `part`. Diagnosis runs only those."""
        stop = next(index for index, s in enumerate(statements) if s.question == part.name)
        writers: dict[str, list[int | str]] = {}
        for index, statement in enumerate(statements[:stop]):
            for name in self._get_names(statement)[1]:
                writers.setdefault(name, []).append(index)

        def get_dependencies(node: int | str) -> list[int | str]:
            if isinstance(node, str):
                return writers.get(node, [])
            return sorted(self._get_names(statements[node])[0])

        nodes = find_reachable(list[int | str](("*", *part.referenced_names)), get_dependencies)
        return {node for node in nodes if isinstance(node, int)}

    def _find_entry(self, part: Part, position: Position) -> EntryPoint:
        for name in part.subjects:
            for statement in self._list_definitions(name, position)[-1:]:
                return EntryPoint(self._module.name, name, statement.location)
        name = next(iter(part.subjects), part.name)
        return EntryPoint(self._module.name, name, Place(self._module.path))

    def _find_unfinished(self, part: Part, position: Position) -> LoadError | None:
        """What the source alone shows to be wrong with a subject of `part`."""
        for name in part.subjects:
            definitions = self._list_definitions(name, position)
            if not definitions:
                message = f"{name} is not defined above the tests of {part.name}."
                step = f"Define {name}, with that spelling, in its answer cell."
                return LoadError("missing", Finding("missing", message, step, "name missing"))
            statement = definitions[-1]
            if statement.syntax_error:
                return load_errors.describe_syntax_error(name, statement, statement)
            if statement.stub_line or is_variable_stub(statement):
                stub_part = replace(part, kind="function" if statement.stub_line else "variable")
                return load_errors.describe_stub(stub_part, name, statement)
        return None
