"""Recognises the assignment's known mistakes by their outputs, however the code is written."""

import difflib
import re
from collections.abc import Iterator

import numpy as np

from grader.assignment.records import Case, ExpectedResult, Mistake, Part
from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import KNOWN_MISTAKE, Diagnostic
from grader.scoring.case_result import CaseResult, pad_results
from grader.scoring.failure import MAX_ERROR_MESSAGE_LENGTH
from grader.scoring.orientation import Orientation
from grader.values.base import OutputComparison
from grader.values.codec import Decoder
from grader.values.comparison import compare_outputs

_decode_results = Decoder(list[ExpectedResult])
# The sizes and names in a message come from the code. Its wording comes from a library's version.
_MESSAGE_DETAIL = re.compile(r"(?<![\w.-])\d++(?![\w-]|\.\d)|'[\w.]+'")
_MIN_WORDING_SIMILARITY = 0.7


def get_mistake_results(case: Case, orientation: Orientation) -> list[ExpectedResult] | None:
    """The result of each known mistake on `case`, if it was stored for `orientation`."""
    cache: dict[Orientation, list[ExpectedResult] | None] = vars(case).setdefault(
        "mistake_results", {}
    )
    if orientation not in cache:
        data = case.mistakes.get(" ".join(orientation))
        cache[orientation] = _decode_results(data) if data else None
    return cache[orientation]


def _is_equal(part: Part, comparison: OutputComparison) -> bool:
    if comparison.mismatch_mask is None or not part.minimises:
        return not comparison.mismatch_kind
    # A mistake in training sets to NaN the weights that have no optimum, and so are arbitrary.
    return not (comparison.mismatch_mask & ~np.isnan(comparison.expected)).any()


def _is_same_error(actual: str, expected: str) -> bool:
    """Whether `actual` and `expected` can be two versions' messages for one error."""
    if actual == expected:
        return True
    actual = actual[:MAX_ERROR_MESSAGE_LENGTH]
    if _MESSAGE_DETAIL.findall(actual) != _MESSAGE_DETAIL.findall(expected):
        return False
    matcher = difflib.SequenceMatcher(None, actual.split(), expected.split())
    return matcher.ratio() >= _MIN_WORDING_SIMILARITY


def _matches_result(
    part: Part, case_result: CaseResult, mistake_result: ExpectedResult, output: str | None
) -> bool:
    outcome = case_result.outcome
    if mistake_result.raises or outcome.status != "returned":
        is_same_class = outcome.errors[:1] == (mistake_result.raises,)
        return is_same_class and _is_same_error(outcome.message, mistake_result.message)
    if output is None and case_result.output_matches and outcome.changed != mistake_result.changed:
        return False
    complete = isinstance(mistake_result.value, list | tuple) and len(mistake_result.value) == len(
        part.returns
    )
    # When the shape is what is wrong, the shape has to match.
    exact = any(comparison.mismatch_kind == "shape" for comparison in case_result.outputs)
    value = (
        pad_results(part, outcome.value, case_result.case.expected.value)
        if complete
        else outcome.value
    )
    comparisons = compare_outputs(
        value, mistake_result.value, part.returns * complete, part.tolerance, exact
    )
    chosen = [comparison for comparison in comparisons if comparison.belongs_to(output)]
    return bool(chosen) and all(_is_equal(part, comparison) for comparison in chosen)


def find_matching_mistakes(
    part: Part, case_results: list[CaseResult], output: str | None = None
) -> list[Mistake]:
    """The mistakes of `part` that reproduce `case_results`, in all outputs or in `output`."""
    candidates = list(enumerate(part.mistakes))
    # Stress cases store no results of mistakes, so the others decide if one of those fails.
    ordinary = [result for result in case_results if not result.case.stress]
    for case_result in case_results if all(result.passed for result in ordinary) else ordinary:
        if candidates and case_result.outcome.status != "not_run":
            if (
                mistake_results := get_mistake_results(case_result.case, case_result.orientation)
            ) is None:
                return []
            candidates = [
                candidate
                for candidate in candidates
                if _matches_result(part, case_result, mistake_results[candidate[0]], output)
            ]
    return [mistake for _, mistake in candidates]


def diagnose_mistake(
    part: Part, case_results: list[CaseResult], output: str | None
) -> list[Diagnostic]:
    """A mistake that explains all outputs of `case_results`, or else just `output`."""
    mistakes = find_matching_mistakes(part, case_results) or (
        find_matching_mistakes(part, case_results, output) if output else []
    )
    return [
        Diagnostic(KNOWN_MISTAKE, mistake.explanation, mistake.next_step, mistake.cause)
        for mistake in mistakes[:1]
    ]


class KnownMistakeDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        run, results = context.run, context.value_results
        if context.check.group == "values":
            yield from diagnose_mistake(run.part, results, context.check.output)
        elif not run.get_lost_checks("values"):
            yield from diagnose_mistake(run.part, context.check_results + results, None)
