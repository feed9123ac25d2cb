"""A known mistake is recognised whichever version of a library worded its exception."""

import pytest

from tests.support import get_part, replace_function_body

VECTOR_ONLY = """
    if np.ndim(z):
        raise {}({!r})
    return 1 / (1 + np.exp(-z))
"""
NUMPY_1_MESSAGE = "only size-1 arrays can be converted to Python scalars"


def diagnose_sigmoid(check, body):
    result = check(replace_function_body("sigmoid", body), part_name="sigmoid")
    return {finding.cause for finding in get_part(result, "sigmoid").findings}


@pytest.fixture(scope="module")
def cause(assignment):
    mistakes = assignment.exercise.get_part("sigmoid").mistakes
    [cause] = [mistake.cause for mistake in mistakes if "math" in mistake.explanation]
    return cause


@pytest.mark.parametrize(
    ("error", "message", "expected"),
    [
        ("TypeError", NUMPY_1_MESSAGE, True),
        ("TypeError", "only length-1 arrays can be converted to Python scalars", True),
        ("TypeError", "only 0-dimensional arrays can be converted to Python scalars", True),
        ("TypeError", "only integer scalar arrays can be converted to a scalar index", False),
        ("TypeError", "'numpy.ndarray' object is not callable", False),
        ("ValueError", NUMPY_1_MESSAGE, False),
    ],
)
def test_the_wording_of_an_exception_does_not_matter(check, cause, error, message, expected):
    assert (cause in diagnose_sigmoid(check, VECTOR_ONLY.format(error, message))) == expected


def test_an_unrelated_exception_of_the_same_class_is_not_the_mistake(check, cause):
    assert cause not in diagnose_sigmoid(check, "return np.exp()")
