"""Runs a part's cases in a worker, and finds the vector orientation that scores best."""

from collections.abc import Iterable
from itertools import chain

from msgspec import Raw
from msgspec.structs import replace

from grader.assignment.outline import compute_outline, matches_outline
from grader.assignment.records import Case, Part
from grader.sandbox.protocol import CallResult
from grader.sandbox.session import WorkerSession
from grader.scoring.case_result import CaseResult, evaluate_case
from grader.scoring.orientation import Orientation, encode_case_arguments, list_orientations
from grader.values.codec import encode

ResultsByCheck = dict[int, list[CaseResult]]  # by the index of their check
_MAX_WITHHELD_REPLY_BYTES = 2**26
_CLOSENESS = {None: 4, "values": 3, "finite": 3, "shape": 2, "type": 1}


def get_max_reply_bytes(case: Case) -> int:
    """Generous, so that a wrongly broadcast answer can still be shown."""
    if case.expected.outline or case.test:
        return _MAX_WITHHELD_REPLY_BYTES
    cache = vars(case)
    if "reply_limit" not in cache:
        cache["reply_limit"] = 2**20 + 2 * len(encode(case.expected))
    return int(cache["reply_limit"])


class PartRunner:
    def __init__(
        self,
        session: WorkerSession,
        part: Part,
        cases: tuple[tuple[Case, ...], ...],
        judges: str,
        hidden_drivers: str = "",
    ) -> None:
        self._hidden_drivers = hidden_drivers
        self.session, self.part, self.cases, self.judges = session, part, cases, judges
        self._outcomes: dict[int | None, dict[bytes, CallResult]] = {}  # by checkpoint and call

    def run_checks(self, checks: Iterable[int], orientation: Orientation) -> ResultsByCheck:
        """Of a check's stress cases, only the first failure is kept, so that diagnosis is cheap."""
        case_results: ResultsByCheck = {index: [] for index in checks}
        cases = [(index, case) for index in case_results for case in self.cases[index]]
        case_results |= self._run_ordinary_cases(
            [(i, case) for i, case in cases if not case.stress], orientation
        )
        if stress_cases := [
            (i, case) for i, case in cases if case.stress and have_all_passed(case_results[i])
        ]:
            for index, results in self._run_isolated(stress_cases, orientation).items():
                case_results[index] += list(filter(_is_stress_failure, results))[:1]
        return case_results

    def _run_ordinary_cases(
        self, indexed_cases: list[tuple[int, Case]], orientation: Orientation
    ) -> ResultsByCheck:
        """While nothing fails, a combined case replaces the other cases of its checks."""
        combined = [(index, case) for index, case in indexed_cases if case.is_combined]
        covered = {index for index, _ in combined}
        uncovered = [(index, case) for index, case in indexed_cases if index not in covered]
        by_check = self._run_isolated(uncovered, orientation)
        results = list(chain.from_iterable(by_check.values()))
        if not combined:
            return by_check
        if have_all_passed(results):
            combined_results = self._run_isolated(combined, orientation)
            if all(map(have_all_passed, combined_results.values())):
                return by_check | combined_results
        # A failed combined case does not show which of its checks is at fault.
        separate = [(i, case) for i, case in indexed_cases if i in covered and not case.is_combined]
        if any(result.outcome.is_fatal for result in results):
            return by_check | _group_by_check(separate, [_skip_case(case) for _, case in separate])
        return by_check | self._run_isolated(separate, orientation)

    def _run_isolated(
        self, indexed_cases: list[tuple[int, Case]], orientation: Orientation
    ) -> ResultsByCheck:
        if not indexed_cases:
            return {}
        # Questions share one run of the notebook, as they share a kernel.
        is_shared_worker = self.part.kind != "question" and self.session.parts_run - {
            self.part.name
        }
        case_results = self._run_cases(indexed_cases, orientation)
        failed_index = next(
            (index for index, result in enumerate(case_results) if not result.passed), None
        )
        if (
            is_shared_worker
            and failed_index is not None
            and case_results[failed_index].outcome.status != "timed_out"
        ):
            # Another part may have corrupted the process, for example by patching NumPy.
            earlier_outcomes = self._outcomes
            self._restart_worker()
            (repeated,) = self._run_cases([indexed_cases[failed_index]], orientation)
            if encode(repeated.outcome) == encode(case_results[failed_index].outcome):
                self._outcomes = earlier_outcomes
            else:
                self._restart_worker()
                case_results = self._run_cases(indexed_cases, orientation)
        return _group_by_check(indexed_cases, case_results)

    def _restart_worker(self) -> None:
        self.session.close()
        self._outcomes = {}

    def _run_cases(
        self, indexed_cases: list[tuple[int, Case]], orientation: Orientation
    ) -> list[CaseResult]:
        """Of a variable, one value counts: its last answer that has the right type and shape.

        Those are public, so the selection never depends on whether a value is right.
        """
        binding = self.session.program.bindings.get(self.part.name)
        checkpoints = (*reversed(binding.checkpoints if binding else ()), None)
        candidates = (self._run_candidate(indexed_cases, orientation, c) for c in checkpoints)
        last_answer = next(candidates)
        if len(checkpoints) == 1:
            return last_answer
        return next(filter(_has_expected_outline, chain([last_answer], candidates)), last_answer)

    def _run_candidate(
        self,
        indexed_cases: list[tuple[int, Case]],
        orientation: Orientation,
        checkpoint: int | None,
    ) -> list[CaseResult]:
        part = self.part
        orientations = [
            orientation if part.checks[index].allows_any_orientation else ()
            for index, _ in indexed_cases
        ]
        calls = [
            encode_case_arguments(part, case, case_orientation)
            for (_, case), case_orientation in zip(indexed_cases, orientations, strict=True)
        ]
        max_reply_bytes = max((get_max_reply_bytes(case) for _, case in indexed_cases), default=0)
        outcomes = self._call_once(calls, max_reply_bytes, checkpoint)
        compared: dict[tuple[bytes, Orientation, bool], CaseResult] = {}
        case_results = []
        for (index, case), case_orientation, call in zip(
            indexed_cases, orientations, calls, strict=True
        ):
            check = part.checks[index]
            if (key := (call, case_orientation, check.exact_shapes)) not in compared:
                compared[key] = evaluate_case(
                    part, self.judges, check, case, case_orientation, outcomes[call]
                )
            case_results.append(replace(compared[key], case=case).apply_check(check))
        return case_results

    def _call_once(
        self, calls: list[bytes], max_reply_bytes: int, checkpoint: int | None
    ) -> dict[bytes, CallResult]:
        """The outcome of each of `calls`. Checks and orientations share many calls."""
        known = self._outcomes.setdefault(checkpoint, {})
        new_calls = [call for call in dict.fromkeys(calls) if call not in known]
        replies = self.session.call_part(
            self.part.name,
            list(map(Raw, new_calls)),
            self.part.timeout_seconds,
            max_reply_bytes,
            hidden_drivers=self._hidden_drivers,
            checkpoint=checkpoint,
        )
        outcomes = known | dict(zip(new_calls, replies, strict=True))
        known |= {c: o for c, o in outcomes.items() if o.status in ("returned", "raised")}
        return outcomes

    def passes_first_case(self) -> bool:
        """Whether the first case passes, or raises, as it may in an unsuitable orientation."""
        orientation, *_ = list_orientations(self.part.vectors)
        first_case = [(index, cases[0]) for index, cases in enumerate(self.cases) if cases][:1]
        results = self._run_cases(first_case, orientation)
        return all(result.passed or result.outcome.status == "raised" for result in results)

    def run_in_best_orientation(self) -> tuple[Orientation, ResultsByCheck]:
        checks = {
            index: check for index, check in enumerate(self.part.checks) if not check.is_waived
        }
        values = [index for index, check in checks.items() if check.group == "values"]
        best_orientation, *others = list_orientations(self.part.vectors)
        best = self.run_checks(checks, best_orientation)
        for orientation in (
            others if any(checks[index].allows_any_orientation for index in values) else ()
        ):
            value_results = [result for index in values for result in best[index]]
            if all(result.passed for result in value_results) or _has_timeout(value_results):
                break
            case_results = self.run_checks(values, orientation)
            if self._rank_results(case_results, values) > self._rank_results(best, values):
                best_orientation, best = orientation, best | case_results
        if best_orientation:
            remaining_checks = [
                index
                for index, check in checks.items()
                if check.allows_any_orientation and index not in values
            ]
            best |= self.run_checks(remaining_checks, best_orientation)
        return best_orientation, best

    def _rank_results(self, case_results: ResultsByCheck, values: list[int]) -> tuple[float, int]:
        """By points, then by the closest mismatch, which shows the intended orientation."""
        points = sum(
            self.part.checks[index].points
            for index in values
            if have_all_passed(case_results[index])
        )
        outputs = (
            output
            for index in values
            for result in case_results[index]
            for output in result.outputs
        )
        return points, sum(_CLOSENESS[output.mismatch_kind] for output in outputs)


def _group_by_check(
    indexed_cases: list[tuple[int, Case]], case_results: list[CaseResult]
) -> ResultsByCheck:
    by_check: ResultsByCheck = {}
    for (index, _), result in zip(indexed_cases, case_results, strict=True):
        by_check.setdefault(index, []).append(result)
    return by_check


def _skip_case(case: Case) -> CaseResult:
    return CaseResult(case, (), CallResult("not_run"), [], output_matches=False, passed=False)


def _has_expected_outline(results: list[CaseResult]) -> bool:
    return all(
        result.passed
        or (
            result.outcome.status == "returned"
            and not result.case.expected.withheld
            and matches_outline(result.outcome.value, compute_outline(result.case.expected.value))
        )
        for result in results
    )


def _is_stress_failure(result: CaseResult) -> bool:
    """A valid method may be recursive or far slower than the reference, so limits do not count."""
    is_past_limit = result.outcome.status in ("timed_out", "out_of_memory", "not_run")
    return not (result.passed or is_past_limit or "RecursionError" in result.outcome.errors)


def _has_timeout(case_results: list[CaseResult]) -> bool:
    return any(result.outcome.status == "timed_out" for result in case_results)


def have_all_passed(case_results: Iterable[CaseResult]) -> bool:
    return all(result.passed for result in case_results)
