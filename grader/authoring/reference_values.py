"""Records the values that correct solutions pass through on a few small public cases.

They ship as a sorted set of arrays, with no names and no order of execution. Values that do not
vary with the inputs are omitted, since they are literals of the solution.
"""

import ast
from collections.abc import Iterator

import numpy as np

from grader.assignment.records import Case, Part
from grader.diagnosis.divergence.reference_values import rank_case
from grader.instrumentation.dependence import Evaluation, ObservedProgram
from grader.instrumentation.program import InstrumentedProgram, TestInput, count_input_entries
from grader.values.base import Array
from grader.values.comparison import get_arrays

_MAX_STEPS = 60_000
_MAX_INPUT_ENTRIES = 400
_MAX_ARRAY_ENTRIES = 250
_MAX_CASE_ENTRIES, _MAX_PART_ENTRIES = 1200, 2000
_MIN_CASE_COUNT, _MAX_CASE_COUNT = 2, 4
_SIGNIFICANT_DIGITS = 9
ValueSet = dict[tuple[str, ...], Array]  # keyed by the entries, in any order


def _compute_key(array: Array) -> tuple[str, ...]:
    return tuple(f"{entry + 0.0:.{_SIGNIFICANT_DIGITS}g}" for entry in np.sort(array, axis=None))


def _select_tests(part: Part, cases: tuple[tuple[Case, ...], ...]) -> list[TestInput]:
    tests = {
        case: TestInput(index, case)
        for index, group in enumerate(cases)
        for case in group
        if part.checks[index].group == "values" and case.inputs
        if not (case.stress or case.expected.raises or case.expected.withheld)
        if count_input_entries(case) <= _MAX_INPUT_ENTRIES
    }
    return sorted(tests.values(), key=lambda test: rank_case(test.case))[:_MAX_CASE_COUNT]


def _combine_evaluations(evaluations: list[Evaluation]) -> Array | None:
    """Return the values of one expression as one array, with a leading axis if it is in a loop."""
    arrays = [item.array for item in evaluations if item.array is not None]
    last = evaluations[-1]
    if not arrays or last.is_transfer or isinstance(last.expression.node, ast.Constant):
        return None
    if last.is_write and not isinstance(getattr(last.statement, "target", None), ast.Name):
        return arrays[-1]  # earlier states are only partly filled
    is_stackable = len({array.shape for array in arrays}) == 1
    if not is_stackable or len(arrays) * arrays[0].size > _MAX_ARRAY_ENTRIES:
        return arrays[0]
    stacked = np.stack(arrays)
    return arrays[0] if (stacked == arrays[0]).all() else stacked


def _record_values(programs: list[ObservedProgram], test: TestInput) -> ValueSet:
    def iterate_arrays() -> Iterator[Array | None]:
        for program in programs:
            trace = program.trace_test(test, _MAX_STEPS, {})
            yield from map(_combine_evaluations, trace.by_expression.values())

    values: ValueSet = {}
    for array in iterate_arrays():
        if array is not None and array.size <= _MAX_ARRAY_ENTRIES and np.isfinite(array).all():
            # Labels and masks with the same entries differ only in their order.
            is_discrete = np.array_equal(array, np.round(array * 1.0))
            order = tuple(map(str, array.ravel() * 1.0)) if is_discrete else ()
            values.setdefault(_compute_key(array) + order, array)
    return values


def add_reference_values(
    solutions: list[InstrumentedProgram], part: Part, cases: tuple[tuple[Case, ...], ...]
) -> None:
    """Fill in `reference_values` for some of `cases`, the public cases of `part`."""
    tests = _select_tests(part, cases)
    if len(tests) < _MIN_CASE_COUNT:
        return  # one case cannot tell the literals from the rest
    programs = [ObservedProgram(solution) for solution in solutions]
    value_sets = [_record_values(programs, test) for test in tests]
    literals = set(value_sets[0]).intersection(*value_sets)
    part_entry_count = 0
    for index, (test, values) in enumerate(zip(tests, value_sets, strict=True)):
        known = get_arrays([test.case.inputs, test.case.expected.value])
        omitted = literals | set(map(_compute_key, known))
        keys = sorted(values.keys() - omitted, key=lambda key: (values[key].size, key))
        entry_counts = np.cumsum([values[key].size for key in keys])
        arrays = [
            values[key] for key in keys[: np.count_nonzero(entry_counts <= _MAX_CASE_ENTRIES)]
        ]
        part_entry_count += sum(array.size for array in arrays)
        if index >= _MIN_CASE_COUNT and part_entry_count > _MAX_PART_ENTRIES:
            return
        test.case.reference_values[:] = arrays
