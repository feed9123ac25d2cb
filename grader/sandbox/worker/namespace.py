"""Turns a compiled program into one part's function, in modules of its own."""

import builtins
import marshal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, ClassVar, Protocol

from grader.sandbox.protocol import CompiledProgram, parse_source_index
from grader.sandbox.worker.binding import create_view, load_drivers
from grader.sandbox.worker.invocation import BoundPart
from grader.sandbox.worker.questions import NotebookRun, list_steps, select_scripts
from grader.sandbox.worker.seeding import seed_generators
from grader.sandbox.worker.submission_view import Scope
from grader.sandbox.worker.unavailable import PackageNotAllowed, UnavailablePackage
from grader.sandbox.worker.variables import VariableRecorder, copy_value
from grader.submission.records import normalise_identifier

Function = Callable[..., Any]


class InputRequested(EOFError):
    pass


def _do_nothing(*_: Any, **__: Any) -> None:
    pass


def _reject_input(*_: Any) -> str:
    raise InputRequested


_BUILTINS = vars(builtins) | {
    "input": _reject_input,
    "exit": sys.exit,
    "quit": sys.exit,
    "breakpoint": _do_nothing,
    "display": _do_nothing,
    "get_ipython": _do_nothing,
}
# Debugging aids that students forget to take out.
_DEBUGGER = SimpleNamespace(set_trace=_do_nothing)
_DISPLAY = SimpleNamespace(display=_do_nothing, clear_output=_do_nothing)
_STUB_MODULES = {
    "pdb": _DEBUGGER,
    "ipdb": _DEBUGGER,
    "IPython.core.debugger": _DEBUGGER,
    "IPython.display": _DISPLAY,
    "IPython.core.display": _DISPLAY,
    "IPython": SimpleNamespace(display=_DISPLAY, get_ipython=_do_nothing, embed=_do_nothing),
}

_registered_modules: set[str] = set()


class Replacements(Protocol):
    parts: set[str]
    variables: dict[str, Any]
    absent_module: Any

    def install(self, namespace: "Namespace", upcoming: CodeType | None) -> None: ...


class Namespace:
    """A fresh set of the student's modules. `provided` adds to their builtins."""

    _imported: "Namespace | None" = None  # the in-order program that this process last imported
    # The latest pass through a notebook, by the source of its hidden drivers.
    _notebook_runs: ClassVar[dict[str, NotebookRun]] = {}

    def __init__(
        self,
        program: CompiledProgram,
        provided: dict[str, Any] | None = None,
        substitution: Replacements | None = None,
    ) -> None:
        self.program, self._substitution = program, substitution
        self._is_plain, self._is_loading = not provided and not substitution, False
        self.modules = {name: ModuleType(name) for name in program.modules}
        self._recorder = VariableRecorder(program)
        self._builtins_module = ModuleType("builtins")
        self.builtins = vars(self._builtins_module)
        self.builtins.update(_BUILTINS, open=open)  # which `link_course_files` may have replaced
        self.builtins.update(__import__=self._import, **(provided or {}))
        for name, module in self.modules.items():
            vars(module).update(__builtins__=self.builtins, __file__=f"{name}.py")
            if name in program.main_modules:
                module.__name__ = "__main__"

    def _import(
        self,
        name: str,
        global_names: Any = None,
        local_names: Any = None,
        fromlist: Any = (),
        level: int = 0,
    ) -> Any:
        package = name.partition(".")[0]
        if name in self.modules:
            return self.modules[name if fromlist else package]
        if name == "builtins":
            return self._builtins_module
        if name in _STUB_MODULES:
            return _STUB_MODULES[name if fromlist else package]
        if package not in self.program.packages and package not in sys.stdlib_module_names:
            if self._is_import_guarded():
                raise PackageNotAllowed(package)
            attributes = self._substitution.absent_module if self._substitution else None
            if attributes and fromlist == ("*",):
                return attributes
            return UnavailablePackage(package, lambda: self._is_loading, attributes)
        return __import__(name, global_names, local_names, fromlist, level)

    def _is_import_guarded(self) -> bool:
        """Whether the student's code is prepared for the current import to fail."""
        return any(
            source == parse_source_index(frame.f_code.co_filename)
            and first_line <= line <= last_line
            for source, first_line, last_line in self.program.import_guards
            for frame, line in traceback.walk_stack(sys._getframe())
        )

    def load(
        self,
        part: str,
        code: Sequence[CodeType] | None = None,
        *,
        hidden_drivers: str = "",
        checkpoint: int | None = None,
    ) -> Function:
        """Run the statements that `part` needs, and return it as `invoke_part` takes it.

        `code` replaces the program's own. The keywords are those of `CallRequest`.
        """
        binding = self.program.bindings.get(part)
        if binding is None:
            function: Function = self.load_value(part, code)
            return function
        drivers = load_drivers(self.program.drivers, hidden_drivers)
        if self.program.notebook and part in self.program.notebook.questions.values():
            run = self._get_notebook_run(part, code, hidden_drivers)
            view = create_view(binding, self.modules, self._recorder, None)
            return BoundPart(part, view, run.load_question(part), is_variable=False)
        self._run_statements(part, code)
        view = create_view(binding, self.modules, self._recorder, checkpoint)
        return BoundPart(part, view, drivers, is_variable=binding.is_variable)

    def _get_notebook_run(
        self, question: str, code: Sequence[CodeType] | None, hidden_drivers: str
    ) -> NotebookRun:
        """A run continues from one question to the next, unless `code` replaces statements."""
        program, plan = self.program, self.program.notebook
        runs = Namespace._notebook_runs if self._is_plain and not code else {}
        run = runs.get(hidden_drivers)
        if not (run and run.plan is plan and run.is_before(question)):
            assert plan
            self._prepare_process()
            drivers = load_drivers(program.drivers, hidden_drivers)
            run = runs[hidden_drivers] = NotebookRun(
                plan,
                statements=list_steps(program, question, code),
                scripts=select_scripts(program, drivers, question if code else None),
                scope=vars(self.modules[plan.module]),
                execute=self._execute_as_main,
            )
        return run

    def load_value(self, part: str, code: Sequence[CodeType] | None = None) -> Any:
        """As `load`, but return the function, class or value itself."""
        self._run_statements(part, code)
        module, name = self.program.entries[part]
        if self.program.in_order and part in vars(self.modules[module]):
            name = part  # top-level code defined it, beside a function with a similar name
        return getattr(self.modules[module], name)

    def _run_statements(self, part: str, code: Sequence[CodeType] | None) -> None:
        if not self.program.in_order:
            self._run_slice(part, code or marshal.loads(self.program.code))
        elif self._is_plain and not code:
            self._import_once()
        else:
            list(self.run_in_order(part, code))
        if self._substitution:
            self._substitution.install(self, None)

    def _run_slice(self, part: str, code: Sequence[CodeType]) -> None:
        self._prepare_process()
        for statement, (module, parts) in zip(code, self.program.statements, strict=True):
            if part in parts:
                try:
                    self._execute(statement, module)
                except Exception:
                    # What only a replaced part needed is that part's fault.
                    if not self._substitution or self._substitution.parts.isdisjoint(parts):
                        raise

    def _import_once(self) -> None:
        """As in Python, top-level code runs once in a process, however many parts are called."""
        imported = Namespace._imported
        if imported and imported.program is self.program:
            self.modules, self.builtins = imported.modules, imported.builtins
            self._recorder = imported._recorder
        else:
            list(self.import_program())

    def import_program(self) -> Iterator[bool]:
        """As `run_in_order`, and keep the modules for the parts that this process loads later."""
        yield from self.run_in_order()
        Namespace._imported = self

    def run_in_order(
        self, part: str | None = None, code: Sequence[CodeType] | None = None
    ) -> Iterator[bool]:
        """Run every statement, and yield whether it raised. `code` replaces those of `part`."""
        self._prepare_process()
        self._substitute_variables(None)
        for position, (module, marshalled, index) in enumerate(self.program.in_order):
            if code and index is not None and part in self.program.statements[index][1]:
                statement = code[index]
            else:
                statement = marshal.loads(marshalled)
            has_raised = False
            try:
                self._execute(statement, module)
            except BaseException as error:  # SystemExit too
                has_raised = True
                self._recorder.record_failure(statement, module, vars(self.modules[module]), error)
            self._substitute_variables(position)
            self._recorder.record_checkpoint(position, self.modules)
            yield has_raised

    def _substitute_variables(self, position: int | None) -> None:
        """Assign the reference's values: all at the start, then after each write at `position`."""
        for part, value in self._substitution.variables.items() if self._substitution else ():
            binding = self.program.bindings.get(part)
            if position is None or (binding and position in binding.writes):
                _, name = self.program.entries.get(part, ("", part))
                for module in self.modules.values():
                    setattr(module, name, copy_value(value))

    def _prepare_process(self) -> None:
        if self.program.random:
            seed_generators()
        # For dataclasses and `sys.modules[__name__]`. A library of the same name stays.
        for name, module in self.modules.items():
            if name not in sys.modules or name in _registered_modules:
                sys.modules[name] = module
                _registered_modules.add(name)

    def _execute(self, statement: CodeType, module: str, scope: Scope | None = None) -> None:
        if self._substitution:  # before each statement, or a default such as `g=sigmoid` escapes
            self._substitution.install(self, statement)
        self._is_loading = True
        try:
            exec(statement, vars(self.modules[module]) if scope is None else scope)
        finally:
            self._is_loading = False

    def _execute_as_main(self, statement: CodeType, module: str, scope: Scope | None) -> None:
        """As in a kernel, `patch("__main__.f")` and `patch("builtins.input")` reach the code."""
        replaced = {name: sys.modules[name] for name in ("__main__", "builtins")}
        sys.modules.update(__main__=self.modules[module], builtins=self._builtins_module)
        try:
            self._execute(statement, module, scope)
        finally:
            sys.modules.update(replaced)

    def rebind(self, functions: dict[str, Function], upcoming: CodeType | None = None) -> None:
        """Put each function in the place of that part, under every spelling of its name."""
        for part, function in functions.items():
            mentioned = _collect_names(upcoming) if upcoming else set()
            for module in self.modules.values():
                for name in {part, *mentioned, *vars(module)}:
                    if normalise_identifier(name) == normalise_identifier(part):
                        setattr(module, name, function)


def _collect_names(code: CodeType) -> set[str]:
    inner = (
        _collect_names(constant) for constant in code.co_consts if isinstance(constant, CodeType)
    )
    return set(code.co_names).union(*inner)
