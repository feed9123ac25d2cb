"""Scores a mutant that still fails, by how much closer it is to a correct solution."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any, NamedTuple

import numpy as np

from grader.assignment.records import Case
from grader.diagnosis.repair.search import SearchSpace
from grader.instrumentation.trace import Trace
from grader.instrumentation.value_spectrum import ValueSpectrum
from grader.instrumentation.values import make_cache_key
from grader.mutation.generation import needs_recompiling
from grader.mutation.model import Patch
from grader.sandbox.protocol import parse_source_index
from grader.sandbox.worker.namespace import Function
from grader.scoring.case_result import CaseResult
from grader.values.base import OutputComparison
from grader.values.comparison import get_arrays

# Scores are in the unit of mutation costs, from which the search subtracts them.
_MISMATCH_SCORES = {"type": 0.2, "shape": 0.5, "finite": 0.7, "values": 1.1, None: 3.0}
_RIGHT_ENTRIES_SCORE, _RELATED_OUTPUT_SCORE, _MAX_OUTPUT_GAIN = 1.0, 0.9, 2.0
_LATER_EXCEPTION_SCORE, _OTHER_EXCEPTION_SCORE = 0.8, 0.3
_FIRST_MATCH_SCORE, _FURTHER_MATCH_SCORE, _LOST_MATCH_SCORE, _MAX_MATCH_COUNT = 1.3, 0.3, 0.5, 3
_MIN_CORRELATED_SIZE, _MIN_CORRELATION = 4, 1 - 1e-9
_COMMON_FACTORS, _RATIO_TOLERANCE = (1, 2, 4, 100), 1e-6
_MAX_VALUE_SIZE = 2000


class Observation(NamedTuple):
    result: CaseResult
    matches: frozenset[object]  # the keys of the values that a correct solution also computes
    exit_line: int  # where the part's function returned or raised

    @property
    def key(self) -> object:
        """Equal for mutants that behave alike."""
        values = (np.round(output.actual, 9).tobytes() for output in self._list_arrays())
        mismatches = tuple(output.mismatch_kind for output in self.result.outputs)
        return self.result.outcome.errors, self.exit_line, self.matches, mismatches, *values

    def _list_arrays(self) -> list[OutputComparison]:
        return [output for output in self.result.outputs if _is_numeric(output.actual)]


class Progress(NamedTuple):
    score: float
    is_conclusive: bool  # an output or an intermediate value became right, and none became wrong


def _is_numeric(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind in "iuf"


class ValueMatcher:
    """Finds the variables of a run whose values are among the reference hashes of `case`."""

    def __init__(self, case: Case) -> None:
        self._reference_hashes = frozenset(case.reference_value_hashes)
        self._cache: dict[object, bytes | None] = {}
        self.matches: set[object] = set()
        self.exit_line = 0

    def record_value(self, value: Any) -> None:
        if type(value) in (dict, tuple):
            for member in value.values() if type(value) is dict else value:
                if type(member) not in (dict, tuple):
                    self.record_value(member)
        elif isinstance(value, float) or (
            type(value) is np.ndarray
            and value.dtype.kind in "biuf"
            and value.size <= _MAX_VALUE_SIZE
        ):
            if (key := make_cache_key(value)) not in self._cache:
                self._cache[key] = self._match_array(np.asarray(value, dtype=float))
            if match := self._cache[key]:
                self.matches.add(match)

    def _match_array(self, array: Any) -> bytes | None:
        """Return a key for `array` if it matches. A vector matches in any orientation."""
        flat = array.ravel()
        if not flat.size or (flat == np.round(flat[0])).all():
            return None  # a whole number, or an array filled with one, matches by chance
        is_vector = flat.size == max(array.shape, default=1)
        spectrum = ValueSpectrum()
        for layout in (
            (flat.squeeze(), flat[:, None], flat[None]) if is_vector else (array, array.T)
        ):
            spectrum.record_value(layout)
        is_match = not self._reference_hashes.isdisjoint(spectrum.compute_hashes())
        return np.sort(flat).astype(np.float32).tobytes() if is_match else None

    @contextmanager
    def watch_variables(self, statement: Any = None) -> Iterator[None]:
        """Record variables after `statement` first runs, and when each function first exits."""
        self.matches, self.exit_line = set(), 0
        lines = range(statement.lineno, statement.end_lineno + 1) if statement else range(0)
        traced_code: set[CodeType] = set()
        was_reached = False

        def on_event(frame: FrameType, event: str, value: Any) -> Any:
            nonlocal was_reached
            if event == "line" and frame.f_lineno in lines:
                was_reached = True
            elif event == "return" or (event == "line" and was_reached):
                frame.f_trace_lines, was_reached, self.exit_line = False, False, frame.f_lineno
                for variable in (value, *frame.f_locals.values()):
                    self.record_value(variable)
            return on_event

        def on_call(frame: FrameType, *_: Any) -> Any:
            code = frame.f_code
            if parse_source_index(code.co_filename) is None or code in traced_code:
                return None
            traced_code.add(code)
            return on_event

        previous_tracer = sys.gettrace()
        sys.settrace(on_call)
        try:
            yield
        finally:
            sys.settrace(previous_tracer)

    def create_observation(self, result: CaseResult) -> Observation:
        return Observation(
            result, frozenset(self.matches), self.exit_line if not result.outputs else 0
        )


def _is_related(output: OutputComparison, case: Case) -> bool:
    """Return whether `output` is off by only a scale and an offset, or by a common factor."""
    actual, expected = np.ravel(output.actual).astype(float), np.ravel(output.expected)
    if actual.size >= _MIN_CORRELATED_SIZE:
        actual, expected = actual - actual.mean(), expected - expected.mean()
        return bool(
            (actual @ expected) ** 2 > _MIN_CORRELATION * (actual @ actual) * (expected @ expected)
        )
    if not actual.size or not (actual.all() and expected.all()):
        return False
    sizes = {size for array in get_arrays(case.inputs) for size in array.shape}
    factors = np.array([*_COMMON_FACTORS, *sizes, *(2 * size for size in sizes)])
    ratios = abs(actual / expected)
    ratio = max(ratios[0], 1 / ratios[0])
    return bool(
        np.ptp(ratios) < _RATIO_TOLERANCE * ratio
        and (abs(factors - ratio) < _RATIO_TOLERANCE * ratio).any()
    )


def _score_output(output: OutputComparison, case: Case) -> float:
    score = _MISMATCH_SCORES.get(output.mismatch_kind, 0)
    if output.mismatch_kind == "values" and output.mismatch_mask is not None:
        score += _RIGHT_ENTRIES_SCORE * (1 - float(output.mismatch_mask.mean()))
        score += _RELATED_OUTPUT_SCORE * (_is_numeric(output.actual) and _is_related(output, case))
    return score


def _score_outputs(result: CaseResult) -> dict[str, float]:
    return {output.name: _score_output(output, result.case) for output in result.outputs}


class ProgressProbe:
    """Runs mutants of `space` on the test of `trace`, and compares them with the unmutated run."""

    def __init__(self, space: SearchSpace, trace: Trace) -> None:
        self._space, self._trace, self._matcher = space, trace, ValueMatcher(trace.test.case)
        self.baseline = self._observe_run(trace.program.get_original_function(), None)
        for expression in trace.reached_expressions:
            self._matcher.record_value(trace.get_value(expression.node))
        self._known_matches = set(self._matcher.matches)
        self._scores = _score_outputs(self.baseline.result)
        self._right_outputs = _list_right_outputs(self.baseline.result)

    def _observe_run(self, function: Function, statement: Any) -> Observation:
        space, trace = self._space, self._trace
        with self._matcher.watch_variables(statement):
            if space.validator:
                result = space.validator.run_early_screen(function)
            else:
                result = trace.program.run_test(function, trace.test, space.run_steps)
        return self._matcher.create_observation(result)

    def observe_mutant(self, patch: Patch) -> Observation | None:
        """Return None if the program does not load with `patch`."""
        recompile = needs_recompiling(self._space.trace, patch)
        with self._trace.program.activate_edits(patch, recompile=recompile) as function:
            return self._observe_run(function, patch[0].statement) if function else None

    def _compute_output_gain(self, mutant: Observation) -> float:
        baseline, scores = self.baseline, _score_outputs(mutant.result)
        if not scores:
            if mutant.exit_line > baseline.exit_line:
                return _LATER_EXCEPTION_SCORE
            is_other = mutant.result.outcome.errors != baseline.result.outcome.errors
            return _OTHER_EXCEPTION_SCORE * (is_other and mutant.exit_line == baseline.exit_line)
        if scores.keys() == self._scores.keys():
            return sum(scores.values()) - sum(self._scores.values())
        return sum(scores.values()) / len(scores) - max(self._scores.values(), default=0)

    def score_mutant(self, mutant: Observation | None) -> Progress | None:
        """Return None if `mutant` breaks an output, or only raises as the baseline does."""
        if mutant is None:
            return None
        right_outputs = _list_right_outputs(mutant.result)
        raises = not mutant.result.outputs
        if not right_outputs >= self._right_outputs or (raises and self._scores):
            return None
        gained_count = min(len(mutant.matches - self._known_matches), _MAX_MATCH_COUNT)
        lost_count = min(len(self.baseline.matches - mutant.matches), _MAX_MATCH_COUNT)
        score = min(self._compute_output_gain(mutant), _MAX_OUTPUT_GAIN)
        if gained_count:
            score += _FIRST_MATCH_SCORE + _FURTHER_MATCH_SCORE * (gained_count - 1)
        if raises and not score:
            return None
        repairs_output = bool(self._scores) and right_outputs > self._right_outputs
        is_conclusive = not raises and not lost_count and (bool(gained_count) or repairs_output)
        return Progress(score - _LOST_MATCH_SCORE * lost_count, is_conclusive)


def _list_right_outputs(result: CaseResult) -> set[str]:
    return {output.name for output in result.outputs if not output.mismatch_kind}
