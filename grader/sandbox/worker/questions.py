"""Runs a notebook from the top, and each question's tests at their position in it."""

import functools
import io
import linecache
import marshal
import random
import signal
import sys
import unittest
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from types import CodeType, SimpleNamespace
from typing import Any, NamedTuple, NoReturn

import msgspec
import numpy as np

from grader import testing
from grader.assignment.records import SCRIPTS_NAME, TESTING_NAME, Script
from grader.sandbox.protocol import DRIVERS_NAME, CompiledProgram, NotebookPlan
from grader.sandbox.worker.assertion_guards import get_original, require_comparable
from grader.sandbox.worker.submission_view import Scope
from grader.sandbox.worker.variables import list_stored_names
from grader.values.operands import encode_operand

Observation = list[Any]  # the name of an assertion, then its encoded operands
_REPLAY_SECONDS = 3.0  # of CPU time, for an earlier test that runs only for its effects
# The sandbox causes these where Jupyter would not, so they do not end their cell.
_SANDBOX_ERRORS = (ImportError, OSError, EOFError)


class _TestEnded(BaseException):
    """A condition was false, or a replayed test exceeded its timeout."""


class StatementStep(NamedTuple):
    code: CodeType | None  # None if it is skipped
    module: str


class _State(NamedTuple):
    names: Scope
    generators: tuple[Any, Any]


def _end_test(*_: object) -> NoReturn:
    raise _TestEnded


@contextmanager
def _limit_cpu_time(seconds: float) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    previous = signal.signal(signal.SIGVTALRM, _end_test)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


@functools.cache
def _compile_script(code: str) -> CodeType:
    return compile(code, DRIVERS_NAME, "exec")


def list_steps(
    program: CompiledProgram, question: str, code: Sequence[CodeType] | None
) -> list[StatementStep]:
    """Every statement of `program` or, from `code`, only those that can affect `question`."""
    steps = []
    for module, marshalled, index in program.in_order:
        if not code:
            steps.append(StatementStep(marshal.loads(marshalled), module))
        elif index is not None and question in program.statements[index][1]:
            steps.append(StatementStep(code[index], module))
        else:
            steps.append(StatementStep(None, module))
    return steps


def select_scripts(program: CompiledProgram, drivers: Scope, question: str | None) -> list[Script]:
    """Those in `drivers`, or else the public ones. With `question`, only those that it needs."""
    assert program.notebook
    scripts = list(program.notebook.scripts)
    if SCRIPTS_NAME in drivers:
        scripts = msgspec.json.decode(drivers[SCRIPTS_NAME], type=list[Script])
    if question is None:
        return scripts
    names = program.bindings[question].locations.keys()
    return [s for s in scripts if s.question in ("", question) or names & s.written_names]


class NotebookRun:
    """One pass through a notebook. It only moves forwards."""

    def __init__(
        self,
        plan: NotebookPlan,
        statements: Sequence[StatementStep],
        scripts: Sequence[Script],
        scope: Scope,
        execute: Callable[[CodeType, str, Scope | None], None],
    ) -> None:
        """`scope` has the globals of `plan.module`. `execute` takes code, a module and a scope."""
        self.plan, self._scope, self._execute = plan, scope, execute
        self._setup = [script for script in scripts if not script.question]
        self._steps: list[tuple[int, StatementStep | Script]] = []
        for position, statement in enumerate(statements):
            self._steps.append((position, statement))
            question = plan.questions.get(position)
            self._steps += [(position, script) for script in scripts if script.question == question]
        self._indices = {
            step.name: index
            for index, (_, step) in enumerate(self._steps)
            if isinstance(step, Script)
        }
        self._next_index, self._has_cell_ended = 0, False
        self._states: dict[str, _State] = {}  # before each test that was called
        self._causes: dict[str, BaseException] = {}  # by name: why it was not assigned
        self._observations: list[Observation] = []
        self._stored_operand: object = None
        self._generators = self._get_generators()
        scope["__builtins__"]["print"] = print  # diagnosis silences it, but a test may read it
        scope["__builtins__"][TESTING_NAME] = SimpleNamespace(
            **vars(testing),
            unittest=unittest.TestCase(),
            observe=self._observe,
            require=self._require,
            store_operand=self._store_operand,
            get_stored_operand=lambda: self._stored_operand,
            get_original=get_original,
            require_comparable=require_comparable,
        )
        for name, text in plan.sources.items():  # for `inspect.getsource`
            linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)

    def _find_start(self, question: str) -> int:
        questions = self.plan.questions
        return 1 + next(
            i for i, step in enumerate(self._steps) if questions.get(step[0]) == question
        )

    def is_before(self, question: str) -> bool:
        return self._next_index <= self._find_start(question)

    def load_question(self, question: str) -> dict[str, Callable[[object], list[Observation]]]:
        """Run all that precedes `question`, and return the tests as drivers."""
        self._states.clear()
        self._advance(self._find_start(question))
        return {name: functools.partial(self._call_test, name) for name in self._indices}

    def _get_generators(self) -> tuple[Any, Any]:
        return random.getstate(), np.random.get_state()

    def _set_generators(self, generators: tuple[Any, Any]) -> None:
        """A worker reseeds them before each call, but a notebook's draws continue."""
        random.setstate(generators[0])
        np.random.set_state(generators[1])

    def _advance(self, stop_index: int) -> None:
        self._set_generators(self._generators)
        for position, step in self._steps[self._next_index : stop_index]:
            if isinstance(step, StatementStep):
                self._run_statement(position, step)
            elif step.written_names:
                with suppress(BaseException), _limit_cpu_time(_REPLAY_SECONDS):
                    self._run_script(step)
        self._next_index, self._generators = stop_index, self._get_generators()

    def _run_statement(self, position: int, step: StatementStep) -> None:
        if position in self.plan.cell_starts:
            self._has_cell_ended = False
            for script in self._setup:
                self._run_script(script)
        is_in_notebook = step.module == self.plan.module
        if step.code is None:
            return
        if self._has_cell_ended and is_in_notebook:
            self._causes |= dict.fromkeys(list_stored_names(step.code), self._causes[""])
            return
        try:
            self._execute(step.code, step.module, None)
        except BaseException as error:  # SystemExit too
            cause = self._find_cause(error)
            self._causes |= dict.fromkeys(["", *list_stored_names(step.code)], cause)
            is_cell = is_in_notebook and bool(self.plan.cell_starts[1:])
            self._has_cell_ended |= is_cell and not isinstance(cause, _SANDBOX_ERRORS)

    def _find_cause(self, error: BaseException) -> BaseException:
        """A name that is undefined because its assignment raised fails for that reason."""
        name = error.name if isinstance(error, NameError) else None
        return self._causes.get(name, error) if name else error

    def _run_script(self, script: Script) -> None:
        scope = self._scope if script.shares_names else dict(self._scope)
        stdout, stderr = io.StringIO(), io.StringIO()
        testing.captured_streams.update(stdout=stdout, stderr=stderr)
        try:
            with redirect_stdout(stdout), redirect_stderr(stderr), suppress(_TestEnded):
                self._execute(_compile_script(script.code), self.plan.module, scope)
        finally:
            sys.stdout.write(stdout.getvalue() + stderr.getvalue())

    def _call_test(self, name: str, _: object) -> list[Observation]:
        index = self._indices[name]
        if name not in self._states:
            self._advance(index)
            self._states[name] = _State(dict(self._scope), self._generators)
        state, script = self._states[name], self._steps[index][1]
        assert isinstance(script, Script)
        self._scope.clear()
        self._scope.update(state.names)
        self._set_generators(state.generators)
        self._observations = observations = list[Observation]()
        try:
            self._run_script(script)
        except NameError as error:
            raise self._find_cause(error) from None
        finally:
            self._next_index = max(self._next_index, index + 1)
            self._observations, self._generators = [], self._get_generators()
        return observations

    def _observe(self, assertion: str, *operands: object) -> None:
        self._observations.append([assertion, *map(encode_operand, operands)])

    def _store_operand(self, operand: object) -> object:
        self._stored_operand = operand
        return operand

    def _require(self, assertion: str, condition: object, *shown: object) -> None:
        """The report of a false `condition` has the operands in `shown`."""
        is_met = bool(condition)
        self._observe(assertion, is_met, *(None if is_met else operand for operand in shown))
        if not is_met:
            raise _TestEnded
