"""The zips that leave a course: one to hand to students, and one to upload to Gradescope."""

import ast
import sys
from collections.abc import Iterable
from pathlib import Path

from grader.assignment import course as files
from grader.assignment.embedded_cases import MAX_EMBEDDED_BYTES
from grader.assignment.versions import (
    PYTHON,
    find_distributions,
    format_requirements,
    get_installed_versions,
)
from grader.authoring.build import assemble_build
from grader.authoring.reference import Reference
from grader.authoring.wheel import build_wheel, create_zip
from grader.errors import UsageError, format_suggestion

_KINDS = ("student", "gradescope")
_TEMPLATES = Path(__file__).with_name("packaging")


def package(kind: str, name: str, course: str | Path = ".", out: str | Path = "dist") -> Path:
    """Write `NAME-student.zip` or `NAME-gradescope.zip` in `out`, and return its path."""
    if kind not in _KINDS:
        hint = format_suggestion(kind, _KINDS) or f" There are: {', '.join(_KINDS)}."
        raise UsageError(f"There is no kind of package named {kind}.{hint}")
    course, out = Path(course), Path(out)
    if out.exists() and not out.is_dir():
        raise UsageError(f"{out} is a file. --out names the directory that the zip goes in.")
    exercise = files.load_for_grading(course, name).exercise
    reference = files.find_reference(course, name)
    if out.resolve() in (reference.resolve(), (course / "exercises" / name).resolve()):
        raise UsageError(f"{out} is part of the assignment. Name another directory with --out.")
    # The stubs are made afresh, in case somebody tried the solution out in exercises/.
    student_files = assemble_build(Reference(reference)).files
    student_files |= files.read_public_files(course / "exercises" / name)
    support_files = {path: (reference / path).read_bytes() for path in exercise.files}
    if kind == "gradescope":  # its reference/ has the files, so nothing else carries them
        support_files = {}
        del student_files[f"{name}.ipynb"]
    # Large files are not stored a second time in the wheel, which lies beside them.
    is_small = sum(map(len, support_files.values())) <= MAX_EMBEDDED_BYTES
    wheel_name, wheel_data = build_wheel(
        exercise, student_files | (support_files if is_small else {})
    )
    # The wheel itself has no pins, so that it installs on Colab beside Colab's own libraries.
    versions = get_installed_versions(exercise.packages) | exercise.versions
    requirements = "".join(f"{line}\n" for line in format_requirements(versions))
    installables = {wheel_name: wheel_data, "requirements.txt": requirements.encode()}

    extras = _list_ungraded_distributions(
        student_files[f"{name}.py"], [*exercise.packages, *exercise.files]
    )

    def render_templates(*templates: str) -> dict[str, bytes]:
        texts = {
            template: (_TEMPLATES / template).read_text(encoding="utf-8") for template in templates
        }
        return {
            template: text.replace("@NAME@", name)
            .replace("@WHEEL@", wheel_name)
            .replace("@EXTRAS@", " ".join(["notebook", *extras]))
            .replace("@PYTHON@", versions[PYTHON])
            .encode()
            for template, text in texts.items()
        }

    if kind == "student":
        student_files |= support_files | installables
        contents = _prefix_paths(name, render_templates("START.txt") | student_files)
    else:
        source_files = files.read_source_files(reference)
        contents = render_templates("setup.sh", "run_autograder") | installables
        contents |= _prefix_paths(f"exercises/{name}", student_files) | _prefix_paths(
            f"reference/{name}", source_files
        )
    out.mkdir(parents=True, exist_ok=True)
    path = out / f"{name}-{kind}.zip"
    path.write_bytes(create_zip(contents))
    return path


def _list_ungraded_distributions(stub: bytes, provided: Iterable[str]) -> list[str]:
    """What `stub` imports, as for plots, besides the `provided` packages and course files."""
    modules: list[str] = []
    for node in ast.parse(stub).body:
        if isinstance(node, ast.Import):
            modules += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.append(node.module)
    packages = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    # google.colab exists only on Colab.
    packages -= {
        "grader",
        "google",
        *(Path(path).parts[0].removesuffix(".py") for path in provided),
    }
    return sorted({name for package in packages for name in find_distributions(package)})


def _prefix_paths(directory: str, contents: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{directory}/{name}": data for name, data in contents.items()}
