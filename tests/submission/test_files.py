"""Work in several files."""

import pytest

GOOD = "def sigmoid(z):\n    return 7\n"
OLD = "def sigmoid(z):\n    return 1\n"
STUB = 'import numpy as np\ndef sigmoid(z):\n    """Docs."""\n    raise NotImplementedError\n'
NOISY = "import matplotlib\ninput()\n" + GOOD


def cost(top, call="sigmoid(z)", inside="pass"):
    return f"{top}\ndef lr_cost(z):\n    {inside}\n    return {call}\n"


GIVES_7 = {
    "import": {"utils.py": NOISY, "a.py": cost("import utils", "utils.sigmoid(z)")},
    "import as": {"utils.py": NOISY, "a.py": cost("import os, utils as u", "u.sigmoid(z)")},
    "from": {"utils.py": NOISY, "a.py": cost("from utils import gone, sigmoid as g", "g(z)")},
    "star": {"utils.py": NOISY, "a.py": cost("from utils import *")},
    "star of a star": {"u.py": "from math import *", "a.py": cost("from u import *", "isqrt(49)")},
    "inside": {"utils.py": NOISY, "a.py": cost("", "utils.sigmoid(z)", "import utils")},
    "relative inside": {"p/u.py": NOISY, "p/a.py": cost("", inside="from .u import (\n  sigmoid)")},
    "relative module": {"u.py": NOISY, "a.py": cost("from . import u", "u.sigmoid(z)")},
    "relative parent": {"p/u.py": NOISY, "p/q/a.py": cost("from ..u import sigmoid")},
    "package": {"hw/p/u.py": NOISY, "hw/a.py": cost("from p import u", "u.sigmoid(z)")},
    "dotted": {"p/q/u.py": NOISY, "a.py": cost("import p.q.u", "p.q.u.sigmoid(z)")},
    "package's init": {
        "p/__init__.py": "from .u import sigmoid",
        "p/u.py": NOISY,
        "a.py": cost("from p import sigmoid"),
    },
    "folder not handed in": {"u.py": NOISY, "a.py": cost("from ex3.u import sigmoid")},
    "sys.path": {
        "lib/u.py": NOISY,
        "ex 3/a.py": cost("import sys\nsys.path.append('..')\nfrom u import sigmoid"),
    },
    "either import": {
        "u.py": NOISY,
        "a.py": cost(
            "try:\n    from .u import sigmoid\nexcept ImportError:\n    from u import sigmoid"
        ),
    },
    "nearest": {"a/u.py": "A = 0", "b/u.py": "A = 7", "b/w.py": cost("from u import A", "A")},
    "renamed download": {"Utils (1).PY": NOISY, "a.py": cost("from utils import sigmoid")},
    "version in the name": {
        "utils_v2 (1).py": "A = 7",
        "utils_final.py": "A = 0",
        "a.py": cost("from utils_v2 import A", "A"),
    },
    "Colab path": {"u.py": "A = 7", "a.py": cost("from drive.MyDrive.ml.u import *", "A")},
    "Colab path as": {"u.py": "A = 7", "a.py": cost("import drive.MyDrive.u as v", "v.A")},
    "Colab directory": {"u.py": "A = 7", "a.py": cost("from drive.MyDrive import u", "u.A")},
    "never imported": {"sigmoid.py": NOISY, "lrCost.py": cost("").replace("lr_cost", "lrCost")},
    "imported from a file that is gone": {"b.py": GOOD, "a.py": cost("from gone import sigmoid")},
    "stub beside the caller": {"sigmoid.py": GOOD, "logistic.py": cost(STUB)},
    "circular": {
        "u.py": "import a\ndef sigmoid(z): return a.A",
        "a.py": cost("from u import *\nA = 7"),
    },
    "set from outside": {
        "u.py": "A = 0\ndef sigmoid(z): return A",
        "a.py": cost("import u\nu.A = 7", "u.sigmoid(z)"),
    },
    "getattr": {"u.py": NOISY, "a.py": cost("import u", "getattr(u, 'sigmoid')(z)")},
    "named like a library": {
        "numpy.py": "import numpy\ndef sigmoid(z): return numpy.sqrt(49)",
        "random.py": cost("import random, numpy", "sigmoid(z) * random.choice([numpy.sqrt(1)])"),
    },
    "own file named like a library": {"code.py": GOOD, "a.py": cost("from code import sigmoid")},
    "run magic": {"u.py": "A = 7", "a.ipynb": ["%run u.py", cost("", "A")]},
}


@pytest.mark.parametrize("files", GIVES_7.values(), ids=GIVES_7)
def test_a_function_finds_its_siblings(loaded, function, files):
    program = loaded(files)
    assert function(program, "lr_cost")(0) == 7
    assert not [note for note in program.notes if note.for_staff]


def test_importing_a_sibling_does_not_mean_using_all_of_it(loaded):
    program = loaded({"u.py": GOOD + "A = 1", "a.py": cost("import u\nfrom u import *", "u.A + A")})
    assert [s.parts for s in program.statements if "def sigmoid" in s.code] == [("sigmoid",)]


def test_an_exercise_directory_makes_no_noise(loaded, function):
    folder = {
        "logistic.py": STUB,
        "logistic.ipynb": [
            ("markdown", "Write `def sigmoid(z)`."),
            STUB,
            "import grader\ngrader.check()",
        ],
        "judges.py": "import scipy\ndef judge_sigmoid(z):\n    return z\nprint(1)",
        "exercise.json": '{"name": "logistic"}',
        "cases.msgpack": b"\0\xff",
        "README.md": GOOD,
        "report.html": "<html>",
    }
    untouched = loaded(folder)
    assert (untouched.notes, untouched.entries["sigmoid"].location.file) == ((), "logistic.py")
    for name, work in ("logistic.py", GOOD), ("logistic.ipynb", [GOOD]), ("mine.py", GOOD):
        program = loaded(folder | {name: work})
        assert function(program, "sigmoid")(0) == 7
        assert program.notes == ()
        assert {source.file for source in program.sources} == {name}


@pytest.mark.parametrize(
    ("winner", "loser", "reason"),
    [
        ("work.py", "logistic_old.py", "backup"),
        ("Logistic.PY", "another.py", "named after the exercise"),
        ("sigmoid.py", "logistic.py", "named after the function"),
        ("logistic (2).py", "logistic.py", "later copy"),
        ("logistic_final.py", "logistic.py", "later copy"),
        ("logistic v10.py", "logistic v9.py", "later copy"),
        ("logistic_FINAL_v2.py", "logistic_final.py", "later copy"),
        ("work.py", "a/work.py", "nearer the top"),
        ("a.py", "b.py", "sorts first"),
    ],
)
def test_competing_files_are_explained(loaded, function, winner, loser, reason):
    program = loaded({winner: GOOD, loser: OLD})
    assert function(program, "sigmoid")(0) == 7
    [note] = program.notes
    assert note.for_staff
    assert note.message.startswith(f"{winner} and {loser} hold different versions of sigmoid.")
    assert reason in note.message


def test_another_courses_stub_loses_to_work(loaded):
    stub = "import numpy as np\ndef sigmoid(z):\n    g = np.zeros(z.shape)\n    return g\n"
    program = loaded({"sigmoid.py": stub, "notes.py": "def sigmoid(z):\n    return z + 7\n"})
    assert program.entries["sigmoid"].location.file == "notes.py"


def test_copies_of_the_same_code_do_not_compete(loaded):
    assert loaded({"a.py": GOOD, "b.ipynb": ["def sigmoid( z ): return 7  # copied"]}).notes == ()


def test_a_whole_course_is_graded_from_this_exercises_directory(loaded):
    program = loaded({"ex2/sigmoid.py": OLD, "ex3/u.py": GOOD, "ex3/a.py": cost("")})
    assert program.entries["sigmoid"].location.file == "ex3/u.py"


def test_an_unreadable_file_beside_the_work_is_noted_for_staff(loaded):
    [note] = loaded({"a.py": GOOD, "b.ipynb": b'{"cells": [{"cell_ty'}).notes
    assert note.for_staff
    assert "b.ipynb" in note.message
