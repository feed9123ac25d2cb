"""An orientation names the vectors of a part that are passed as columns. Others are rank-1."""

import itertools
from typing import Any

import numpy as np
from msgspec import Raw

from grader.assignment.records import Case, Part
from grader.sandbox.protocol import Arguments
from grader.values.codec import encode

Orientation = tuple[str, ...]


def list_orientations(vectors: tuple[str, ...]) -> list[Orientation]:
    """Every subset of `vectors`, starting with the empty one."""
    sizes = range(len(vectors) + 1)
    return [orientation for size in sizes for orientation in itertools.combinations(vectors, size)]


def apply_orientation(inputs: dict[str, Any], orientation: Orientation) -> dict[str, Any]:
    return {
        name: value[:, None] if name in orientation and np.ndim(value) == 1 else value
        for name, value in inputs.items()
    }


def build_arguments(part: Part, inputs: dict[str, Any], driver: str | None = None) -> Arguments:
    """By name for `driver`. Otherwise by position where possible: students rename parameters."""
    if driver:
        return Arguments({}, inputs, driver)
    positional = itertools.takewhile(
        lambda name: name in inputs and name not in part.keywords, part.parameters
    )
    by_position = {name: inputs[name] for name in positional}
    return Arguments(by_position, {k: v for k, v in inputs.items() if k not in by_position})


def encode_case_arguments(part: Part, case: Case, orientation: Orientation) -> bytes:
    """Cached on `case`, because every submission makes the same calls."""
    cache: dict[Orientation, bytes] = vars(case).setdefault("calls", {})
    if orientation not in cache:
        cache[orientation] = encode(
            build_arguments(part, apply_orientation(case.inputs, orientation), case.driver)
        )
    return cache[orientation]


def encode_arguments(part: Part, inputs: dict[str, Any], driver: str | None = None) -> Raw:
    return Raw(encode(build_arguments(part, inputs, driver)))
