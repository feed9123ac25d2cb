"""Scores each part of a program, and charges each fault once."""

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack

from msgspec import Struct
from msgspec.structs import replace

from grader.assignment.records import Assignment, Part
from grader.results import Group, Verdict
from grader.sandbox.session import WorkerSession
from grader.scoring.case_result import CaseResult
from grader.scoring.forbidden import RuleChecker
from grader.scoring.orientation import Orientation, encode_case_arguments
from grader.scoring.part_runner import PartRunner, ResultsByCheck, have_all_passed
from grader.scoring.reachability import find_reached_parts, shares_function
from grader.scoring.result_types import describe_type_difference
from grader.submission.records import LoadError, Program

# Opens a session on the student's program, with the reference's version of the named parts.
# Some of those come with a call, which shows what else of the student's does the same work.
# The last argument is `LoadRequest.counted_parts`.
SessionOpener = Callable[
    [Sequence[str], dict[str, bytes], dict[str, tuple[str, ...]]], WorkerSession
]


class PartRun(Struct, frozen=True, dict=True):
    """A part's checks, as far as they were run. Hidden cases follow public ones that passed."""

    part: Part
    orientation: Orientation = ()
    public: ResultsByCheck = {}
    hidden: ResultsByCheck = {}

    def is_earned(self, index: int) -> bool:
        return index not in self._lost

    def get_lost_checks(self, group: Group | None = None) -> list[int]:
        return [n for n in self._lost if group in (None, self.part.checks[n].group)]

    @functools.cached_property
    def _lost(self) -> list[int]:
        """A check that was run is in `public`, even if it has hidden cases only."""
        return [
            index
            for index, check in enumerate(self.part.checks)
            if not check.is_waived
            and not (
                index in self.public
                and have_all_passed(self.public[index] + self.hidden.get(index, []))
            )
        ]

    @property
    def score(self) -> float:
        checks = enumerate(self.part.checks)
        return round(sum(check.points for n, check in checks if self.is_earned(n)), 2)

    def get_public_value_results(self) -> list[CaseResult]:
        """The results of the public value checks."""
        checks = (n for n in self.public if self.part.checks[n].group == "values")
        return [result for n in checks for result in self.public[n]]

    def get_failures(self, hidden: bool = False) -> list[tuple[int, CaseResult]]:
        by_check = sorted((self.hidden if hidden else self.public).items())
        failed = (
            (n, result)
            for n, case_results in by_check
            for result in case_results
            if not result.passed
        )
        return [(n, result) for n, result in failed if result.outcome.status != "not_run"]

    def get_all_failures(self) -> list[tuple[int, CaseResult]]:
        """The public failures, then the hidden ones."""
        return self.get_failures() + self.get_failures(hidden=True)

    @property
    def verdict(self) -> Verdict:
        if not self.get_lost_checks():
            return "passed"
        failures = [result.outcome for _, result in self.get_all_failures()]
        if not failures:
            return "blocked"
        status = next((outcome for outcome in failures if outcome.is_fatal), failures[0]).status
        return "wrong" if status in ("returned", "not_run") else status


class PartScore(Struct, frozen=True):
    unaided: PartRun  # the student's code alone
    final: PartRun  # with reference substitution, if that scored higher: show only its verdicts
    load_error: LoadError | None = None
    failed_helpers: tuple[str, ...] = ()  # the failed parts that its code calls
    wrong_helpers: tuple[str, ...] = ()  # those of them that do not even give right values
    replaced_helpers: tuple[str, ...] = ()  # shared private helpers that `final` did without
    substituted: PartRun | None = None  # with the reference's `failed_helpers`, however it scored
    type_fault: str = ""  # how the type of its right values breaks a caller, if it does

    @property
    def passed(self) -> bool:
        return not self.load_error and not self.final.get_lost_checks()


def _create_public_runner(assignment: Assignment, part: Part, session: WorkerSession) -> PartRunner:
    return PartRunner(session, part, assignment.public.parts[part.name], assignment.judges)


def _run_public_cases(assignment: Assignment, part: Part, session: WorkerSession) -> PartRun:
    return PartRun(
        part, *_create_public_runner(assignment, part, session).run_in_best_orientation()
    )


def _run_hidden_cases(assignment: Assignment, run: PartRun, session: WorkerSession) -> PartRun:
    if assignment.hidden is None:
        # A self-check presumes that a hidden-only check passes, unless a public one shows a fault.
        if run.get_lost_checks("values"):
            return replace(run, public={n: results for n, results in run.public.items() if results})
        return run
    part_runner = PartRunner(
        session,
        run.part,
        assignment.hidden.parts[run.part.name],
        assignment.judges,
        assignment.hidden_drivers,
    )
    passed_checks = [
        index for index, case_results in run.public.items() if have_all_passed(case_results)
    ]
    return replace(run, hidden=part_runner.run_checks(passed_checks, run.orientation))


def _passes_any_test(run: PartRun) -> bool:
    """A check that a self-check only presumes to pass does not count."""
    return any(run.is_earned(n) and (run.public[n] or run.hidden.get(n)) for n in run.public)


def _has_timed_out(run: PartRun) -> bool:
    return bool(run.get_lost_checks("values")) and run.verdict == "timed_out"


def _charge_type_fault(score: PartScore, message: str) -> PartScore:
    """`score` without the points of its first check of exact shapes, or else of its first check."""
    run = score.final
    checks = run.part.checks
    index = min(
        (n for n, results in run.public.items() if results),
        key=lambda n: (checks[n].is_waived or not checks[n].points, not checks[n].exact_shapes, n),
    )
    failed = [replace(result, passed=False, judge_message=message) for result in run.public[index]]
    final = replace(run, public=run.public | {index: failed})
    return replace(score, final=final, type_fault=message)


class _PartScorer:
    def __init__(
        self,
        assignment: Assignment,
        program: Program,
        parts: Sequence[Part],
        open_session: SessionOpener,
        sessions: ExitStack,
    ) -> None:
        self.assignment, self.program, self.parts = assignment, program, parts
        self._open_session, self._sessions = open_session, sessions
        self._has_reference = assignment.solution is not None
        self._checkers = {part.name: RuleChecker(program, part) for part in parts}
        self._counted_parts = {p.name: p.uses for p in parts if self._checkers[p.name].loops}
        self._get_substituted_session = functools.cache(self._open_substituted_session)
        self._scores: dict[str, PartScore] = {}

    def score_parts(self) -> dict[str, PartScore]:
        errors = {
            name: self.program.load_errors.get(name) or checker.find_forbidden_call()
            for name, checker in self._checkers.items()
        }
        runs = self._run_unaided([part for part in self.parts if not errors[part.name]])
        for part in self.parts:
            error = errors[part.name]
            if not error:
                score = self._score_part(part, runs.get(part.name, PartRun(part)))
                if self._charge_type_faults(score):
                    score = self._score_part(part, score.unaided)
                error = self._checkers[part.name].find_data_loop(
                    score.final.get_public_value_results()
                )
                if part.name in self.program.unfinished and not _passes_any_test(score.final):
                    error = self.program.unfinished[part.name]
            self._scores[part.name] = (
                PartScore(PartRun(part), PartRun(part), error) if error else score
            )
        return self._scores

    def _run_unaided(self, parts: list[Part]) -> dict[str, PartRun]:
        """Run the student's code alone. Omits a part that a wrong helper is bound to fail."""
        runs: dict[str, PartRun] = {}
        with self._open_session((), {}, self._counted_parts) as session:
            for part in parts:
                wrong = [
                    name
                    for name in part.uses
                    if name in runs and runs[name].get_lost_checks("values")
                ]
                reached = [runs[name] for name in find_reached_parts(self.program, part, wrong)]
                if not reached or self._may_pass_despite(reached, part, session):
                    runs[part.name] = _run_public_cases(self.assignment, part, session)
            # Hidden cases run last, because a worker's output after one is never shown.
            return {n: _run_hidden_cases(self.assignment, run, session) for n, run in runs.items()}

    def _may_pass_despite(self, helpers: list[PartRun], part: Part, session: WorkerSession) -> bool:
        if self._has_reference or any(map(_has_timed_out, helpers)):
            return False
        # On a wrong cost, a training function may exhaust its steps in every case.
        return (
            not part.minimises
            or _create_public_runner(self.assignment, part, session).passes_first_case()
        )

    def _score_part(self, part: Part, unaided: PartRun) -> PartScore:
        # A student may compute a variable from any earlier part, whichever the solution uses.
        helpers = self._scores if part.kind == "variable" else part.uses
        failed = [name for name in helpers if not self._scores[name].passed]
        failed = find_reached_parts(self.program, part, failed) if unaided.get_lost_checks() else []
        final, substituted = unaided, None
        if failed and self._has_reference:
            substituted = self._run_substituted(part, failed)
            is_hanging = any(_has_timed_out(self._scores[name].final) for name in failed)
            if substituted.get_lost_checks() and not unaided.public and not is_hanging:
                unaided = self._run_unaided([part])[part.name]
            is_better = substituted.score > unaided.score or not unaided.public
            final = substituted if is_better else unaided
        wrong = tuple(name for name in failed if self._scores[name].final.get_lost_checks("values"))
        return PartScore(unaided, final, None, tuple(failed), wrong, substituted=substituted)

    def _charge_type_faults(self, score: PartScore) -> bool:
        """Fail the passed helpers whose result types cost `score` points. True if there are any."""
        if score.passed or not self._has_reference:
            return False
        part = score.final.part
        runs = {name: self._scores[name].final for name in part.uses if self._scores[name].passed}
        differences = {
            name: describe_type_difference(run.part, run.get_public_value_results())
            for name, run in runs.items()
        }
        suspects = find_reached_parts(self.program, part, [n for n in runs if differences[n]])
        # Each alone first, so that a harmless difference is not charged with a harmful one.
        groups = [[name] for name in suspects] + [suspects] * (len(suspects) > 1)
        for names in groups:
            if (
                self._run_substituted(part, [*score.failed_helpers, *names]).score
                > score.final.score
            ):
                for name in names:
                    fault = f"It returns {differences[name]}, and {part.name} fails as a result."
                    self._scores[name] = _charge_type_fault(self._scores[name], fault)
                return True
        return False

    def _run_substituted(self, part: Part, helpers: list[str]) -> PartRun:
        """Run `part` with the reference's version of each of `helpers`."""
        sample_calls = tuple(self._get_sample_calls(part, helpers))
        session = self._get_substituted_session(tuple(helpers), sample_calls)
        return _run_hidden_cases(
            self.assignment, _run_public_cases(self.assignment, part, session), session
        )

    def _open_substituted_session(
        self, helpers: tuple[str, ...], sample_calls: tuple[tuple[str, bytes], ...]
    ) -> WorkerSession:
        session = self._open_session(helpers, dict(sample_calls), self._counted_parts)
        return self._sessions.enter_context(session)

    def _get_sample_calls(self, part: Part, helpers: list[str]) -> Iterator[tuple[str, bytes]]:
        for name in helpers:
            run = self._scores[name].unaided
            finished = [
                result
                for result in run.get_public_value_results()
                if result.outcome.status in ("returned", "raised")
            ]
            if (
                finished
                and run.part.is_plain_function
                and shares_function(self.program, part, name)
            ):
                yield (
                    name,
                    encode_case_arguments(run.part, finished[-1].case, finished[-1].orientation),
                )


def score_parts(
    assignment: Assignment, program: Program, parts: Sequence[Part], open_session: SessionOpener
) -> dict[str, PartScore]:
    """`parts` come in the exercise's order, in which a part follows those that it uses."""
    with ExitStack() as sessions:
        return _PartScorer(assignment, program, parts, open_session, sessions).score_parts()
