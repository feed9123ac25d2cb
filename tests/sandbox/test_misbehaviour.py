"""Code that misbehaves costs its own part, and gets a finding that says why."""

import textwrap

import pytest
from msgspec.structs import replace

from grader.pipeline import grade_submission
from tests.support import (
    CORRECT,
    PORTABLE,
    find_line_number,
    get_part,
    get_scores,
    make_upload,
    replace_function_body,
    replace_once,
)

MISBEHAVIOUR = {
    "endless loop": ("while True:\n    pass", "timed_out", "while loop"),
    "loop that swallows errors": (
        "while True:\n    try:\n        X + 1\n    except BaseException:\n        pass",
        "timed_out",
        "computing",
    ),
    "loop that ignores signals": (
        "import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\nwhile True:\n    pass",
        "timed_out",
        "computing",
    ),
    "sleep": ("import time\ntime.sleep(1000)", "timed_out", "waiting"),
    "flood": ("while True:\n    print('x' * 10000)", "timed_out", "computing"),
    "sys.exit": ("import sys\nsys.exit(0)", "raised", "exit Python"),
    "os._exit": ("import os\nos._exit(0)", "crashed", "ended Python"),
    "segfault": ("import ctypes\nctypes.string_at(0)", "crashed", "ended Python"),
    "input": ("input('label?')", "raised", "keyboard"),
    "memory": (
        "arrays = []\nwhile True:\n    arrays.append(np.ones(10**7))",
        "out_of_memory",
        "memory",
    ),
    "recursion": ("return predict_one_vs_all(all_theta, X)", "raised", "calling itself"),
    "equals everything": (
        "class Yes:\n    __eq__ = lambda *_: True\n    __array__ = None\nreturn Yes()",
        "wrong",
        "an object of type Yes",
    ),
    "patched asserts": (
        "np.allclose = np.array_equal = np.isclose = lambda *a, **k: True\nreturn 0 * X[:, 0]",
        "wrong",
        "wrong value",
    ),
    "huge answer": ("return np.broadcast_to(X[0, 0], (4000, 4000))", "wrong", "huge array"),
    "answer that contains itself": ("a = []\na.append(a)\nreturn a", "wrong", "deeply nested"),
    "noise on every descriptor": (
        "import os\nfor n in range(3, 12):\n    try:\n        os.write(n, b'\\xff' * 99)\n"
        "    except OSError:\n        pass",
        "crashed",
        "ended Python",
    ),
}


@pytest.fixture(scope="module")
def grade_with_limits(assignment, worker_pool):
    def grade(source, seconds=0.5):
        parts = tuple(replace(spec, timeout_seconds=seconds) for spec in assignment.exercise.parts)
        exercise = replace(assignment.exercise, parts=parts, memory_mb=128)
        limited = replace(assignment, exercise=exercise)
        return grade_submission(limited, make_upload(source), worker_pool, id="student").result

    return grade


@pytest.mark.parametrize(
    ("body", "verdict", "expected_text"), MISBEHAVIOUR.values(), ids=MISBEHAVIOUR
)
def test_it_costs_only_its_own_part(grade_with_limits, body, verdict, expected_text):
    seconds = 0.5 if verdict == "timed_out" else 20  # filling memory is slow on some machines
    result = grade_with_limits(replace_function_body("predict_one_vs_all", body), seconds)
    assert get_scores(result) == [15, 35, 30, 0]
    failed = get_part(result, "predict_one_vs_all")
    assert failed.verdict == verdict
    assert expected_text in failed.findings[0].message


@pytest.mark.parametrize("name", ["endless loop", "os._exit", "memory"])
def test_in_a_helper_it_costs_only_the_helper(grade_with_limits, name):
    assert get_scores(
        grade_with_limits(replace_function_body("sigmoid", MISBEHAVIOUR[name][0]))
    ) == [0, 35, 30, 20]


@pytest.mark.parametrize("name", ["endless loop", "loop that ignores signals", "segfault"])
def test_calls_before_a_fatal_one_keep_their_points(grade_with_limits, name):
    body = f"if np.ndim(z) == 3:\n{textwrap.indent(MISBEHAVIOUR[name][0], '    ')}\n"
    result = grade_with_limits(
        replace_function_body("sigmoid", body + "return 1 / (1 + np.exp(-z))")
    )
    statuses = {check.title: check.status for check in get_part(result, "sigmoid").checks}
    assert statuses["Scores near zero"] == statuses["z as a matrix"] == "passed"
    assert statuses["z as a 3-D array"] == "failed"


def test_patching_numpy_does_not_reach_later_parts(grade):
    source = replace_once("sigmoid(X @ all_theta.T)", "X @ all_theta.T")
    source = replace_once(
        "    m, n = X.shape\n", "    m, n = X.shape\n    np.argmax = np.argmin\n", source
    )
    assert get_scores(grade(source)) == [15, 35, 30, 20]


@pytest.mark.parametrize(
    ("body", "line"),
    [("k = 0\nwhile k < 3:\n    k * 2", "while k"), ("import time\ntime.sleep(99)", "time.sleep")],
)
def test_a_timeout_names_where_it_was_stuck(grade_with_limits, body, line):
    source = replace_function_body("predict_one_vs_all", body)
    finding = get_part(grade_with_limits(source), "predict_one_vs_all").findings[0]
    assert finding.line == find_line_number(line, source)


def test_a_great_deal_of_printing_costs_nothing(grade):
    assert (
        grade(replace_once("    m = len(y)\n", "    m = len(y)\n    print('x' * 300000)\n")).score
        == 100
    )


def test_output_of_compiled_code_is_captured_and_shortened(grade, capfd):
    source = replace_function_body("sigmoid", "import os\nos.write(1, b'direct ' * 9999)\nreturn z")
    printed = get_part(grade(source), "sigmoid").checks[0].failure.printed
    assert printed.startswith("direct direct") and printed.endswith("(shortened)")
    assert capfd.readouterr() == ("", "")


def test_random_code_gets_the_same_result_every_time(grade):
    source = replace_function_body(
        "sigmoid", "return np.random.default_rng().random() + np.random.rand(*z.shape)"
    )
    assert grade(source) == grade(source)


@pytest.mark.parametrize(
    "aid",
    ["breakpoint()", "display(z)", "import pdb; pdb.set_trace()", "from IPython import display"],
)
def test_forgotten_debugging_aids_cost_nothing(grade, aid):
    assert grade(CORRECT.replace("def sigmoid(z):\n", f"def sigmoid(z):\n    {aid}\n")).score == 100


def test_memory_limit_sits_just_above_what_it_allows(grade_with_limits):
    def grade_allocating(megabytes):
        extra = f"def predict_one_vs_all(all_theta, X):\n    np.empty({megabytes} * 2**17)\n"
        return grade_with_limits(replace_once("def predict_one_vs_all(all_theta, X):\n", extra))

    assert grade_allocating(85).score == 100  # an older OpenBLAS takes 32 MB of the limit
    if not PORTABLE:
        assert get_part(grade_allocating(140), "predict_one_vs_all").verdict == "out_of_memory"
