"""An instructor's directory, loaded. Its code is trusted, and runs in this process."""

import ast
import contextlib
import functools
import inspect
import io
import os
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec.structs import replace

from grader.assignment.course import (
    ASSERTIONS_FILE,
    DRIVERS_FILE,
    HIDDEN_DRIVERS_FILE,
    HIDDEN_FILE,
    JUDGES_FILE,
    PUBLIC_FILES,
    SOLUTION_FILE,
    SOLUTION_NOTEBOOK,
    SPEC_FILE,
)
from grader.authoring.names import get_bound_names
from grader.authoring.notebook_runner import NotebookRunner
from grader.authoring.source_notebook import NO_RUN_TAG, SourceNotebook
from grader.authoring.spec import Spec
from grader.authoring.support_files import SupportFiles
from grader.authoring.yaml_reader import Document, Keys
from grader.errors import UsageError, format_suggestion
from grader.submission.files.upload import read_path
from grader.submission.records import File, Upload

CASES_SOURCE, MISTAKES_SOURCE, HANDOUT_FILE = "cases.py", "mistakes.py", "handout.md"
ALTERNATIVES_DIRECTORY = "alternatives"
# Each can import those before it. Drivers run without the solution, so they come first.
_MODULE_FILES = (
    *(DRIVERS_FILE, HIDDEN_DRIVERS_FILE),
    *(SOLUTION_FILE, JUDGES_FILE, CASES_SOURCE, MISTAKES_SOURCE),
)


def list_reserved_names(name: str) -> set[str]:
    """The file names that the assignment `name` cannot list under `files`."""
    secret = {*_MODULE_FILES, ASSERTIONS_FILE, SOLUTION_NOTEBOOK, SPEC_FILE, ALTERNATIVES_DIRECTORY}
    return secret | {*PUBLIC_FILES, HIDDEN_FILE, "README.md", f"{name}.py", f"{name}.ipynb"}


class Reference:
    def __init__(self, directory: Path) -> None:
        self.name, self.document = directory.name, Document(directory / SPEC_FILE)
        self.spec = self.document.read(Spec)
        self.solution_path = self._find_solution(directory)
        is_notebook = self.solution_path.name == SOLUTION_NOTEBOOK
        # With `files` or a notebook, the instructor's code runs in another working directory.
        changes_directory = self.spec.files or is_notebook
        self.directory = directory = directory.absolute() if changes_directory else directory
        reserved = list_reserved_names(self.name)
        self.support_files = SupportFiles(directory, self.document, self.spec, reserved)
        alternatives = sorted(directory.glob(f"{ALTERNATIVES_DIRECTORY}/*.py"))
        self.solutions = [directory / self.solution_path.name, *alternatives]
        self.notebook = SourceNotebook(self.solution_path) if is_notebook else None
        self.listed_given = self.spec.given  # `spec.given` also has a notebook's other names
        self._runner: NotebookRunner | None = None
        if self.notebook:
            packages = {"numpy", *self.spec.packages, *self.support_files.module_names}
            source = self.notebook.join_source(executed_only=True)
            self._runner = NotebookRunner(source, packages, self.suggest_listing)
        self._trees: dict[str, ast.Module] = {}
        self._modules: dict[str, ModuleType] = {}
        for file in _MODULE_FILES:
            self._modules[file] = self._execute_module(file)
        self.tree = self.parse_file(SOLUTION_FILE)
        if self.notebook:
            self.spec = replace(self.spec, given=self._list_given_names(self.notebook))

    def _find_solution(self, directory: Path) -> Path:
        paths = [directory / name for name in (SOLUTION_FILE, SOLUTION_NOTEBOOK)]
        existing = [path for path in paths if path.is_file()]
        if len(existing) > 1:
            message = f"{directory} has both {SOLUTION_FILE} and {SOLUTION_NOTEBOOK}. Keep one."
            raise UsageError(message)
        if not existing and self.spec.autograded_parts:
            raise UsageError(f"{directory} has no {SOLUTION_FILE} or {SOLUTION_NOTEBOOK}.")
        return (existing or paths)[0]

    def _list_given_names(self, notebook: SourceNotebook) -> tuple[str, ...]:
        """Those under `given`, and those that `notebook` binds outside its solution regions."""
        names = [
            name
            for cell in notebook.cells
            if cell.is_executed and not cell.is_private
            for node in cell.statements
            if not any(node.lineno in region for region in cell.solution_regions)
            for name in get_bound_names(node)
            if name in self.get_globals(SOLUTION_FILE) and name not in self.spec.autograded_parts
        ]
        return tuple(dict.fromkeys([*self.spec.given, *names]))

    def read_solutions(self) -> list[Upload]:
        """The solution as Python, and then each alternative."""
        solution = File(SOLUTION_FILE, self.read_text(SOLUTION_FILE).encode())
        return [Upload((solution,)), *map(read_path, self.solutions[1:])]

    def parse_file(self, file: str) -> ast.Module:
        if file not in self._trees:
            with self.translate_errors():
                self._trees[file] = ast.parse(self.read_text(file), str(self.directory / file))
        return self._trees[file]

    @functools.cached_property
    def definitions(self) -> dict[str, ast.stmt]:
        """By top-level name of the solution: its last def or class, or its first assignment."""
        definitions: dict[str, ast.stmt] = {}
        for node in self.tree.body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                definitions[node.name] = node
            elif not isinstance(node, ast.Import | ast.ImportFrom):
                for name in get_bound_names(node):
                    definitions.setdefault(name, node)
        return definitions

    def read_text(self, file: str) -> str:
        """Empty for a file that is not there. SOLUTION_FILE also gives a notebook's Python."""
        if file == SOLUTION_FILE and self._runner:
            return self._runner.source
        path = self.directory / file
        try:
            return path.read_text(encoding="utf-8-sig") if path.is_file() else ""
        except UnicodeDecodeError as error:
            raise UsageError(f"{path} is not UTF-8 text ({error.reason}). Save it so.") from None

    def _execute_module(self, file: str) -> ModuleType:
        """While it runs, the files before it can be imported, as in `import solution`."""
        path = self.directory / file
        module = ModuleType(path.stem)
        module.__file__ = str(path.resolve())
        visible = {loaded.__name__: loaded for loaded in (*self._modules.values(), module)}
        shadowed = {name: sys.modules[name] for name in visible if name in sys.modules}
        sys.modules.update(visible)
        try:
            with self.translate_errors():
                if file == SOLUTION_FILE and self._runner:
                    self._execute_notebook(self._runner, module)
                else:
                    exec(compile(self.read_text(file), str(path), "exec"), vars(module))
        finally:
            for name in visible:
                del sys.modules[name]
            sys.modules.update(shadowed)
        return module

    def _execute_notebook(self, runner: NotebookRunner, module: ModuleType) -> None:
        if self.spec.questions and not self.spec.autograded_parts:
            return  # a worker runs it, with the tests between its cells
        try:
            with self.translate_errors(), self.support_files.enter_temporary_copy():
                file_name = str(self.directory / SOLUTION_FILE)
                runner.execute(vars(module), file_name, list(self.spec.autograded_parts))
        except UsageError as error:
            hint = f"If no part needs this cell, give it the tag {NO_RUN_TAG}."
            raise UsageError(f"{str(error).removesuffix('.')}. {hint}") from None
        for name in self.spec.autograded_parts:
            if skipped := runner.undefined_names.get(name):
                message = f"{name} cannot be computed: {skipped.reason}"
                raise self.create_line_error(SOLUTION_FILE, skipped.line, message)

    @contextlib.contextmanager
    def translate_errors(self, keys: Keys = (), context: str = "") -> Iterator[None]:
        """Suppress the block's output, and raise its exceptions with a file and a line."""
        try:
            with (
                contextlib.redirect_stdout(io.StringIO()),
                warnings.catch_warnings(action="ignore"),
                self.support_files.activate(),
                _set_environment(MPLBACKEND="agg"),  # so that a plot opens no window
            ):
                yield
        except UsageError:
            raise
        except SyntaxError as error:
            if keys:  # in an expression that the YAML holds
                self.document.fail(keys, f"{error.text!r} is not Python: {error.msg}.")
            location = self.format_location(Path(error.filename or ""), error.lineno or 1)
            raise UsageError(f"{location}: {error.msg}.") from None
        except (Exception, SystemExit) as error:
            message = f"{type(error).__name__}: {error}{self._suggest_file(error)}"
            message += f" ({context})" if context else ""
            for frame in reversed(traceback.extract_tb(error.__traceback__)):
                if Path(frame.filename).is_relative_to(self.directory):
                    location = self.format_location(Path(frame.filename), frame.lineno or 1)
                    raise UsageError(f"{location}: {message}") from None
            self.document.fail(keys, message)

    def get_globals(self, file: str) -> dict[str, Any]:
        return vars(self._modules[file])

    @functools.cached_property
    def alternative_modules(self) -> list[ModuleType]:
        modules = []
        for path in self.solutions[1:]:
            with contextlib.suppress(UsageError):  # `verify` grades it as a submission
                modules.append(self._execute_module(str(path.relative_to(self.directory))))
        return modules

    def get_function(self, file: str, name: str, keys: Keys) -> Callable[..., Any]:
        """The function that the YAML names at `keys`."""
        functions = {k: v for k, v in self.get_globals(file).items() if inspect.isfunction(v)}
        self.require_names([name], functions, keys, f"a function in {file}")
        return functions[name]

    def require_names(
        self, names: Iterable[str], known: Iterable[str], keys: Keys, description: str
    ) -> None:
        known = list(known)
        for name in names:
            if name not in known:
                listing = f" There are: {', '.join(known)}." if known else ""
                hint = format_suggestion(name, known) or listing
                self.document.fail((*keys, name), f"{name} is not {description}.{hint}")

    def format_location(self, path: Path, line: int) -> str:
        """For a notebook, `line` of SOLUTION_FILE becomes a cell and a line in that cell."""
        if self.notebook and path in (Path(SOLUTION_FILE), self.directory / SOLUTION_FILE):
            return f"{path.with_name(SOLUTION_NOTEBOOK)}, {self.notebook.format_position(line)}"
        return f"{path}, line {line}"

    def create_line_error(self, file: str, line: int, message: str) -> UsageError:
        return UsageError(f"{self.format_location(self.directory / file, line)}: {message}")

    def create_error(self, definition: Callable[..., Any], message: str) -> UsageError:
        """An error at `definition`, which is one of the instructor's functions or classes."""
        if not inspect.isclass(definition):
            code = inspect.unwrap(definition).__code__
            location = self.format_location(Path(code.co_filename), code.co_firstlineno)
            return UsageError(f"{location}: {message}")
        file = f"{definition.__module__}.py"
        classes = (n for n in ast.walk(self.parse_file(file)) if isinstance(n, ast.ClassDef))
        line = next((node.lineno for node in classes if node.name == definition.__name__), 1)
        return self.create_line_error(file, line, message)

    def _suggest_file(self, error: BaseException) -> str:
        """A hint, if `error` is about a file that exists but is not listed under `files`."""
        name = None
        if self._runner and isinstance(error, NameError):
            skipped = self._runner.undefined_names.get(error.name or "")
            return f", because {skipped.reason}" if skipped else ""
        if isinstance(error, ModuleNotFoundError):
            name = f"{error.name}.py"
        elif isinstance(error, FileNotFoundError):
            name = str(error.filename or str(error).removesuffix(" not found."))
        hint = self.suggest_listing(name) if name else ""
        return f".{hint}" if hint else ""

    def suggest_listing(self, file: str) -> str:
        """A sentence to append to an error about `file`, if that is beside the solution."""
        if file in _MODULE_FILES:
            return f" {file} cannot be imported here. A driver uses its first parameter."
        is_unlisted = (self.directory / file).is_file()
        return f" List {file} under `files` in {SPEC_FILE}." if is_unlisted else ""


@contextlib.contextmanager
def _set_environment(**variables: str) -> Iterator[None]:
    """As `patch.dict(os.environ, variables)`, which is slow since it rewrites every variable."""
    original = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        current = dict(os.environ)
        for name in current.keys() - original.keys():
            del os.environ[name]
        os.environ.update(original.items() - current.items())
