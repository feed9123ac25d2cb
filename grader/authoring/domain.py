"""Decides whether a case that the author did not write is fair to every valid method."""

import itertools
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from grader.assignment.course import JUDGES_FILE
from grader.assignment.records import Case, Check
from grader.authoring.case_generation import CaseGenerator, is_empty
from grader.authoring.inputs import InputGenerator, Inputs
from grader.authoring.invocation import Implementation, load_alternatives
from grader.authoring.profiling import BudgetExceeded, Profile, record_profile
from grader.errors import UsageError
from grader.sandbox.protocol import CallResult
from grader.scoring.case_result import evaluate_case
from grader.values.codec import encode
from grader.values.comparison import get_arrays

# Up to these exponents, an unshifted exp(z) and log(h + 1e-8) are within the default tolerance.
MAX_EXPONENT, MAX_EXPONENT_WITH_LOGARITHM = 15.0, 6.5
_PERTURBATION = 1e-9
_VALUES_CHECK = Check("", "values", 0)


class InputDomain:
    """The valid inputs of a part, inferred from its declared sizes and its ordinary cases."""

    def __init__(
        self,
        case_generator: CaseGenerator,
        input_generator: InputGenerator,
        ordinary_cases: list[Case],
    ) -> None:
        self.case_generator, self.input_generator, self.reference = (
            case_generator,
            input_generator,
            case_generator.reference,
        )
        self.ordinary_cases = ordinary_cases
        profiles = [self._profile_solution(case.inputs)[1] for case in ordinary_cases]
        self.factorises = any(profile.factorises for profile in profiles)
        self.ordinary_step_count = max(profile.step_count for profile in profiles)
        self._ordinary_exponent = max(profile.max_exponent for profile in profiles)
        self._class_counts = set.intersection(
            *(_find_class_counts(case.inputs) for case in ordinary_cases)
        )
        self._alternatives = [
            implementation
            for implementation in load_alternatives(self.reference, case_generator.part)
            # `verify` reports an alternative that is wrong on the ordinary cases.
            if all(self._passes_in_time(implementation, case) for case in ordinary_cases)
        ]
        self.size_order = self._find_size_order()

    def _find_size_order(self) -> list[tuple[str, str]]:
        """The pairs (smaller, larger) of sizes whose ranges declare an order that may matter."""
        ranges = self.input_generator.ranges
        # Sizes that differ from each other identify the axes and the counts of a recipe.
        rng = np.random.default_rng(0)
        samples = []
        for _ in range(3):
            sizes = self.input_generator.draw_sizes(rng, [], {}, 20)
            samples.append((sizes, self.input_generator.generate_inputs(rng, sizes)))

        def is_count(name: str) -> bool:
            return all(sizes[name] in _find_counts(inputs).values() for sizes, inputs in samples)

        def share_array(*names: str) -> bool:
            return all(
                any({sizes[name] for name in names} <= set(a.shape) for a in get_arrays(inputs))
                for sizes, inputs in samples
            )

        def matters(smaller: str, larger: str) -> bool:
            if is_count(smaller) or self.factorises:
                return True
            return not is_count(larger) and not share_array(smaller, larger)

        return [
            (smaller, larger)
            for smaller, larger in itertools.permutations(ranges, 2)
            if ranges[smaller][1] <= ranges[larger][0] and ranges[larger][0] < ranges[larger][1]
            if matters(smaller, larger)
        ]

    def keeps_size_order(self, fixed_sizes: dict[str, int]) -> bool:
        """Whether every draw with `fixed_sizes` keeps the order that the ranges declare."""
        declared = self.input_generator.ranges
        ranges = declared | {name: (size, size) for name, size in fixed_sizes.items()}
        return all(
            ranges[larger][0] - ranges[smaller][1]
            >= min(1, declared[larger][0] - declared[smaller][1])
            for smaller, larger in self.size_order
        )

    def contains(self, case: Case) -> bool:
        """Whether `case` has one well-conditioned answer, which the alternatives also give."""
        if is_empty(case) or not all(np.isfinite(a).all() for a in get_arrays(case.expected.value)):
            return False
        if not self._class_counts <= _find_class_counts(case.inputs):
            return False
        value, profile = self._profile_solution(case.inputs)
        limit = MAX_EXPONENT_WITH_LOGARITHM if profile.takes_logarithm else MAX_EXPONENT
        return (
            value is not None
            and profile.max_exponent <= max(limit, self._ordinary_exponent)
            and not self._ignores_excess_count(case.inputs, value, profile)
            and all(
                self._passes(self.case_generator.solution, case, _perturb_inputs(case.inputs, sign))
                for sign in (1, -1)
            )
            and all(
                self._passes_in_time(implementation, case) for implementation in self._alternatives
            )
        )

    def _call(self, implementation: Implementation, inputs: Inputs, seed: int = 0) -> Any:
        """Its result on `inputs`, or None if `implementation` raises or exceeds the budget."""
        with suppress(UsageError, BudgetExceeded), self.reference.translate_errors():
            return implementation.compute_result(
                inputs, self.case_generator.driver_name, seed
            ).value
        return None

    def _profile_solution(self, inputs: Inputs) -> tuple[Any, Profile]:
        with record_profile(self.reference) as profile:
            return self._call(self.case_generator.solution, inputs), profile

    def _passes(self, implementation: Implementation, case: Case, inputs: Inputs) -> bool:
        """Whether `case` accepts the result of `implementation` on `inputs`."""
        call_result = CallResult(value=self._call(implementation, inputs))
        judges, judged_case = self.reference.read_text(JUDGES_FILE), Case(inputs, case.expected)
        return evaluate_case(
            self.case_generator.part, judges, _VALUES_CHECK, judged_case, (), call_result
        ).passed

    def _passes_in_time(self, alternative: Implementation, case: Case) -> bool:
        with record_profile(
            self.reference, max_cpu_seconds=self.case_generator.part.timeout_seconds
        ):
            return self._passes(alternative, case, case.inputs)

    def _ignores_excess_count(self, inputs: Inputs, value: Any, profile: Profile) -> bool:
        """Whether a count is more than an array can supply, as in `X[:K]` with K > len(X)."""
        lengths = [length for array in get_arrays(inputs) for length in array.shape]
        for name, count in _find_counts(inputs).items():
            if name not in self._varying_inputs or count <= max(1, min(lengths, default=count)):
                continue
            other_value, other_profile = self._profile_solution(inputs | {name: count - 1})
            if other_value is None or other_profile.step_count != profile.step_count:
                continue
            is_random = encode(self._call(self.case_generator.solution, inputs, 1)) != encode(value)
            summarise: Callable[[Any], object] = _get_shapes if is_random else encode
            if summarise(other_value) == summarise(value):
                return True
        return False

    @property
    def _varying_inputs(self) -> set[str]:
        """The parameters that the YAML does not set to a constant."""
        forms = self.input_generator.inputs
        constants = {name for name, (form, _) in forms.items() if isinstance(form, int)}
        return set(self.case_generator.parameters) - constants


def _get_shapes(value: Any) -> list[tuple[int, ...]]:
    return [array.shape for array in get_arrays(value)]


def _find_counts(inputs: Inputs) -> dict[str, int]:
    return {name: value for name, value in inputs.items() if type(value) is int}


def _find_class_counts(inputs: Inputs) -> set[tuple[str, str]]:
    """The pairs (count, labels) of `inputs` in which each of `count` classes has an example."""
    return {
        (count_name, name)
        for count_name, count in _find_counts(inputs).items()
        for name, value in inputs.items()
        if isinstance(value, np.ndarray) and value.dtype.kind == "i"
        if len(np.unique(value)) == count
    }


def _perturb_inputs(inputs: Inputs, sign: int) -> Inputs:
    """`inputs` with rounding noise. Arrays of whole numbers may be labels, and stay exact."""
    rng = np.random.default_rng(0)
    return inputs | {
        name: value + sign * _PERTURBATION * rng.normal(size=value.shape) * (value + (value == 0))
        for name, value in inputs.items()
        if isinstance(value, np.ndarray) and value.dtype.kind == "f" and (value % 1).any()
    }
