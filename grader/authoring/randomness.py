"""Runs the instructor's code under chosen seeds, and finds the centre of a random result."""

import itertools
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

import numpy as np

from grader.authoring.inputs import Inputs
from grader.values.types.array import to_array


@dataclass
class RandomnessUse:
    is_used: bool = False


def _get_global_state() -> object:
    torch = sys.modules.get("torch")
    state: Any = np.random.get_state()
    torch_state = torch.get_rng_state().numpy().tobytes() if torch else None
    return state[1].tobytes(), state[2], random.getstate(), torch_state


def _derive_seed(*sources: object) -> int:
    return random.Random(repr(sources)).getrandbits(32)


def _create_seeded_wrapper(
    function: Callable[..., Any], seed: int, varies_fixed_seeds: bool, use: RandomnessUse
) -> Callable[..., Any]:
    """`function` takes a seed, as `default_rng` does. Equal seeds still give equal streams."""
    call_indices, run_seed = itertools.count(), seed

    def call_with_seed(seed: Any = None) -> Any:
        use.is_used = True
        if seed is None:
            return function(_derive_seed(run_seed, "call", next(call_indices)))
        is_varied = varies_fixed_seeds and isinstance(seed, int | np.integer)
        return function(_derive_seed(run_seed, int(seed)) if is_varied else seed)

    return call_with_seed


@contextmanager
def seed_generators(seed: int, *, varies_fixed_seeds: bool = False) -> Iterator[RandomnessUse]:
    """In the block, `seed` determines the global generators and each unseeded `default_rng()`.

    With `varies_fixed_seeds`, it also alters the seeds that the code itself passes.
    """
    use = RandomnessUse()
    seeders: list[tuple[Any, str]] = [(np.random, "seed"), (random, "seed")]
    with ExitStack() as stack:
        stack.callback(np.random.set_state, np.random.get_state())
        stack.callback(random.setstate, random.getstate())
        if torch := sys.modules.get("torch"):
            stack.callback(torch.set_rng_state, torch.get_rng_state())
            torch.default_generator.manual_seed(seed)
        for module, name in seeders:
            getattr(module, name)(seed)
        state = _get_global_state()
        seeders += [(np.random, "default_rng"), *([(torch, "manual_seed")] if torch else [])]
        for module, name in seeders:
            wrapper = _create_seeded_wrapper(getattr(module, name), seed, varies_fixed_seeds, use)
            stack.enter_context(patch.object(module, name, wrapper))
        try:
            yield use
        finally:
            use.is_used |= _get_global_state() != state


def find_generator_names(inputs: Inputs) -> list[str]:
    return [name for name, value in inputs.items() if isinstance(value, np.random.Generator)]


def reseed_inputs(inputs: Inputs, seed: int) -> Inputs:
    """`inputs`, with each `Generator` replaced by one that `seed` determines."""
    names = find_generator_names(inputs)
    return inputs | {name: np.random.default_rng(_derive_seed(seed, name)) for name in names}


def compute_median(values: list[Any]) -> Any:
    """The entrywise median of `values`, with the structure of the first.

    Unlike a mean, it keeps integers, and a value on which most runs agree stays exact.
    """
    first = values[0]
    if isinstance(first, dict):
        return {key: compute_median([v[key] for v in values if key in v]) for key in first}
    if isinstance(first, list | tuple):
        columns = zip(*(value for value in values if len(value) == len(first)), strict=True)
        return type(first)(compute_median(list(column)) for column in columns)
    if (first_array := to_array(first)) is None:
        return first
    arrays = [a for a in map(to_array, values) if a is not None and a.shape == first_array.shape]
    median = np.sort(np.stack(arrays), axis=0)[len(arrays) // 2]
    if hasattr(first, "new_tensor"):
        return first.new_tensor(median)
    if hasattr(first, "iloc"):
        labelled = first.copy()
        labelled.iloc[:] = median
        return labelled
    if isinstance(first, np.ndarray):
        return np.asarray(median)
    return first if median.ndim else median.item()
