"""Finds each part's function, and selects one when several files define it."""

import ast
from collections import Counter

from msgspec import Struct

from grader.assignment.records import Exercise, Part
from grader.submission.files import filenames
from grader.submission.project import Project
from grader.submission.records import normalise_identifier
from grader.submission.slicing.definitions import (
    find_function_definitions,
    returns_zeros,
    select_definition,
)
from grader.submission.slicing.resolver import Resolver
from grader.submission.statements import (
    Module,
    TopLevelStatement,
    find_class_stub_line,
    is_variable_stub,
)


class Candidate(Struct, frozen=True, eq=False):
    """One file's definition of a part."""

    name: str  # as the student spelled it
    statement: TopLevelStatement
    others: tuple[TopLevelStatement, ...]  # the file's other definitions of it
    # Later statements that give the name to something else.
    rebindings: tuple[TopLevelStatement, ...]

    @property
    def is_started(self) -> bool:
        return not self.statement.stub_line


class DefinitionSelection(Struct, frozen=True):
    selected: Candidate
    competing_definitions: tuple[Candidate, ...]  # different work in other files, best first
    reason: str  # completes "it was graded because ..."


# One for each element of the rank in `select_definitions`.
_REASONS = (
    "the other is not started",
    "the other only returns zeros",
    "it was uploaded later",
    "the other's name marks it as a backup, a draft or a test",
    "its directory holds more of this exercise",
    "it is named after the function",
    "it is named after the exercise",
    "it holds more of this exercise",
    "the other has a syntax error",
    "its name marks it as the later copy",
    "it lies nearer the top of the submission",
    "a Python file is taken before a notebook",
)


def select_definitions(project: Project, exercise: Exercise) -> dict[str, DefinitionSelection]:
    """By part of `exercise`, for those that some file in `project` defines."""
    resolver = Resolver(project, exercise.parts, {})
    candidates = {part.name: _find_candidates(resolver, part) for part in exercise.parts}
    started = [
        (part, candidate)
        for part, group in candidates.items()
        for candidate in group
        if candidate.is_started
    ]
    count_by_module = Counter(candidate.statement.module for _, candidate in started)
    pairs = {
        (part, filenames.get_directory(candidate.statement.module.path))
        for part, candidate in started
    }
    count_by_directory = Counter(directory for _, directory in pairs)
    upload_indices = {file.name: file.upload_index for file in project.upload.files}

    def compute_rank(part: str, candidate: Candidate) -> tuple[int, ...]:
        path = candidate.statement.module.path
        stem = filenames.normalise_stem(path)
        return (
            candidate.is_started,
            not returns_zeros(candidate.statement),
            upload_indices.get(path, 0),
            not filenames.is_backup_name(path),
            count_by_directory[filenames.get_directory(path)],
            stem == normalise_identifier(part) != normalise_identifier(exercise.name),
            stem == normalise_identifier(exercise.name),
            count_by_module[candidate.statement.module],
            not candidate.statement.syntax_error,
            filenames.parse_copy_number(path),
            -path.count("/"),
            not filenames.is_notebook(path),
        )

    selections = {}
    for part, group in candidates.items():
        if len(group) == 1:
            selections[part] = DefinitionSelection(group[0], (), "")
        elif group:
            ranks = {candidate: compute_rank(part, candidate) for candidate in group}
            best, *rest = sorted(group, key=ranks.__getitem__, reverse=True)
            competing_definitions = [
                candidate
                for candidate in rest
                if candidate.is_started and not is_same_code(candidate.statement, best.statement)
            ]
            compared = (
                zip(_REASONS, ranks[best], ranks[competing_definitions[0]], strict=True)
                if competing_definitions
                else ()
            )
            differences = (
                reason
                for reason, best_value, competitor_value in compared
                if best_value != competitor_value
            )
            selections[part] = DefinitionSelection(
                best, tuple(competing_definitions), next(differences, "its name sorts first")
            )
    return selections


def is_same_code(first: TopLevelStatement, other: TopLevelStatement) -> bool:
    return (
        not first.syntax_error
        and not other.syntax_error
        and _flatten_tree(first) == _flatten_tree(other)
    )


def _flatten_tree(statement: TopLevelStatement) -> list[object]:
    """The syntax tree of `statement` as a list, without source positions."""
    assert statement.node
    return [
        (type(node), [value for _, value in ast.iter_fields(node) if isinstance(value, _LEAVES)])
        for node in ast.walk(statement.node)
    ]


_LEAVES = (str, int, float, complex, bytes)


def _find_candidates(resolver: Resolver, part: Part) -> list[Candidate]:
    modules = map(
        resolver.project.parse_module, resolver.project.find_modules_mentioning(part.name)
    )
    find_candidate = _find_variable if part.kind == "variable" else _find_function_or_class
    candidates = (find_candidate(resolver, module, part) for module in modules)
    return [candidate for candidate in candidates if candidate]


def _find_variable(resolver: Resolver, module: Module, part: Part) -> Candidate | None:
    """The last assignment. A differently spelt name is another variable if the exact one exists."""
    normalised_name = normalise_identifier(part.name)
    names = [name for name in module.definitions if normalise_identifier(name) == normalised_name]
    name = part.name if part.name in names else next(iter(names), "")
    assignments = [
        statement
        for statement in module.definitions.get(name, ())
        if name in statement.defined_names
        and not _is_reexport(resolver, statement, normalised_name)
    ]
    for statement in filter(is_variable_stub, assignments):
        statement.known_stub_line = statement.line
    if not assignments:
        return None
    selected = max(assignments, key=lambda s: (not s.stub_line, not s.syntax_error, s.index))
    return Candidate(name, selected, (), ())


def _find_function_or_class(resolver: Resolver, module: Module, part: Part) -> Candidate | None:
    normalised_name = normalise_identifier(part.name)
    spellings: dict[TopLevelStatement, str] = {}
    best = []
    for name, definitions in module.definitions.items():
        if normalise_identifier(name) != normalised_name:
            continue
        assignments = [statement for statement in definitions if name in statement.defined_names]
        statements = [
            statement
            for statement in find_function_definitions(name, assignments, is_part=True)
            if not _is_reexport(resolver, statement, normalised_name)
            and (statement.kind != "class" or name == part.name or part.kind == "class")
        ]
        # `Model.fit = fit` in a later cell completes a stub.
        for statement in statements if len(assignments) == len(definitions) else ():
            statement.known_stub_line = find_class_stub_line(statement, part.methods)
        if statements:
            spellings.update(dict.fromkeys(statements, name))
            best.append(select_definition(statements, resolver.exclusion_rules.cannot_execute))
    if not best:
        return None

    def compute_rank(statement: TopLevelStatement) -> tuple[bool, bool, bool, int]:
        name = spellings[statement]
        return not statement.stub_line, name == part.name, not name.startswith("_"), statement.index

    statement = max(best, key=compute_rank)
    name = spellings[statement]
    later_statements = [
        other for other in module.definitions[name] if other.index > statement.last_index
    ]
    rebindings = [
        other
        for other in later_statements
        if name in other.defined_names and other not in spellings
    ]
    others = [
        other for other in spellings if not statement.index <= other.index <= statement.last_index
    ]
    return Candidate(
        name, statement, tuple(others), tuple(other for other in rebindings if not other.alias)
    )


def _is_reexport(resolver: Resolver, statement: TopLevelStatement, normalised_name: str) -> bool:
    """Whether `statement` only imports the function, which is graded where it is defined."""
    if statement.kind == "block":
        nested = statement.list_nested_statements()
        assignments = [
            other
            for other in nested
            if normalised_name in map(normalise_identifier, other.defined_names)
        ]
        return all(_is_reexport(resolver, other, normalised_name) for other in assignments)
    if statement.kind == "broken":
        return (
            "import" in statement.chunk.lines[statement.line - statement.chunk.offset - 1].split()
        )
    if statement.alias is None:
        return False
    if isinstance(statement.node, ast.Import):
        return True
    same_name = normalise_identifier(statement.alias.name) == normalised_name
    return same_name and bool(
        resolver.resolve_import(statement) or resolver.project.is_unlisted_import(statement)
    )
