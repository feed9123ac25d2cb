"""The exported cases as plain assertions. Every other grader calls `check`."""

import copy
import pickle
from pathlib import Path

import numpy as np

CHECKS = pickle.loads(Path(__file__).with_name("cases.pickle").read_bytes())


def get_function(namespace, name):
    """Look `name` up in `namespace`, in snake_case or camelCase, since the grader accepts both."""
    first, *rest = name.split("_")
    return namespace.get(name) or namespace[first + "".join(map(str.title, rest))]


def check_call(namespace, call):
    arguments = copy.deepcopy(call["arguments"])
    output, expected = get_function(namespace, call["function"])(*arguments), call["expected"]
    pairs = (
        zip(output, expected, strict=True) if call["has_multiple_outputs"] else [(output, expected)]
    )
    for actual, expected_value in pairs:
        if not call["exact_shapes"]:
            actual, expected_value = np.squeeze(np.asarray(actual)), np.squeeze(expected_value)
        assert np.shape(actual) == np.shape(expected_value), (
            np.shape(actual),
            np.shape(expected_value),
        )
        assert np.allclose(actual, expected_value, call["rtol"], call["atol"]), (
            actual,
            expected_value,
        )
    if call["forbids_input_mutation"]:
        assert all(map(np.array_equal, arguments, call["arguments"])), "an input was changed"


def check(namespace, title):
    """Make every call of the check `title`, as subtests do, and raise the first failure."""
    failures = []
    for call in CHECKS[title]:
        try:
            check_call(namespace, call)
        except Exception as error:
            failures.append(error)
    if failures:
        raise failures[0]
