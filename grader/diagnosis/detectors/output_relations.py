"""Relations between actual and expected outputs. A relation must hold in every case."""

import functools
import operator
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from grader.assignment.records import Part
from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import (
    KNOWN_MISTAKE,
    OUTPUT_RELATION_PRIORITY,
    TRAINING_PRIORITY,
    Diagnostic,
    DiagnosticKind,
)
from grader.scoring.case_result import CaseResult
from grader.values.base import Array, OutputComparison
from grader.values.comparison import compare_outputs
from grader.values.types.array import format_number

Sample = tuple[Array, Array, dict[str, Any]]  # actual, expected, inputs
Relation = Callable[[Array, Array, dict[str, Any]], tuple[Any, Any]]
_FACTOR_NEXT_STEP = "Check each factor in the formula, and what it applies to."
_MAX_CLOSE_RELATIVE_ERROR = 1e-3
ZERO_ARGUMENT = DiagnosticKind("zero_argument", 160)


def _create_kind(name: str) -> DiagnosticKind:
    # "transposed" says more than that the trained weights are not returned.
    supersedes = ("training",) if name == "transposed" else ()
    after_training = (TRAINING_PRIORITY, TRAINING_PRIORITY)
    return DiagnosticKind(
        name, OUTPUT_RELATION_PRIORITY, supplements=after_training, supersedes=supersedes
    )


def _get_size(name: str, axis: int, inputs: dict[str, Any]) -> Any:
    return inputs[name].shape[axis]


def _list_sizes(inputs: dict[str, Any]) -> Iterator[tuple[str, Callable[[dict[str, Any]], Any]]]:
    for name, value in inputs.items():
        if isinstance(value, np.ndarray) and value.ndim:
            description = ["entries in"] if value.ndim == 1 else ["rows of", "columns of"]
            for axis, word in enumerate(description):
                yield f"the number of {word} {name}", functools.partial(_get_size, name, axis)
        elif isinstance(value, int | float):
            yield name, operator.itemgetter(name)


def _list_relations(samples: list[Sample]) -> Iterator[tuple[str, str, str, Relation]]:
    """(kind, what the output is, next step, two things that are then equal)"""
    yield (
        "transposed",
        "is the expected array, transposed",
        "Check which axis is which.",
        (lambda actual, expected, _: (actual.T, expected)),
    )
    yield (
        "not_summed",
        "has not been added up into one number",
        "Check what the sum covers.",
        (lambda actual, expected, _: (actual.sum(), expected if expected.ndim == 0 else None)),
    )
    yield (
        "negated",
        "has the wrong sign throughout",
        "Check each minus sign and subtraction.",
        (lambda actual, expected, _: (-actual, expected)),
    )
    yield (
        "complement",
        "is 1 minus the expected value",
        "Check each sign.",
        (lambda actual, expected, _: (1 - actual, expected)),
    )
    for step, word in ((1, "high"), (-1, "low")):
        yield (
            "off_by_one",
            f"is too {word} by exactly 1",
            "Remember that Python counts from 0.",
            (
                lambda actual, expected, _, step=step: (actual - step, expected)  # type: ignore[misc]
            ),
        )
    for description, size in [("2", lambda _: 2), *_list_sizes(samples[0][2])]:
        yield (
            "factor",
            f"is too large by a factor of {description}",
            _FACTOR_NEXT_STEP,
            (
                lambda actual, expected, inputs, size=size: (actual / size(inputs), expected)  # type: ignore[misc]
            ),
        )
        yield (
            "factor",
            f"is too small by a factor of {description}",
            _FACTOR_NEXT_STEP,
            (
                lambda actual, expected, inputs, size=size: (actual * size(inputs), expected)  # type: ignore[misc]
            ),
        )
    yield (
        "zeros",
        "is nothing but zeros",
        "Check that what you compute is what is returned, and each array's dtype.",
        (lambda actual, expected, _: (actual, 0 * expected)),
    )
    yield (
        "truncated",
        "has lost everything after the decimal point",
        "Check each array's dtype.",
        (lambda actual, expected, _: (actual, np.trunc(expected))),
    )
    first_actual, first_expected, _ = samples[0]
    if first_actual.shape == first_expected.shape and first_expected.size:
        largest = np.argmax(abs(first_expected * 1.0))
        ratio = first_actual.flat[largest] / (first_expected.flat[largest] or 1)
        if ratio and np.isfinite(ratio):
            yield (
                "factor",
                f"is {format_number(ratio, 4)} times the expected value",
                _FACTOR_NEXT_STEP,
                (lambda actual, expected, _: (actual / ratio, expected)),
            )


def _holds_for_sample(part: Part, relation: Relation, sample: Sample) -> bool:
    try:
        with np.errstate(all="ignore"):
            left, right = relation(sample[0] * 1.0, sample[1] * 1.0, sample[2])
    except (LookupError, AttributeError, TypeError):  # cases need not have the same arguments
        return False
    return not any(
        output.mismatch_kind for output in compare_outputs(left, right, (), part.tolerance)
    )


def _describe_wrong_entries(outputs: list[OutputComparison]) -> str:
    """Describe the wrong entries of `outputs`, if they are the same in every case."""
    if any(output.mismatch_mask is None or output.mismatch_mask.ndim == 0 for output in outputs):
        return ""
    masks = [
        np.squeeze(output.mismatch_mask) for output in outputs if output.mismatch_mask is not None
    ]
    if not all(mask.ndim for mask in masks):
        return ""
    unit = "entry" if masks[0].ndim == 1 else "column"
    for word, index in (("first", 0), ("last", -1)):
        if not any(np.delete(mask, index, axis=-1).any() for mask in masks):
            return f"is wrong only in its {word} {unit}"
    if all(mask[..., 1:].all() and not mask[..., 0].any() for mask in masks):
        return f"is right only in its first {unit}"
    return ""


def _find_zero_argument(case_results: list[CaseResult], result: str | None) -> Diagnostic | None:
    is_right = [
        not any(output.belongs_to(result) for output in case_result.wrong_outputs)
        for case_result in case_results
    ]
    for name in case_results[0].case.inputs if any(is_right) else ():
        values = [case_result.case.inputs.get(name) for case_result in case_results]
        if is_right == [isinstance(value, int | float) and value == 0 for value in values]:
            text = f"{result or 'The result'} is right when {name} is 0, and only then."
            step = f"Compare the term that has {name} in it with the handout."
            return Diagnostic(ZERO_ARGUMENT, text, step, f"is right only when {name} is 0")
    return None


def _is_close(output: OutputComparison) -> bool:
    max_error = (
        abs(output.actual * 1.0 - output.expected).max()
        if output.mismatch_kind == "values"
        else np.inf
    )
    return bool(max_error < _MAX_CLOSE_RELATIVE_ERROR * abs(output.expected * 1.0).max())


def _find_relation(part: Part, name: str, case_results: list[CaseResult]) -> Diagnostic | None:
    pairs = [
        (output, case_result.case.inputs)
        for case_result in case_results
        for output in case_result.outputs
        if output.name == name
    ]
    if len(pairs) < len(case_results) or not all(
        isinstance(output.actual, np.ndarray) and isinstance(output.expected, np.ndarray)
        for output, _ in pairs
    ):
        return None
    subject = "the result" if name == "result" else name
    samples = [(output.actual, output.expected, inputs) for output, inputs in pairs]
    for kind, description, step, relation in _list_relations(samples):
        if all(_holds_for_sample(part, relation, sample) for sample in samples):
            return Diagnostic(
                _create_kind(kind),
                f"In every case, {subject} {description}.",
                step,
                f"{subject} {description}",
            )
    wrong = [output for output, _ in pairs if output.mismatch_kind]
    if all(_is_close(output) for output in wrong):
        text = f"In every case, {subject} is within 0.1% of the answer. That is not close enough."
        step = "Look for rounding, a shortened constant, or a small number that you add for safety."
        return Diagnostic(_create_kind("close"), text, step, f"{subject} is slightly off")
    if len(wrong) > 1 and (description := _describe_wrong_entries(wrong)):
        step = "Work out what the formula does differently there."
        return Diagnostic(
            _create_kind("some_entries"),
            f"In every failing case, {subject} {description}.",
            step,
            f"{subject} {description}",
        )
    return None


def _are_swapped(part: Part, case_results: list[CaseResult]) -> bool:
    return len(part.returns) == 2 and all(
        isinstance(value := case_result.outcome.value, list | tuple)
        and not any(
            output.mismatch_kind
            for output in compare_outputs(
                value[::-1], case_result.case.expected.value, part.returns, part.tolerance, False
            )
        )
        for case_result in case_results
    )


def _find_relations(
    part: Part, case_results: list[CaseResult], result: str | None
) -> list[Diagnostic]:
    case_results = [
        case_result for case_result in case_results if not case_result.case.expected.raises
    ]
    if len(case_results) < 2 or not all(case_result.outputs for case_result in case_results):
        return []
    if _are_swapped(part, case_results):
        step = f"Return them in this order: {', '.join(part.returns)}."
        return [
            Diagnostic(
                _create_kind("swapped"),
                "Both values are right, but swapped.",
                step,
                "swaps its results",
            )
        ]
    wrong = dict.fromkeys(
        output.name
        for case_result in case_results
        for output in case_result.wrong_outputs
        if output.belongs_to(result)
    )
    diagnostics = [_find_relation(part, name, case_results) for name in wrong] + [
        _find_zero_argument(case_results, result)
    ]
    return [diagnostic for diagnostic in diagnostics if diagnostic]


class OutputRelationDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        is_explained = any(earlier.kind == KNOWN_MISTAKE for earlier in context.diagnostics)
        if context.check.group == "values" and not is_explained:
            yield from _find_relations(
                context.run.part, context.value_results, context.check.output
            )
