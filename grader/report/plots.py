"""The geometry of pictures: numbers in, SVG coordinates out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from grader.results import Curves

LEFT, RIGHT, TOP, BOTTOM = 52, 348, 10, 190  # the plot's frame, in a view of 360 by 232
SHADE_COUNT = 16
_MAX_MAGNITUDE = 1e300  # differences between larger values overflow


class Axis(NamedTuple):
    ticks: list[float]
    low: float
    high: float
    start: int
    end: int

    def get_position(self, value: float) -> float:
        fraction = (_clamp_value(value) - self.low) / (self.high - self.low)
        return round(self.start + fraction * (self.end - self.start), 1)

    def get_labels(self) -> list[tuple[float, str]]:
        return [(self.get_position(tick), f"{tick:g}") for tick in self.ticks]


class Plot(NamedTuple):
    x: Axis
    y: Axis
    actual: str  # SVG path data
    expected: str


def build_plot(curves: Curves) -> Plot:
    x = _build_axis(curves.x, LEFT, RIGHT)
    y = _build_axis((*curves.yours, *curves.expected), BOTTOM, TOP)

    def format_path(values: Sequence[float | None]) -> str:
        commands, is_continuous = [], False
        for x_value, y_value in zip(curves.x, values, strict=False):
            if y_value is not None:
                point = f"{x.get_position(x_value)} {y.get_position(y_value)}"
                commands.append(
                    f"L{point}" if is_continuous else f"M{point}h0"
                )  # h0 shows a lone point
            is_continuous = y_value is not None
        return "".join(commands)

    return Plot(x, y, format_path(curves.yours), format_path(curves.expected))


def _clamp_value(value: float) -> float:
    return max(-_MAX_MAGNITUDE, min(value, _MAX_MAGNITUDE))


def _build_axis(values: Sequence[float | None], start: int, end: int) -> Axis:
    """An axis that spans the values, with a few round ticks."""
    finite_values = [_clamp_value(value) for value in values if value is not None] or [0.0]
    low, high = min(finite_values), max(finite_values)
    if math.isclose(low, high, rel_tol=1e-4, abs_tol=1 / _MAX_MAGNITUDE):
        margin = max(1, abs(low) / 10)
        low, high = low - margin, high + margin
    margin = (high - low) / 40
    low, high = low - margin, high + margin
    min_step = (high - low) / 7
    power = 10.0 ** math.floor(math.log10(min_step))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= min_step)
    multiples = range(math.ceil(low / step), math.floor(high / step) + 1)
    return Axis([multiple * step for multiple in multiples], low, high, start, end)


class Tile(NamedTuple):
    width: int
    height: int
    signed: bool
    layers: list[tuple[str, float, str]]  # "positive" or "negative", opacity, SVG path data


def build_tile(pixels: Sequence[Sequence[float]]) -> Tile:
    """One path for each shade, which is far smaller than a square for each pixel."""
    paths: dict[int, list[str]] = {}
    for y, row in enumerate(pixels):
        for x, value in enumerate(row):
            if math.isfinite(value) and (shade := round(value * SHADE_COUNT)):
                paths.setdefault(shade, []).append(f"M{x} {y}h1v1h-1z")
    layers = [
        ("positive" if shade > 0 else "negative", abs(shade) / SHADE_COUNT, "".join(squares))
        for shade, squares in paths.items()
    ]
    is_signed = any(value < 0 for row in pixels for value in row)
    return Tile(max(map(len, pixels), default=0), len(pixels), is_signed, layers)
