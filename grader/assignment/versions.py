"""The versions of Python and of the libraries that compute a score."""

import sys
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.util import find_spec

from grader.errors import UsageError

PYTHON = "Python"


def require_packages(name: str, packages: Iterable[str], versions: Mapping[str, str]) -> None:
    """Raise unless the `packages` of exercise `name`, built with `versions`, are importable."""
    missing = [package for package in packages if not find_spec(package)]
    if missing:
        # An import name can differ from its distribution's, as sklearn does from scikit-learn.
        absent = [n for n in versions if n != PYTHON and not find_distributions(n)]
        raise UsageError(
            f"{name} needs {', '.join(missing)}, which this Python does not have. "
            f"Run: python -m pip install {' '.join(absent or missing)}"
        )


def get_installed_versions(packages: Iterable[str]) -> dict[str, str]:
    """Of Python, NumPy, SciPy and the installed `packages`, by distribution name."""
    versions = {PYTHON: "{}.{}".format(*sys.version_info)}
    for package in sorted({"numpy", "scipy", *packages} - sys.stdlib_module_names):
        versions |= find_distributions(package)
    return versions


@cache
def find_distributions(package: str) -> Mapping[str, str]:
    """The version of each distribution that provides `package`: sklearn is in scikit-learn."""
    from importlib import metadata

    try:
        return {package: metadata.version(package)}
    except metadata.PackageNotFoundError:
        names = metadata.packages_distributions().get(package, [])
        return {name: metadata.version(name) for name in sorted(names)}


def format_requirements(versions: Mapping[str, str]) -> list[str]:
    """A pin for each library in `versions`. A local label, as in 2.1+cpu, is on no index."""
    libraries = (name for name in versions if name != PYTHON)
    return [f"{name}=={versions[name].partition('+')[0]}" for name in libraries]


def parse_release(version: str) -> tuple[int, ...]:
    """The major and minor numbers of `version`. Patch releases do not change an interface."""
    return tuple(int(number) for number in version.split(".")[:2] if number.isdecimal())


def find_differences(first: Mapping[str, str], second: Mapping[str, str]) -> list[str]:
    """The names that have a different release in `first` and in `second`."""
    shared_names = (name for name in first if name in second)
    return [n for n in shared_names if parse_release(first[n]) != parse_release(second[n])]
