"""Explains why a part's function was not found."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from grader.assignment.records import Exercise, Part
from grader.errors import find_nearest
from grader.results import Finding, Place, attach_location
from grader.submission.files import filenames
from grader.submission.limits import LimitExceeded
from grader.submission.project import Project
from grader.submission.records import normalise_identifier
from grader.submission.statements import TopLevelStatement
from grader.text import format_list

_DEF = re.compile(r"^[ \t>]*+(#+ *+)?def +(\w+) *\(", re.M)
_OCTAVE = re.compile(r"^[ \t]*function +(?:[\[\]\w, ]++= *)?(\w+) *\(", re.M)
_FORMATS = {
    suffix: description
    for description, suffixes in {
        "Octave or MATLAB code": ".m .mlx",
        "a PDF": ".pdf",
        "a web page, such as a notebook's HTML export": ".html .htm .mhtml",
        "a word processor's document": ".doc .docx .odt .rtf .pages",
        "a picture": ".png .jpg .jpeg .heic",
        "an archive of a kind other than zip": ".rar .7z .tar .gz .tgz",
        "compiled Python, without its source": ".pyc",
    }.items()
    for suffix in suffixes.split()
}


def format_upload_hint(exercise: Exercise) -> str:
    name = exercise.name
    return f"Hand in your Python file or notebook itself, such as {name}.py or {name}.ipynb."


def describe_rejection(part: Part, exercise: Exercise, reason: str) -> Finding:
    message = f"{part.name} could not be checked. {reason}"
    return Finding("missing", message, format_upload_hint(exercise), "submission not read")


class MissingFunctionExplainer:
    """Each `find` method returns one explanation, or None if it does not apply."""

    def __init__(self, project: Project, exercise: Exercise, neighbours: Sequence[Exercise]):
        self.project = project
        self.exercise = exercise
        self.neighbours = [neighbour for neighbour in neighbours if neighbour.name != exercise.name]
        self._part_names = {normalise_identifier(part.name) for part in exercise.parts}

    def explain(self, part: Part) -> Finding:
        if part.kind != "function":
            return self._find_unusable_file(part) or _create_missing_finding(
                part, None, "", _format_definition_hint(part), f"{part.kind} missing"
            )
        return (
            self.find_in_markdown(part)
            or self._find_in_octave(part)
            or self._find_unreachable_definition(part)
            or self._find_other_exercise(part)
            or self._find_similar_name(part)
            or self._find_non_function(part)
            or self._find_unusable_file(part)
            or _create_missing_finding(
                part, None, "", _format_definition_hint(part), "function missing"
            )
        )

    def find_in_markdown(self, part: Part) -> Finding | None:
        for document in self.project.documents:
            for cell in document.prose:
                line = _find_definition_line(_DEF, cell.text, part)
                if line and re.search(r"\breturn\b", cell.text):
                    explanation = (
                        "It is written in a text (Markdown) cell, and those are never run."
                    )
                    next_step = "Change that cell into a code cell, run it and save the notebook."
                    location = cell.get_location(line)
                    return _create_missing_finding(
                        part, location, explanation, next_step, "answer in a Markdown cell"
                    )
        return None

    def _find_in_octave(self, part: Part) -> Finding | None:
        for module in self.project.find_modules_mentioning(part.name):
            for source in module.sources:
                if line := _find_definition_line(_OCTAVE, source.text, part):
                    explanation = (
                        "It is written in Octave or MATLAB, and this exercise uses Python."
                    )
                    location = source.get_location(line)
                    return _create_missing_finding(
                        part, location, explanation, _format_definition_hint(part), "not Python"
                    )
        return None

    def _find_unreachable_definition(self, part: Part) -> Finding | None:
        for module in self.project.find_modules_mentioning(part.name):
            for statement in module.statements:
                if statement.kind in ("def", "class") and statement.node:
                    for node in ast.walk(statement.node):
                        if isinstance(node, ast.FunctionDef) and _matches_part(node.name, part):
                            outer = statement.defined_names[0]
                            explanation = f"It is defined inside {outer}, out of the checks' reach."
                            next_step = "Move it out, so that its def begins at the left margin."
                            location = statement.get_location(statement.chunk.offset + node.lineno)
                            return _create_missing_finding(
                                part, location, explanation, next_step, "function nested"
                            )
            for source in module.sources:
                if line := _find_definition_line(_DEF, source.text, part):
                    location = source.get_location(line)
                    explanation = (
                        "Its definition is not run: it lies in a comment, in a string, or in a "
                        "block that is switched off or has a syntax error."
                    )
                    next_step = "Make it ordinary code, with its def at the left margin."
                    return _create_missing_finding(
                        part, location, explanation, next_step, "function not run"
                    )
        return None

    def _find_other_exercise(self, part: Part) -> Finding | None:
        def find_matching_functions(other: Exercise) -> list[str]:
            names = {
                normalise_identifier(candidate.name) for candidate in other.parts
            } - self._part_names
            return [name for name in self._functions if normalise_identifier(name) in names]

        other = max(
            self.neighbours,
            key=lambda candidate: len(find_matching_functions(candidate)),
            default=None,
        )
        if other is None:
            return None
        shared = {normalise_identifier(candidate.name) for candidate in other.parts}
        own_functions = [
            name
            for name in self._functions
            if normalise_identifier(name) in self._part_names - shared
        ]
        names = find_matching_functions(other)
        if len(names) <= len(own_functions):
            return None
        explanation = (
            f"This looks like work for another exercise, {other.name} ({other.title}): "
            f"it defines {format_list(names)}."
        )
        next_step = f"Hand in your work for {self.exercise.name}."
        location = self._functions[names[0]].location
        return _create_missing_finding(
            part, location, explanation, next_step, "work for another exercise"
        )

    def _find_similar_name(self, part: Part) -> Finding | None:
        other_functions = {
            normalise_identifier(name): name
            for name in self._functions
            if normalise_identifier(name) not in self._part_names
        }
        normalised_name = normalise_identifier(part.name)
        closest = find_nearest(normalised_name, other_functions, cutoff=0.75)
        if closest is None or find_nearest(closest, sorted(self._part_names)) != normalised_name:
            closest = next(
                (
                    name
                    for name in other_functions
                    if len(name) > 3
                    and (normalised_name in name or normalised_name.startswith(name))
                    and not name.startswith(("test", "plot", "check"))
                    and not name.endswith(("gradient", "grad", "prime", "derivative"))
                ),
                None,
            )
        if closest is None:
            return None
        name = other_functions[closest]
        explanation = f"There is a function called {name}. Did you mean {part.name}?"
        next_step = f"If so, rename {name} to {part.name}, wherever it appears."
        return _create_missing_finding(
            part, self._functions[name].location, explanation, next_step, "function misnamed"
        )

    def _find_non_function(self, part: Part) -> Finding | None:
        for module in self.project.find_modules_mentioning(part.name):
            for statement in module.statements:
                if not any(_matches_part(name, part) for name in statement.defined_names):
                    continue
                if package := self.project.get_unlisted_package(statement):
                    explanation = (
                        f"It is imported from {package}, which was not handed in and is not "
                        "one of this exercise's packages."
                    )
                    next_step = f"If {package}.py is your own file, hand it in too. Otherwise, "
                    next_step += f"write {part.name} yourself."
                    return _create_missing_finding(
                        part, statement.location, explanation, next_step, "file not handed in"
                    )
                if statement.kind == "simple":
                    explanation = "The name is given to a value here, and not to a function."
                    return _create_missing_finding(
                        part,
                        statement.location,
                        explanation,
                        _format_definition_hint(part),
                        "not a function",
                    )
        return None

    def _find_unusable_file(self, part: Part) -> Finding | None:
        has_functions = bool(self._functions)
        for name, explanation, cause in self._list_unusable_files():
            if not has_functions or filenames.is_code(name):
                next_step = format_upload_hint(self.exercise)
                return _create_missing_finding(
                    part, Place(name), f"{name} {explanation}.", next_step, cause
                )
        if self.project.modules:
            return None
        names = [file.name for file in self.project.upload.files]
        explanation = f"There is no Python file or notebook in {format_list(names)}."
        explanation = explanation if names else "The submission is empty."
        return _create_missing_finding(
            part, None, explanation, format_upload_hint(self.exercise), "no code handed in"
        )

    def _list_unusable_files(self) -> Iterator[tuple[str, str, str]]:
        """(file name, defect, cause) for each unusable file, the likeliest submission first."""
        upload = self.project.upload
        for document in self.project.documents:
            if document.read_error:
                yield (
                    document.name,
                    f"could not be read because {document.read_error}",
                    "unreadable file",
                )
            elif document.language and "python" not in document.language.lower():
                yield document.name, f"is a notebook for {document.language[:30]}", "not Python"
            elif not self._functions and not any(cell.text.strip() for cell in document.code):
                yield document.name, "is empty: it holds no code", "empty file"
        names = [file.name for file in upload.files] + [name for name, _ in upload.skipped]
        for name, reason in upload.skipped:
            if filenames.is_code(name) or filenames.get_suffix(name) == ".zip":
                yield name, f"could not be read because {reason}", "unreadable file"
        if not self.project.modules:
            for suffix, description in _FORMATS.items():
                for name in names:
                    if filenames.get_suffix(name) == suffix:
                        yield name, f"is {description}, which cannot be run as Python", "not Python"
            for name, reason in upload.skipped:
                yield name, f"was skipped because {reason}", "unreadable file"

    @cached_property
    def _functions(self) -> dict[str, TopLevelStatement]:
        """Every function that the student has started."""
        with suppress(LimitExceeded):  # a hint is no reason to reject the submission
            for module in self.project.modules:
                self.project.parse_module(module)
        return {
            statement.defined_names[0]: statement
            for module in self.project.modules
            for statement in module.statements
            if statement.kind == "def"
            and not statement.stub_line
            and len(statement.defined_names[0]) < 100
        }


def _create_missing_finding(
    part: Part, location: Place | None, explanation: str, next_step: str, cause: str
) -> Finding:
    message = f"{part.name} was not found in your work." + (
        f"\n\n{explanation}" if explanation else ""
    )
    return attach_location(Finding("missing", message, next_step, cause), location)


def _format_definition_hint(part: Part) -> str:
    if part.kind == "variable":
        return f"Assign it outside any function, beginning with {part.name} ="
    if part.kind == "class":
        return f"Define it in Python, beginning with class {part.name}:"
    return f"Define it in Python, beginning with def {part.name}({', '.join(part.parameters)}):"


def _matches_part(name: str, part: Part) -> bool:
    return normalise_identifier(name) == normalise_identifier(part.name)


def _find_definition_line(pattern: re.Pattern[str], text: str, part: Part) -> int | None:
    for match in pattern.finditer(text):
        if _matches_part(match.groups()[-1], part):
            return text.count("\n", 0, match.start()) + 1
    return None
