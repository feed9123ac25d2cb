"""Which top-level statements are run for a function."""

import pytest

from grader.submission.loader import load_reference
from tests.submission.conftest import EXERCISE
from tests.support import make_upload

USES_A = "def sigmoid(z):\n    return A\n"
LOAD = "import numpy as np\nX = np.loadtxt('data.txt')\n"


def get_lines(program, part):
    return [statement.line for statement in program.statements if part in statement.parts]


GIVES_7 = {
    "reassigned": "A = 1\n{f}A = 7",
    "augmented": "A = 3\nA += 4\n{f}",
    "derived before a reassignment": "B = 7\nA = B\nB = 0\n{f}",
    "unpacked": "B, (A, C) = 1, (7, 2)\n{f}",
    "after a semicolon": "input(); A = 7; input()\n{f}",
    "after non-ASCII text": "B = 'é𝜃'; A = 7\n{f}",
    "walrus": "(A := 7)\n{f}",
    "annotated with something undefined": "A: Missing = 7\n{f}",
    "item set": "D = dict()\nD['a'] = 3\nD.update(b=4)\nA = sum(D.values())\n{f}",
    "filled by a loop": "L = []\nfor i in range(7):\n    L.append(1)\nA = len(L)\n{f}",
    "loop variable shared with data": LOAD + "i = X\nA = 4\nfor i in (1, 2):\n    A += i\n{f}",
    "comprehension": LOAD + "A = sum([X for X in (3, 4)])\n{f}",
    "only under the main guard": "{f}if __name__ == '__main__':\n    input()\n    A = 7",
    "changed under the main guard": "A = 7\n{f}if __name__ == '__main__':\n    A = 0",
    "borrowed by an experiment": LOAD + "A = 7\n{f}for A in (1, 2):\n    print(X * A)",
    "asked for afterwards": "A = 7\n{f}A = float(input())",
    "if and else": "B = 1\nif B == 1:\n    A = 7\nelif B == 2:\n    A = 0\nelse:\n    A = 1\n{f}",
    "elif": "B = 2\nif B == 1:\n    input()\nelif B == 2:\n    A = 7\nelse:\n    A = 1\n{f}",
    "condition in main": "{f}if __name__ == '__main__':\n if len('a'): A = 7\n else: A = 0",
    "changed if": "A = [3]\nif A:\n    A.append(4)\n    input()\nA = sum(A)\n{f}",
    "override not taken": "FAST = False\nA = 7\nif FAST:\n    A = 0\n{f}",
    "override taken": "FAST = True\nA = 0\nif FAST: A = 7\n{f}",
    "switched off": "A = 7\nif False:\n    A = 0\n{f}",
    "try with a fallback": (
        "try:\n    import absent\n    A = 0\nexcept ImportError:\n    A = 7\n{f}"
    ),
    "try around an unused import": "try:\n    import absent\n    A = 7\nexcept: exit()\n{f}",
    "fallback for a file": "try:\n    A = open('a.txt').read()\nexcept OSError:\n    A = 7\n{f}",
    "with": "import numpy as np\nwith np.errstate(all='ignore'):\n    A = 7\n    input()\n{f}",
    "set by a call": "A = None\ndef setup():\n    global A\n    A = 7\nsetup()\n{f}",
    "set only by a call": "def setup():\n    global A\n    A = 7\nsetup()\n{f}",
    "helper's view at the time": "B = 7\ndef get():\n    return B\nA = get()\nB = 0\n{f}",
    "class": "B = 3\nclass C:\n    B = B + 1\n    def f(self): return B + self.B\nA = C().f()\n{f}",
    "deleted": "B = 7\nA = B\ndel B\n{f}",
    "submodules": (
        "import os.path\nimport xml.dom\nimport xml.sax\nA = 6 + xml.dom.Node.ELEMENT_NODE\n{f}"
    ),
    "one of two imports": "import absent, math\nA = math.isqrt(49)\n{f}",
    "star import": "from absent import *\nfrom math import *\nA = isqrt(49)\n{f}",
    "star import over a builtin": "from numpy import *\nA = sum([[3], [4]])\n{f}",
    "future import": "from __future__ import annotations, division\nA = 7\n{f}",
    "defined in a loop": "for _ in [input()]:\n    def sigmoid(z):\n        return 7",
    "defined in main with tabs": "if __name__ == '__main__':\n\tdef sigmoid(z):\n\t\treturn 7",
    "default argument": "B = 7\ndef sigmoid(z, b=B):\n    return b\nB = 0",
    "decorator": (
        "B = 1\ndef more(f):\n    return lambda z: f(z) + B\n@more\ndef sigmoid(z):\n    return 6"
    ),
    "lambda": "A = 7\nsigmoid = lambda z: A",
    "alias": "def seven(z):\n    return 7\nsigmoid = seven",
    "made by a factory": "def make(n):\n    return lambda z: n\nsigmoid = make(7)",
    "wrapped": "def more(f):\n    return lambda z: f(z) + 1\nA = 6\n{f}sigmoid = more(sigmoid)",
    "imported under the name": "from builtins import abs as sigmoid",
    "import with a fallback": (
        "try:\n    from math import no as sigmoid\nexcept ImportError:\n    sigmoid = abs"
    ),
    "helper's name reused": "def g(z):\n    return 7\ndef sigmoid(z):\n    return g(z)\ng = g(0)",
    "annotations from another package": (
        "import absent\ndef sigmoid(z: absent.A, *rest: dict[\n"
        "  int,\n  absent.B]) -> No:\n    return 7"
    ),
    "unused import inside": (
        "def sigmoid(z):\n    import absent as a, math\n    return math.isqrt(49)"
    ),
    "extra parameter": "def sigmoid(z, a=7):\n    return a",
}


@pytest.mark.parametrize("text", GIVES_7.values(), ids=GIVES_7)
def test_the_function_gets_what_it_needs(loaded, function, text):
    program = loaded(text.replace("{f}", USES_A))
    assert "sigmoid" not in program.load_errors
    assert function(program, "sigmoid")(-7) == 7


@pytest.mark.parametrize(
    "body",
    [
        "return z",
        "X = 1; return X",
        "return [X for X in z]",
        "return (lambda X: X)(z)",
        "return dict(X=z).X",
        "for X in z: return X",
        "with z as X: return X",
        "def inner(): return X\n    X = 1",
        "try: pass\n    except Exception as X: return X",
        "import math as X; return X",
        "match z:\n        case [X]: return X",
    ],
)
def test_a_local_pulls_in_no_global_of_the_same_name(loaded, body):
    program = loaded(f"X = 1\nz = 2\ndef sigmoid(z):\n    {body}")
    assert get_lines(program, "sigmoid") == [3]


def test_each_part_lists_only_its_own_statements(loaded):
    program = loaded("""
        import math
        from os import getcwd, sep
        CALLS = []
        try:
            def sigmoid(z): return math.exp(z)
            def lr_cost(z): return sep, CALLS
        except ImportError:
            pass
        def train_all(z): return lr_cost(z)
        CALLS.append(train_all(0))
        print(sigmoid(0))
    """)
    kept = {
        part: [s.code for s in program.statements if part in s.parts] for part in program.entries
    }
    assert kept["sigmoid"] == ["import math", "if 1:\n    def sigmoid(z): return math.exp(z)"]
    assert kept["lr_cost"][:2] == ["from os import sep", "CALLS = []"]
    assert kept["train_all"] == [*kept["lr_cost"], "def train_all(z): return lr_cost(z)"]


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (LOAD + "A = X.shape[0]", "it reads data.txt, which is not there"),
        ("import pandas as pd\nP = 'd.csv'\nA = pd.read_csv(P)", "it reads d.csv"),
        ("def get():\n    return open('d.txt').read()\nA = get()", "it reads d.txt"),
        ("with open('d.txt') as f:\n    A = f.read()", "it reads d.txt"),
        ("A = None\nA = int(input())", "it waits for typed input"),
        ("from scipy import optimize\nA = optimize.minimize(abs, 1).x", "training run"),
        ("def train_all(z):\n    return z\nA = train_all(1)", "training run"),
        ("A = [1.0][0]\nfor i in range(10**9):\n    A -= 0.1 * A", "training run"),
        ("def main():\n    global A\n    A = lr_cost(open('d.txt'))\nmain()", "it reads d.txt"),
        ("A = 0\n" + "A = A + 1\n" * 300, "more than 50 other top-level statements"),
        ("A = 1 +", "it has a syntax error"),
        ("A = !ls", "it is a notebook command"),
    ],
    ids=lambda text: text[:30],
)
def test_a_global_that_cannot_be_had_is_left_out(loaded, function, setup, reason):
    program = loaded(f"{setup}\n{USES_A}")
    assert reason in program.excluded["A"].reason
    assert program.excluded["A"].location.file == "work.py"
    with pytest.raises(NameError, match="'A'"):
        function(program, "sigmoid")(0)


def test_the_slices_of_a_reference_keep_aliased_writes_and_omit_other_parts(function):
    source = f"D = [0]\nE = D\nE[0] = 7\nA = D[0]\n{USES_A}def lr_cost(z):\n    return A"
    program = load_reference(make_upload(source), EXERCISE)
    assert function(program, "sigmoid")(0) == 7
    assert get_lines(program, "sigmoid") == [1, 2, 3, 4, 5]


def test_a_cheap_call_of_a_graded_function_is_a_constant(loaded, function):
    program = loaded("def sigmoid(z): return 0.5\nHALF = sigmoid(0)\ndef lr_cost(z): return HALF")
    assert function(program, "lr_cost")(0) == 0.5


def test_a_file_that_was_handed_in_is_read_only_if_a_function_needs_it(loaded):
    work = "import numpy as np\nA = np.loadtxt('./data/a.txt')\nB = np.loadtxt('b.txt')\n" + USES_A
    program = loaded({"hw/work.py": work, "hw/data/a.txt": "7", "hw/b.txt": "0"})
    assert [(file.name, file.data) for file in program.data] == [("data/a.txt", b"7")]
    assert get_lines(program, "sigmoid") == [1, 2, 4]


@pytest.mark.parametrize("path", ["../a.txt", "/a.txt", "C:/a.txt", "..\\\\a.txt"])
def test_data_is_never_named_outside_the_scratch_directory(loaded, path):
    program = loaded({"work.py": f"A = open('{path}').read()\n{USES_A}", "a.txt": "7"})
    assert not program.data
    assert "A" in program.excluded


def test_an_outside_package_is_kept_only_for_the_part_that_uses_it(loaded):
    program = loaded("""
        import torch
        from pylab import *
        def sigmoid(z): return torch.sigmoid(z)
        def lr_cost(z): return len(z) + sum(z)
        def train_all(z): return zeros(z)
    """)
    assert [get_lines(program, part) for part in program.entries] == [[1, 3], [4], [2, 5]]


def test_the_note_groups_what_was_left_out(loaded):
    program = loaded("""
        import matplotlib.pyplot as plt, numpy as np
        from google.colab import drive
        !pip install numpy
        X = np.loadtxt("x.txt")
        def sigmoid(z): return z
        plt.plot(X)
        plt.show()
        input("Press enter")
        submit(sigmoid)
    """)
    assert [note.message for note in program.notes] == [
        "Only what the graded functions need was run. Left out of work.py: "
        "unused imports (matplotlib and google); notebook commands (line 3); "
        "loading data (line 4); plots (lines 6 and 7); input() (line 8); "
        "other top-level code (line 9)."
    ]


def test_lines_and_columns_are_the_students_own(loaded):
    text = "if __name__ == '__main__':\n    x = 1; A = 2\n    def sigmoid(z: float): return A / z\n"
    program = loaded(text)
    for statement, expected in zip(program.statements, ["A = 2", "A / z"], strict=True):
        positioned = ("\n" * (statement.line - 1) + statement.code).split("\n")
        assert positioned[-1].index(expected) == text.split("\n")[len(positioned) - 1].index(
            expected
        )
