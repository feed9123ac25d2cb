"""Computes the data of a declared visualisation. The report renders it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from grader.assignment.records import Panel, PicturePlan
from grader.results import Curves, Figure, Images
from grader.sandbox.worker.namespace import Function

_MAX_POINT_COUNT, _MAX_TILE_COUNT, _MAX_TILE_SIDE = 200, 24, 32


def evaluate_plan(
    plan: PicturePlan, data: dict[str, Any], functions: Mapping[str, Function]
) -> dict[str, Any]:
    names = {"np": np, **data, **functions}
    for name, expression in plan.run.items():
        names[name] = eval(expression, names)
    return names


def _compute_curve(panel: Panel, names: dict[str, Any], expected: Any) -> Curves:
    actual = np.ravel(np.asarray(eval(str(panel.curve), names), float))
    x = np.ravel(eval(panel.x, names)) if panel.x else np.arange(actual.size)
    if x.size != actual.size or x.size < 2:
        raise ValueError("a curve needs one value for each x")
    indices = np.unique(np.linspace(0, x.size - 1, _MAX_POINT_COUNT).round().astype(int))
    points = tuple(float(f"{y:.6g}") if np.isfinite(y) else None for y in actual[indices])
    expected_points = tuple(expected) if expected and len(expected) == len(points) else ()
    return Curves(
        panel.label, panel.x_label, tuple(map(float, x[indices])), points, expected_points
    )


def _compute_images(panel: Panel, names: dict[str, Any]) -> Images:
    tiles = np.nan_to_num(np.asarray(eval(str(panel.images), names), float))[:_MAX_TILE_COUNT]
    if tiles.ndim != 3 or max(tiles.shape[1:]) > _MAX_TILE_SIDE:
        raise ValueError(
            f"images have the shape (count, rows, columns), up to {_MAX_TILE_SIDE} a side"
        )
    peaks = abs(tiles).max(axis=(1, 2), keepdims=True, initial=1e-300)
    scaled = tuple(tuple(map(tuple, tile)) for tile in np.round(tiles / peaks, 2).tolist())
    captions = list(eval(panel.captions, names))[: len(tiles)] if panel.captions else []
    return Images(panel.label, scaled, tuple(str(caption)[:30] for caption in captions))


def compute_panel(panel: Panel, names: dict[str, Any], expected: Any) -> Figure | Curves | Images:
    if panel.percent:
        return Figure(panel.label, f"{float(eval(panel.percent, names)):.1%}")
    return _compute_curve(panel, names, expected) if panel.curve else _compute_images(panel, names)
