"""Compiles a program once, for all the workers that will run it."""

import ast
import marshal
import re
from collections.abc import Collection, Iterator
from itertools import zip_longest

from grader.assignment.records import Part, list_support_modules
from grader.sandbox.protocol import (
    LOADING_SECONDS,
    CompiledProgram,
    NotebookPlan,
    PartBinding,
    format_source_name,
)
from grader.submission.data_files import find_course_file
from grader.submission.parsing import compile_quietly
from grader.submission.records import Program, Statement

STATEMENT_TIMEOUT_SECONDS = 2.0
_MAX_CHECKPOINT_COUNT = 3  # a worker copies the variable at each
_HANDLES_IMPORT_ERROR = re.compile(r"\b(?:ImportError|ModuleNotFoundError|(?:Base)?Exception)\b")


def get_positioned_code(statement: Statement) -> str:
    """The code of `statement`, on the lines where the student wrote it."""
    return "\n" * (statement.line - 1) + statement.code


def get_required_statements(program: Program, parts: Collection[str]) -> list[Statement]:
    return [
        statement
        for statement in program.statements
        if any(part in parts for part in statement.parts)
    ]


def get_timeout_factor(program: Program) -> float:
    """By how much the `seconds` of the variable parts of `program` extend the limits on loading."""
    parts = program.bound_parts.values()
    timeouts = (part.timeout_seconds for part in parts if part.kind in ("variable", "question"))
    return max([STATEMENT_TIMEOUT_SECONDS, *timeouts]) / STATEMENT_TIMEOUT_SECONDS


def compile_program(
    program: Program, packages: tuple[str, ...], parts: Collection[str]
) -> CompiledProgram:
    """Compile `program`. Unless it runs in order, omit what `parts` do not need."""
    needed = get_required_statements(program, parts)
    executed = program.statements if program.in_order else needed
    code = {
        id(s): compile_quietly(get_positioned_code(s), name=format_source_name(s.source))
        for s in executed
    }
    indices = {id(statement): index for index, statement in enumerate(needed)}
    entries = program.entries
    course_names = {file.name: find_course_file(file.name, program.files) for file in program.data}
    aliases = {path: program.files[name] for path, name in course_names.items() if name}
    return CompiledProgram(
        code=marshal.dumps([code[id(statement)] for statement in needed]),
        statements=tuple((statement.module, statement.parts) for statement in needed),
        modules=program.modules,
        entries={p: (entries[p].module, entries[p].name) for p in parts if p in entries},
        packages=(*packages, *list_support_modules(program.files)),
        data={file.name: file.data for file in program.data if file.name not in aliases},
        random=bool(program.bound_parts or program.files)
        or any("rand" in statement.code or "rvs" in statement.code for statement in executed),
        import_guards=tuple(guard for s in executed for guard in _find_import_guards(s)),
        in_order=tuple(
            (statement.module, marshal.dumps(code[id(statement)]), indices.get(id(statement)))
            for statement in (executed if program.in_order else ())
        ),
        main_modules=program.main_modules,
        bindings={
            name: _build_binding(program, part)
            for name, part in program.bound_parts.items()
            if name in parts and name in entries
        },
        drivers=program.drivers,
        files=aliases | program.files,
        loading_seconds=LOADING_SECONDS * get_timeout_factor(program),
        notebook=_plan_notebook(program),
    )


def _plan_notebook(program: Program) -> NotebookPlan | None:
    markers = {index: s for index, s in enumerate(program.statements) if s.question}
    if not markers:
        return None
    module = next(iter(markers.values())).module
    cell_starts: dict[int, int] = {}  # by source
    for index, statement in enumerate(program.statements):
        if statement.module == module and not statement.question:
            cell_starts.setdefault(statement.source, index)
    return NotebookPlan(
        module=module,
        questions={index: statement.question for index, statement in markers.items()},
        cell_starts=tuple(cell_starts.values()),
        scripts=program.scripts,
        sources={format_source_name(index): program.sources[index].text for index in cell_starts},
    )


def list_checkpoints(program: Program, part_name: str) -> tuple[int, ...]:
    """The index of the last statement of `program` for each answer to the variable `part_name`."""
    statements = program.statements if program.in_order else ()
    return tuple(
        index
        for index, (statement, following) in enumerate(zip_longest(statements, statements[1:]))
        if part_name in statement.checkpoints
        if not following
        or part_name not in following.checkpoints
        or part_name in following.written_variables
    )[-_MAX_CHECKPOINT_COUNT:]


def _build_binding(program: Program, part: Part) -> PartBinding:
    names = dict.fromkeys((part.name, *part.referenced_names))
    locations = dict.fromkeys(names, program.entries[part.name].module)
    statements = list(enumerate(program.statements if program.in_order else ()))
    return PartBinding(
        is_variable=part.kind == "variable",
        locations={
            name: (entry.module, entry.name)
            if (entry := program.entries.get(name))
            else (module, name)
            for name, module in locations.items()
        },
        methods={p.name: p.methods for p in program.bound_parts.values() if p.name in names},
        writes=tuple(index for index, s in statements if part.name in s.written_variables),
        checkpoints=list_checkpoints(program, part.name),
    )


def _find_import_guards(statement: Statement) -> Iterator[tuple[int, int, int]]:
    """The blocks of `statement` in which importing an unavailable package has to raise."""
    if "except" not in statement.code and "suppress" not in statement.code:
        return
    for node in ast.walk(compile_quietly(get_positioned_code(statement), ast.PyCF_ONLY_AST)):
        if isinstance(node, ast.Try):
            handled = [
                ast.unparse(handler.type) if handler.type else "Exception"
                for handler in node.handlers
                if not isinstance(handler.body[-1], ast.Raise)
            ]
        elif isinstance(node, ast.With):
            handled = [ast.unparse(item.context_expr) for item in node.items]
        else:
            continue
        if any(map(_HANDLES_IMPORT_ERROR.search, handled)):
            yield statement.source, node.lineno, node.body[-1].end_lineno or node.lineno
