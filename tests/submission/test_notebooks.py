import json

import pytest

GOOD = "def sigmoid(z):\n    return 7"
OLD = "def sigmoid(z):\n    return 0"
STUB = 'def sigmoid(z):\n    """Docs."""\n    raise NotImplementedError'
USES_A = "def sigmoid(z):\n    return A"

GIVES_7 = {
    "magics": ["%matplotlib inline\n!pip install it's (\nnp.sum?\n?np\npip install x\n" + GOOD],
    "timed cell": ["%%time\n" + GOOD],
    "timed line": ["%time A = 7", USES_A],
    "magic in the function": ["def sigmoid(z):\n    !ls\n    %time a = 7\n    return a"],
    "operators that look like magics": [
        "!ls\ndef sigmoid(z):\n    return (15\n%abs(8)\n+ (1\n!= 1))"
    ],
    "magic in a string": ['!ls\nA = len("""\n%abcd\n""")', USES_A],
    "shell cell": [GOOD, "%%bash\nsigmoid=0"],
    "pylab": ["%pylab inline", "def sigmoid(z):\n    return np.sqrt(49) * cos(0)"],
    "written file": ["%%writefile utils.py\nA = 7", "from utils import A", USES_A],
    "broken cell": ["print('a", GOOD, "def other(:\n  x"],
    "import in a broken cell": [
        "x = (1,\nimport math\nfor",
        "def sigmoid(z): return math.isqrt(49)",
    ],
    "indented cell": ["  def sigmoid(z):\n      return 7"],
    "reordered": [
        "def sigmoid(z, a=A):\n    return a",
        "A = math.isqrt(B)",
        "B = 49",
        "import math",
    ],
    "copied": [OLD, GOOD, GOOD],
    "stub below the work": [GOOD, STUB],
    "broken copy below": [GOOD, "def sigmoid(z:\n    return 0"],
    "name reused": [GOOD, "sigmoid = sigmoid(0)", "for sigmoid in []: pass"],
    "top-level await": ["await something()", GOOD],
    "unknown cell type": [("heading", OLD), GOOD, ("raw", OLD)],
}


@pytest.mark.parametrize("cells", GIVES_7.values(), ids=GIVES_7)
def test_a_notebook_as_students_leave_it(loaded, function, cells):
    program = loaded(cells)
    assert "sigmoid" not in program.load_errors
    assert function(program, "sigmoid")(0) == 7


def test_places_count_cells_of_every_type(loaded):
    program = loaded([("markdown", "# Title"), "print(1)", "%%time\n\n" + GOOD])
    assert str(program.entries["sigmoid"].location) == "work.ipynb, cell 3, line 3"
    assert [source.cell for source in program.sources] == [3]


def test_several_definitions_and_reuse_are_noted(loaded):
    notes = {n.kind: n.message for n in loaded([OLD, GOOD, "sigmoid = 0.5"]).notes}
    assert notes == {
        "several_definitions": "sigmoid is defined 2 times in work.ipynb (cell 1 and cell 2). "
        "The one in cell 2 was graded, the last.",
        "reused_name": "The name sigmoid is reused for something else in work.ipynb (cell 3). "
        "The function in cell 2 was graded.",
    }


@pytest.mark.parametrize("code", [STUB, "x = 1"])
def test_an_answer_in_a_markdown_cell_is_pointed_at(loaded, code):
    program = loaded([code, ("markdown", f"```python\n{GOOD}\n```")])
    finding = program.load_errors["sigmoid"].finding
    assert (finding.cause, finding.cell, finding.line) == ("answer in a Markdown cell", 2, 2)
    assert 2 in [source.cell for source in program.sources]


def test_colabs_export(loaded, function):
    program = loaded('''
        # -*- coding: utf-8 -*-
        """Untitled.ipynb"""
        from google.colab import drive
        drive.mount('/content/drive')
        !pip install numpy
        # Commented out IPython magic to ensure Python compatibility.
        # %%time
        # def sigmoid(z):
        #
        #   return 7

        """# A heading, which isn't code
        def sigmoid(z): return 0
        """
    ''')
    assert function(program, "sigmoid")(0) == 7
    assert program.entries["sigmoid"].location.line == 8


def spellings():
    cell = {"cell_type": "code", "source": "# é\r\n" + GOOD, "outputs": [{"text": "\ud83d"}]}
    text = json.dumps({"cells": [cell]})
    yield text.encode()
    yield b"\xef\xbb\xbf" + json.dumps({"cells": [cell]}, indent=1).replace("\n", "\r\n").encode()
    yield text.replace("\\u00e9", "é").replace("\\ud83d", "é").encode("latin-1")
    yield text.replace("\\u00e9", "\\ud83d").encode()
    yield json.dumps({"worksheets": [{"cells": [{"cell_type": "code", "input": [GOOD]}]}]}).encode()
    yield json.dumps({"metadata": {"kernelspec": None}, "cells": [cell]}).encode()


@pytest.mark.parametrize("data", list(spellings()), ids=range(6))
@pytest.mark.parametrize("name", ["ex3.ipynb", "ex3.ipynb.json", "ex3.py", "ex3.txt"])
def test_however_the_notebook_was_saved(loaded, function, name, data):
    assert function(loaded({name: data}), "sigmoid")(0) == 7
