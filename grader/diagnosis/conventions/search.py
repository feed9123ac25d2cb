"""Searches for the fewest transforms of inputs and outputs under which every value case passes."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from grader.diagnosis.conventions.outputs import OutputMatcher
from grader.diagnosis.conventions.transforms import (
    MATRIX,
    Transform,
    apply_transforms,
    list_label_transforms,
    list_orders,
    list_shape_transforms,
)
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.trace import was_aborted
from grader.sandbox.protocol import CallResult
from grader.sandbox.worker.invocation import invoke_part
from grader.scoring.orientation import build_arguments

_SEARCH_STEPS, _CALL_STEPS = 120_000, 60_000
_MAX_SHAPE_TRANSFORM_COUNT = 3


class ConventionSearch:
    def __init__(
        self,
        program: InstrumentedProgram,
        outcomes: dict[TestInput, CallResult],
        parameters: Sequence[str],
        literals: Sequence[int],
    ) -> None:
        """`outcomes` are those of the value cases, as the exercise calls them.

        `parameters` are the student's parameter names, and `literals` the integers in the code.
        """
        self.program, self.outcomes, self.part = program, outcomes, program.part
        self.parameters, self.literals = parameters, literals
        cases = [test.case for test in outcomes]
        self.matcher = OutputMatcher(self.part, cases, literals)
        self.input_values = {
            name: [case.inputs[name] for case in cases]
            for name in self.part.parameters
            if self.part.is_plain_function and all(name in case.inputs for case in cases)
        }

    def find_convention(self) -> list[Transform]:
        """The transforms that describe the convention; none if the search finds no convention."""
        budget = self.program.budget
        step_limit = budget.step_count + _SEARCH_STEPS
        label_transforms = [
            (transform,)
            for name, values in self.input_values.items()
            for transform in list_label_transforms(name, values, self.literals)
        ]
        for layout in self._list_layouts():
            for labels in [(), *label_transforms]:
                if budget.step_count > step_limit:
                    return []
                output_transforms, can_run = self._test_transforms((*layout, *labels))
                if output_transforms is not None:
                    transforms = (*layout, *labels, *output_transforms)
                    return [transform for transform in transforms if transform.description]
                if not can_run and not labels:
                    break  # no encoding of labels repairs a shape
        return []

    def _list_layouts(self) -> Iterator[tuple[Transform, ...]]:
        """Each argument order with each combination of shapes, the fewest transforms first."""
        positional = [name for name in self.input_values if name not in self.part.keywords]
        orders = [(order,) for order in list_orders(positional, self.parameters)]
        groups = [
            list(list_shape_transforms(name, values)) for name, values in self.input_values.items()
        ]
        groups = [*filter(None, groups), [MATRIX]] if any(groups) else []
        for count in range(_MAX_SHAPE_TRANSFORM_COUNT + 1):
            for chosen_groups in itertools.combinations(groups, count):
                for order, *shapes in itertools.product([(), *orders], *chosen_groups):
                    yield (*order, *shapes)

    def _test_transforms(
        self, transforms: Sequence[Transform]
    ) -> tuple[list[Transform] | None, bool]:
        """The output transforms that complete `transforms`, and whether the code could run."""
        values = []
        output_transforms = None
        for test, outcome in self.outcomes.items():
            if transforms:
                outcome = self._call_transformed(test, transforms)
            if outcome.status != "returned":
                return None, was_aborted(outcome)
            values.append(outcome.value)
            if (output_transforms := self.matcher.find_transforms(values)) is None:
                break
        return output_transforms, True

    def _call_transformed(self, test: TestInput, transforms: Sequence[Transform]) -> CallResult:
        program, function = self.program, self.program.get_original_function()

        def call_with_transforms(*arguments: Any, **keywords: Any) -> Any:
            inputs = dict(zip(self.part.parameters, arguments, strict=False)) | keywords
            inputs = apply_transforms(transforms, inputs)
            return invoke_part(function, build_arguments(self.part, inputs))

        program.on_call(test.case)
        encoded = program.encode_arguments(test)
        return program.call_function(call_with_transforms, encoded, _CALL_STEPS, detailed=False)
