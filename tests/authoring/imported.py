"""An nbgrader and an otter source notebook, and the notebooks that those tools release."""

import copy
import json
import re
import textwrap

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output, new_raw_cell

from tests.support import make_upload


def write_notebook(path, cells):
    notebook = nbformat.v4.new_notebook(cells=cells)
    nbformat.validate(notebook)
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path


def tidy_text(text):
    return textwrap.dedent(text).strip("\n")


def create_nbgrader_cell(grade_id, text, points=None, *, create=new_code_cell, **flags):
    defaults = {"grade": points is not None, "solution": points is None, "locked": False}
    flags = defaults | flags | {"grade_id": grade_id, "schema_version": 3}
    flags |= {} if points is None else {"points": points}
    return create(tidy_text(text), metadata={"nbgrader": flags})


NBGRADER_CELLS = [
    new_markdown_cell("# Moments"),
    new_code_cell("%matplotlib inline\nimport numpy as np\nimport matplotlib.pyplot as plt"),
    new_code_cell("heights = np.loadtxt('heights.csv')\nplt.plot(heights)"),
    create_nbgrader_cell(
        "centre_answer",
        '''
        def centre(x):
            """x less its mean."""
            ### BEGIN SOLUTION
            if len(x) == 0:
                raise ValueError("empty")
            return x - x.sum() / len(x)
            ### END SOLUTION
        ''',
    ),
    create_nbgrader_cell(
        "centre_values",
        """
        from nose.tools import assert_raises
        sample = np.array([1.0, 2.0, 6.0])
        np.testing.assert_allclose(centre(sample), [-2, -1, 3], atol=0.01)
        assert_raises(ValueError, centre, np.array([]))
        ### BEGIN HIDDEN TESTS
        secret_input = np.array([48611.0, 48613.0])
        assert np.allclose(centre(secret_input), [-1, 1]), "secret message"
        ### END HIDDEN TESTS
        """,
        2,
    ),
    create_nbgrader_cell(
        "spread_answer",
        """
        def spread(x):
            ### BEGIN SOLUTION
            return np.mean(centre(x) ** 2)
            ### END SOLUTION
        """,
    ),
    create_nbgrader_cell("cell-0123456789abcdef", "assert abs(spread(sample) - 14 / 3) < 0.1", 1),
    create_nbgrader_cell(
        "calls_centre",
        """
        original = centre
        del centre
        try:
            spread(sample)
        except NameError:
            pass
        else:
            raise AssertionError("spread does not call centre")
        finally:
            centre = original
        """,
        0.5,
    ),
    create_nbgrader_cell("first", "### BEGIN SOLUTION\nresult = heights.max()\n### END SOLUTION"),
    create_nbgrader_cell(
        "tallest", "### BEGIN HIDDEN TESTS\nassert result == 191.25\n### END HIDDEN TESTS", 1
    ),
    create_nbgrader_cell("second", "result = sorted(heights.tolist())[:2]"),
    create_nbgrader_cell("shortest", "### AUTOTEST result", 1),
    create_nbgrader_cell(
        "credit",
        """
        score = 0
        if len(result) == 2:
            score += 0.5
        if result[0] < result[1]:
            score += 1
        score
        """,
        1.5,
    ),
    create_nbgrader_cell("shell", "!test -f plot.png", 3),
    new_markdown_cell("Why is the mean not robust?"),
    create_nbgrader_cell("why", "An outlier moves it.", 2, create=new_markdown_cell, solution=True),
    create_nbgrader_cell(
        "style",
        """
        Keep your code tidy.
        === BEGIN MARK SCHEME ===
        - Clear names: 1 point
        - 2 points: no repetition
        === END MARK SCHEME ===
        """,
        3,
        create=new_markdown_cell,
        grade=False,
        task=True,
    ),
]


def create_otter_test(text, output=None):
    outputs = [new_output("execute_result", {"text/plain": output})] if output else []
    return new_code_cell(tidy_text(text), outputs=outputs)


def create_otter_question(config, solution, *tests):
    test_cells = [new_raw_cell("# BEGIN TESTS"), *tests, new_raw_cell("# END TESTS")]
    return [
        new_raw_cell(f"# BEGIN QUESTION\n{config}"),
        new_markdown_cell("```otter\n# BEGIN SOLUTION\n```"),
        new_code_cell(tidy_text(solution)) if isinstance(solution, str) else solution,
        new_raw_cell("# END SOLUTION"),
        *(test_cells if tests else []),
        new_raw_cell("# END QUESTION"),
    ]


OTTER_CELLS = [
    new_raw_cell("# ASSIGNMENT CONFIG\ngenerate:\n    seed: 7"),
    new_code_cell("import numpy as np"),
    *create_otter_question(
        "name: q1\npoints: 4",
        "def triple(n):\n    result = 3 * n # SOLUTION\n    return result",
        create_otter_test("triple(3)", "9"),
        create_otter_test(
            '""" # BEGIN TEST CONFIG\npoints: 0\n""" # END TEST CONFIG\ntriple(0)', "0"
        ),
        create_otter_test(
            '""" # BEGIN TEST CONFIG\nhidden: true\nname: secret message\n""" # END TEST CONFIG\n'
            "triple(20011) == 60033",
            "True",
        ),
        create_otter_test('""" # BEGIN TEST CONFIG\npoints: 0\n""" # END TEST CONFIG\ntriple(1);'),
    ),
    *create_otter_question(
        "name: q2\nall_or_nothing: true",
        """
        np.random.seed(7) # SEED
        # BEGIN SOLUTION NO PROMPT
        draws = np.random.uniform(size=3)
        # END SOLUTION
        ''' # BEGIN PROMPT
        draws = np.random.uniform(...)
        '''; # END PROMPT
        """,
        create_otter_test("len(draws)", "3"),
        create_otter_test("# HIDDEN\nnp.isclose(draws[0], 0.0763083)", "np.True_"),
    ),
    new_code_cell("draws = None"),
    new_markdown_cell("Explain the seed."),
    *create_otter_question("name: q3\nmanual: true\npoints: 2", new_markdown_cell("It repeats.")),
]


def release_nbgrader_cells():
    cells = copy.deepcopy(NBGRADER_CELLS)
    for cell in cells:
        cell.source = re.sub(r"(?s)### BEGIN HIDDEN TESTS.*END HIDDEN TESTS", "", cell.source)
    return cells


def release_otter_cells():
    sources = [
        "import otter\ngrader = otter.Notebook('hw.ipynb')",
        "import numpy as np",
        "def triple(n):\n    result = 3 * n\n    return result",
        'grader.check("q1")',
        "draws = np.random.uniform(size=3)",
        'grader.check("q2")',
        "draws = None",
        "grader.export(run_tests=True)",
    ]
    return list(map(new_code_cell, sources))


def create_submission(cells, *edits):
    """`cells` as an upload. Each of `edits` is a text that occurs once, and its replacement."""
    cells = copy.deepcopy(cells)
    for old, new in edits:
        [cell] = (cell for cell in cells if old in cell.source)
        cell.source = cell.source.replace(old, new)
    return make_upload(json.dumps(nbformat.v4.new_notebook(cells=cells)), "hw.ipynb")
