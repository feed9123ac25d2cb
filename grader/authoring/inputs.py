"""Generates one call's inputs, from a recipe and from the forms in the YAML."""

import inspect
import itertools
from collections.abc import Collection, Iterator
from typing import Any

import numpy as np

from grader.authoring.literals import parse_function, parse_literal
from grader.authoring.reference import CASES_SOURCE, Reference
from grader.authoring.sizes import evaluate_size, find_size_names
from grader.authoring.spec import Sizes
from grader.authoring.yaml_reader import Keys
from grader.values.codec import decode_any, encode, restore_objects

Inputs = dict[str, Any]
DEFAULT_SIZE_RANGE = (2, 7)
DEFAULT_VALUE_RANGE = (-3, 3)
_FORM_KEYS = ("shape", "between", "whole", "value", "function", "generator")


class InputGenerator:
    """A recipe, the YAML's `inputs` that override its values, and the ranges of their sizes."""

    def __init__(
        self,
        reference: Reference,
        recipe: tuple[str, Keys] | None,
        inputs: dict[str, tuple[Any, Keys]],
        sizes: Sizes,
        *,
        templates: Inputs,
        size_inputs: Collection[str] = (),
        ignored_names: Collection[str] = (),
    ) -> None:
        """`templates` give literals their types. The text of `size_inputs` is always a size.

        `ignored_names` are the recipe's values that are meant for another check.
        """
        self.reference, self.inputs = reference, inputs
        self.templates, self.ignored_names = templates, ignored_names
        self.recipe = reference.get_function(CASES_SOURCE, *recipe) if recipe else None
        self.recipe_sizes: list[str] = []
        if self.recipe:
            parameters = list(inspect.signature(self.recipe).parameters.values())[1:]
            self.recipe_sizes = [
                p.name for p in parameters if p.default is p.empty or p.name in sizes
            ]
        names = [name for form, _ in inputs.values() for name in _find_form_sizes(form, sizes)]
        for name, (form, _) in inputs.items():
            names += find_size_names(form) if form == name or name in size_inputs else ()
        # An input that is a fixed integer is also the size of that name.
        sizes = {k: form for k, (form, _) in inputs.items() if type(form) is int} | sizes
        ranges = {
            name: sizes.get(name, DEFAULT_SIZE_RANGE) for name in (*self.recipe_sizes, *names)
        }
        self.ranges = {k: (v, v) if isinstance(v, int) else sorted(v) for k, v in ranges.items()}

    def draw_sizes(
        self,
        rng: np.random.Generator,
        earlier: list[dict[str, int]],
        fixed: Sizes,
        candidate_count: int,
    ) -> dict[str, int]:
        """Of `candidate_count` draws, the sizes least like `earlier` ones and each other."""

        def score_similarity(sizes: dict[str, int]) -> int:
            gaps = [abs(a - b) for a, b in itertools.combinations(sizes.values(), 2)]
            repeats = [sum(sizes[k] == other[k] for k in sizes) for other in earlier]
            return 9 * sum(repeats[:1]) + 2 * sum(repeats) + 4 * gaps.count(0) + gaps.count(1)

        ranges = self.ranges | {k: (v, v) if isinstance(v, int) else v for k, v in fixed.items()}
        candidates = [
            {k: int(rng.integers(min(ranges[k]), max(ranges[k]) + 1)) for k in self.ranges}
            for _ in range(candidate_count)
        ]
        return min(candidates, key=score_similarity)

    def generate_inputs(self, rng: np.random.Generator, sizes: dict[str, int]) -> Inputs:
        inputs = self._call_recipe(rng, sizes)
        choices: dict[int, int] = {}  # by length: lists of functions of one length are paired
        for name, (form, keys) in self.inputs.items():
            template = restore_objects(inputs[name]) if name in inputs else self.templates.get(name)
            with self.reference.translate_errors(keys):
                if isinstance(form, dict) and "function" in form:
                    texts = self._get_function_texts(form, keys)
                    if len(texts) not in choices:
                        choices[len(texts)] = int(rng.choice(len(texts)))
                    inputs[name] = parse_function(texts[choices[len(texts)]])
                else:
                    inputs[name] = self._generate_value(rng, form, keys, sizes, template)
        return inputs

    def _call_recipe(self, rng: np.random.Generator, sizes: dict[str, int]) -> Inputs:
        if not self.recipe:
            return {}
        with self.reference.translate_errors():
            inputs = self.recipe(rng, **{name: sizes[name] for name in self.recipe_sizes})
        try:
            inputs = decode_any(encode({**inputs}))
        except (TypeError, OverflowError, ValueError) as error:
            message = (
                f"A recipe returns a dict of numbers, arrays, text and other data ({error}). "
                "Construct any other object in a driver."
            )
            raise self.reference.create_error(self.recipe, message) from None
        return {name: value for name, value in inputs.items() if name not in self.ignored_names}

    def _get_function_texts(self, form: dict[str, Any], keys: Keys) -> list[str]:
        self.reference.require_names(form, ["function"], keys, "a known key beside function")
        entries = form["function"] if isinstance(form["function"], list) else [form["function"]]
        if not entries or any(isinstance(entry, dict | list) for entry in entries):
            message = 'Quote each lambda, as in {function: ["lambda t, y: t - y"]}.'
            self.reference.document.fail(keys, message)
        return list(map(str, entries))

    def _generate_value(
        self, rng: np.random.Generator, form: Any, keys: Keys, sizes: dict[str, int], template: Any
    ) -> Any:
        if isinstance(form, list):
            form = {"shape": form}
        if not isinstance(form, dict):
            names = find_size_names(form)
            is_size = names and set(names) <= sizes.keys()
            return evaluate_size(form, sizes) if is_size else parse_literal(form, template)
        self.reference.require_names(form, _FORM_KEYS, keys, "a known key")
        if form.get("generator"):
            return np.random.default_rng(int(rng.integers(2**32)))
        if "value" in form:
            return parse_literal(form["value"], template)
        shape = [evaluate_size(dimension, sizes) for dimension in form.get("shape", [])]
        if not all(isinstance(dimension, int) for dimension in shape):
            message = (
                "A list here is a shape, with dimensions such as 3, n, n // 2 or h * (n + 1). "
                "Write fixed numbers as {value: [...]}, and anything else in a recipe."
            )
            self.reference.document.fail(keys, message)
        low, high = (evaluate_size(end, sizes) for end in form.get("between", DEFAULT_VALUE_RANGE))
        if low > high or (low == high and not form.get("whole")):
            self.reference.document.fail(keys, "between takes a low number, then a higher one.")
        if form.get("whole"):
            values = rng.integers(low, high + 1, shape)
        else:  # few enough digits to work on paper
            values = np.round(rng.uniform(low, high, shape), 2 - int(np.log10(high - low) // 1))
        return values if shape else values.item()


def _find_form_sizes(form: Any, declared: Collection[str]) -> Iterator[str]:
    """Any name in a shape or a range is a size. Text on its own needs a `declared` name."""
    if isinstance(form, dict):
        form = [item for key in ("shape", "between") for item in np.ravel(form.get(key, []))]
    for item in form if isinstance(form, list) else [form]:
        names = find_size_names(item)
        if isinstance(form, list) or any(name in declared for name in names):
            yield from names
