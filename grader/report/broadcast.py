"""A broadcast as grids: the entries that an array has, and the copies that NumPy makes of them."""

from typing import NamedTuple

from markupsafe import Markup

from grader.results import Broadcast, Operand

CELL_PIXELS = 22
MAX_CELL_COUNT = 7  # along one axis; a longer one is drawn with a gap


class Grid(NamedTuple):
    name: str
    shape: Markup  # with the sizes that mismatch or are broadcast marked
    note: str
    svg: Markup


def build_grids(broadcast: Broadcast) -> list[Grid]:
    """Both operands, then the result if there is one."""
    left, right, result = broadcast.left, broadcast.right, broadcast.result
    if result is None:
        return [_build_mismatch_grid(left, right.shape), _build_mismatch_grid(right, left.shape)]
    result_grid = Grid(
        "result", _format_shape(result, []), "", _draw_grid(result, result, kind="result")
    )
    return [_build_broadcast_grid(left, result), _build_broadcast_grid(right, result), result_grid]


def _get_axis_size(shape: tuple[int, ...], axis: int) -> int:
    """Axes count from the right, as NumPy lines them up; a missing one has size 1."""
    return shape[axis] if -axis <= len(shape) else 1


def _build_broadcast_grid(operand: Operand, result: tuple[int, ...]) -> Grid:
    shape = operand.shape
    axes = [axis for axis in range(-len(result), 0) if _get_axis_size(shape, axis) != result[axis]]
    copies = " and ".join(f"to {_format_axis_size(result[axis], axis)}" for axis in axes)
    note = f"copied {copies}" if axes else "used as it is"
    return Grid(operand.name, _format_shape(shape, axes), note, _draw_grid(shape, result))


def _build_mismatch_grid(operand: Operand, other_shape: tuple[int, ...]) -> Grid:
    shape = operand.shape
    sizes = {
        axis: (shape[axis], _get_axis_size(other_shape, axis)) for axis in range(-len(shape), 0)
    }
    axes = [
        axis
        for axis, (size, other_size) in sizes.items()
        if size != other_size and 1 not in (size, other_size)
    ]
    note = " and ".join(
        f"{shape[axis]} entries" if len(shape) == 1 else _format_axis_size(shape[axis], axis)
        for axis in axes
    )
    matched_shape = [
        sizes[axis][1] if axis in axes else _get_axis_size(shape, axis) for axis in (-2, -1)
    ]
    return Grid(
        operand.name, _format_shape(shape, axes), note, _draw_grid(shape, shape, matched_shape)
    )


def _format_axis_size(size: int, axis: int) -> str:
    return f"{size} " + {-1: "columns", -2: "rows"}.get(axis, "layers")


def _format_shape(shape: tuple[int, ...], marked_axes: list[int]) -> Markup:
    sizes = [
        Markup("<mark>{}</mark>" if axis in marked_axes else "{}").format(size)
        for axis, size in enumerate(shape, -len(shape))
    ]
    return Markup("({}{})").format(Markup(", ").join(sizes), "," if len(shape) == 1 else "")


def _get_drawn_indices(size: int) -> list[int | None]:
    """The positions drawn along an axis. None is the gap."""
    return (
        [*range(size)] if size <= MAX_CELL_COUNT else [*range(MAX_CELL_COUNT - 2), None, size - 1]
    )


def _draw_grid(
    shape: tuple[int, ...],
    broadcast_shape: tuple[int, ...],
    matched_shape: list[int] | None = None,
    kind: str = "own",
) -> Markup:
    """The last two axes. Entries of a vector show their index, so that its copies can be seen."""
    row_count, column_count = _get_axis_size(shape, -2), _get_axis_size(shape, -1)
    matched_row_count, matched_column_count = matched_shape or (row_count, column_count)
    rows, columns = (
        _get_drawn_indices(_get_axis_size(broadcast_shape, -2)),
        _get_drawn_indices(_get_axis_size(broadcast_shape, -1)),
    )
    is_numbered = kind == "own" and (row_count == 1) != (column_count == 1)
    cells = []
    for grid_row, row in enumerate(rows):
        for grid_column, column in enumerate(columns):
            x, y = grid_column * CELL_PIXELS, grid_row * CELL_PIXELS
            label = "&#183;&#183;&#183;"
            if row is not None and column is not None:
                style, index = kind, column if row_count == 1 else row
                label = str(index) if is_numbered and index < 1000 else ""
                if row >= row_count or column >= column_count:
                    style = "copy"
                elif row >= matched_row_count or column >= matched_column_count:
                    style, label = "unpaired", "?"
                attributes = f'width="{CELL_PIXELS - 3}" height="{CELL_PIXELS - 3}" rx="3"'
                cells.append(f'<rect class="{style}" x="{x + 1.5}" y="{y + 1.5}" {attributes}/>')
            if label:
                cells.append(
                    f'<text x="{x + CELL_PIXELS // 2}" y="{y + CELL_PIXELS // 2}">{label}</text>'
                )
    width, height = len(columns) * CELL_PIXELS, len(rows) * CELL_PIXELS
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return Markup(f'<svg {size} aria-hidden="true">{"".join(cells)}</svg>')
