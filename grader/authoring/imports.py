"""Validates the imports of the code that workers run, and lists the modules to preload."""

import ast
import importlib.util
import sys
from collections.abc import Iterator
from contextlib import suppress

from grader.assignment.course import (
    ASSERTIONS_FILE,
    DRIVERS_FILE,
    HIDDEN_DRIVERS_FILE,
    SOLUTION_FILE,
)
from grader.authoring.reference import Reference


def _find_imports(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """The line and the dotted name of everything that `tree` imports by an absolute name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.lineno, node.module
            yield from ((node.lineno, f"{node.module}.{alias.name}") for alias in node.names)


def find_preloaded_modules(reference: Reference) -> tuple[str, ...]:
    """The listed packages, and their modules that the instructor's code imports."""
    packages, support_files = reference.spec.packages, reference.support_files
    allowed = {*sys.stdlib_module_names, *support_files.module_names}
    modules = {"numpy"}
    support_paths = [path for path in support_files.paths if path.endswith(".py")]
    # A notebook's demos may import anything. Its parts fail when they run, if they need it.
    unrestricted_files = [*support_paths, *([SOLUTION_FILE] if reference.notebook else [])]
    unrestricted_files.append(ASSERTIONS_FILE)
    files = (SOLUTION_FILE, DRIVERS_FILE, HIDDEN_DRIVERS_FILE, ASSERTIONS_FILE, *support_paths)
    for file in files:
        for line, name in _find_imports(reference.parse_file(file)):
            package = name.partition(".")[0]
            if package in packages:
                if reference.spec.questions:  # whose code this process has not run
                    with suppress(ImportError):
                        importlib.import_module(name)
                modules |= {name} & sys.modules.keys()
            elif not (package in allowed or file in unrestricted_files):
                message = f"{package} is not among the assignment's packages or files."
                message += reference.suggest_listing(f"{package}.py")
                raise reference.create_line_error(file, line, message)
    unloaded = set(packages) - {module.partition(".")[0] for module in modules}
    return tuple(sorted(modules.union(filter(importlib.util.find_spec, unloaded))))
