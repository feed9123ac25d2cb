"""From an upload to the program that is run. No student code is run here."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property

from msgspec.structs import replace

from grader.assignment.records import Exercise, list_support_modules
from grader.results import Note, Source
from grader.submission import load_errors, missing, notes, questions
from grader.submission.codegen import generate_sliced_statement
from grader.submission.data_files import replace_course_files
from grader.submission.in_order import InOrderBuilder
from grader.submission.limits import LimitExceeded
from grader.submission.project import Project
from grader.submission.records import EntryPoint, LoadError, Program, Statement, Upload
from grader.submission.selection import DefinitionSelection, select_definitions
from grader.submission.slicing.late_redefinitions import drop_late_redefinitions
from grader.submission.slicing.resolver import DEPENDENCY_LIMIT_MESSAGE, Resolver
from grader.submission.slicing.slicer import Slices, slice_parts


def load_program(
    upload: Upload, exercise: Exercise, neighbours: Sequence[Exercise] = (), *, drivers: str = ""
) -> Program:
    """Find the function of each part of `exercise` in `upload`, and slice out what it needs."""
    return Loader(upload, exercise, neighbours, drivers=drivers).program


def load_reference(upload: Upload, exercise: Exercise, *, drivers: str = "") -> Program:
    """As `load_program`, for a solution that imports cleanly: slices keep every possible write."""
    loader = Loader(upload, exercise, drivers=drivers)
    is_incomplete = (
        exercise.has_variables or loader.program.excluded or loader.may_have_dropped_write()
    )
    program = loader.build_in_order_program() if is_incomplete else None
    # Never in order, which would hand every part's solution to a worker with student code.
    return replace(program, in_order=False) if program else loader.program


class Loader:
    """Slices `upload` into `program`, and builds the in-order program only on request."""

    def __init__(
        self,
        upload: Upload,
        exercise: Exercise,
        neighbours: Sequence[Exercise] = (),
        *,
        drivers: str = "",
    ) -> None:
        """`drivers` is the source of drivers.py. Without it, no test driver can be run."""
        self._parsed: tuple[Project, dict[str, DefinitionSelection]] | None = None
        reason = upload.rejection_reason
        if not reason:
            try:
                with _pause_garbage_collector():
                    project = Project(
                        replace_course_files(upload, exercise.files),
                        (*exercise.packages, *list_support_modules(exercise.files)),
                    )
                    self.program = self._load_project(project, exercise, neighbours, drivers)
            except LimitExceeded as error:
                reason = f"The submission was not read because {error}."
            except RecursionError:
                reason = f"The submission was not read because {DEPENDENCY_LIMIT_MESSAGE}."
        if reason:
            self.program = _build_rejected_program(exercise, reason)

    def _load_project(
        self, project: Project, exercise: Exercise, neighbours: Sequence[Exercise], drivers: str
    ) -> Program:
        if not exercise.questions:
            selections = select_definitions(project, exercise)
            self._parsed = project, selections
            return _slice_project(project, exercise, neighbours, selections, drivers)
        notebook = questions.select_notebook(project, exercise)
        others = replace(exercise, parts=tuple(p for p in exercise.parts if p.kind != "question"))
        selections = select_definitions(project, others)
        sliced = _slice_project(project, others, neighbours, selections, drivers)
        if notebook is None:
            return questions.reject_questions(sliced, project, exercise)
        program = InOrderBuilder(project, selections, sliced, notebook).build_program()
        return questions.QuestionLinker(project, notebook, exercise, program).link_program()

    @cached_property
    def _builder(self) -> InOrderBuilder | None:
        with suppress(LimitExceeded, RecursionError), _pause_garbage_collector():
            return InOrderBuilder(*self._parsed, self.program) if self._parsed else None
        return None

    def build_in_order_program(self) -> Program | None:
        """None if the submission is past a limit or mentions no part."""
        if self.program.in_order:  # as it always is for questions
            return self.program
        program = self._builder.build_program() if self._builder else None
        return program if program and program.entries else None

    def is_slice_exact(self) -> bool:
        """Whether no statement that the slicer dropped or rewrote can change a result."""
        is_rejected = any(note.kind == "refused" for note in self.program.notes)
        return self._builder is None or (not is_rejected and self._builder.graph.is_declarative())

    def may_have_dropped_write(self) -> bool:
        """Whether the slicer dropped a statement that may write something that a part reads."""
        statements = self.program.statements
        has_state = not all(
            statement.code.startswith(("def ", "import ", "from ")) for statement in statements
        )
        if not has_state and all(note.kind != "reused_name" for note in self.program.notes):
            return False  # as is usual, and this spares the analysis
        sliced_lines = {(statement.module, statement.line) for statement in statements}
        return bool(self._builder and self._builder.graph.may_overwrite_state(sliced_lines))


def _build_rejected_program(exercise: Exercise, reason: str) -> Program:
    return Program(
        load_errors={
            part.name: LoadError("missing", missing.describe_rejection(part, exercise, reason))
            for part in exercise.parts
        },
        notes=(Note("refused", reason, for_staff=True),),
    )


@contextmanager
def _pause_garbage_collector() -> Iterator[None]:
    """Rescanning the growing syntax trees takes most of a large notebook's time otherwise."""
    if not gc.isenabled():  # by the caller, or by another thread that will turn it back on
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _slice_project(
    project: Project,
    exercise: Exercise,
    neighbours: Sequence[Exercise],
    selections: dict[str, DefinitionSelection],
    drivers: str,
) -> Program:
    program, slices = _build_sliced_program(project, exercise, neighbours, selections)
    program = replace(program, drivers=drivers)
    if late_redefinitions := drop_late_redefinitions(slices.parts, selections):
        alternative, _ = _build_sliced_program(project, exercise, neighbours, selections)
        alternative = replace(
            alternative,
            drivers=drivers,
            notes=(*alternative.notes, *notes.describe_late_redefinitions(late_redefinitions)),
        )
        return replace(program, alternative=alternative)
    return program


def _build_sliced_program(
    project: Project,
    exercise: Exercise,
    neighbours: Sequence[Exercise],
    selections: dict[str, DefinitionSelection],
) -> tuple[Program, Slices]:
    selected = {
        part: (selection.selected.name, selection.selected.statement)
        for part, selection in selections.items()
    }
    resolver = Resolver(project, exercise.parts, selected)
    slices = slice_parts(resolver, selected, exercise.parts)

    sources: dict[Source, int] = {}
    modules = dict.fromkeys(statement.module for _, statement in selected.values())
    statements = []
    for statement, parts in slices.parts.items():
        line, code, imported = generate_sliced_statement(resolver, statement)
        modules.update(dict.fromkeys([statement.module, *imported]))
        source = sources.setdefault(statement.source, len(sources))
        statements.append(Statement(statement.module.name, source, line, code, tuple(parts)))

    explainer = missing.MissingFunctionExplainer(project, exercise, neighbours)
    errors = dict(_find_load_errors(exercise, selections, slices, explainer))
    referenced_cells = {
        (error.finding.file, error.finding.cell) for error in errors.values() if error.finding.line
    }
    referenced_cells |= {
        (excluded.location.file, excluded.location.cell) for excluded in slices.excluded.values()
    }
    for document in project.documents:
        for cell in (*document.code, *document.prose):
            if (cell.file, cell.cell) in referenced_cells:
                sources.setdefault(cell, len(sources))

    program = Program(
        sources=tuple(sources),
        statements=tuple(statements),
        modules=tuple(module.name for module in modules),
        entries={
            part: EntryPoint(statement.module.name, name, statement.location)
            for part, (name, statement) in selected.items()
        },
        load_errors=errors,
        excluded=slices.excluded,
        unresolved_names={
            part: load_errors.describe_unresolved_name(*use)
            for part, use in slices.unresolved.items()
        },
        data=tuple(resolver.data.find_named_files(slices.parts)),
        notes=tuple(_collect_notes(project, selections, slices)),
        bound_parts={part.name: part for part in exercise.parts if not part.is_plain_function},
        files=exercise.files,
    )
    return program, slices


def _find_load_errors(
    exercise: Exercise,
    selections: dict[str, DefinitionSelection],
    slices: Slices,
    explainer: missing.MissingFunctionExplainer,
) -> Iterator[tuple[str, LoadError]]:
    for part in exercise.parts:
        if part.name not in selections:
            yield part.name, LoadError("missing", explainer.explain(part))
            continue
        selected = selections[part.name].selected
        if part.name in slices.broken:
            yield (
                part.name,
                load_errors.describe_syntax_error(
                    selected.name, selected.statement, slices.broken[part.name]
                ),
            )
        elif not selected.is_started:
            if finding := explainer.find_in_markdown(part):
                yield part.name, LoadError("missing", finding)
            else:
                yield part.name, load_errors.describe_stub(part, selected.name, selected.statement)


def _collect_notes(
    project: Project, selections: dict[str, DefinitionSelection], slices: Slices
) -> Iterator[Note]:
    yield from notes.describe_unreadable_files(project)
    yield from notes.describe_competing_files(selections)
    for selection in selections.values():
        yield from notes.describe_redefinitions(selection.selected)
    graded = {selection.selected.name for selection in selections.values()}
    accounted_for = {*slices.parts, *slices.broken.values()}
    edited_modules = (
        statement.module
        for statement in slices.parts
        if statement.kind != "import" and not statement.stub_line
    )
    for module in dict.fromkeys(edited_modules):
        yield from notes.describe_excluded_statements(project, module, accounted_for, graded)
