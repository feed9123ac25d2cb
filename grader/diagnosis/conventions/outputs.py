"""Matches what a function returned with the expected results, up to output transforms."""

from collections.abc import Sequence
from typing import Any

from grader.assignment.records import Case, Part
from grader.diagnosis.conventions.transforms import Transform, list_output_transforms
from grader.text import format_list
from grader.values.comparison import compare_outputs

_IDENTITY = Transform("output", "")
_MAX_RESULT_COUNT = 6


class OutputMatcher:
    def __init__(self, part: Part, cases: Sequence[Case], literals: Sequence[int]) -> None:
        """`literals` are the integers in the student's code."""
        self.part, self.cases = part, cases
        self.names = part.returns or ("the result",)
        values = [case.expected.value for case in cases]
        columns = zip(*values, strict=True) if len(self.names) > 1 else [tuple(values)]
        self.expected = dict(zip(self.names, columns, strict=True))
        self.transforms = {
            name: [_IDENTITY, *list_output_transforms(name, column, cases[0].inputs, literals)]
            for name, column in self.expected.items()
        }

    def find_transforms(self, values: Sequence[Any]) -> list[Transform] | None:
        """The transforms under which `values`, returned for the first cases, are all right."""
        counts = {len(value) if isinstance(value, list) else 0 for value in values}
        readings = [[tuple(values)]]  # as one result, and as a tuple of several
        if len(counts) == 1 and 1 < min(counts) <= _MAX_RESULT_COUNT:
            readings.insert(len(self.names) == 1, list(zip(*values, strict=True)))
        matches = (self._match_results(results) for results in readings)
        return next((match for match in matches if match is not None), None)

    def _match_results(self, results: list[tuple[Any, ...]]) -> list[Transform] | None:
        positions: dict[str, int] = {}
        transforms = []
        for name in self.names:
            matches = (
                (index, transform)
                for transform in self.transforms[name]
                for index, actual in enumerate(results)
                if index not in positions.values() and self._is_match(name, transform, actual)
            )
            if match := next(matches, None):
                positions[name] = match[0]
                transforms += [match[1]] if match[1].description else []
        if len(positions) < min(len(self.names), len(results)):
            return None
        return [*self._describe_positions(positions, len(results)), *transforms]

    def _is_match(self, name: str, transform: Transform, values: Sequence[Any]) -> bool:
        for actual, expected, case in zip(values, self.expected[name], self.cases, strict=False):
            try:
                expected = transform.apply(expected, case.inputs)
            except (LookupError, TypeError):  # cases need not have the same types
                return False
            outputs = compare_outputs(actual, expected, (), self.part.tolerance, False)
            if any(output.mismatch_kind for output in outputs):
                return False
        return True

    def _describe_positions(self, positions: dict[str, int], count: int) -> list[Transform]:
        returned, kind_name = format_list(positions), "wrong_count"
        if missing := [name for name in self.names if name not in positions]:
            text = f"returns only {returned}, without {format_list(missing)}"
        elif count > len(positions):
            text = f"returns {count} values, but only {returned} should be returned"
        elif list(positions.values()) != sorted(positions.values()):
            order = ", ".join(sorted(positions, key=positions.__getitem__))
            text = f"returns its results swapped, as ({order}) and not ({', '.join(positions)})"
            kind_name = "swapped"
        else:
            return []
        return [Transform("results", text, kind_name=kind_name)]
