import ast
import json

import nbformat
import psutil
import pytest

import grader
from grader.assignment.course import read_public_files
from grader.assignment.embedded_cases import pack_files, unpack_files
from grader.integrations.cells import build_notebook
from tests.browser import page  # noqa: F401
from tests.kernel import start_kernel
from tests.support import CORRECT, ROOT, make_upload, replace_once

EXERCISE = ROOT / "exercises/one_vs_all"
SOLUTION_CELLS = {
    getattr(node, "name", "imports"): ast.get_source_segment(CORRECT, node)
    for node in ast.parse(CORRECT).body
} | {"imports": CORRECT.partition("\n\n")[0]}


def read_stub_notebook():
    return nbformat.read(EXERCISE / "one_vs_all.ipynb", as_version=4)


def make_solved_notebook():
    notebook = read_stub_notebook()
    cells = [cell for cell in notebook.cells if cell.id.startswith("work-")]
    for cell, source in zip(cells, SOLUTION_CELLS.values(), strict=True):
        cell.source = source
    return notebook


def run_notebook(run_cell, notebook):
    return [
        output
        for cell in notebook.cells
        if cell.cell_type == "code"
        for output in run_cell(cell.source, cell.id)
    ]


def get_plain_text(outputs):
    [output] = outputs
    return output["data"]["text/plain"]


def test_a_students_session_with_the_notebook_alone(tmp_path):
    notebook = make_solved_notebook()
    # An exercise that is installed nowhere, so that only the notebook can supply it.
    files = read_public_files(EXERCISE)
    renamed = json.loads(files["exercise.json"]) | {"name": "homework", "title": "Homework"}
    setup = next(cell for cell in notebook.cells if cell.id == "setup")
    packed = pack_files(files | {"exercise.json": json.dumps(renamed).encode()})
    setup.source = setup.source.rpartition("\n")[0] + f"\ngrader.use_cases({packed!r})"

    with start_kernel(tmp_path) as (manager, run_cell):
        report_text = get_plain_text(run_notebook(run_cell, notebook))
        assert report_text.startswith("Homework: 100 / 100")
        assert "Note" not in report_text
        kernel = psutil.Process(manager.provisioner.pid)
        servers = kernel.children()

        run_cell("\n" + replace_once("-z", "-zz", SOLUTION_CELLS["sigmoid"]), "work-2")
        assert "notebook.ipynb, cell 8, line 3" in get_plain_text(run_cell("grader.check()"))
        # The kernel keeps the older function, but the saved notebook would not.
        run_cell("def sigmoid(z:\n    return z", "work-2")
        assert "Fix this first: sigmoid" in get_plain_text(run_cell("grader.check()"))
        run_cell("%%time\n" + SOLUTION_CELLS["sigmoid"], "work-2")
        _, score = run_cell("grader.check('homework', part='sigmoid').score")
        assert score["data"]["text/plain"] == "15.0"

        [error] = run_cell("grader.check(part='sigmod')")
        assert error["traceback"] == [
            "Error: homework has no part named sigmod. Did you mean sigmoid?"
        ]
        assert kernel.children() == servers
        manager.shutdown_kernel()
        assert not psutil.wait_procs(servers, timeout=30)[1]
        assert not list((tmp_path / "tmp").glob("grader-*"))


def test_any_notebook_can_be_checked_and_shows_the_report(tmp_path, page):  # noqa: F811
    helper = "import numpy as np\n" + SOLUTION_CELLS["sigmoid"]
    (tmp_path / "utils.py").write_text(helper, encoding="utf-8")
    source = replace_once(SOLUTION_CELLS["sigmoid"], "from utils import sigmoid")
    with start_kernel(tmp_path) as (manager, run_cell):
        run_cell(source)
        run_cell(replace_once("w[1:] ** 2", 'w ** 2 + 0 * len("</iframe><h1>")', source))
        [output] = run_cell("import grader\ngrader.check()")
        servers = psutil.Process(manager.provisioner.pid).children()
        manager.shutdown_kernel(now=True)
        assert not psutil.wait_procs(servers, timeout=30)[1]
        assert not list((tmp_path / "tmp").glob("grader-*"))
    assert "defined 2 times" not in get_plain_text([output])
    page.set_content(output["data"]["text/html"])
    report = page.frame_locator("iframe")
    assert page.locator("h1").count() == 0
    assert "lr_cost_function" in report.locator("#first h2").inner_text()
    report.get_by_text("See a case that fails").click()
    assert report.locator("#case-2").is_visible()


def test_the_notebook_is_valid_and_embeds_this_build():
    notebook = read_stub_notebook()
    nbformat.validate(notebook)
    setup = next(cell for cell in notebook.cells if cell.id == "setup")
    assert unpack_files(setup.source.split('"')[-2]) == read_public_files(EXERCISE)


def test_generated_cells_do_not_affect_grading(grade):
    result = grade(make_upload(nbformat.writes(make_solved_notebook()), "one_vs_all.ipynb"))
    assert (result.score, result.notes) == (100, ())
    assert not any("grader" in source.text for source in result.sources)
    untouched = grade(make_upload(nbformat.writes(read_stub_notebook()), "one_vs_all.ipynb"))
    assert ({part.verdict for part in untouched.parts}, untouched.notes) == ({"not_started"}, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [(pack_files({"a": b"b" * 99})[:-8], "damaged"), ("é", "damaged"), ("2:AAAA", "newer grader")],
)
def test_invalid_embedded_cases_are_rejected(text, message):
    with pytest.raises(grader.UsageError, match=message):
        unpack_files(text)


@pytest.mark.parametrize(
    ("history", "ids", "expected_numbers"),
    [
        (["a = 1", "b = 1", "a = 2"], {1: "x", 2: "y", 3: "x"}, [2, 3]),
        (["a /= 2", "a /= 2"], {1: "x", 2: "y"}, [1, 2]),
        (["a /= 2", "a /= 2"], {}, [2]),
        (["import math", "a = math.e", "import math"], {1: "x", 3: "x"}, [1, 2, 3]),
        (["import math", "import time"], {1: "x", 2: "x"}, [2]),
        (["def f(x): 1", "def f(x, y): 2"], {2: "x"}, [2]),
        (["import math\ndef f(x): 1", "def f(x): 2"], {}, [1, 2]),
        (["def f(): 1\ndef g(): 1", "def f(): 2"], {}, [1, 2]),
    ],
)
def test_only_the_last_run_of_a_cell_counts(history, ids, expected_numbers):
    cells = json.loads(build_notebook(history, ids).data)["cells"]
    assert [number for number, cell in enumerate(cells, 1) if cell["source"]] == expected_numbers
