"""What a test in `assertions.py` may import. docs/questions.md describes it."""

import io
from typing import Any

import numpy as np

# What the running test, and the code that it calls, has written to each stream.
captured_streams = {"stdout": io.StringIO(), "stderr": io.StringIO()}


def get_printed(stream: str = "stdout") -> str:
    """The text that was written to `stream` since the test began, without its last line feed."""
    return captured_streams[stream].getvalue().removesuffix("\n")


def show(value: object) -> None:
    """Print `value` as Python's prompt does. A NumPy scalar appears as a plain number."""
    if value is not None:
        legacy = np.get_printoptions()["legacy"] or ("1.25" if np.__version__ >= "2" else False)
        with np.printoptions(legacy=legacy):
            print(repr(value))


def is_true(value: object) -> bool:
    """Whether `value` is True itself, and not merely truthy."""
    return isinstance(value, bool | np.bool_) and bool(value)


def summarise_value(value: Any) -> str:
    """The type and text of `value`, with a float rounded to two decimals."""
    text = value
    if type(value) is float:
        text = round(value, 2)
    elif type(value) is set:
        text = sorted(map(str, value))
    elif type(value).__name__ == "DataFrame":
        text = value.reindex(sorted(value.columns), axis=1)
    return f"{type(value).__name__} {text}"


def assert_as_solution(value: object) -> None:
    """Assert that `value` equals what it was for the solution. The build supplies that."""
    raise TypeError(f"assert_as_solution({value!r}) must be a statement of a test, on plain data")
