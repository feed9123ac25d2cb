"""Functions that are missing, not started or broken, and source that is hard to parse."""

import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.assignment.records import Exercise, Part
from grader.submission import limits

GOOD = 'def sigmoid(z):\n    """Docs."""\n    return math.isqrt(49)\n'
LAST = 'def train_all(z):\n    """Docs."""\n    return A\n'

BROKEN = {
    "open bracket": ("def lr_cost(z):\n    a = (1 +\n    return a", 2),
    "stray bracket": ("def lr_cost(z):\n    a = 1)\n    return a", 2),
    "no colon": ("def lr_cost(z)\n    return z", 1),
    "open signature": ("def lr_cost(z:\n    return z", 1),
    "open string": ("def lr_cost(z):\n    a = 'b\n    return a", 2),
    "open docstring": ('def lr_cost(z):\n    """Docs.\n    return z', 2),
    "no body": ("def lr_cost(z):\n    # to do", 2),
    "unindented body": ("def lr_cost(z):\nreturn z", 2),
    "unindented docstring": ('def lr_cost(z):\n"""Docs."""\n    return z', 2),
    "bad indent": ("def lr_cost(z):\n    a = 1\n      return a", 3),
    "line slipped out": ("def lr_cost(z):\n    a = 1\nb = 2\n    return b", 4),
    "return slipped out": ("def lr_cost(z):\n    a = 1\nreturn a", 3),
    "def slipped in": (" def lr_cost(z):\n    return z", 1),
    "decorated": ("@staticmethod\ndef lr_cost(z):\n    return z +", 3),
    "only compile finds it": ("def lr_cost(z):\n    a = 1\n    break", 3),
    "repeated parameter": ("def lr_cost(z, z):\n    return z", 1),
    "private helper": ("def helper(z):\n    return z +\ndef lr_cost(z):\n    return helper(z)", 2),
    "lambda": ("lr_cost = lambda z: z +", 1),
    "in the main guard": ("if __name__ == '__main__':\n    def lr_cost(z):\n        z +", 3),
    "deep brackets": ("def lr_cost(z): return " + "(" * 5000 + ")" * 5000, 1),
    "long sum": ("def lr_cost(z): return z" + "+z" * 50_000, 1),
    "many signs": ("def lr_cost(z): return " + "-" * 50_000 + "z", 1),
    "many keywords": ("def lr_cost(z): z(" + ",".join(f"a{n}=1" for n in range(4000)) + ")", 1),
    "long f-string": ("def lr_cost(z): return f'" + "{z}" * 20_000 + "'", 1),
    "nested finally": (
        "def lr_cost(z):\n"
        + "".join(f"{' ' * n}try: z()\n{' ' * n}finally:\n" for n in range(1, 20))
        + " " * 20
        + "z()",
        1,
    ),
}


@pytest.mark.parametrize(("text", "line"), BROKEN.values(), ids=BROKEN)
def test_a_syntax_error_costs_that_function_only(loaded, function, text, line):
    program = loaded(f"import math\n{GOOD}{text}\n{LAST}A = 7")
    assert list(program.load_errors) == ["lr_cost"]
    problem = program.load_errors["lr_cost"]
    assert (problem.verdict, problem.finding.kind) == ("raised", "syntax_error")
    assert (problem.finding.file, problem.finding.line) == ("work.py", 4 + line)
    assert function(program, "sigmoid")(0) == function(program, "train_all")(0) == 7


def test_a_definition_survives_a_broken_neighbour_in_its_block(loaded, function):
    program = loaded("try:\n    def sigmoid(z):\n        return 7\n    print 1\nexcept: pass")
    assert function(program, "sigmoid")(0) == 7


def test_the_caller_of_a_broken_part_has_no_problem_of_its_own(loaded, function):
    caller = "from u import sigmoid\ndef lr_cost(z): return sigmoid(z)"
    program = loaded({"u.py": "def sigmoid(z): z +", "a.py": caller})
    assert "lr_cost" not in program.load_errors
    with pytest.raises(SyntaxError, match="sigmoid"):
        function(program, "lr_cost")(0)


@pytest.mark.parametrize("body", ["pass", "...", "raise NotImplementedError('to do')"])
def test_a_stub_is_not_started(loaded, function, body):
    program = loaded(f'def sigmoid(z):\n    """Docs."""\n    {body}')
    problem = program.load_errors["sigmoid"]
    assert (problem.verdict, problem.finding.line) == ("not_started", 3)
    assert problem.finding.message == "sigmoid is not started yet."
    assert problem.finding.next_step.endswith("For example, sigmoid(0) should give 0.5.")
    assert function(program, "sigmoid").__doc__ == "Docs."


def test_python_2(loaded, function):
    program = loaded(f"import math\nprint 'a'\n{GOOD}def lr_cost(z):\n    print z\n    return z")
    assert function(program, "sigmoid")(0) == 7
    assert program.load_errors["lr_cost"].finding.cause == "Python 2"
    assert "python_2" in [note.kind for note in program.notes]


@pytest.mark.parametrize(
    ("work", "words"),
    [
        ({}, "The submission is empty."),
        ({"a.py": " \n"}, "a.py is empty"),
        ({"a.py": b"\x7fELF\0\0"}, "binary"),
        ({"a.py": GOOD.encode("utf-16")}, "not saved as UTF-8"),
        ({"a.pdf": b"%PDF-1.4"}, "a.pdf is a PDF"),
        ({"a.py": b"%PDF-1.4\n\0"}, "is a PDF"),
        ({"a.html": "<!DOCTYPE html>"}, "HTML export"),
        ({"a.ipynb": "<!DOCTYPE html>"}, "web page"),
        ({"a.ipynb": '{"cells": ['}, "damaged"),
        ({"a.ipynb": '{"cells": 3}'}, "damaged"),
        ({"a.ipynb": '{"a": ' + "[" * 100_000}, "damaged"),
        ({"a.rar": b"Rar!"}, "other than zip"),
        ({"a.csv": "1,2"}, "no Python file or notebook in a.csv"),
        ({"sigmoid.m": "function g = sigmoid(z)\nend"}, "Octave"),
        ({"a.py": "function g = sigmoid(z)\nend"}, "Octave"),
        ({"a.py": "def sigmod(z): return z"}, "sigmod. Did you mean sigmoid?"),
        ({"a.py": "def my_sigmoid_function(z): return z"}, "Did you mean sigmoid?"),
        ({"a.py": "class A:\n    def sigmoid(z): return z"}, "inside A"),
        ({"a.py": "# def sigmoid(z): return z"}, "in a comment"),
        ({"a.py": "sigmoid = 1 / 2"}, "not to a function"),
        ({"a.py": "from utils import sigmoid"}, "utils, which was not handed in"),
        ({"a.py": "def computeCost(z): return z"}, "another exercise, linear (Linear regression)"),
    ],
)
def test_a_missing_function_is_explained(loaded, work, words):
    linear = Exercise(
        1, "linear", "Linear regression", "", (), (), (Part("compute_cost", 1, (), 0),)
    )
    problem = loaded(work, [linear]).load_errors["sigmoid"]
    assert problem.verdict == "missing"
    assert words in problem.finding.message
    assert problem.finding.next_step


def test_an_unrelated_function_is_not_suggested(loaded):
    finding = loaded("def sigmoid_gradient(z): return z").load_errors["sigmoid"].finding
    assert finding.message == "sigmoid was not found in your work."


def test_a_refusal_reaches_every_part(loaded):
    program = loaded({}, rejection_reason="It is too large.")
    assert len(program.load_errors) == 3
    assert all(
        "It is too large." in error.finding.message for error in program.load_errors.values()
    )


@pytest.mark.parametrize(
    "work",
    [
        ["x"] * (limits.MAX_CELL_COUNT + 1),
        ["#" * limits.MAX_SOURCE_BYTES],
        "sigmoid" + ",1" * limits.MAX_TOKEN_COUNT,
        "import " + "a," * limits.MAX_STATEMENT_COUNT + "sigmoid",
        "A = {}\n" + "A[0] = 1\n" * 5000 + "def sigmoid(z): return A",
    ],
    ids=["cells", "code", "tokens", "statements", "updates"],
)
def test_past_a_limit_the_submission_is_refused(loaded, work):
    assert loaded(work).load_errors["sigmoid"].finding.cause == "submission not read"


@pytest.mark.parametrize(
    "change",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: data.replace(b" ", "\xa0".encode()),
        lambda data: data.replace(b"import", "\u200bimport".encode()),
        lambda data: data + b"#" * 100 + b"\0",
        lambda data: data.replace(b"math\n", b"math  # caf\xe9 \x0c \xe2\x80\xa8\n"),
        lambda data: data.replace(b"math\n", b"math  # coding: nonsense\n"),
    ],
)
def test_the_encoding_changes_nothing(loaded, change):
    data = f"import math\n{GOOD}".encode()
    assert loaded(change(data)).statements == loaded(data).statements


def test_threads_agree_and_nothing_warns(loaded):
    text = "def sigmoid(z):\n    return z is 1, '\\d', 1if z else 2\n"
    with warnings.catch_warnings(record=True) as caught, ThreadPoolExecutor(4) as pool:
        warnings.simplefilter("always")
        programs = list(pool.map(loaded, [text] * 100))
    assert not caught
    assert all(program == programs[0] and program.statements for program in programs)


FRAGMENTS = st.sampled_from(
    [
        *("def sigmoid(z):", "def lr_cost(z, a=A):", "def h(z: B) -> A:", "class B:", "@h"),
        *("return h(A)", "return sigmoid(u.A)", "A = B", "B = h(A); A += 1", "A[0] = 1", "pass"),
        *("import u", "from u import *", "from . import u, w", "from w import sigmoid", "h(A)"),
        *(
            "if A:",
            "elif B: A = 1",
            "else:",
            "try:",
            "except: B = 1",
            "for A in B:",
            "with h() as A:",
        ),
        *("sigmoid = h", "sigmoid = h(sigmoid)", "global A", "%time A = 1", "(", '"""', "\\", "\f"),
    ]
)
TEXTS = st.lists(st.tuples(st.sampled_from(["", "", " "]), FRAGMENTS).map("".join), max_size=25)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(TEXTS, TEXTS)
def test_any_text_gives_a_program_that_compiles(loaded, first, second):
    program = loaded({"u.py": "\n".join(first).encode(), "w.ipynb": ["\n".join(second)] * 2})
    assert len({*program.entries, *program.load_errors}) == 3
    assert "refused" not in [note.kind for note in program.notes]
    for statement in program.statements:
        assert statement.line >= 1
        assert statement.module in program.modules
        compile(statement.code, "work", "exec")
