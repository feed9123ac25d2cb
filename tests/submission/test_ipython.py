"""Notebooks mean what they mean in IPython, which runs each of them here."""

import json
import random
import tracemalloc
from dataclasses import dataclass

import IPython
import pytest

from grader.integrations.cells import build_notebook
from grader.submission.files.documents import read_document
from grader.submission.records import File, Upload
from tests.kernel import start_kernel
from tests.support import get_part

IMPORT = "import numpy as np"
CORRECT = "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))"
WRONG = "def sigmoid(z):\n    return 1 / (1 + np.exp(z))"
USES_ONE = "def sigmoid(z):\n    return ONE / (1 + np.exp(-z))"
SETTER = "def set_one(value):\n    globals().update(ONE=value)"
LAMBDA = "lambda z: 1 / (1 + np.exp(-z))"
PROBE = "print(bool(np.isclose(sigmoid(2.0), 0.8807970779)))"


def with_first_line(line):
    return CORRECT.replace(":\n", f":\n    {line}\n")


NOTEBOOKS = {
    "python prompt": [">>> ONE = 1", USES_ONE],
    "python prompts": [">>> def sigmoid(z):\n...     return 1 / (1 + np.exp(-z))\n...\n>>> 1"],
    "indented prompts": ["  >>> def sigmoid(z):\n  ...     return 1 / (1 + np.exp(-z))"],
    "prompt below code": ["TWO = 2\n>>> ONE = TWO - 1", USES_ONE],
    "prompts in a string": ['>>> ONE = len("""\n... """)', USES_ONE],
    "doctest": [with_first_line('"""\n    >>> sigmoid(0)\n    ... 1\n    """\n    ...')],
    "ipython prompts": ["\nIn [12]: def sigmoid(z):\n    ...:     return 1 / (1 + np.exp(-z))"],
    "vi prompts": ["[ins] In [1]: ONE = 1", USES_ONE],
    "prompt and magic": ["In [1]: %time ONE = 1", USES_ONE],
    "prompt and cell magic": ["In [1]: %%time\n   ...: ONE = 1", USES_ONE],
    "timed value": ["def sigmoid(z):\n    r = %time 1 / (1 + np.exp(-z))\n    return r"],
    "timed tuple": ["(ONE, TWO) = %time (1, 2)", USES_ONE],
    "timed item": ["d = {}\nd['a'] = %time -1\nONE = -d['a']", USES_ONE],
    "timed lambda": [f"%time sigmoid = {LAMBDA}"],
    "timed unpacking": ["%time (ONE, TWO) = 1, 2", USES_ONE],
    "timed loop": ["ONE = 0\n%time for _ in range(2): ONE += 0.5", USES_ONE],
    "timed def": ["%time def sigmoid(z): return 1 / (1 + np.exp(-z))"],
    "timed continuation": ["%time ONE = 3 - \\\n    2", USES_ONE],
    "timed command": [with_first_line("%time !true")],
    "profiled line": ["%prun -q -l 5 ONE = 1", USES_ONE],
    "automagic": ["time ONE = 1", USES_ONE],
    "variable named like a magic": ["time = 1", "ONE = time", USES_ONE],
    "timeit line": ["ONE = 1\n%timeit -n1 -r1 ONE = 2", USES_ONE],
    "timeit result": [with_first_line("t = %timeit -o -q -n1 -r1 abs(1)")],
    "timeit cell": [CORRECT, "%%timeit -n1 -r1\n" + WRONG],
    "timeit cell defines nothing": [WRONG, "%%timeit -n1 -r1\n" + CORRECT],
    "capture": [WRONG, "%%capture out\n" + CORRECT],
    "stacked magics": [WRONG, "%%capture\n%%time\n" + CORRECT],
    "captured timeit": [CORRECT, "%%capture\n%%timeit -n1 -r1\n" + WRONG],
    "indented body": ["%%time\n  ONE = 1\n  TWO = 2", USES_ONE],
    "indented comment": ["    # one\n  ONE = 1", USES_ONE],
    "shell assignment": [with_first_line("d = {}\n    d['files'] = !echo it")],
    "continued command": [with_first_line("!echo a \\\n  b \\\nc")],
    "continued assignment": [with_first_line("out = !echo a \\\n        b")],
    "format string": ["!true\nONE = len('a) = %d' % 1) - 5", USES_ONE],
    "help": ["a = [1]\na[0]?\n%time?\nONE = 1", USES_ONE],
    "autocall": ["a = []\n/a.append 1\n,a.append b\nONE = len(a) - 1", USES_ONE],
    "run with arguments": ["%%writefile one.py\nONE = 1", "%run -i ./one.py a", USES_ONE],
    "appended file": [
        "%%writefile appended.py\nTWO = 2",
        "%%writefile -a appended.py\nTHREE = 3",
        "%%writefile appended.py --append\nONE = THREE - TWO",
        "from appended import ONE",
        USES_ONE,
    ],
    "appended block": [
        "%%writefile block.py\ndef get_one():\n    one = 1",
        "%%writefile -a block.py\n    return one",
        "import block\nONE = block.get_one()",
        USES_ONE,
    ],
    "overwritten file": [
        "%%writefile -a twice.py\nTWO = 2",
        "%%writefile twice.py\nONE = 2 if 'TWO' in globals() else 1",
        "from twice import ONE",
        USES_ONE,
    ],
    "written data": [
        "%%writefile values.txt\n0.25",
        "%%writefile -a values.txt\n0.75",
        "ONE = np.loadtxt('values.txt').sum()",
        USES_ONE,
    ],
    "captured writefile": [
        "%%capture\n%%writefile captured.py\nONE = 1",
        "from captured import ONE",
        USES_ONE,
    ],
}


@dataclass
class Kernel:
    run_cell: object

    def is_correct_after(self, cells):
        self.run_cell("%reset -f")
        for cell in cells:
            errors = [output for output in self.run_cell(cell) if "ename" in output]
            assert not errors, cell
        return "".join(output["text"] for output in self.run_cell(PROBE)).endswith("True\n")


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    with start_kernel(tmp_path_factory.mktemp("kernel")) as (_, run_cell):
        yield Kernel(run_cell)


def save_notebook(cells, counts=None, **members):
    saved_cells = [
        {"cell_type": "code", "source": source, "execution_count": count, **members}
        for source, count in zip(cells, counts or [None] * len(cells), strict=True)
    ]
    return File("work.ipynb", json.dumps({"cells": saved_cells}).encode())


@pytest.fixture
def passes(check):
    return lambda file: get_part(check(Upload((file,)), part_name="sigmoid"), "sigmoid").score == 15


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_the_verdict_is_that_of_ipython(kernel, passes, name):
    if name == "prompts in a string" and IPython.version_info < (9, 19):
        pytest.skip("IPython 9.10 refuses this cell, and 9.19 runs it")
    cells = [IMPORT, *NOTEBOOKS[name]]
    expected = name != "timeit cell defines nothing"
    assert kernel.is_correct_after(cells) == expected
    assert passes(save_notebook(cells)) == expected


@pytest.mark.parametrize("seed", range(12))
def test_the_saved_file_scores_as_the_kernel_did(kernel, passes, seed):
    helpers = [f"def get_one():\n    return {value}" for value in (2, 1)]
    cells = [IMPORT, *helpers, USES_ONE.replace("ONE", "get_one()"), WRONG, CORRECT, "BASE = np.e"]
    generator = random.Random(seed)
    order = [0, 1, 3, *generator.choices(range(len(cells)), k=5)]
    runs = [cells[index] for index in order]
    last_runs = {index: count for count, index in enumerate(order, 1)}
    orientation = generator.sample(range(len(cells)), len(cells))
    saved = save_notebook([cells[i] for i in orientation], [last_runs.get(i) for i in orientation])
    history = build_notebook(runs, {count: f"id{i}" for count, i in enumerate(order, 1)})
    assert passes(saved) == passes(history) == kernel.is_correct_after(runs)


@pytest.mark.parametrize(
    ("cells", "counts", "expected"),
    [
        ([IMPORT, CORRECT, WRONG], [1, 3, 2], True),
        ([IMPORT, WRONG, CORRECT], [1, 3, 2], False),
        ([IMPORT, "ONE = 1", "ONE = 2", USES_ONE], [1, 3, 2, 4], True),
        ([IMPORT, "A = 1", "ONE = A", "A = 2", USES_ONE], [1, 3, 5, 2, 4], True),
        ([IMPORT, "A = 1", "A = 2", "ONE = A", USES_ONE], [1, 2, 4, 3, 5], True),
        ([IMPORT, SETTER, "set_one(np.cos(0))", USES_ONE], [8, 9, 3, 4], True),
        ([IMPORT, "set_one(np.cos(0))", SETTER, USES_ONE], [1, 3, 2, 4], True),
        ([IMPORT, CORRECT, WRONG], [1, 2, None], True),
        ([IMPORT, WRONG, CORRECT], [1, 7, 1], True),  # two kernel sessions
        ([IMPORT, WRONG, CORRECT], ["*", -1, 2.5], True),
        ([IMPORT, "ONE = np.cos(0)", USES_ONE], [9, 2, 3], True),
        ([IMPORT, "ONE = np.cos(0)", USES_ONE], [None, 2, None], True),
    ],
)
def test_execution_counts(passes, cells, counts, expected):
    assert passes(save_notebook(cells, counts)) == expected


def test_a_cell_appends_to_a_file_that_was_handed_in(check):
    cells = [IMPORT, "%%writefile -a utils.py\nONE = TWO - 1", "from utils import ONE", USES_ONE]
    upload = Upload((File("utils.py", b"TWO = 2\n"), save_notebook(cells)))
    assert check(upload, part_name="sigmoid").passed


@pytest.mark.parametrize("padding", [0, 2**20])
@pytest.mark.parametrize("member", ["outputs", "metadata"])
def test_non_finite_numbers_are_read_and_code_keeps_its_text(member, padding):
    source = 'x = ["NaN", np.NaN, "\\"", -Infinity, {"outputs": [1]}]'
    values = [{"a": [float("nan"), float("inf"), -float("inf")], "b": '"]}\\' + " " * padding}]
    document = read_document(save_notebook([source, source], **{member: values}))
    assert [cell.text for cell in document.code] == [source, source]


@pytest.mark.parametrize("prefix", [b"", b"\xef\xbb\xbf"])
def test_outputs_are_never_copied(prefix):
    outputs = [{"text": ["\ud83d" + "x" * 1000] * 20_000, "data": {"loss": float("nan")}}]
    file = File("work.ipynb", prefix + save_notebook([CORRECT], outputs=outputs).data)
    tracemalloc.start()
    try:
        document = read_document(file)
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert document.code[0].text == CORRECT
    assert peak_bytes < len(file.data) / 10


def test_a_truncated_large_notebook_is_reported_as_damaged():
    data = save_notebook([CORRECT], outputs=[{"text": '"' * 2**20}]).data
    assert "damaged" in read_document(File("work.ipynb", data[:-99])).read_error
