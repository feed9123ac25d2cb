"""Packs the running grader as a wheel, with no repository, build tool or network."""

import base64
import hashlib
import io
import re
import sys
import zipfile
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path

from grader.assignment.records import Exercise
from grader.assignment.versions import find_distributions
from grader.errors import UsageError

_PACKAGE = Path(__file__).resolve().parent.parent
_WHEEL = b"Wheel-Version: 1.0\nGenerator: array-grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def create_zip(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same zip. Scripts in it are executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode is read
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def build_wheel(exercise: Exercise, student_files: Mapping[str, bytes]) -> tuple[str, bytes]:
    """Its file name and contents. It bundles this exercise, and requires the exercise's packages.

    Other exercises stay out: they may be unreleased, or be another course's under the same name.
    """
    installed = metadata.distribution("array-grader")
    files = _read_package_files() | {
        f"grader/exercises/{exercise.name}/{n}": d for n, d in student_files.items()
    }
    # pip skips a wheel whose version is installed already, so the version names the contents.
    contents = hashlib.sha256(_format_record(files)).hexdigest()[:8]
    version = f"{installed.version.partition('+')[0]}+h{contents}"
    fields = [
        f"Version: {version}",
        *(f"Requires-Dist: {n}" for n in _find_requirements(exercise.packages)),
    ]
    metadata_text = installed.read_text("METADATA") or ""
    metadata_text = re.sub(r"(?m)^Version: .*", "\n".join(fields), metadata_text, count=1)

    info = f"array_grader-{version}.dist-info"
    for file in installed.files or ():
        directory, _, name = str(file).partition("/")
        if directory.endswith(".dist-info") and name.startswith(("entry_points", "licenses/")):
            files[f"{info}/{name}"] = file.read_binary()
    files |= {f"{info}/METADATA": metadata_text.encode(), f"{info}/WHEEL": _WHEEL}
    files[f"{info}/RECORD"] = _format_record(files) + f"{info}/RECORD,,\n".encode()
    return f"array_grader-{version}-py3-none-any.whl", create_zip(files)


def _read_package_files() -> dict[str, bytes]:
    files = {f.relative_to(_PACKAGE.parent).as_posix(): f for f in _PACKAGE.rglob("*")}
    excluded = re.compile(r"^grader/exercises/|/__pycache__/|/\.|~$")
    return {
        name: file.read_bytes()
        for name, file in sorted(files.items())
        if file.is_file() and not excluded.search(name)
    }


def _format_record(files: Mapping[str, bytes]) -> bytes:
    def format_line(name: str, data: bytes) -> str:
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        return f"{name},sha256={digest},{len(data)}\n"

    return "".join(format_line(name, data) for name, data in files.items()).encode()


def _find_requirements(packages: Iterable[str]) -> list[str]:
    """What to install for these imports, beyond the grader's own: sklearn is scikit-learn."""
    others = sorted(set(packages) - {"numpy", "scipy"} - sys.stdlib_module_names)
    if missing := [package for package in others if not find_distributions(package)]:
        raise UsageError(f"The assignment allows {missing[0]}. Install it, and package again.")
    return [name for package in others for name in find_distributions(package)]
