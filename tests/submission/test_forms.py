"""The same functions get the same scores and findings, however they were saved."""

import zipfile

import pytest

from grader.submission.files.upload import read_path

SIGMOID = """\
def sigmoid(z):
    return 1 / (1 + np.exp(-z))
"""
COST = """\
def lr_cost_function(theta, X, y, lambda_):
    w, y, m = np.ravel(theta), np.ravel(y), len(X)
    h = sigmoid(X @ w)
    J = -(y @ np.log(h) + (1 - y) @ np.log(1 - h)) / m
    J += lambda_ / (2 * m) * np.sum(w[1:] ** 2)
    grad = X.T @ (h - y) / m
    grad[1:] += lambda_ / m * w[1:]
    return J, grad.reshape(np.shape(theta))
"""
TRAIN = """\
OPTIONS = {}
OPTIONS["maxiter"] = 200

def one_vs_all(X, y, num_labels, lambda_):
    X = np.column_stack([np.ones(len(X)), X])
    rows = []
    for label in range(num_labels):
        args = (X, (np.ravel(y) == label).astype(float), lambda_)
        start = np.zeros(X.shape[1])
        rows.append(minimize(lr_cost_function, start, args, jac=True, options=OPTIONS).x)
    return np.array(rows)
"""
PREDICT = """\
def predict_one_vs_all(all_theta, X):
    return np.argmax(all_theta[:, 0] + X @ all_theta[:, 1:].T, axis=1)
"""
IMPORTS = "import numpy as np\nfrom scipy.optimize import minimize\n"
SCRIPT = """\
import matplotlib.pyplot as plt
from scipy.io import loadmat
data = loadmat("ex3data1.mat")
X, y = data["X"], data["y"]
m, n = X.shape
all_theta = one_vs_all(X, y, 10, 0.1)
plt.plot(all_theta)
input("Press enter")
"""
STUB = 'def lr_cost_function(theta, X, y, lambda_):\n    """Docs."""\n    raise NotImplementedError'
RIGHT_LINE = "J += lambda_ / (2 * m) * np.sum(w[1:] ** 2)"
FAULTS = {
    "wrong value": "J += lambda_ / (2 * m) * np.sum(w ** 2)",
    "raises": "J += lambda_ / (2 * m) * np.summ(w[1:] ** 2)",
    "syntax error": "J += lambda_ / (2 * m) * np.sum(w[1:] ** 2))",
}


def indent_lines(text, prefix):
    return "".join(prefix + line for line in text.splitlines(keepends=True))


def build_forms(cost):
    """By name: the files. A list is a notebook's cells, and a form called "... zip" is zipped."""
    whole = IMPORTS + SIGMOID + cost + TRAIN + PREDICT
    cells = [("markdown", "# Title"), IMPORTS, SIGMOID, cost, TRAIN, PREDICT]
    camel = cost.replace("lr_cost_function", "lrCostFunction")
    return {
        "plain": {"one_vs_all.py": whole},
        "script": {"ex3.py": whole + SCRIPT},
        "debugging": {"a.py": whole.replace("    h = ", "    breakpoint(); display(X)\n    h = ")},
        "main guard": {
            "a.py": "if __name__ == '__main__':\n" + indent_lines(whole + SCRIPT, "    ")
        },
        "python 2 script": {"a.py": whole + "print 'done'\n"},
        "windows": {"One_Vs_All (2).PY": ("\ufeff" + whole + "# \udce9").replace("\n", "\r\n")},
        "notebook": {"ex3.ipynb": [*cells, SCRIPT]},
        "renamed notebook": {"ex3.ipynb.json": cells},
        "messy notebook": {
            "a.ipynb": [
                "!pip install numpy\n%matplotlib inline\nnp.sum?",
                STUB,
                PREDICT,
                TRAIN,
                "%%time\n" + cost,
                "def broken(:",
                SIGMOID,
                IMPORTS + SCRIPT,
                SIGMOID,
                "sigmoid = sigmoid(X)",
            ]
        },
        "colab export": {
            "a.py": "from google.colab import drive\n!pip install numpy\n"
            + (IMPORTS + SIGMOID + TRAIN + PREDICT)
            + "# Commented out IPython magic to ensure Python compatibility.\n"
            + indent_lines("%%time\n" + cost, "# ")
        },
        "a file for each": {
            "sigmoid.py": IMPORTS + SIGMOID,
            "lrCostFunction.py": IMPORTS + "from sigmoid import sigmoid\n" + camel,
            "oneVsAll.py": IMPORTS
            + "from lrCostFunction import lrCostFunction as lr_cost_function\n"
            + TRAIN,
            "predictOneVsAll.py": IMPORTS + PREDICT,
            "ex3.py": "from oneVsAll import *\n" + SCRIPT,
        },
        "beside a stub": {"one_vs_all.py": STUB, "mine/work.ipynb": cells},
        "macos zip": {
            "hw/lib/utils.py": IMPORTS + SIGMOID + SCRIPT,
            "hw/ex3.py": "from lib import utils\n"
            + (IMPORTS + cost.replace("sigmoid", "utils.sigmoid") + TRAIN + PREDICT),
            "__MACOSX/hw/._ex3.py": "\0",
            "hw/.ipynb_checkpoints/one_vs_all.py": "def sigmoid(z): return z",
        },
        "windows zip": {"hw\\ex3\\one_vs_all.py": whole},
    }


def save_upload(directory, form, files, notebook):
    data = {
        name: (notebook(text) if isinstance(text, list) else text).encode(errors="surrogateescape")
        for name, text in files.items()
    }
    if form.endswith("zip"):
        with zipfile.ZipFile(directory / "work.zip", "w") as archive:
            for name, content in data.items():
                archive.writestr(name, content)
        return read_path(directory / "work.zip")
    for name, content in data.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)
    return read_path(directory)


def find_location(line, files):
    [location] = [
        (name.replace("\\", "/"), cell, text[: text.index(line)].count("\n") + 1)
        for name, content in files.items()
        for cell, text in (
            enumerate(content, 1) if isinstance(content, list) else [(None, content)]
        )
        if line in text
    ]
    return location


@pytest.mark.parametrize("form", build_forms(COST))
def test_correct_work_scores_100(grade, notebook, tmp_path, form):
    result = grade(save_upload(tmp_path, form, build_forms(COST)[form], notebook))
    assert result.score == 100, [part.findings for part in result.parts]
    assert not [note for note in result.notes if note.for_staff]


@pytest.fixture(scope="module", params=FAULTS)
def fault(request, grade):
    """The faulty line, the function that holds it, and the result for a plain file."""
    line = FAULTS[request.param]
    cost = COST.replace(RIGHT_LINE, line)
    return line, cost, grade(build_forms(cost)["plain"]["one_vs_all.py"])


@pytest.mark.parametrize("form", build_forms(COST))
def test_wrong_work_gets_the_same_finding_at_the_right_location(
    grade, notebook, tmp_path, fault, form
):
    line, cost, plain = fault
    files = build_forms(cost)[form]
    result = grade(save_upload(tmp_path, form, files, notebook))
    finding, expected = result.parts[1].findings[0], plain.parts[1].findings[0]
    assert result.score == plain.score < 100
    assert (finding.kind, finding.cause) == (expected.kind, expected.cause)
    assert (finding.file, finding.cell, finding.line) == find_location(line, files)
