import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.report import plots
from grader.report.broadcast import build_grids
from grader.results import Broadcast, Curves, Operand


def draw_broadcast(left, right, result):
    return build_grids(Broadcast(Operand("a", left), Operand("b", right), result))


def count_cells(grid):
    kinds = re.findall(r'<rect class="(\w+)"', grid.svg)
    return {kind: kinds.count(kind) for kind in kinds}


def test_a_column_and_a_row_are_each_copied():
    column, row, result = draw_broadcast((3, 1), (4,), (3, 4))
    assert (count_cells(column), column.note) == ({"own": 3, "copy": 9}, "copied to 4 columns")
    assert (count_cells(row), row.note) == ({"own": 4, "copy": 8}, "copied to 3 rows")
    assert count_cells(result) == {"result": 12}
    assert "".join(re.findall(r">(\d)</text>", column.svg)) == "000011112222"
    assert "".join(re.findall(r">(\d)</text>", row.svg)) == "012301230123"


def test_a_shape_mismatch_marks_the_sizes_and_the_unpaired_entries():
    matrix, vector = draw_broadcast((2, 3), (2,), None)
    assert (matrix.shape, matrix.note) == ("(2, <mark>3</mark>)", "3 columns")
    assert (vector.shape, vector.note) == ("(<mark>2</mark>,)", "2 entries")
    assert (count_cells(matrix), count_cells(vector)) == ({"own": 4, "unpaired": 2}, {"own": 2})


@pytest.mark.parametrize(
    "shapes",
    [
        ((5000, 1), (5000,), (5000, 5000)),
        ((), (0,), (0,)),
        ((9, 1, 4), (8, 1), (9, 8, 4)),
        ((2, 3, 4), (5, 3, 4), None),
    ],
)
def test_any_shapes_give_a_small_drawing(shapes):
    assert all(sum(count_cells(grid).values()) < 50 for grid in draw_broadcast(*shapes))


def test_a_curve_breaks_where_it_is_not_finite():
    plot = plots.build_plot(Curves("f", "z", (0, 1, 2, 3, 4), (0, 1, None, 0.5, 0.25)))
    assert re.findall("[ML]", plot.actual) == ["M", "L", "M", "L"]
    assert [label for _, label in plot.y.get_labels()] == ["0", "0.2", "0.4", "0.6", "0.8", "1"]


@settings(derandomize=True)
@given(st.lists(st.none() | st.floats(allow_nan=False, allow_infinity=False), max_size=6))
def test_any_curve_stays_inside_its_axes(values):
    plot = plots.build_plot(Curves("f", "z", tuple(range(len(values))), tuple(values)))
    points = re.findall(r"[ML]([^ ]+) ([\d.]+)", plot.actual)
    assert len(points) == sum(value is not None for value in values)
    for x, y in points:
        assert plots.LEFT <= float(x) <= plots.RIGHT
        assert plots.TOP <= float(y) <= plots.BOTTOM
    assert 2 <= len(plot.y.ticks) <= 8


def test_a_tile_is_signed_only_with_a_negative_entry():
    assert plots.build_tile([[0, 1, 1]]) == (
        3,
        1,
        False,
        [("positive", 1, "M1 0h1v1h-1zM2 0h1v1h-1z")],
    )
    assert plots.build_tile([[0], [-0.5]]) == (1, 2, True, [("negative", 0.5, "M0 1h1v1h-1z")])
