"""Finds the files and packages that an imported notebook needs."""

import ast
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from grader.authoring.importers.model import ImportedAssignment, parse_code, to_python
from grader.authoring.questions.normalisation import PROVIDED_MODULES

# A worker skips their calls, which is quicker than drawing, unless a test inspects a plot.
_DISPLAY_PACKAGES = {"matplotlib", "mpl_toolkits", "seaborn", "plotly", "ipywidgets", "pylab"}
_INSPECTS_PLOT = re.compile(
    r"\.(get_([xy]|title|lines|legend|children)\w*|axes|lines|patches|gc[af])\b"
)
_TOOL_PACKAGES = {*PROVIDED_MODULES, "IPython", "otter", "nbgrader", "google"}
_LINK = re.compile(r"""\]\(([^)\s]+)|src=["']([^"']+)""")


def _list_imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


class Dependencies:
    def __init__(self, assignment: ImportedAssignment, directory: Path, tests_source: str) -> None:
        self._directory, self._notes = directory.resolve(), assignment.notes
        self.files: list[str] = []  # relative to `directory`, with forward slashes
        self._staff_paths = [(directory / name).resolve() for name in assignment.staff_files]
        self._packages = dict.fromkeys(["numpy", "scipy"])
        for name in assignment.files:
            if not self._add_file(name):
                self._notes.append(f"{name} is listed under files, but is not in {directory}.")
        for cell in assignment.cells:
            if cell.cell_type == "code":
                self._scan_code(to_python(cell.text))
            for match in _LINK.finditer(cell.text if cell.cell_type == "markdown" else ""):
                self._add_file(unquote(match[1] or match[2]))
        for test in (test for test in assignment.tests if not test.is_hidden):
            self._scan_code(test.code)
        public_count = len(self.files)
        self._scan_code(tests_source)
        for name in self.files[public_count:]:
            self._notes.append(f"Only hidden tests name {name}, but students get all of `files`.")
        tested = set(_list_imports(ast.parse(tests_source)))
        is_drawn = tested & _DISPLAY_PACKAGES or _INSPECTS_PLOT.search(tests_source)
        omitted = {
            *sys.stdlib_module_names,
            *_TOOL_PACKAGES,
            *(() if is_drawn else _DISPLAY_PACKAGES),
        }
        self.packages = [name for name in self._packages if name not in omitted]

    def _scan_code(self, code: str) -> None:
        tree = parse_code(code) or ast.Module([], [])
        for name in _list_imports(tree):
            is_package = (self._directory / name / "__init__.py").is_file()
            if not self._add_file(name if is_package else f"{name}.py"):
                self._packages[name] = None
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                # The start of a pattern, such as "data/run_{}.csv", names its directory.
                parent = PurePosixPath(re.split(r"[{*%]", node.value)[0] + "_").parent
                if not self._add_file(node.value):
                    self._add_file(str(parent))

    def _add_file(self, name: str) -> bool:
        """Whether `name` is a file or directory beside the notebook. Notebooks are not copied."""
        with suppress(OSError, ValueError):  # any text may be offered
            path = (self._directory / name.replace("\\", "/")).resolve()
            if not path.exists() or self._directory.is_relative_to(path) or path.suffix == ".ipynb":
                return False
            if not path.is_relative_to(self._directory):
                if name.startswith(".."):
                    self._notes.append(
                        f"{name} is outside the notebook's directory, so it is not copied."
                    )
                return False
            if any(path.is_relative_to(p) or p.is_relative_to(path) for p in self._staff_paths):
                self._notes.append(f"{name} is not copied, because students must not get it.")
                return True
            relative = path.relative_to(self._directory).as_posix()
            if not any(PurePosixPath(relative).is_relative_to(other) for other in self.files):
                self.files.append(relative)
                if path.suffix == ".py":
                    self._scan_code(path.read_text("utf-8-sig", "replace"))
            return True
        return False
