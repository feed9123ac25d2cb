"""A program that is correct under a plain `import` gets full points, through real workers."""

import random
import subprocess
import sys

import pytest
from msgspec.structs import replace

from grader.sandbox import trial_import
from grader.submission.records import File, Upload
from tests.support import CORRECT, find_line_number, get_findings, get_part, make_grader

HEADER = "import numpy as np\n"
SIGMOID = "def sigmoid(z):\n    return {} / (1 + np.exp(-np.asarray(z, float)))\n"
ALIASED_WRITE = "STATE = {'one': 0}\nalias = STATE\nalias['one'] = 1\n"
NEEDS_ALIAS = HEADER + ALIASED_WRITE + SIGMOID.format("STATE['one']")
FULL_POINTS = 15


def make_upload(files):
    return Upload(tuple(File(name, text.encode()) for name, text in sorted(files.items())))


def get_note_kinds(result):
    return [note.kind for note in result.notes]


@pytest.fixture
def grade_sigmoid(grade):
    def grade_sigmoid(work):
        return grade(make_upload(work) if isinstance(work, dict) else work, part_name="sigmoid")

    return grade_sigmoid


# Each adds {n} to STATE["total"], or seems to and does not.
UPDATES = [
    "STATE['total'] += {n}",
    "alias{i} = STATE\nalias{i}['total'] += {n}",
    "copy{i} = dict(STATE)\ncopy{i}['total'] += {n}",
    "def inner{i}():\n    STATE['total'] += {n}\ndef outer{i}():\n    inner{i}()\nouter{i}()",
    "def unused{i}():\n    STATE['total'] += {n}",
    "def add{i}(target):\n    target['total'] += {n}\nresult{i} = add{i}(target=STATE)",
    "def register{i}(f):\n    STATE['total'] += {n}\n@register{i}\ndef hook{i}():\n    pass",
    "class Plugin{i}:\n    STATE['total'] += {n}",
    "class Box{i}:\n    def __init__(self, d):\n        d['total'] += {n}\nBox{i}(STATE)",
    "[STATE.__setitem__('total', STATE['total'] + {n}) for _ in range(1)]",
    "for table in [STATE]:\n    table['total'] += {n}",
    "left = 1.0\nwhile left > 0.6:\n    left -= left / 2\n    STATE['total'] += {n}",
    "try:\n    int('x')\nexcept ValueError:\n    STATE['total'] += {n}",
    "match {n}:\n    case int(amount):\n        STATE['total'] += amount",
    "with open('f{i}', 'w') as f:\n    f.write('{n}')\nSTATE['total'] += int(open('f{i}').read())",
    "exec(\"STATE['total'] += {n}\")",
    "globals()['STATE'] = dict(total=STATE['total'] + {n})",
    "import operator\noperator.setitem(STATE, 'total', STATE['total'] + {n})",
    "if __name__ == '__main__':\n    STATE['total'] += {n}",
    "if __name__ != '__main__':\n    STATE['total'] += {n}",
    "def train{i}():\n    return {n}\nSTATE['total'] += train{i}()",
    "assert not STATE.update(total=STATE['total'] + {n})",
]
DEFINITIONS = [
    "def sigmoid(z):\n    return compute(z)",
    "globals()['sigmoid'] = compute",
    "def install():\n    global sigmoid\n    sigmoid = compute\ninstall()",
    "def sigmoid(z):\n    return -compute(z)\nsigmoid = (lambda f: lambda z: -f(z))(f=sigmoid)",
    "@lambda stub: compute\ndef sigmoid(z):\n    pass",
    "for sigmoid in [abs, compute]:\n    pass",
    "import sys\nsetattr(sys.modules[__name__], 'sigmoid', compute)",
    "def sigmoid(z):\n    return eval('compute')(z)",
]
SEEDS = range(32)


def generate_program(seed):
    """A program whose sigmoid is correct if and only if STATE["total"] ends as EXPECTED_TOTAL."""
    generator = random.Random(seed)
    updates = [UPDATES[seed % len(UPDATES)], *generator.choices(UPDATES, k=3)]
    blocks = [text.format(i=index, n=2**index) for index, text in enumerate(updates)]
    body = SIGMOID.format("(STATE['total'] == EXPECTED_TOTAL)").replace("sigmoid", "compute")
    blocks.insert(generator.randint(0, len(blocks)), body + DEFINITIONS[seed % len(DEFINITIONS)])
    return "\n".join([HEADER, "STATE = {'total': 0}", *blocks, ""])


@pytest.fixture(scope="module")
def imported_totals(tmp_path_factory):
    """By seed: the total after plain Python has imported the program."""
    directory = tmp_path_factory.mktemp("programs")
    for seed in SEEDS:
        (directory / f"program{seed}.py").write_text(generate_program(seed))
    script = (
        f"for seed in {SEEDS}:\n"
        "    module = __import__(f'program{seed}')\n"
        "    module.EXPECTED_TOTAL = module.STATE['total']\n"
        "    assert module.sigmoid(0) == 0.5\n"
        "    print(module.EXPECTED_TOTAL)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=directory, text=True)
    return output.split()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_program_is_graded_as_python_runs_it(grade_sigmoid, imported_totals, seed):
    program = generate_program(seed)
    correct = program.replace("EXPECTED_TOTAL", imported_totals[seed])
    assert grade_sigmoid(correct).score == FULL_POINTS, correct
    if seed % 4 == 0:
        assert grade_sigmoid(program.replace("EXPECTED_TOTAL", "-1")).score == 0


def make_program(setup, numerator="ONE"):
    return f"{HEADER}{setup}\n{SIGMOID.format(numerator)}"


CORRECT_PROGRAMS = {
    "a part made from a function of a similar name": HEADER
    + "def _sigmoid(z, one):\n    return one / (1 + np.exp(-np.asarray(z, float)))\n"
    + "globals()['sigmoid'] = lambda z: _sigmoid(z, 1)\n",
    "a part made from a class of a similar name": HEADER
    + "class Sigmoid:\n    def __call__(self, z):\n        return 1 / (1 + np.exp(-z))\n"
    + "for cls in [Sigmoid]:\n    globals()[cls.__name__.lower()] = cls()\n",
    "recursion limit": make_program(
        "import sys\nsys.setrecursionlimit(5000)\ndef count(n):\n    return n and count(n - 1) + 1",
        "(count(1500) / 1500)",
    ),
    "annotation read at run time": make_program(
        "def helper(x: 1):\n    pass", "helper.__annotations__['x']"
    ),
    "single dispatch with deferred annotations": "from __future__ import annotations\n"
    + make_program(
        "import functools\n@functools.singledispatch\ndef one(x) -> Undefined:\n    return 0\n"
        "@one.register\ndef _(x: int):\n    return 1",
        "one(5)",
    ),
    "file created once": make_program("LOG = open('log.txt', 'x')", "LOG.write('a')"),
    "long chain": make_program("ONE = -299\n" + "ONE = ONE + 1\n" * 300),
    "many updates": make_program("D = {}\n" + "D[0] = 1\n" * 2000, "D[0]"),
    "changed by a call": make_program("D = [0]\ndef fill(d):\n    d[0] = 1\nfill(D)", "D[0]"),
    "added to builtins": make_program("import builtins\nbuiltins.ONE = 1"),
    "module attribute hook": HEADER
    + "def __getattr__(name):\n    if name != 'sigmoid':\n        raise AttributeError(name)\n"
    + "    return lambda z: 1 / (1 + np.exp(-z))",
    "unused package under a handler that raises": make_program(
        "def one():\n    try:\n        import seaborn\n    except ImportError:\n"
        "        raise SystemExit('Install seaborn')\n    return 1",
        "one()",
    ),
    "filled in place": make_program("A = np.zeros(1)\nnp.add(A, 1, out=A)", "A[0]"),
    "plot inside the setup": make_program(
        "import matplotlib.pyplot as plt\nL = []\n"
        "def setup(target):\n    plt.figure().show()\n    target.append(1)\n_ = setup(L)",
        "L[0]",
    ),
    "among failing statements": NEEDS_ALIAS.replace(
        "alias = ", "X = np.loadtxt('no.txt')\ninput()\nexit()\nprint(1 +)\nalias = "
    ),
    "after a statement that ends Python": NEEDS_ALIAS + "import os\nos._exit(0)",
    "setup in a sibling": {
        "settings_v2.py": ALIASED_WRITE,
        "work.py": make_program("from settings_v2 import STATE", "STATE['one']"),
    },
    "registered by a sibling's import": {
        "lib/registry.py": "TABLE = {}",
        "lib/plugin.py": "from .registry import TABLE\nTABLE['one'] = 1",
        "work.py": make_program("from lib import plugin, registry", "registry.TABLE['one']"),
    },
    "imported by a string": {
        "utils.py": "ONE = 1",
        "work.py": make_program("import importlib\nONE = importlib.import_module('utils').ONE"),
    },
    "file name built from pieces": {
        "one.txt": "1",
        "work.py": make_program("ONE = np.loadtxt('one' + '.txt')"),
    },
    "plot behind a flag": HEADER
    + "import matplotlib.pyplot as plt\nfrom pandas import Series\n"
    + "def sigmoid(z, plot=False):\n    import seaborn\n    if plot or isinstance(z, Series):\n"
    + "        seaborn.lineplot(plt.figure())\n    return 1 / (1 + np.exp(-z))",
    "optional package": make_program(
        "def get_one():\n    import numba\n    return 0\n"
        "try:\n    ONE = get_one()\nexcept ImportError:\n    ONE = 1"
    ),
}


@pytest.mark.parametrize("work", CORRECT_PROGRAMS.values(), ids=CORRECT_PROGRAMS)
def test_a_correct_program_gets_full_points(grade_sigmoid, work):
    result = grade_sigmoid(work)
    assert result.score == FULL_POINTS, get_findings(result)
    assert not any(note.for_staff for note in result.notes)


def test_a_notebook_runs_its_main_guard(grade_sigmoid, notebook):
    cells = [NEEDS_ALIAS.replace("alias['one']", "if __name__ == '__main__': alias['one']")]
    assert grade_sigmoid({"work.ipynb": notebook(cells)}).score == FULL_POINTS


def test_a_statement_past_the_timeout_is_skipped(grade_sigmoid, monkeypatch):
    monkeypatch.setattr(trial_import, "STATEMENT_TIMEOUT_SECONDS", 0.3)
    result = grade_sigmoid("while True:\n    pass\n" + NEEDS_ALIAS)
    assert result.score == FULL_POINTS
    assert result.notes[-1].message.endswith("was skipped: work.py, line 1.")


def test_a_package_that_is_used_costs_the_part(grade_sigmoid):
    source = make_program("import torch\nONE = torch.ones(1)")
    result = grade_sigmoid(source)
    assert (result.score, get_findings(result)[0].cause) == (0, "needs the package torch")


def test_the_version_that_counts_is_diagnosed(check):
    setup = ALIASED_WRITE + "for _ in range(3000):\n    sigmoid(np.zeros(3))\n"
    source = HEADER + SIGMOID.format("STATE['one']").replace("(1 + ", "(1 - ") + setup
    [finding] = get_findings(check(source, part_name="sigmoid"))
    assert finding.line == find_line_number("(1 - ", source)


def test_a_failed_helper_is_substituted_in_an_in_order_program(grade):
    source = CORRECT + "\ndef sigmoid(z):\n    return z\n" + ALIASED_WRITE
    source += "original = predict_one_vs_all\n"
    source += "def predict_one_vs_all(all_theta, X):\n"
    source += "    return original(all_theta * STATE['one'], X)\n"
    result = grade(source)
    assert "in_order" in get_note_kinds(result)
    assert result.score == 100 - FULL_POINTS


def test_a_program_that_only_slicing_makes_correct_goes_to_review(grade_sigmoid):
    result = grade_sigmoid(NEEDS_ALIAS.replace(": 0}", ": 1}").replace("] = 1", "] = 2"))
    assert result.score == FULL_POINTS
    assert [note.kind for note in result.notes if note.for_staff] == ["import_differs"]


@pytest.mark.parametrize(
    "source",
    [
        '"""Docs."""\nimport os\ndef unused():\n    pass\n' + make_program("ONE = 2"),
        make_program("ONE = 2") + "if __name__ == '__main__':\n    print(sigmoid(0))",
        make_program("ONE = 1") + "print(sigmoid(ONE))",
    ],
    ids=["declarations", "main guard", "correct"],
)
def test_nothing_is_run_in_order_if_no_dropped_statement_matters(
    grade_sigmoid, monkeypatch, source
):
    monkeypatch.setattr(trial_import.TrialImporter, "run_trial", None)  # a call then fails
    assert "in_order" not in get_note_kinds(grade_sigmoid(source))


def test_a_name_that_python_would_not_resolve_costs_the_robustness_points(grade):
    start, end = CORRECT.index("def sigmoid"), CORRECT.index("def lr_cost_function")
    work = CORRECT[:start] + CORRECT[end:]
    result = grade(make_upload({"a.py": HEADER + CORRECT[start:end], "work.py": work}))
    cost = get_part(result, "lr_cost_function")
    assert cost.score == sum(check.points for check in cost.checks if check.group == "values")
    assert cost.score < cost.max_score
    [finding] = cost.findings
    assert (finding.kind, finding.file) == ("unresolved_name", "work.py")
    assert finding.line == find_line_number("sigmoid(", work)
    assert get_part(result, "one_vs_all").verdict == "passed"


@pytest.mark.parametrize(
    ("body", "expected_score"),
    [
        ("np.exp(-z)", FULL_POINTS),
        ("np.array([np.exp(-v) for v in np.ravel(z)]).reshape(np.shape(z))", 0),
    ],
    ids=["vectorised", "loop"],
)
def test_forbidden_loops_are_judged_by_what_the_part_reaches(
    assignment, worker_pool, body, expected_score
):
    sigmoid, *others = assignment.exercise.parts
    parts = (replace(sigmoid, forbid=("loops",)), *others)
    strict = replace(assignment, exercise=replace(assignment.exercise, parts=parts))
    setup = (
        "TABLE = {}\ndef register(f):\n    TABLE[f.__name__] = f\n"
        f"@register\ndef decay(z):\n    return {body}\n"
        "def sigmoid(z):\n    return 1 / (1 + TABLE['decay'](z))\n"
        "for z in range(3):\n    print(sigmoid(z), TABLE)"
    )
    assert (
        make_grader(strict, worker_pool)(HEADER + setup, part_name="sigmoid").score
        == expected_score
    )
