"""Calls one implementation of a part in this process, as a worker would call a submission's."""

from pathlib import Path
from typing import Any

from grader.assignment.course import DRIVERS_FILE, HIDDEN_DRIVERS_FILE
from grader.assignment.records import ExpectedResult, Part
from grader.authoring.inputs import Inputs
from grader.authoring.randomness import (
    RandomnessUse,
    find_generator_names,
    reseed_inputs,
    seed_generators,
)
from grader.authoring.reference import Reference
from grader.sandbox.worker.calling import decode_arguments, find_mutated_arguments
from grader.sandbox.worker.invocation import bind_part, invoke_part
from grader.scoring.orientation import encode_arguments
from grader.values.codec import decode_any, encode
from grader.values.sanitising import sanitise_value


class Implementation:
    """`part` as `module_globals` define it: the solution, an alternative or a known mistake."""

    def __init__(self, reference: Reference, part: Part, module_globals: dict[str, Any]) -> None:
        self.part, self.spec = part, reference.spec.parts[part.name]
        self.file_name = Path(module_globals["__file__"]).name
        self.randomness = RandomnessUse()  # of the latest call
        self._module_globals = module_globals
        self._drivers = reference.get_globals(HIDDEN_DRIVERS_FILE) | reference.get_globals(
            DRIVERS_FILE
        )

    def compute_result(self, inputs: Inputs, driver: str | None, seed: int = 0) -> ExpectedResult:
        """Call it on a copy of `inputs`. A `seed` other than 0 gives other random draws."""
        is_varied = seed != 0 and self.spec.random is not False
        is_reseeded = is_varied and bool(self.spec.random or driver)
        encoded = encode_arguments(
            self.part, reseed_inputs(inputs, seed) if is_reseeded else inputs, driver
        )
        arguments = decode_arguments(encoded)
        function = bind_part(self.part, self._module_globals, self._drivers)
        varies_fixed_seeds = is_varied and bool(self.spec.random)
        with seed_generators(seed, varies_fixed_seeds=varies_fixed_seeds) as self.randomness:
            value = sanitise_value(invoke_part(function, arguments), 2**30)
        generator_names = find_generator_names(inputs)
        self.randomness.is_used |= bool(generator_names)
        changed = find_mutated_arguments(arguments, encoded)
        return ExpectedResult(
            decode_any(encode(value)),
            changed=tuple(name for name in changed if name not in generator_names),
        )


def load_alternatives(reference: Reference, part: Part) -> list[Implementation]:
    """`part` in each alternative that can be imported and defines it."""
    return [
        Implementation(reference, part, vars(module))
        for module in reference.alternative_modules
        if part.name in vars(module)
    ]
