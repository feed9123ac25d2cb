"""A fault in a private helper that two parts share is charged once."""

import pytest

from tests.support import CORRECT, get_part, get_scores, replace_function_body

TRAINER = """
    A = add_ones(X)
    arguments = [(A, 1.0 * (y.ravel() == k), lambda_) for k in range(num_labels)]
    start = np.zeros(A.shape[1])
    return np.array([minimize(lr_cost_function, start, a, jac=True).x for a in arguments])
"""
PREDICTOR = "return np.argmax(add_ones(X) @ all_theta.T, axis=1)"
RIGHT = "return np.c_[np.ones(len(X)), X]"
FAULTS = {
    "ones last": "return np.c_[X, np.ones(len(X))]",
    "zeros": "return np.c_[np.zeros(len(X)), X]",
    "no return": "np.c_[np.ones(len(X)), X]",
    "nothing added": "return X",
    "two faults": "return np.vstack([X, np.zeros(X.shape[1])])",
    "not written": "raise NotImplementedError",
}


def make_source(helper, trainer=TRAINER, predictor=PREDICTOR):
    source = replace_function_body(
        "predict_one_vs_all", predictor, replace_function_body("one_vs_all", trainer, CORRECT)
    )
    return f"{source}\n\ndef add_ones(X):\n    {helper}\n"


def test_the_right_helper_gets_full_points(grade):
    assert grade(make_source(RIGHT)).score == 100


@pytest.mark.parametrize("helper", FAULTS.values(), ids=FAULTS)
def test_only_the_part_that_loses_most_is_charged(grade, helper):
    result = grade(make_source(helper))
    assert get_scores(result) == [15, 35, 0, 20]
    assert get_part(result, "predict_one_vs_all").marked_with == ("add_ones",)


def test_a_self_check_gives_a_lower_bound(check):
    result = check(make_source(FAULTS["ones last"]))
    assert (result.score, result.at_least) == (50, True)


def test_two_faults_beside_a_right_helper_are_both_charged(grade, check):
    source = make_source(
        RIGHT, TRAINER.replace("== k", "!= k"), PREDICTOR.replace("axis=1", "axis=0")
    )
    assert get_scores(grade(source)) == [15, 35, 0, 0]
    assert not check(source).at_least


def test_a_fault_of_its_own_is_still_charged(grade):
    source = make_source(FAULTS["ones last"], predictor=PREDICTOR + " + 1")
    assert get_scores(grade(source)) == [15, 35, 0, 0]


def test_delegating_to_an_empty_helper_earns_nothing(grade):
    source = make_source(RIGHT, "return solve(y, X)", "return solve(all_theta, X)")
    assert get_scores(grade(source + "def solve(a, b):\n    return a\n")) == [15, 35, 0, 0]
