"""Validates what the YAML declares about a question, and makes its record."""

import ast
from collections.abc import Iterator

from msgspec.structs import fields

from grader.assignment.course import ASSERTIONS_FILE, SOLUTION_NOTEBOOK
from grader.assignment.records import Check, Part
from grader.authoring.checks import apportion_cents
from grader.authoring.names import get_written_names
from grader.authoring.questions.scopes import find_free_names
from grader.authoring.questions.test_file import TestFile
from grader.authoring.reference import Reference
from grader.authoring.solution_regions import get_line_range
from grader.authoring.source_notebook import SourceCell
from grader.authoring.spec import CheckSpec, PartSpec
from grader.authoring.yaml_reader import Keys
from grader.results import Source
from grader.submission.question_markers import find_text_markers, format_test_region

_PART_KEYS = ("points", "checks", "cell_id", "seconds")
_CHECK_KEYS = ("title", "tests", "hidden_tests", "weight", "void")


def _reject_other_keys(reference: Reference, spec: PartSpec | CheckSpec, keys: Keys) -> None:
    is_part = isinstance(spec, PartSpec)
    default = PartSpec(0) if is_part else CheckSpec("")
    for key in (field.name for field in fields(spec)):
        if key not in (_PART_KEYS if is_part else _CHECK_KEYS) and getattr(spec, key) != getattr(
            default, key
        ):
            reference.document.fail((*keys, key), f"`{key}` has no effect in a part with `tests`.")


def validate_questions(reference: Reference, test_file: TestFile) -> None:
    used_names: set[str] = set()
    for name, spec in reference.spec.questions.items():
        _reject_other_keys(reference, spec, ("parts", name))
        for index, check in enumerate(spec.checks):
            keys, tests = ("parts", name, "checks", index), (*check.tests, *check.hidden_tests)
            _reject_other_keys(reference, check, keys)
            reference.require_names(
                tests, test_file.functions, keys, f"a function in {ASSERTIONS_FILE}"
            )
            if not tests or used_names.intersection(tests):
                reference.document.fail(keys, "Each check of a question needs tests of its own.")
            used_names.update(tests)


def list_test_names(spec: PartSpec) -> list[str]:
    """In the order in which they run: the public ones first."""
    public = [name for check in spec.checks for name in check.tests]
    return public + [name for check in spec.checks for name in check.hidden_tests]


def _list_marker_names(cell: SourceCell) -> list[str]:
    text = "\n".join(cell.lines) if cell.cell_type == "code" else ""
    return [name for name, _ in find_text_markers(Source("", text))]


def _list_writes(cells: list[SourceCell]) -> Iterator[tuple[str, bool]]:
    """The names that `cells` bind other than by an import, each with whether students write it."""
    for cell in (cell for cell in cells if not _list_marker_names(cell)):
        is_answer = cell.answer_name and not cell.solution_regions
        for node in cell.statements:
            lines = get_line_range(node)
            has_region = any(
                r.start < lines.stop and lines.start < r.stop for r in cell.solution_regions
            )
            if not isinstance(node, ast.Import | ast.ImportFrom):
                yield from (
                    (name, bool(is_answer or has_region)) for name in get_written_names(node)
                )


def list_notebook_names(reference: Reference) -> set[str]:
    return {
        name for name, _ in _list_writes(reference.notebook.cells if reference.notebook else [])
    }


def declare_question(reference: Reference, test_file: TestFile, name: str) -> Part:
    spec = reference.spec.parts[name]
    cell_id, cells = spec.cell_id or name, reference.notebook.cells if reference.notebook else []
    index = next((i for i, cell in enumerate(cells) if cell_id in _list_marker_names(cell)), None)
    if index is None:
        marker = format_test_region(cell_id, "").replace("\n\n", "` and `")
        message = (
            f"{SOLUTION_NOTEBOOK} needs a cell with the lines `{marker}`, where its tests run."
        )
        reference.document.fail(("parts", name), message)
    read_names = find_free_names(
        n for test in list_test_names(spec) for n in test_file.get_tree(test).body
    )
    writes = [
        write for write in reversed(list(_list_writes(cells[:index]))) if write[0] in read_names
    ]
    subjects = [n for n, is_answer in writes if is_answer] or [n for n, _ in writes]
    later_names = {n for n, _ in _list_writes(cells[index:])}
    weights = [check.weight for check in spec.checks]
    cents = apportion_cents(round(spec.points * 100), weights)
    return Part(
        name=name,
        points=round(spec.points, 2),
        parameters=(),
        required=0,
        checks=tuple(
            Check(
                check.title, "values", share / 100, is_waived=check.void, is_hidden=not check.tests
            )
            for check, share in zip(spec.checks, cents, strict=True)
        ),
        timeout_seconds=spec.seconds,
        kind="question",
        referenced_names=tuple(read_names),
        cell_id=cell_id,
        subjects=tuple(dict.fromkeys(subjects)),
        reused_names=tuple(sorted(later_names.intersection(subjects))),
    )
