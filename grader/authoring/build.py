"""Makes `exercises/NAME/` and the hidden cases from `reference/NAME/`."""

import keyword
import shutil
import sys
import textwrap
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from grader.assignment import course as files
from grader.assignment.case_files import StaffData, pack_cases
from grader.assignment.provenance import format_build_comment
from grader.assignment.records import FORMAT, Cases, Exercise
from grader.assignment.versions import get_installed_versions
from grader.authoring.handout import render_handout
from grader.authoring.imports import find_preloaded_modules
from grader.authoring.manual_parts import (
    add_answer_cells,
    build_manual_parts,
    get_manual_specs,
    validate_manual_parts,
)
from grader.authoring.notebook import SURROUNDING_TEXTS, render_notebook
from grader.authoring.parts import BuiltPart, build_parts
from grader.authoring.pictures import build_picture
from grader.authoring.questions.builder import build_questions
from grader.authoring.reference import Reference
from grader.authoring.script import render_script
from grader.authoring.stub import WITHHELD_NOTE
from grader.authoring.student_cells import StudentCell, render_student_cells
from grader.authoring.value_hashes import add_reference_value_hashes
from grader.errors import UsageError


class Build(NamedTuple):
    exercise: Exercise
    public: Cases
    hidden: Cases
    files: dict[str, bytes]  # what students get, besides `exercise.files`
    hidden_scripts: str


def require_usable_name(name: str) -> None:
    if not (name.isidentifier() and name.isascii()) or keyword.iskeyword(name):
        raise UsageError(f"{name} cannot name a Python file. Use letters, digits and underscores.")
    if name in {*sys.stdlib_module_names, "numpy", "scipy", "grader", "judges", "drivers"}:
        raise UsageError(f"A file named {name}.py would hide the module {name}. Pick another name.")


def assemble_build(reference: Reference) -> Build:
    spec, name = reference.spec, reference.name
    require_usable_name(name)
    if not spec.parts:
        reference.document.fail(("parts",), "An assignment needs at least one part.")
    if len(spec.seed) < 16:
        reference.document.fail(("seed",), "The seed is a secret of at least 16 characters.")
    for package in spec.packages:
        if not package.isidentifier():
            message = f"Write {package} as an import names it, such as sklearn or scipy."
            reference.document.fail(("packages",), message)
    validate_manual_parts(reference)
    preload = find_preloaded_modules(reference)
    built = build_parts(reference, spec.seed)
    pictures = [build_picture(reference, index) for index in range(len(spec.pictures))]
    appendices = {name: _format_appendix(built_part) for name, built_part in built.items()}
    cells = add_answer_cells(reference, render_student_cells(reference, appendices))
    build_id = files.compute_build_id(reference.directory)
    exercise = Exercise(
        format=FORMAT,
        name=name,
        title=spec.title,
        build=build_id,
        packages=spec.packages,
        preload=preload,
        parts=tuple(built_part.part for built_part in built.values()),
        memory_mb=spec.memory_mb,
        late=spec.late,
        pictures=tuple(plan for plan, _ in pictures),
        versions=get_installed_versions(spec.packages),
        files={
            path: files.compute_file_checksum(reference.directory / path)
            for path in reference.support_files.paths
        },
        manual_parts=build_manual_parts(reference, cells, SURROUNDING_TEXTS),
    )
    questions = build_questions(reference, exercise)
    exercise = msgspec.structs.replace(
        exercise, parts=exercise.parts + questions.parts, scripts=questions.scripts
    )
    public = Cases(
        build_id,
        {part: built_part.public for part, built_part in built.items()} | questions.public,
        tuple(advice for built_part in built.values() for advice in built_part.advice),
        tuple(data for _, data in pictures),
    )
    plain_parts = tuple(part for part in exercise.parts if part.is_plain_function)
    with reference.translate_errors():
        add_reference_value_hashes(
            reference.read_solutions(),
            msgspec.structs.replace(exercise, parts=plain_parts),
            public.parts,
        )
    hidden = Cases(build_id, {k: part.hidden for k, part in built.items()} | questions.hidden)
    student_files = _render_files(reference, exercise, public, built, cells)
    return Build(exercise, public, hidden, student_files, questions.hidden_source)


def _format_appendix(built_part: BuiltPart) -> str:
    """The text that ends the part's docstring or comment in the stub."""
    if built_part.is_withheld:
        return WITHHELD_NOTE
    return "".join(f"Example:\n{textwrap.indent(text, '    ')}" for text in built_part.examples[:1])


def _render_files(
    reference: Reference,
    exercise: Exercise,
    public: Cases,
    built: dict[str, BuiltPart],
    cells: list[StudentCell],
) -> dict[str, bytes]:
    name = exercise.name
    student_files = {
        files.EXERCISE_FILE: msgspec.json.format(msgspec.json.encode(exercise), indent=1) + b"\n",
        files.CASES_FILE: pack_cases(public),
    }
    for file in (files.JUDGES_FILE, files.DRIVERS_FILE):
        if source := reference.read_text(file):
            student_files[file] = source.encode()
    stub = f"{render_script(reference, cells)}\n\n{format_build_comment(name, exercise.build)}\n"
    return student_files | {
        f"{name}.ipynb": render_notebook(reference, cells, cases=student_files).encode(),
        f"{name}.py": stub.encode(),
        "README.md": render_handout(reference, exercise, list(built.values()), cells).encode(),
    }


def _remove_previous_files(directory: Path) -> None:
    """Delete the optional files of the last build, so that none outlives its listing."""
    paths = [files.JUDGES_FILE, files.DRIVERS_FILE]
    with suppress(OSError, UsageError):
        paths += files.read_exercise(directory).files
    for path in (directory / path for path in paths):
        if path.parent.resolve().is_relative_to(directory.resolve()):
            path.unlink(missing_ok=True)


def build(name: str, course: str | Path = ".") -> Path:
    """Build the assignment `name` of `course`, and return the exercise's directory."""
    reference = Reference(files.find_reference(Path(course), name))
    built = assemble_build(reference)
    directory = Path(course) / "exercises" / name
    directory.mkdir(parents=True, exist_ok=True)
    _remove_previous_files(directory)
    has_script = (reference.directory / files.SOLUTION_FILE).is_file()
    staff_data = StaffData(
        solution=None if has_script else reference.read_text(files.SOLUTION_FILE),
        rubrics={name: spec.rubric for name, spec in get_manual_specs(reference).items()},
        scripts=built.hidden_scripts,
    )
    (reference.directory / files.HIDDEN_FILE).write_bytes(pack_cases(built.hidden, staff_data))
    for path in built.exercise.files:
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(reference.directory / path, directory / path)
    for file, data in built.files.items():
        (directory / file).write_bytes(data)
    return directory
