"""Validates manual parts, and gives each a question and a cell for its answer."""

import math
import re
from collections.abc import Iterator

from msgspec.structs import fields, replace

from grader.assignment.records import ManualPart
from grader.authoring.names import get_bound_names
from grader.authoring.reference import Reference
from grader.authoring.spec import PartSpec
from grader.authoring.student_cells import StudentCell
from grader.errors import format_suggestion
from grader.submission.answers import markers

_MANUAL_KEYS = ("points", "manual", "prompt", "rubric")


def get_manual_specs(reference: Reference) -> dict[str, PartSpec]:
    return {name: part for name, part in reference.spec.parts.items() if part.manual}


def validate_manual_parts(reference: Reference) -> None:
    manual_specs, fail = get_manual_specs(reference), reference.document.fail
    for name, part in reference.spec.autograded_parts.items():
        if part.rubric:
            fail(("parts", name, "rubric"), f"{name} has a rubric, so it needs `manual: true`.")
        is_known = name.partition(".")[0] in reference.definitions
        if not (is_known or format_suggestion(name, reference.definitions)):
            fail(("parts", name), _describe_undefined_part(reference, name))
    for name, part in manual_specs.items():
        _validate_manual_spec(reference, name, part)
        if sum(other.casefold() == name.casefold() for other in reference.spec.parts) > 1:
            fail(("parts", name), f"{name} differs from another part only in letter case.")
    for cell in reference.notebook.cells if reference.notebook else ():
        if cell.answer_name is not None and cell.answer_name not in manual_specs:
            assert reference.notebook
            message = f"The tag answer:{cell.answer_name} names no part with `manual: true`."
            message += format_suggestion(cell.answer_name, manual_specs)
            raise reference.notebook.create_error(cell.first_line, message)


def _describe_undefined_part(reference: Reference, name: str) -> str:
    message = f"{name} is not a function, class or variable at the top of "
    message += f"{reference.solution_path.name}."
    for cell in reference.notebook.cells if reference.notebook else ():
        if any(name in get_bound_names(node) for node in cell.statements):
            return f"{message} Cell {cell.number} defines it, but its tags keep it from running."
    return f"{message} For a written answer or a plot, add `manual: true`."


def _validate_manual_spec(reference: Reference, name: str, part: PartSpec) -> None:
    keys, fail, default = ("parts", name), reference.document.fail, PartSpec(part.points)
    if not re.fullmatch(r"[\w-]+", name):
        fail(keys, f"The name of a manual part has only letters, digits, _ and -, unlike {name!r}.")
    for key in (field.name for field in fields(part) if field.name not in _MANUAL_KEYS):
        if getattr(part, key) != getattr(default, key):
            message = f"{name} has `manual: true`, so no code checks it, and `{key}` has no effect."
            fail((*keys, key), f"{message} Remove one of the two.")
    for item, points in part.rubric.items():
        if not item.strip() or not math.isfinite(points) or abs(points) > part.points:
            limit = f"from {-part.points:g} to {part.points:g}"
            fail((*keys, "rubric", item), f"A rubric item needs a text, and points {limit}.")
    total = round(sum(max(points, 0) for points in part.rubric.values()), 2)
    if total > round(part.points, 2):
        message = f"The rubric adds up to {total:g} points, but {name} has {part.points:g}."
        fail((*keys, "rubric"), message)


def add_answer_cells(reference: Reference, cells: list[StudentCell]) -> list[StudentCell]:
    """`cells` with each manual part's prompt. A part without an answer cell gets one at the end."""
    specs, answered = get_manual_specs(reference), {cell.answer_name for cell in cells}
    cells = cells + [StudentCell("markdown", "", name) for name in specs if name not in answered]
    completed = []
    for cell in cells:
        name = cell.answer_name
        if name and (spec := specs.pop(name, None)) and spec.prompt:
            completed.append(StudentCell("markdown", f"**Question `{name}`**\n\n{spec.prompt}"))
        placeholder = markers.CODE_PLACEHOLDER if cell.is_code else markers.TEXT_PLACEHOLDER
        completed.append(replace(cell, text=cell.text or placeholder))
    return completed


def _find_questions(cells: list[StudentCell], name: str) -> Iterator[str]:
    """The Markdown above the answer cell of `name`: its prompt, and the author's own question."""
    index = next(index for index, cell in enumerate(cells) if cell.answer_name == name)
    for cell in reversed(cells[:index]):
        if cell.answer_name:
            return
        if not cell.is_code:
            yield cell.text
            if not cell.text.startswith(f"**Question `{name}`**"):
                return


def build_manual_parts(
    reference: Reference, cells: list[StudentCell], surrounding_texts: list[str]
) -> tuple[ManualPart, ...]:
    """The records that students get, so without rubrics.

    `surrounding_texts` are those of the cells that the notebook adds before and after `cells`.
    """
    specs = get_manual_specs(reference)
    questions = {name: tuple(_find_questions(cells, name)) for name in specs}
    texts = {cell.text for cell in cells if not cell.answer_name}.difference(*questions.values())
    lines = filter(None, map(markers.normalise_lines, [*texts, *surrounding_texts]))
    fingerprints = tuple(sorted(map(markers.compute_fingerprint, lines)))
    return tuple(
        ManualPart(
            name=name,
            points=round(spec.points, 2),
            prompt=spec.prompt,
            questions=questions[name],
            templates=tuple(cell.text for cell in cells if cell.answer_name == name),
            cell_fingerprints=fingerprints,
        )
        for name, spec in specs.items()
    )
