"""Programs that are right on small, tall, moderate inputs lose points, in the self-check too."""

import functools
from collections import defaultdict

import pytest
from msgspec.structs import replace

from grader.assignment.course import load_for_grading
from grader.pipeline import grade_submission
from tests.support import ROOT, make_upload

ROW_LIMITS = (10, 100, 1000)
TRANSPOSE_WIDE = "X = X.T if X.shape[0] < X.shape[1] else X"
TRANSPOSE_TALL = "X = X.T if X.shape[0] > X.shape[1] else X"
DROP_CONSTANT = "X = X[:, 1:] if len(X) > 1 and np.ptp(X[:, 0]) == 0 else X"

# A statement that runs at the start of a part.
PREFIXES = {
    "linear_regression": {
        "hypothesis": [TRANSPOSE_WIDE, "X = X[:1000]", "X = X.clip(-1000, 1000)"],
        "compute_cost": [TRANSPOSE_WIDE, *(f"X, y = X[:{n}], y[:{n}]" for n in ROW_LIMITS)],
        "feature_normalize": [TRANSPOSE_WIDE, "X = X[:1000]", "X = X.clip(-1000, 1000)"],
        "gradient_descent": [
            TRANSPOSE_WIDE,
            "X, y = X[:1000], y[:1000]",
            *(f"num_iters = min(num_iters, {n})" for n in (15, 100, 1000)),
        ],
        "normal_equation": ["X, y = X[:1000], y[:1000]"],
    },
    "logistic_neuron": {
        "initialize": ["n = min(n, 1000)"],
        "propagate": [TRANSPOSE_TALL, "X, Y = X[:, :1000], Y[:, :1000]", "X = X.clip(-255, 255)"],
        "optimize": [TRANSPOSE_TALL, "num_iterations = min(num_iterations, 1000)"],
        "predict": [TRANSPOSE_TALL, "X = X[:, :1000]"],
    },
    "numpy_shapes": {
        "as_column": ["v = v[:1000]", "v = v.clip(-1000, 1000)"],
        "center_columns": [TRANSPOSE_WIDE, "X = X[:1000]", "X = X.clip(-1000, 1000)"],
        "center_rows": ["X = X[:, :1000]"],
        "normalize": ["X = X[:1000]", "X = X.clip(-100, 100)"],
        "add_ones_column": [DROP_CONSTANT, "X = X[:1000]"],
        "pairwise_distances": ["A = A[:1000]", "B = B[:100]", "A, B = A[:, :100], B[:, :100]"],
    },
    "one_vs_all": {
        "sigmoid": ["z = np.clip(z, -10, 10)"],
        "lr_cost_function": [TRANSPOSE_WIDE, *(f"X, y = X[:{n}], y[:{n}]" for n in ROW_LIMITS)],
        "one_vs_all": [
            TRANSPOSE_WIDE,
            DROP_CONSTANT,
            "X, y = X[:100], y[:100]",
            "num_labels = min(num_labels, 10)",
        ],
        "predict_one_vs_all": [
            TRANSPOSE_WIDE,
            DROP_CONSTANT,
            "X = X[:1000]",
            "all_theta = all_theta[:100]",
        ],
    },
    "softmax_regression": {
        "softmax": ["Z = Z[:1000]", "Z = np.maximum(Z, Z.max(axis=1, keepdims=True) - 10)"],
        "one_hot": ["y = y[:1000]", "num_classes = min(num_classes, 100)"],
        "cross_entropy": [TRANSPOSE_WIDE, "X, Y = X[:1000], Y[:1000]"],
        "train": [
            TRANSPOSE_WIDE,
            DROP_CONSTANT,
            "X, y = X[:100], y[:100]",
            "y, num_classes = np.minimum(y, 9), min(num_classes, 10)",
        ],
        "predict": [TRANSPOSE_WIDE, "X = X[:1000]", "W, b = W[:, :100], b[:100]"],
        "split": [TRANSPOSE_WIDE, "order = order[:1000]"],
        "accuracy": ["predictions, y = predictions[:100], y[:100]"],
    },
}
SAVE_COST = "J_history[step] = compute_cost(X, y, weights)"
UPDATE_BIAS = 'b = b - learning_rate * grads["db"]'
NEURON_LOSS = "np.logaddexp(0, Z) - Y * Z"
CLASSIFIER_LOSS = "np.logaddexp(0, scores) - labels * scores"


def format_loss(labels, probabilities, epsilon=0):
    positive, negative = f"{probabilities} + {epsilon}", f"1 - {probabilities} + {epsilon}"
    return f"-{labels} * np.log({positive}) - (1 - {labels}) * np.log({negative})"


def format_break(statement, condition):
    return f"{statement}\n        if {condition}: break"


# (assignment, text of the solution, its replacement)
REPLACEMENTS = [
    *(
        ("linear_regression", SAVE_COST, format_break(SAVE_COST, condition))
        for condition in (
            "step and abs(J_history[step] - J_history[step - 1]) < 1e-12",
            "step and J_history[step] > J_history[step - 1]",
            "abs(gradient).max() < 1e-9",
        )
    ),
    ("linear_regression", "alpha * gradient", "alpha * gradient.clip(-1000, 1000)"),
    ("linear_regression", "(X - mu) / sigma", "((X - mu) / sigma).clip(-5, 5)"),
    ("logistic_neuron", "}, costs", "}, costs[:1000]"),
    ("logistic_neuron", UPDATE_BIAS, format_break(UPDATE_BIAS, 'abs(grads["dw"]).max() < 1e-9')),
    ("logistic_neuron", "Z = w.T @ X + b", "Z = np.clip(w.T @ X + b, -10, 10)"),
    ("logistic_neuron", "(probabilities >", "(probabilities.clip(1e-4, 1 - 1e-4) >"),
    *(
        ("logistic_neuron", NEURON_LOSS, format_loss("Y", f"A.clip({bound}, 1 - {bound})"))
        for bound in (1e-2, 1e-3, 1e-4)
    ),
    *(
        (
            "one_vs_all",
            CLASSIFIER_LOSS,
            format_loss("labels", f"sigmoid(scores).clip({bound}, 1 - {bound})"),
        )
        for bound in (1e-2, 1e-3, 1e-5)
    ),
    ("one_vs_all", "scores = X @ weights", "scores = np.clip(X @ weights, -10, 10)"),
    ("one_vs_all", "argmax(scores,", "argmax(scores.clip(-10, 10),"),
    ("softmax_regression", "log(of_true_class)", "log(of_true_class.clip(1e-5))"),
    ("softmax_regression", "argmax(X @ W + b,", "argmax(np.clip(X @ W + b, -100, 100),"),
]
HARMLESS_REPLACEMENTS = [
    ("logistic_neuron", NEURON_LOSS, format_loss("Y", "A", 1e-8)),
    ("logistic_neuron", NEURON_LOSS, format_loss("Y", "A.clip(1e-7, 1 - 1e-7)")),
    ("logistic_neuron", "np.exp(-z)", "np.exp(-np.clip(z, -500, 500))"),
    ("one_vs_all", CLASSIFIER_LOSS, format_loss("labels", "sigmoid(scores)", 1e-8)),
    ("one_vs_all", CLASSIFIER_LOSS, format_loss("labels", "sigmoid(scores).clip(1e-7, 1 - 1e-7)")),
    ("one_vs_all", "np.exp(-z)", "np.exp(-np.clip(z, -30, 30))"),
    ("softmax_regression", "log(of_true_class)", "log(of_true_class + 1e-8)"),
    ("softmax_regression", "np.exp(shifted)", "np.exp(shifted.clip(-500))"),
]


@functools.cache
def load_assignment(name):
    return load_for_grading(ROOT, name)


@pytest.fixture
def get_verdicts(worker_pool, monkeypatch):
    """A function that returns whether `source` scores 100 in the self-check, and in grading."""

    # Diagnosis changes no score, and would take most of the time.
    monkeypatch.setattr("grader.pipeline.diagnose_parts", lambda *_: defaultdict(list))

    def get_verdicts(name, source):
        assignment = load_assignment(name)
        results = [
            grade_submission(version, make_upload(source), worker_pool, id="ada").result
            for version in (replace(assignment, hidden=None, solution=None), assignment)
        ]
        assert all(result.score > 0 for result in results)
        return [result.score == 100 for result in results]

    return get_verdicts


def edit_solution(name, old, new):
    source = load_assignment(name).solution
    assert source.count(old) == 1
    return source.replace(old, new)


@pytest.mark.parametrize(
    ("name", "part", "prefix"),
    [
        (name, part, prefix)
        for name, parts in PREFIXES.items()
        for part, prefixes in parts.items()
        for prefix in prefixes
    ],
)
def test_a_size_limit_or_an_assumption_about_the_inputs_loses_points(
    get_verdicts, name, part, prefix
):
    head, definition, tail = load_assignment(name).solution.partition(f"def {part}(")
    source = head + definition + tail.replace('    """', f'    {prefix}\n    """', 1)
    assert get_verdicts(name, source) == [False, False]


@pytest.mark.parametrize(("name", "old", "new"), REPLACEMENTS)
def test_clipping_or_an_early_stop_loses_points(get_verdicts, name, old, new):
    assert get_verdicts(name, edit_solution(name, old, new)) == [False, False]


@pytest.mark.parametrize(("name", "old", "new"), HARMLESS_REPLACEMENTS)
def test_a_harmless_guard_gets_full_points(get_verdicts, name, old, new):
    assert get_verdicts(name, edit_solution(name, old, new)) == [True, True]
