"""The versions that a score depends on, besides the submission and the assignment."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from functools import cache

import grader
from grader.assignment.versions import get_installed_versions


@cache
def hash_package_source(excluded_packages: frozenset[str] = frozenset({"exercises"})) -> str:
    """Return a digest of this package's code and templates, without `excluded_packages`."""
    hasher = hashlib.sha256()
    for name, path in sorted(_list_source_files(os.path.dirname(grader.__file__))):
        if name.partition("/")[0] not in excluded_packages:
            with open(path, "rb") as file:
                hasher.update(name.encode() + b"\0" + file.read().replace(b"\r", b""))
    return hasher.hexdigest()[:12]


def _list_source_files(directory: str, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each file's relative name and its path. `Path.rglob` takes several times as long."""
    for entry in os.scandir(directory):
        if entry.name.endswith((".py", ".html", ".css", ".js")):
            yield prefix + entry.name, entry.path
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _list_source_files(entry.path, f"{prefix}{entry.name}/")


def get_versions(packages: Iterable[str]) -> dict[str, str]:
    """Return the versions of the grader, Python and `packages`, by name."""
    return {"array-grader": hash_package_source()} | get_installed_versions(packages)
