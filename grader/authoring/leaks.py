"""Searches an exercise directory for anything that students must not get."""

import base64
import functools
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from grader.assignment.course import CASES_FILE, HIDDEN_DRIVERS_FILE, SOLUTION_NOTEBOOK
from grader.assignment.records import Assignment, Cases, Exercise
from grader.authoring.parts import build_parts
from grader.authoring.reference import Reference
from grader.authoring.secret_text import Secret, find_secrets, remove_whitespace
from grader.submission.answers.cells import get_field, join_text
from grader.submission.files.documents import parse_notebook_json
from grader.text import format_list
from grader.values.codec import encode
from grader.values.comparison import get_arrays

_MIN_ANSWER_LENGTH = 5  # a shorter answer, such as option 3, occurs in any text
_TEXT_SUFFIXES = (".py", ".md", ".ipynb", ".json", ".txt")
_BASE64 = re.compile(rb"[A-Za-z0-9+/=]{200,}")  # any number occurs in it by chance


def _find_distinctive_inputs(cases: Cases) -> dict[bytes, str]:
    """Inputs with too many possible values to come up twice by chance."""
    return {
        encode(case.inputs): part
        for part, checks in cases.parts.items()
        for check_cases in checks
        for case in check_cases
        if sum(array.size for array in get_arrays(case.inputs) if array.dtype.kind == "f") > 3
    }


def _list_withheld_parts(reference: Reference, exercise: Exercise) -> list[str]:
    """The parts whose one value is the whole answer."""
    return [
        part.name
        for part in exercise.parts
        if not reference.spec.parts[part.name].public_answer
        if part.kind == "variable" or (part.is_plain_function and not part.parameters)
        if not (part.kind == "function" and reference.spec.parts[part.name].random)
    ]


def _find_answer_patterns(cases: Cases, part_names: list[str]) -> dict[bytes, str]:
    """For each of `part_names`, patterns that match its answer in text without whitespace."""
    patterns = {}
    for part in part_names:
        patterns[rf"{part}\(\)(#\w+is|shouldgive)".encode()] = part  # a worked example
        values = [case.expected.value for check_cases in cases.parts[part] for case in check_cases]
        # Text and truth values are not searched for: a question lists them as its options.
        for array in (a for value in values for a in get_arrays(value) if a.dtype != bool):
            texts = [str(array.tolist()).removesuffix(".0")]
            if array.ndim == 0 and array.dtype.kind in "iuf":
                texts += [f"{array.item():.{digits}g}" for digits in range(5, 13)]
                texts.append(f"{array.item():,}")
            for text in (remove_whitespace(text) for text in texts):
                if len(text) >= _MIN_ANSWER_LENGTH:
                    patterns[rb"(?<![\d.])" + re.escape(text) + rb"(?!\d)"] = part
    return patterns


def _find_public_answers(cases: Cases, part_names: list[str]) -> Iterator[str]:
    """Those of `part_names` that have a public case with a value."""
    for name in part_names:
        part_cases = [case for check_cases in cases.parts[name] for case in check_cases]
        part_cases += [advice.case for advice in cases.advice if advice.part == name]
        if any(c.expected.value is not None or c.reference_value_hashes for c in part_cases):
            yield name


def _iterate_texts(value: Any, key: str = "") -> Iterator[str]:
    """Every string and number in the JSON `value`, and the text in each SVG attachment."""
    if isinstance(value, dict):
        for item_key, item in value.items():
            yield from _iterate_texts(item, item_key)
    elif isinstance(value, list) and not all(isinstance(item, str) for item in value):
        for item in value:
            yield from _iterate_texts(item)
    else:
        yield (text := join_text(value) or str(value))
        if key.startswith(("text/", "image/svg")):
            with suppress(ValueError):
                yield base64.b64decode(text).decode()


class _LeakFinder:
    def __init__(self, reference: Reference, assignment: Assignment) -> None:
        assert assignment.hidden
        self.reference = reference
        self.withheld_parts = _list_withheld_parts(reference, assignment.exercise)
        seed = Secret("the secret seed", (remove_whitespace(reference.spec.seed),))
        self._secrets = [seed, *find_secrets(reference)]
        self._hidden_inputs = _find_distinctive_inputs(assignment.hidden)
        self._answer_patterns = _find_answer_patterns(assignment.hidden, self.withheld_parts)

    @functools.cached_property
    def _worked_examples(self) -> bytes:
        """The build writes them from the public cases, so they reveal no line of the solution."""
        built_parts = build_parts(self.reference, self.reference.spec.seed).values()
        return remove_whitespace("".join(text for part in built_parts for text in part.examples))

    def search_file(self, path: Path) -> Iterator[str]:
        data = path.read_bytes()
        sections = {"": data}
        if path.suffix == ".ipynb":
            with suppress(ValueError):
                notebook = parse_notebook_json(data)
                sections = _split_notebook(notebook)
                yield from _find_saved_state(path, notebook)
        for section, content in sections.items():
            matches = self._search_data(content, is_text=path.suffix in _TEXT_SUFFIXES)
            yield from (f"{path} holds {match}{section}." for match in dict.fromkeys(matches))

    def _search_data(self, data: bytes, *, is_text: bool) -> Iterator[str]:
        text = remove_whitespace(data)
        for secret in self._secrets:
            if secret.is_in(text) and not secret.is_in(self._worked_examples):
                yield secret.description
        yield from (
            f"a hidden case of {p}" for case, p in self._hidden_inputs.items() if case in data
        )
        if is_text and self._answer_patterns:
            spaced = _BASE64.sub(b" ", data)  # whitespace separates the numbers of a table
            searched = spaced + b" " + remove_whitespace(spaced)
            for pattern, part in self._answer_patterns.items():
                if re.search(pattern, searched):
                    yield f"the answer of {part}"


def _split_notebook(notebook: Any) -> dict[str, bytes]:
    """The text of each cell and of the metadata, by the end of a sentence that locates it."""
    cells = get_field(notebook, "cells", list)
    sections = {f", in cell {number}": cell for number, cell in enumerate(cells, 1)}
    sections[", in its metadata"] = get_field(notebook, "metadata", dict)
    return {
        section: "\n".join(_iterate_texts(value)).encode(errors="replace")
        for section, value in sections.items()
    }


def _find_saved_state(path: Path, notebook: Any) -> Iterator[str]:
    """A build writes no outputs, since a plot or a rounded number cannot be searched for."""
    cells = enumerate(get_field(notebook, "cells", list), 1)
    numbers = [str(number) for number, cell in cells if get_field(cell, "outputs", list)]
    remedy = "which may show an answer. Build again to remove"
    if numbers:
        yield f"{path} has saved outputs in cell {format_list(numbers)}, {remedy} them."
    if get_field(get_field(notebook, "metadata", dict), "widgets", dict):
        yield f"{path} has saved widget state, {remedy} it."


def find_leaks(reference: Reference, assignment: Assignment, directory: Path) -> Iterator[str]:
    finder = _LeakFinder(reference, assignment)
    for part in _find_public_answers(assignment.public, finder.withheld_parts):
        yield f"{directory / CASES_FILE} holds the answer of {part}."
    # An answer, such as the highest price, may well be an entry of the data.
    data_paths = {directory / p for p in assignment.exercise.files if not p.endswith(".py")}
    for path in sorted(set(directory.rglob("*")) - data_paths):
        if path.name in (HIDDEN_DRIVERS_FILE, SOLUTION_NOTEBOOK) and path.stem != reference.name:
            yield f"{path} must stay in {reference.directory}."
        elif path.is_file() and "__pycache__" not in path.parts:
            yield from finder.search_file(path)
