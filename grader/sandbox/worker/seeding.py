"""Seeds every source of random numbers, so that a submission gets the same score every time."""

import itertools
import random
import sys
from typing import Any

import numpy as np
import numpy.random

_seed_random = random.Random.seed


def seed_generators(seed: int = 0) -> None:
    """Seed the global generators, and derive from `seed` those that are created without one."""
    seeds = itertools.count(seed * 2**32)

    def seed_random(self: random.Random, a: Any = None, version: int = 2) -> None:
        _seed_random(self, f"unseeded {next(seeds)}" if a is None else a, version)

    random.Random.seed = seed_random  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed
    random.seed(seed)
    np.random.seed(seed)
    # SeedSequence takes its entropy from here: default_rng(), RandomState(), PCG64(), seed(None).
    vars(np.random.bit_generator)["randbits"] = lambda _: next(seeds)
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(seed)
