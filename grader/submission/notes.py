"""Notes for the student, and sometimes for staff, on how the submission was loaded."""

from collections.abc import Collection, Iterator, Mapping

from grader.results import Note, Place
from grader.submission.files import filenames
from grader.submission.files.upload import TOO_LARGE
from grader.submission.load_errors import is_python_2
from grader.submission.project import Project
from grader.submission.selection import Candidate, DefinitionSelection, is_same_code
from grader.submission.slicing import call_classification
from grader.submission.slicing.definitions import is_wrapper
from grader.submission.statements import Module, TopLevelStatement
from grader.text import format_list


def describe_unreadable_files(project: Project) -> Iterator[Note]:
    files = [(other.name, other.read_error) for other in project.documents if other.read_error]
    files += [
        (name, reason)
        for name, reason in project.upload.skipped
        if reason != TOO_LARGE
        and (filenames.is_code(name) or filenames.get_suffix(name) in ("", ".zip"))
    ]
    by_reason: dict[str, list[str]] = {}
    for name, reason in files:
        by_reason.setdefault(reason, []).append(name)
    for reason, names in by_reason.items():
        yield Note("unreadable", f"Could not read {format_list(names)}: {reason}.", for_staff=True)


def describe_competing_files(selections: Mapping[str, DefinitionSelection]) -> Iterator[Note]:
    groups: dict[tuple[str, str, str], list[str]] = {}
    for part, selection in selections.items():
        if selection.competing_definitions:
            competing_definitions = format_list(
                [competitor.statement.module.path for competitor in selection.competing_definitions]
            )
            key = (
                selection.selected.statement.module.path,
                competing_definitions,
                selection.reason,
            )
            groups.setdefault(key, []).append(part)
    for (selected, competing_definitions, reason), parts in groups.items():
        message = (
            f"{selected} and {competing_definitions} hold different versions "
            f"of {format_list(parts)}. "
            f"{selected} was graded because {reason}."
        )
        yield Note("competing_files", message, for_staff=True)


def describe_redefinitions(candidate: Candidate) -> Iterator[Note]:
    name, statement = candidate.name, candidate.statement
    file, graded = statement.source.file, _format_location(statement.location)
    others = [
        other
        for other in candidate.others
        if name in other.defined_names
        or (other.kind == "def" and not other.defined_names[0].startswith("_"))
    ]
    if others and candidate.is_started and not is_wrapper(statement, name):
        locations = [
            _format_location(other.location)
            for other in sorted([statement, *others], key=_get_index)
        ]
        last = max(others, key=_get_index)
        if last.index < statement.index:
            reason = "the last"
        elif last.stub_line or last.syntax_error:
            reason = "since the last " + (
                "is not started" if last.stub_line else "has a syntax error"
            )
        elif is_same_code(last, statement):
            reason = "which is the same as the last"
        else:
            reason = "the one that importing the file would give under this name"
        message = (
            f"{name} is defined {len(locations)} times in {file} ({format_list(locations)}). "
            f"The one in {graded} was graded, {reason}."
        )
        yield Note("several_definitions", message)
    if candidate.rebindings:
        locations = [_format_location(other.location) for other in candidate.rebindings]
        message = (
            f"The name {name} is reused for something else in {file} ({format_list(locations)}). "
            f"The function in {graded} was graded."
        )
        yield Note("reused_name", message)


def describe_late_redefinitions(
    late_redefinitions: Mapping[str, TopLevelStatement],
) -> Iterator[Note]:
    for name, statement in late_redefinitions.items():
        message = (
            f"The global {name} is set again at {statement.location}, after a function that "
            "reads it. The function was graded with what it was before, "
            "which works better."
        )
        yield Note("set_again", message)


def describe_excluded_statements(
    project: Project, module: Module, sliced: Collection[TopLevelStatement], graded: set[str]
) -> Iterator[Note]:
    groups: dict[str, list[str]] = {}
    packages: dict[str, str] = {}  # by the name that each import sets
    last_sliced_index, is_written_in_python_2 = -1, False
    for statement in module.statements:
        package = project.get_unlisted_package(statement)
        if package:
            packages[statement.defined_names[0] if statement.defined_names else "*"] = package
        is_written_in_python_2 |= statement.node is None and is_python_2(statement)
        if statement in sliced:
            last_sliced_index = max(last_sliced_index, statement.last_index)
        elif statement.index > last_sliced_index and package != "grader":
            if package:
                groups.setdefault("unused imports", []).append(package)
            elif purpose := _classify_statement(statement, packages, graded):
                line = (
                    statement.known_syntax_error.line
                    if statement.known_syntax_error
                    else statement.line
                )
                groups.setdefault(purpose, []).append(
                    _format_location(statement.get_location(line))
                )
    if is_written_in_python_2:
        message = (
            f"{module.path} is written in Python 2. Its functions were run as Python 3, "
            "in which / never rounds down. Please hand in Python 3."
        )
        yield Note("python_2", message)
    if groups:
        items = "; ".join(
            f"{purpose} ({_format_locations(locations)})" for purpose, locations in groups.items()
        )
        message = (
            f"Only what the graded functions need was run. Left out of {module.path}: {items}."
        )
        yield Note("left_out", message)


def _classify_statement(
    statement: TopLevelStatement, packages: Mapping[str, str], graded: set[str]
) -> str | None:
    """The purpose of the excluded `statement`, or None if it is not worth reporting."""
    if statement.node is None:
        return "code with a syntax error"
    if statement.kind not in ("simple", "block") or statement.last_index > statement.index:
        return None
    def_use_sets = statement.def_use.on_execution
    called_names = def_use_sets.called_names
    used = {packages.get(dotted_name[0]) for dotted_name in def_use_sets.reads}
    if "get_ipython" in called_names:
        return "notebook commands"
    if not called_names or "grader" in used:
        return None
    if call_classification.has_input_call(called_names):
        return "input()"
    if call_classification.has_loading_call(called_names):
        return "loading data"
    if used & call_classification.PLOTTING_PACKAGES:
        return "plots"
    if (
        call_classification.has_training_call(called_names)
        or def_use_sets.has_descent_loop
        or not graded.isdisjoint(called_names)
    ):
        return "training and trial runs"
    return "other top-level code"


def _format_location(location: Place) -> str:
    return f"cell {location.cell}" if location.cell else f"line {location.line}"


def _format_locations(locations: list[str]) -> str:
    """Format `locations` as, for example, "lines 3, 4 and 9"."""
    word, space, _ = locations[0].partition(" ")
    if not space or len(set(locations)) == 1:
        return format_list(locations)
    return f"{word}s " + format_list([location.partition(" ")[2] for location in locations])


def _get_index(statement: TopLevelStatement) -> int:
    return statement.index
