"""Builds the questions: runs their tests on the solution, in a worker, and records the cases."""

import ast
import re
from collections.abc import Iterator
from contextlib import closing

import msgspec
from msgspec.structs import replace

from grader.assignment.records import (
    SCRIPTS_NAME,
    Case,
    Exercise,
    ExpectedResult,
    Part,
    Script,
    Test,
)
from grader.authoring.questions.declarations import (
    declare_question,
    list_notebook_names,
    list_test_names,
    validate_questions,
)
from grader.authoring.questions.scopes import find_free_names
from grader.authoring.questions.splitting import TestSplitter
from grader.authoring.questions.test_file import CELL_SETUP, HIDDEN_CELL_SETUP, TestFile
from grader.authoring.reference import Reference
from grader.errors import UsageError
from grader.sandbox.compilation import compile_program
from grader.sandbox.pool import WorkerPool
from grader.sandbox.protocol import CallResult, LoadRequest
from grader.sandbox.session import WorkerSession
from grader.sandbox.trial_import import TrialImporter
from grader.scoring.assertions import Violation, describe_violation, find_violations, to_plain_data
from grader.scoring.failure import describe_termination, get_location
from grader.scoring.orientation import encode_arguments
from grader.submission.ast_queries import list_written_names
from grader.submission.files.upload import read_path
from grader.submission.loader import load_program
from grader.submission.records import Program
from grader.values.operands import decode_operand

CasesByPart = dict[str, tuple[tuple[Case, ...], ...]]
_MAX_REPLY_BYTES = 2**26


class BuiltQuestions(msgspec.Struct, frozen=True):
    parts: tuple[Part, ...] = ()
    public: CasesByPart = {}
    hidden: CasesByPart = {}
    scripts: tuple[Script, ...] = ()
    hidden_source: str = ""  # Python that is sent to a worker with hidden cases only


def load_solution(reference: Reference, exercise: Exercise, worker_pool: WorkerPool) -> Program:
    """The solution as a submission is run, so without the statements that are too slow."""
    worker_pool.file_store.add_files(str(reference.directory.absolute()), exercise.files)
    program = load_program(read_path(reference.solution_path), exercise)
    for error in program.load_errors.values():
        raise UsageError(f"{reference.solution_path} cannot be run: {error.finding.message}")
    with closing(TrialImporter(exercise, worker_pool)) as importer:
        trial = importer.run_trial(program)
    return trial.program if trial else program


def _create_expected_result(test: Test) -> ExpectedResult:
    """The first expected operand of each assertion. Diagnosis takes hints from these."""
    values = [
        to_plain_data(decode_operand(data)[0])
        for assertion in test.assertions.values()
        if assertion.compared and (data := assertion.expected[0].get(assertion.compared[1]))
    ]
    return ExpectedResult({str(index): value for index, value in enumerate(values)})


class _QuestionBuilder:
    def __init__(self, reference: Reference) -> None:
        self._reference, self._file = reference, TestFile(reference)
        validate_questions(reference, self._file)
        self._specs = specs = reference.spec.questions
        self._parts = {name: declare_question(reference, self._file, name) for name in specs}
        self._questions = {test: name for name in specs for test in list_test_names(specs[name])}
        self._public_names = {t for spec in specs.values() for c in spec.checks for t in c.tests}
        trees = {name: self._file.get_tree(name) for name in self._questions}
        self._reads = {name: find_free_names(tree.body) for name, tree in trees.items()}
        self._writes = {name: self._list_writes(name) for name in trees}
        notebook_names = list_notebook_names(reference)
        self._splitters = {k: TestSplitter(k, tree, notebook_names) for k, tree in trees.items()}
        self._scripts: dict[str, Script] = {}
        self._tests: dict[str, Test] = {}
        self._violations: dict[str, Violation | None] = {}  # as the first run found them

    def _list_writes(self, name: str) -> tuple[str, ...]:
        """What the test `name` binds or may mutate, as by calling a method."""
        body = ast.Module(self._file.get_body(name), [])
        calls = (node for node in ast.walk(body) if isinstance(node, ast.Call))
        steps = (re.match(r"next\((\w+)|(\w+)\.", ast.unparse(call)) for call in calls)
        names = {*list_written_names(body), *(step[1] or step[2] for step in steps if step)}
        return tuple(sorted(names))

    def _find_shared_names(self, name: str) -> set[str]:
        """The names that code after the test `name` may read from it."""
        if self._reference.spec.isolate_tests:
            return set()
        later_tests = list(self._questions)[list(self._questions).index(name) + 1 :]
        notebook_reads = find_free_names(self._reference.tree.body)
        return {read for test in later_tests for read in self._reads[test]}.union(notebook_reads)

    def _generate_scripts(self) -> None:
        shares_names = not self._reference.spec.isolate_tests
        for name, question in self._questions.items():
            splitter = self._splitters[name]
            code, source_lines = splitter.generate_script(self._find_shared_names(name))
            self._scripts[name] = Script(name, question, code, self._writes[name], shares_names)
            first_line = self._file.functions[name].lineno
            self._tests[name] = splitter.create_test(
                self._file.get_source(name), first_line, source_lines
            )

    def _list_scripts(self, *, is_hidden: bool) -> tuple[Script, ...]:
        setups = [HIDDEN_CELL_SETUP] * is_hidden + [CELL_SETUP]
        setup = [
            Script(n, "", ast.unparse(self._file.get_tree(n)))
            for n in setups
            if n in self._file.functions
        ]
        scripts = (
            replace(script, written_names=()) if is_hidden and self._is_repeated(name) else script
            for name, script in self._scripts.items()
            if is_hidden or name in self._public_names
        )
        return (*setup[:1], *scripts)

    def _is_repeated(self, name: str) -> bool:
        """Whether a hidden test of its check has all the lines of the public test `name`."""

        def list_lines(test: str) -> Iterator[str]:
            return iter(ast.unparse(ast.Module(self._file.get_body(test), [])).split("\n"))

        checks = self._specs[self._questions[name]].checks
        hidden_tests = (test for c in checks if name in c.tests for test in c.hidden_tests)
        return not self._reference.spec.isolate_tests and any(
            all(line in lines for line in list_lines(name))
            for lines in map(list_lines, hidden_tests)
        )

    def _format_hidden_source(self) -> str:
        return f"\n{SCRIPTS_NAME} = {msgspec.json.encode(self._list_scripts(is_hidden=True))!r}\n"

    def _run_tests(
        self, program: Program, exercise: Exercise, worker_pool: WorkerPool
    ) -> Iterator[tuple[str, CallResult]]:
        """Each test's outcome, in the order of grading. One that does not return is an error."""
        self._generate_scripts()
        program = replace(program, scripts=self._list_scripts(is_hidden=False))
        request = LoadRequest(compile_program(program, exercise.packages, self._parts))
        with WorkerSession(worker_pool, request, exercise.memory_mb) as session:
            for hidden_source in ("", self._format_hidden_source()):
                for part in self._parts.values():
                    names = list_test_names(self._specs[part.name])
                    names = [n for n in names if (n in self._public_names) != bool(hidden_source)]
                    calls = [encode_arguments(part, {}, name) for name in names]
                    outcomes = session.call_part(
                        part.name,
                        calls,
                        part.timeout_seconds,
                        _MAX_REPLY_BYTES,
                        hidden_drivers=hidden_source,
                    )
                    for name, outcome in zip(names, outcomes, strict=True):
                        self._require_returned(program, name, outcome)
                        yield name, outcome

    def _require_returned(self, program: Program, name: str, outcome: CallResult) -> None:
        if outcome.status != "returned":
            reason = f"It {describe_termination(self._parts[self._questions[name]], outcome)}"
            if outcome.errors[:1] == ("PackageNotAllowed",):
                reason = f"It needs {outcome.message}, which is not under `packages`."
            if violation := self._violations.get(name):
                reason = describe_violation(violation)
            if outcome.frames and (location := get_location(program, outcome.frames[-1])):
                reason += f" That was at {location}."
            raise self._create_failure(
                name, reason, self._tests[name].source_lines.get(outcome.driver_line or 0)
            )

    def _create_failure(self, name: str, reason: str, line: int | None) -> UsageError:
        description = (
            (ast.get_docstring(self._file.functions[name]) or "").partition("\n")[0].rstrip(".")
        )
        title = f"{name} ({description[:1].lower()}{description[1:]})" if description else name
        return self._file.create_error(name, f"The solution fails {title}. {reason}", line)

    def _record_tests(self, exercise: Exercise) -> None:
        """The first run records the expected operands, and the second proves the result."""
        with WorkerPool(exercise.preload, sandbox=None) as worker_pool:
            program = load_solution(self._reference, exercise, worker_pool)
            for name, outcome in self._run_tests(program, exercise, worker_pool):
                self._violations[name] = self._splitters[name].record_expected(outcome.value)
            for name, outcome in self._run_tests(program, exercise, worker_pool):
                for violation in find_violations(self._tests[name], outcome.value):
                    reason = describe_violation(self._violations[name] or violation)
                    raise self._create_failure(
                        name, reason, getattr(violation.assertion, "line", None)
                    )

    def _add_indirect_reads(self, part: Part) -> Part:
        """`part` also depends on what the earlier tests read, whose names it uses."""
        names, tests = dict.fromkeys(part.referenced_names), list(self._questions)
        for test in reversed(tests[: tests.index(list_test_names(self._specs[part.name])[0])]):
            if test in self._public_names and names.keys() & self._writes[test]:
                names |= dict.fromkeys(self._reads[test])
        return replace(part, referenced_names=tuple(names))

    def _omit_hidden_reads(self, part: Part) -> Part:
        """Students get `part`, so it names nothing that only a hidden test defines."""
        known = list_notebook_names(self._reference).union(
            *(self._reads[t] for t in self._public_names)
        )
        return replace(part, referenced_names=tuple(n for n in part.referenced_names if n in known))

    def _create_cases(self, names: tuple[str, ...]) -> tuple[Case, ...]:
        tests = {name: self._tests[name] for name in names}
        return tuple(
            Case({}, _create_expected_result(t), driver=n, test=t) for n, t in tests.items()
        )

    def build_questions(self, exercise: Exercise) -> BuiltQuestions:
        parts = tuple(
            self._omit_hidden_reads(self._add_indirect_reads(p)) for p in self._parts.values()
        )
        self._record_tests(replace(exercise, parts=parts))
        specs = self._specs.items()
        return BuiltQuestions(
            parts=parts,
            public={
                k: tuple(self._create_cases(c.tests) for c in spec.checks) for k, spec in specs
            },
            hidden={
                k: tuple(self._create_cases(c.hidden_tests) for c in spec.checks)
                for k, spec in specs
            },
            scripts=self._list_scripts(is_hidden=False),
            hidden_source=self._format_hidden_source(),
        )


def build_questions(reference: Reference, exercise: Exercise) -> BuiltQuestions:
    """`exercise` is complete but for its questions."""
    if not reference.spec.questions:
        return BuiltQuestions()
    return _QuestionBuilder(reference).build_questions(exercise)
