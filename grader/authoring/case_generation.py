"""Generates a part's cases, and computes their expected results with the solution."""

import ast
import hashlib
import inspect
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from grader.assignment.course import SOLUTION_FILE
from grader.assignment.records import Case, ExpectedResult, Part
from grader.authoring.drivers import Driver
from grader.authoring.inputs import InputGenerator, Inputs
from grader.authoring.invocation import Implementation
from grader.authoring.literals import PLAIN_DATA, parse_literal
from grader.authoring.randomness import compute_median
from grader.authoring.reference import Reference
from grader.authoring.sizes import find_size_names
from grader.authoring.spec import CheckSpec, Sizes, StressCaseSpec
from grader.authoring.yaml_reader import Keys
from grader.errors import UsageError
from grader.values.codec import decode_any, encode, restore_objects
from grader.values.comparison import compare_outputs, get_arrays, get_leaves
from grader.values.tolerance import Tolerance
from grader.values.types.array import to_array
from grader.values.types.unsupported import UnsupportedValue

Reshape = Callable[[Inputs, np.random.Generator], Inputs]
_MAX_DRAW_COUNT = 12
_PROBE_RUN_COUNT, _MEDIAN_RUN_COUNT = 3, 25  # a median of 25 runs has a quarter of one run's noise
_ANNOTATED_TYPES = {"list": list, "tuple": tuple, "set": set}


class GeneratedCases(NamedTuple):
    public: list[Case]
    hidden: list[Case]


def is_empty(case: Case) -> bool:
    """Correct solutions seldom agree on such a case, unless the handout speaks of it."""
    return any(array.size == 0 for array in get_arrays(case.expected.value))


def _contains_nan(value: Any) -> bool:
    return any(np.isnan(array).any() for array in get_arrays(value))


class CaseGenerator:
    """Generates the cases of `part` that go through `driver`, or that call it directly."""

    def __init__(
        self, reference: Reference, part: Part, seed: str, driver: Driver | None = None
    ) -> None:
        self.reference, self.part, self.seed, self.driver = reference, part, seed, driver
        self.driver_name = driver.name if driver else None
        self.spec = reference.spec.parts[part.name]
        self.keys: Keys = ("parts", part.name)
        self.solution = Implementation(reference, part, reference.get_globals(SOLUTION_FILE))
        self.parameters: Mapping[str, inspect.Parameter] = {}
        if driver:
            self.parameters = driver.parameters
        elif part.kind == "function":
            function = reference.get_globals(SOLUTION_FILE)[part.name]
            self.parameters = inspect.signature(function).parameters
        self.callee_name = self.driver_name or part.name
        self.foreign_parameters: Collection[str] = ()  # those that only other checks take
        # What the cases so far have shown of the solution:
        self.is_noisy = self.changes_inputs = False

    def create_error(self, message: str) -> UsageError:
        """An error at the driver, or else at the part's definition."""
        if self.driver:
            return self.reference.create_error(self.driver.function, message)
        line = self.reference.definitions[self.part.name].lineno
        return self.reference.create_line_error(SOLUTION_FILE, line, message)

    @cached_property
    def _templates(self) -> Inputs:
        """An empty collection for each parameter that is annotated as a list, tuple or set."""
        return {
            name: _ANNOTATED_TYPES[match[1].lower()]()
            for name, parameter in self.parameters.items()
            if (
                match := re.match(
                    r"(?i)(?:<class '|typing\.)?(list|tuple|set)\b", str(parameter.annotation)
                )
            )
        }

    def withholds_results(self, inputs: Inputs) -> bool:
        """Whether the result for `inputs` is the part's whole answer, so that it is kept secret."""
        is_constant = self.part.kind == "function" and not (inputs or self.part.parameters)
        is_answer = self.part.kind == "variable" or (is_constant and not self.spec.random)
        return is_answer and not self.spec.public_answer

    def create_check_generator(self, index: int) -> InputGenerator | None:
        """None if the check has only its examples."""
        check, check_keys = self.spec.checks[index], (*self.keys, "checks", index)
        inherits = not check.raises and (self.spec.recipe or self.spec.inputs or not check.examples)
        if check.examples_only or not (check.recipe or check.inputs or inherits):
            return None
        return self.create_input_generator(check, check_keys)

    def create_input_generator(
        self, check: CheckSpec | StressCaseSpec, check_keys: Keys
    ) -> InputGenerator:
        """The part's recipe, inputs and sizes, overridden by those of `check` at `check_keys`."""
        recipe = (self.spec.recipe, (*self.keys, "recipe")) if self.spec.recipe else None
        inputs: dict[str, tuple[Any, Keys]] = {
            name: (form, (*self.keys, "inputs", name))
            for name, form in self.spec.inputs.items()
            if name not in self.foreign_parameters
        }
        if check.recipe:
            recipe = (check.recipe, (*check_keys, "recipe"))
            replaced = self._list_recipe_inputs(recipe, check) if inputs else ()
            inputs = {name: value for name, value in inputs.items() if name not in replaced}
        inputs |= {k: (v, (*check_keys, "inputs", k)) for k, v in check.inputs.items()}
        if (
            not recipe
            and not inputs
            and any(p.default is p.empty for p in self.parameters.values())
        ):
            message = f"{self.callee_name} needs inputs or a recipe, or a check with examples."
            self.reference.document.fail(check_keys, message)
        for name, (_, keys) in inputs.items():
            self._require_parameters([name], keys[:-1])

        def create_generator(size_inputs: Collection[str]) -> InputGenerator:
            return InputGenerator(
                self.reference,
                recipe,
                inputs,
                self.spec.sizes | check.sizes,
                templates=self._templates,
                size_inputs=size_inputs,
                ignored_names=self.foreign_parameters,
            )

        # In `steps: k`, k is a size that no shape uses if the solution cannot take it as text.
        default = create_generator(())
        texts = [
            name
            for name, (form, _) in inputs.items()
            if set(find_size_names(form)) - default.ranges.keys() and not form.startswith("(")
        ]
        if texts and not getattr(check, "raises", None) and self._rejects_type(default):
            subsets = [*([name] for name in texts), *({*texts} - {name} for name in texts), texts]
            candidates = map(create_generator, subsets)
            return next((c for c in candidates if not self._rejects_type(c)), default)
        return default

    def _list_recipe_inputs(
        self, recipe: tuple[str, Keys], check: CheckSpec | StressCaseSpec
    ) -> Collection[str]:
        """The names that `recipe` returns for the sizes of `check`."""
        counts = {k: v for k, v in (self.spec.inputs | check.inputs).items() if type(v) is int}
        sizes = counts | self.spec.sizes | check.sizes
        generator = InputGenerator(self.reference, recipe, {}, sizes, templates={})
        rng = np.random.default_rng(0)
        return generator.generate_inputs(rng, generator.draw_sizes(rng, [], {}, 20)).keys()

    def _rejects_type(self, input_generator: InputGenerator) -> bool:
        rng = np.random.default_rng(0)
        inputs = self.generate_inputs(
            input_generator, rng, input_generator.draw_sizes(rng, [], {}, 20)
        )
        with suppress(UsageError), self.reference.translate_errors():
            try:
                self.solution.compute_result(inputs, self.driver_name)
            except (TypeError, IndexError):
                return True
        return False

    def _require_parameters(self, names: Collection[str], keys: Keys) -> None:
        description = f"a parameter of {self.callee_name}"
        self.reference.require_names(names, self.parameters, keys, description)

    def create_case(
        self, inputs: Inputs, keys: Keys, title: str, raises: str | None = None
    ) -> Case:
        """The case for `inputs`, from one run of the solution."""
        self._require_parameters(inputs, keys)
        for name, parameter in self.parameters.items():
            if name not in inputs and parameter.default is parameter.empty:
                self.reference.document.fail(keys, f"{self.callee_name} gets no value for {name}.")
        inputs = {name: inputs[name] for name in self.parameters if name in inputs}
        texts = (f", where {k} is the text {v!r}" for k, v in inputs.items() if isinstance(v, str))
        context = f'in the check "{title}" of {self.part.name}{"".join(texts)}'
        with self.reference.translate_errors(keys, context):
            try:
                result = self.solution.compute_result(inputs, self.driver_name)
            except Exception as error:
                if raises not in [kind.__name__ for kind in type(error).__mro__]:
                    raise
                return Case(inputs, ExpectedResult(raises=raises), driver=self.driver_name)
        if problem := self._describe_invalid_result(result, inputs, raises):
            raise self.create_error(f'{self.callee_name} {problem}, in the check "{title}".')
        self.changes_inputs |= bool(result.changed)
        return Case(inputs, replace(result, changed=()), driver=self.driver_name)

    def _describe_invalid_result(
        self, result: ExpectedResult, inputs: Inputs, raises: str | None
    ) -> str:
        value, names = result.value, self.part.returns
        verb = "is" if self.part.kind == "variable" and not self.driver else "returns"
        if raises:
            return f"does not raise {raises}"
        if value is None:
            return f"{verb} None (a driver returns what is to be compared)"
        if len(names) > 1 and not (isinstance(value, list | tuple) and len(value) == len(names)):
            return f"does not return {len(names)} values, as `returns` says"
        if result.changed and not (self.spec.may_change_inputs or self.driver):
            return f"changes {result.changed[0]} (copy it, or set may_change_inputs)"
        for leaf in get_leaves(value):
            if isinstance(leaf, UnsupportedValue):
                return (
                    f"{verb} {leaf.description}, which is not plain data (convert it in a driver)"
                )
        if _contains_nan(value) and not (self._expects_nan or _contains_nan(inputs)):
            return f"{verb} NaN (set allow_nan if that is intended)"
        return ""

    @cached_property
    def _expects_nan(self) -> bool:
        """NaN is usually an accident, unless the code names it or pandas marks gaps with it."""
        code = ast.unparse(self.reference.definitions[self.part.name])
        names_nan = re.search(r"(?i)\w\.nan\b|float\('nan'\)|[(,=] ?nan\b", code)
        return bool(self.spec.allow_nan or names_nan or "pandas" in self.reference.spec.packages)

    def denoise_case(self, case: Case, keys: Keys) -> Case:
        """`case` with the median result over many seeds, if the solution is random."""
        if case.expected.raises or self.spec.random is False:
            return case

        def compute_values(seeds: range) -> list[Any]:
            with self.reference.translate_errors(keys, "under another seed"):
                return [
                    self.solution.compute_result(case.inputs, case.driver, s).value for s in seeds
                ]

        if not (self.driver or self.spec.random or self.solution.randomness.is_used):
            return case
        first = case.expected.value
        values = [first, *compute_values(range(1, _PROBE_RUN_COUNT))]
        is_constant = all(self._is_close(value, first, Tolerance(1e-9, 1e-12)) for value in values)
        if self.part.judge or (is_constant and not self.spec.random):
            return case
        self.is_noisy = True
        values += compute_values(range(_PROBE_RUN_COUNT, _MEDIAN_RUN_COUNT))
        median = decode_any(encode(compute_median(restore_objects(values))))
        # A raw sample has no centre. `verify` reports it.
        has_centre = any(self._is_close(value, median, self.part.tolerance) for value in values)
        return replace(case, expected=ExpectedResult(median)) if has_centre else case

    def _is_close(self, actual: Any, expected: Any, tolerance: Tolerance) -> bool:
        outputs = compare_outputs(actual, expected, self.part.returns, tolerance)
        return not any(output.mismatch_kind for output in outputs)

    def parse_example(self, example: Inputs, keys: Keys, template: Inputs) -> Inputs:
        """`example` from the YAML at `keys`, with the types of the generated inputs `template`."""
        uses_numpy = "numpy" in ast.unparse(self.reference.tree)
        default = None if template or uses_numpy else PLAIN_DATA
        templates = self._templates | restore_objects(template)
        with self.reference.translate_errors(keys):
            return {k: parse_literal(v, templates.get(k, default)) for k, v in example.items()}

    def create_examples(self, index: int, template: Inputs) -> list[Case]:
        """The cases for the `examples` of the check at `index`."""
        check, cases = self.spec.checks[index], []
        for number, example in enumerate(check.examples):
            keys = (*self.keys, "checks", index, "examples", number)
            inputs = self.parse_example(example, keys, template)
            case = self.create_case(inputs, keys, check.title, check.raises)
            cases.append(self.denoise_case(case, keys))
        return cases

    def generate_cases(
        self,
        input_generator: InputGenerator,
        title: str,
        keys: Keys,
        hidden_count: int,
        *,
        public_count: int | None = None,
        raises: str | None = None,
        fixed: Sizes | None = None,
        reshape: Reshape | None = None,
    ) -> GeneratedCases:
        """Seeded by the check's `title`, so that editing one check changes no other."""
        public_count = (self.spec.draws or 1) if public_count is None else public_count
        cases: list[Case] = []
        sizes: list[dict[str, int]] = []
        for secret, count in (("", public_count), (self.seed, hidden_count)):
            rng = self.create_rng(title, secret)
            for _ in range(count):
                best: tuple[int, Case, dict[str, int]] | None = None
                failures: list[UsageError] = []
                for _ in range(_MAX_DRAW_COUNT):
                    # The most unlike sizes may be just those that have no answer, as with w > n.
                    is_stuck = len(failures) > 2 or (best and is_empty(best[1]))
                    drawn = input_generator.draw_sizes(
                        rng, sizes, fixed or {}, 2 if is_stuck else 20
                    )
                    inputs = self.generate_inputs(input_generator, rng, drawn)
                    try:
                        case = self.create_case(
                            reshape(inputs, rng) if reshape else inputs, keys, title, raises
                        )
                    except UsageError as error:
                        failures.append(error)  # such as a zero that it cannot divide by
                        if len(failures) > _MAX_DRAW_COUNT // 2 and not (best or reshape):
                            raise
                        continue
                    degeneracy = self._score_case_degeneracy(
                        case, cases, inputs if reshape else None, keys
                    )
                    if best is None or degeneracy < best[0]:
                        best = (degeneracy, case, drawn)
                    if not degeneracy or not inputs:
                        break
                if best is None:
                    raise failures[0]
                cases.append(self.denoise_case(best[1], keys))
                sizes.append(best[2])
        return GeneratedCases(cases[:public_count], cases[public_count:])

    def create_rng(self, title: str, secret: str = "") -> np.random.Generator:
        """The generator for the cases of `title`. Public cases have no `secret`."""
        name = "\0".join((self.reference.name, self.part.name, title, secret))
        return np.random.default_rng(list(hashlib.sha256(name.encode()).digest()))

    def generate_inputs(
        self, input_generator: InputGenerator, rng: np.random.Generator, sizes: dict[str, int]
    ) -> Inputs:
        """The inputs that `input_generator` returns for `sizes`, with each vector rank-1."""
        inputs = input_generator.generate_inputs(rng, sizes)
        columns = (name for name in self.spec.vectors if np.shape(inputs.get(name, 0))[1:] == (1,))
        return inputs | {name: np.ravel(inputs[name]) for name in columns}

    def _score_case_degeneracy(
        self, case: Case, earlier: list[Case], original: Inputs | None, keys: Keys
    ) -> int:
        """Reasons to draw again: a result that is empty or guessable, or depends on a tie."""
        if case.expected.raises:
            return 0
        if is_empty(case):
            return 4
        result = encode(case.expected.value)
        guessable = any(result == encode(other.expected.value) for other in earlier)
        guessable |= not any(array.any() for array in get_arrays(case.expected.value))
        return guessable + 2 * (original is not None and self._depends_on_tie(case, original, keys))

    def _depends_on_tie(self, case: Case, original: Inputs, keys: Keys) -> bool:
        rounded = [
            name
            for name, value in case.inputs.items()
            if (array := to_array(value)) is not None
            and array.dtype.kind == "i"
            and array.shape == np.shape(original[name])
            and not np.array_equal(value, original[name])
        ]
        rng = np.random.default_rng(0)
        noise = {name: 1e-9 * rng.normal(size=np.shape(case.inputs[name])) for name in rounded}
        for sign in (1, -1) if rounded and not self.part.judge else ():
            perturbed = case.inputs | {k: case.inputs[k] + sign * v for k, v in noise.items()}
            with self.reference.translate_errors(keys):
                value = self.solution.compute_result(perturbed, case.driver).value
            if not self._is_close(value, case.expected.value, self.part.tolerance):
                return True
        return False
