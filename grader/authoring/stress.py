"""Generates stress cases, which expose caps on sizes, guessed orientations and clipping."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import get_args

import numpy as np
from msgspec.structs import replace

from grader.assignment.records import Case
from grader.authoring.domain import InputDomain
from grader.authoring.inputs import DEFAULT_VALUE_RANGE, Inputs
from grader.authoring.profiling import BudgetExceeded, record_profile
from grader.authoring.spec import StressKind
from grader.errors import UsageError
from grader.values.comparison import get_arrays

Transform = Callable[[Inputs], None]  # modifies the arrays in place

# A size grows step by step, so that a solution of exponential cost is stopped while it is cheap.
_SIZE_STEPS = (9, 10, 11, 12, 16, 24, 40, 110, 1100)
_FIRST_STORED_SIZE = 12  # the small case that the diagnosis uses, and a trainer's largest
_MAX_ELEMENT_COUNT = 12_000  # of inputs and answer together
_MAX_SIZE_PRODUCT = 40_000  # the iterations of a solution with one loop for each size
_MAX_RESULT_MAGNITUDE = (
    1e6  # more suggests divergence, or a recursion that is exponential in a size
)
_MAX_STEP_COUNT = 50_000  # lines of the recipe and the solution, beyond twice an ordinary case's
_EXAMPLES_PER_CLASS = 8
_LARGE_SCALES = (1000, 100, 30, 10, 5, 4, 3, 2)
_SMALL_SCALES = (1, 1, 0.3, 0.1, 0.03)  # repeated draws, then smaller sums of many terms


class StressGenerator:
    """Varies the inputs of a part's most general check, within the part's `domain`."""

    def __init__(self, domain: InputDomain) -> None:
        self.domain, self.case_generator, self.input_generator = (
            domain,
            domain.case_generator,
            domain.input_generator,
        )
        self.rng = self.case_generator.create_rng("stress cases")
        self.free_sizes = [
            name for name, (low, high) in self.input_generator.ranges.items() if low < high
        ]
        # Only shapes in the YAML are altered: a recipe's arrays may have any structure.
        forms = {name: form for name, (form, _) in self.input_generator.inputs.items()}
        forms = {k: {"shape": v} if isinstance(v, list) else v for k, v in forms.items()}
        self.forms = {k: v for k, v in forms.items() if isinstance(v, dict) and v.get("shape")}
        self.unbounded_inputs = [
            name for name, form in self.forms.items() if not form.keys() & {"between", "whole"}
        ]

    def generate_cases(self) -> list[Case]:
        """The generated and the declared stress cases, smallest first."""
        generators = {
            "large_sizes": self._generate_large_sizes,
            "constant_column": self._generate_constant_columns,
            "large_values": self._generate_large_values,
        }
        case_generator = self.case_generator
        keys = (*case_generator.keys, "max_sizes")
        case_generator.reference.require_names(
            case_generator.spec.max_sizes,
            self.input_generator.ranges,
            keys,
            "a size that an input has",
        )
        cases = [case for kind in self._select_kinds() for case in generators[kind]()]
        cases += self._create_declared_cases()
        cases.sort(key=_count_elements)
        return [replace(case, stress=True) for case in cases]

    def _select_kinds(self) -> tuple[StressKind, ...]:
        generator = self.case_generator
        if generator.spec.stress is not None:
            return generator.spec.stress
        results = get_arrays(self.domain.ordinary_cases[0].expected.value)
        if generator.is_noisy or any(array.dtype == np.float32 for array in results):
            return ()  # the tolerance was chosen for the declared sizes
        # A driver may pass an array to any code, so its values stay as they are declared.
        return ("large_sizes",) if generator.driver else get_args(StressKind)

    def _create_declared_cases(self) -> Iterator[Case]:
        """The author's `stress_cases`, which are trusted to be fair."""
        case_generator = self.case_generator
        for index, spec in enumerate(case_generator.spec.stress_cases):
            keys, title = (*case_generator.keys, "stress_cases", index), f"stress case {index + 1}"
            if spec.example is not None:
                inputs = case_generator.parse_example(
                    spec.example, keys, self.domain.ordinary_cases[0].inputs
                )
            else:
                input_generator, rng = (
                    case_generator.create_input_generator(spec, keys),
                    case_generator.create_rng(title),
                )
                case_generator.reference.require_names(
                    spec.sizes, input_generator.ranges, (*keys, "sizes"), "a size that an input has"
                )
                inputs = case_generator.generate_inputs(
                    input_generator, rng, input_generator.draw_sizes(rng, [], {}, 20)
                )
            yield case_generator.denoise_case(case_generator.create_case(inputs, keys, title), keys)

    def _generate_large_sizes(self) -> Iterator[Case]:
        """One size is large and the others are small, so matrices come both tall and wide."""
        for name in self.free_sizes:
            default_limit = (
                _FIRST_STORED_SIZE if self.case_generator.part.minimises else _SIZE_STEPS[-1]
            )
            limit = self.case_generator.spec.max_sizes.get(name, default_limit)
            cases: dict[int, Case] = {}
            for size in sorted({min(step, limit) for step in _SIZE_STEPS}):
                if size > self.input_generator.ranges[name][1]:
                    if (case := self._grow_size(name, size)) is None:
                        break
                    cases[size] = case
            stored = [case for size, case in cases.items() if size >= _FIRST_STORED_SIZE]
            yield from dict.fromkeys(stored[:1] + list(cases.values())[-1:])

    def _grow_size(self, name: str, size: int) -> Case | None:
        """A case in which `name` is `size`. A count of classes may need more rows as well."""
        smallest = {key: low for key, (low, _) in self.input_generator.ranges.items()} | {
            name: size
        }
        others = [other for other in self.free_sizes if other != name]
        for larger_sizes in [{}, *({other: _EXAMPLES_PER_CLASS * size} for other in others)]:
            sizes = smallest | larger_sizes
            for smaller, larger in self.domain.size_order * len(sizes):
                sizes[larger] = max(sizes[larger], sizes[smaller] + 1)
            if not self._allows_sizes(sizes):
                continue
            # A draw that a timeout interrupts must not shift the draws after it.
            self.rng = self.case_generator.create_rng(f"stress cases of {sizes}")
            with suppress(BudgetExceeded):
                for transform in [None, *(partial(self._scale_down, s) for s in _SMALL_SCALES)]:
                    case = self._create_case(sizes, transform)
                    results = get_arrays(case.expected.value) if case else []
                    if case and all(
                        np.abs(a * 1.0).max() <= _MAX_RESULT_MAGNITUDE for a in results
                    ):
                        return case
        return None

    def _allows_sizes(self, sizes: dict[str, int]) -> bool:
        limits = self.case_generator.spec.max_sizes
        return math.prod(sizes.values()) <= _MAX_SIZE_PRODUCT and all(
            sizes.get(name, 0) <= limit for name, limit in limits.items()
        )

    def _generate_constant_columns(self) -> Iterator[Case]:
        # A constant column is collinear with an intercept, and factorisations then disagree.
        for name, form in self.forms.items() if not self.domain.factorises else ():
            if len(form["shape"]) == 2:
                yield from self._find_first_case([partial(self._fill_first_column, name)] * 6)

    def _generate_large_values(self) -> Iterator[Case]:
        if self.unbounded_inputs and not self.case_generator.part.minimises:
            transforms = [partial(self._scale_up, scale) for scale in _LARGE_SCALES]
            yield from self._find_first_case([t for t in transforms for _ in range(3)])

    def _find_first_case(self, transforms: Sequence[Transform]) -> Iterator[Case]:
        """The first fair case of ordinary sizes, trying each of `transforms` on a new draw."""
        self.rng = self.case_generator.create_rng("stress cases")
        for transform in transforms:
            sizes = self.input_generator.draw_sizes(self.rng, [], {}, 20)
            with suppress(BudgetExceeded):
                if case := self._create_case(sizes, transform):
                    yield case
                    return

    def _create_case(self, sizes: dict[str, int], transform: Transform | None) -> Case | None:
        """None if the case is outside the domain. Raises BudgetExceeded if it is too costly."""
        case_generator = self.case_generator
        max_step_count = _MAX_STEP_COUNT + 2 * self.domain.ordinary_step_count
        with suppress(UsageError, OverflowError):
            with record_profile(
                case_generator.reference, max_step_count, case_generator.part.timeout_seconds / 2
            ):
                inputs = case_generator.generate_inputs(self.input_generator, self.rng, sizes)
                if transform and all(np.size(inputs[name]) for name in self.forms):
                    transform(inputs)
                case = case_generator.create_case(inputs, case_generator.keys, "stress cases")
            if _count_elements(case) > _MAX_ELEMENT_COUNT:
                raise BudgetExceeded
            return case if self.domain.contains(case) else None
        return None

    def _scale_down(self, scale: float, inputs: Inputs) -> None:
        """Also separates equal entries, which a large array of two-digit numbers always has."""
        for name in (name for name, form in self.forms.items() if not form.get("whole")):
            array = inputs[name]
            array += (array.mean() - array) * self.rng.uniform(0, 1e-3, array.shape)
            array *= scale if name in self.unbounded_inputs else 1

    def _scale_up(self, scale: float, inputs: Inputs) -> None:
        """Both ends of the default range occur, so that clipping at either end shows."""
        for array in (inputs[name] for name in self.unbounded_inputs):
            array.put(self.rng.permutation(array.size)[:2], DEFAULT_VALUE_RANGE)
            array[...] = (array * scale).round(2)

    def _fill_first_column(self, name: str, inputs: Inputs) -> None:
        """With ones, which look like an intercept, unless 1 is outside the declared range."""
        matrix = inputs[name]
        if matrix.ndim == 2:
            allows_one = name in self.unbounded_inputs or matrix.min() <= 1 <= matrix.max()
            matrix[:, 0] = 1 if allows_one else matrix[0, 0]


def _count_elements(case: Case) -> int:
    return sum(array.size for array in get_arrays(case.inputs) + get_arrays(case.expected.value))
