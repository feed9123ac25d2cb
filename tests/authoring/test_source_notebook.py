"""`solution.ipynb` in place of `solution.py`."""

import json
import shutil

import nbformat
import pytest

import grader
from grader.assignment.course import load_for_grading
from grader.assignment.embedded_cases import unpack_files
from grader.authoring.leaks import find_leaks
from grader.authoring.reference import Reference
from grader.authoring.student_cells import render_student_cells
from grader.errors import UsageError
from grader.pipeline import grade_submission
from grader.submission.records import File, Upload
from tests.authoring.notebooks import (
    MODEL_ANSWER,
    PIXEL,
    create_code_cell,
    create_markdown_cell,
    create_stream,
    write_course,
    write_source,
)
from tests.authoring.support import get_faults
from tests.installing import read_zip
from tests.kernel import start_kernel

VARIABLE = "parts: {total: {points: 1}}"
FUNCTION = "parts: {double: {points: 1, inputs: {x: [n]}}}"
STUB = 'def double(x):\n    """Write double.\n    """\n    raise NotImplementedError'
NOTE = "# Your code goes here."


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = write_course(tmp_path_factory.mktemp("course"))
    grader.build("demo", course)
    return course


def read_student_notebook(course):
    return nbformat.read(course / "exercises/demo/demo.ipynb", as_version=4)


def solve_source(text):
    text = text.replace("raise NotImplementedError", "return (x - x.mean()) / x.std()")
    return text.replace("mean_height = ...", "mean_height = heights.mean()")


def list_leaks(course):
    reference, assignment = Reference(course / "reference/demo"), load_for_grading(course, "demo")
    return "\n".join(find_leaks(reference, assignment, course / "exercises/demo"))


def test_the_student_notebook_keeps_the_lesson_and_loses_the_solutions(course):
    notebook = read_student_notebook(course)
    nbformat.validate(notebook)
    first_lines = [cell.source.partition("\n")[0] for cell in notebook.cells]
    assert [line for line in first_lines if line.startswith(("##", "%"))] == [
        *("%matplotlib inline", "## Question 1", "## Question 2", "%%time", "## Question 3"),
        *("## The end", "## Check your work"),
    ]
    assert r"$z = (x - \mu) / \sigma$" in notebook.cells[0].source
    assert notebook.cells[0].attachments == {"curve.png": {"image/png": PIXEL}}
    text = json.dumps(notebook)
    for secret in (
        "_subtract_mean",
        "total_height",
        "187.4",
        "outlier",
        "sketch",
        "bins",
        "Staff:",
    ):
        assert secret not in text
    assert list_leaks(course) == ""


def test_only_staff_get_the_rubric(course):
    rubric = load_for_grading(course, "demo").exercise.manual_parts[0].rubric
    assert rubric == {"Names the outlier": 2, "Mentions the median": 1}
    files = read_zip(grader.package("student", "demo", course, course / "dist").read_bytes())
    files |= unpack_files(read_student_notebook(course).cells[2].source.split('"')[-2])
    assert "heights.csv" in files
    assert [name for name, data in files.items() if b"Names the outlier" in data] == []
    assert b"| `why` | 3 | staff score it |" in files["demo/README.md"]


@pytest.mark.parametrize(
    "answer_code",
    ["heights = heights[:2]\nmean_height = 0\nplt.hist(heights)", "It's a bell (roughly"],
)
def test_an_answer_costs_the_autograded_parts_nothing(course, worker_pool, answer_code):
    script = solve_source((course / "exercises/demo/demo.py").read_text())
    script = script.replace(f"histogram\n{NOTE}", f"histogram\n{answer_code}")
    upload = Upload((File("demo.py", script.encode()),))
    result = grade_submission(load_for_grading(course, "demo"), upload, worker_pool, id="a").result
    assert [(part.verdict, bool(part.answer)) for part in result.parts] == [
        *[("passed", False)] * 2,
        *[("pending", False), ("pending", True)],
    ]


def test_the_notebook_alone_works_in_a_kernel(course, tmp_path):
    notebook = read_student_notebook(course)
    with start_kernel(tmp_path) as (_, run_cell):
        for cell in notebook.cells[:-1]:
            if cell.cell_type == "code":
                run_cell(solve_source(cell.source).replace("%matplotlib inline\n", ""), cell.id)
        report = run_cell("result = grader.check()")[0]["data"]["text/plain"]
        assert "6 / 6" in report and "no answer found" not in report
        assert "cannot tell whether you have answered" in " ".join(report.split())
        next(cell for cell in notebook.cells if "`why`" in cell.source).source = "An outlier."
        nbformat.write(notebook, tmp_path / "demo.ipynb")
        outputs = run_cell("[bool(part.answer) for part in grader.check().parts[2:]]")
        assert outputs[-1]["data"]["text/plain"] == "[True, False]"


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (create_code_cell("x", outputs=[create_stream("0    187.44\n")]), "answer of mean_height"),
        (create_code_cell("x", outputs=[create_stream("tall")]), "saved outputs in cell 1"),
        (create_markdown_cell(MODEL_ANSWER.replace(", ", ",\n")), "the model answer of why"),
        (
            create_markdown_cell("`_subtract_mean(x) / np.sqrt(np.mean(_subtract_mean(x) ** 2))`"),
            "solution code (solution.ipynb, cell 5, line 9), in cell 1",
        ),
        (
            create_markdown_cell("", attachments={"a": {"image/png": "c2VjcmV0IHNrZXRjaA=="}}),
            "the attachment sketch.png",
        ),
        (nbformat.v4.new_raw_cell("", metadata={"value": 187.4375}), "answer of mean_height"),
    ],
)
def test_verify_finds_what_is_left_in_the_notebook(course, tmp_path, cell, expected):
    copy = shutil.copytree(course, tmp_path / "copy")
    notebook = read_student_notebook(copy)
    notebook.cells.insert(0, cell)
    nbformat.write(notebook, copy / "exercises/demo/demo.ipynb")
    assert expected in list_leaks(copy)


def test_verify_finds_a_solution_that_a_demo_repeats(tmp_path):
    expression = "sum(number**3 for number in range(90))"
    cells = [create_code_cell(f"total = {expression}"), create_code_cell(f"print({expression})")]
    grader.build("demo", write_source(tmp_path, VARIABLE, cells))
    assert "solution code (solution.ipynb, cell 1, line 1)" in list_leaks(tmp_path)


def test_running_the_source_again_keeps_the_build_fresh(course, tmp_path):
    copy = shutil.copytree(course, tmp_path / "copy")
    path = copy / "reference/demo/solution.ipynb"
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[1].outputs = [create_stream("heights.csv")]
    nbformat.write(notebook, path)
    assert "def standardise" in load_for_grading(copy, "demo").solution
    notebook.cells[1].metadata.tags = ["private"]
    nbformat.write(notebook, path)
    with pytest.raises(UsageError, match="changed since"):
        load_for_grading(copy, "demo")


@pytest.mark.parametrize(
    ("spec", "source", "expected"),
    [
        (
            VARIABLE,
            "# Add up.\nstep = 2\ntotal = step * 3\nprint(total)",
            "# Add up.\ntotal = ...\nprint(total)",
        ),
        (VARIABLE, "total = [2, 1]\ntotal.sort()\ntotal[0] = 5", "total = ..."),
        (VARIABLE, "step = 2; total = step\nprint(step)", "step = ...\ntotal = ...\nprint(step)"),
        (VARIABLE, "print(1); total = 2 + 3", "total = ..."),
        (VARIABLE, "from math import fsum\ntotal = fsum([1])", "total = ..."),
        (
            VARIABLE,
            "total = 0\nfor n in [1, 2]:\n    # BEGIN SOLUTION\n    total += n\n    # END SOLUTION",
            f"total = 0\nfor n in [1, 2]:\n    {NOTE}\n    total = ...",
        ),
        (
            VARIABLE,
            "# BEGIN SOLUTION\nhalf = 2\n# END SOLUTION\ntotal = 2 * half",
            f"{NOTE}\nhalf = ...\ntotal = 2 * half",
        ),
        (
            VARIABLE,
            "total = 1\n### BEGIN HIDDEN TESTS\nassert total == 1\n### END HIDDEN TESTS",
            "total = ...",
        ),
        (
            FUNCTION,
            "TWO = 2\ndef double(x):\n    return TWO * x\n    # or x + x\ndouble(1)",
            f"{STUB}\ndouble(1)",
        ),
        (
            FUNCTION,
            "# BEGIN SOLUTION\ndef f(x): return x\ndef double(x): return 2 * f(x)\n# END SOLUTION",
            STUB,
        ),
    ],
)
def test_a_cell_loses_its_solution(tmp_path, spec, source, expected):
    write_source(tmp_path, spec, [create_code_cell(source)])
    [cell] = render_student_cells(Reference(tmp_path / "reference/demo"), {})
    assert cell.text == expected


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (create_code_cell("total = 1\n1 / 0"), "cell 2, line 2: ZeroDivisionError.*no-run"),
        (create_code_cell("!ls\ntotal = (1"), "cell 2, line 2: '\\(' was never closed"),
        (create_code_cell("# BEGIN SOLUTION\ntotal = 1"), "cell 2, line 1: This BEGIN SOLUTION"),
        (create_code_cell("total = 1  # BEGIN SOLUTION"), "on a line of its own"),
        (create_code_cell("import yaml\ntotal = yaml.X"), "cell 2, line 2: total .*yaml is not"),
        (create_code_cell("total = 1\nprint(2)  # SOLUTION"), "cell 2, line 1: .*another tool"),
        (create_code_cell("total = 1", "no-run"), "Cell 2 defines it"),
        (create_code_cell("total = 1", "Private"), "cell 2, line 1: .* tagged private"),
        (create_code_cell("total = 1", "answer:why"), "cell 2, line 1: The tag answer:why"),
    ],
)
def test_an_error_names_its_cell(tmp_path, cell, message):
    write_source(tmp_path, VARIABLE, [create_markdown_cell("# Title"), cell])
    with pytest.raises(UsageError, match=message):
        grader.build("demo", tmp_path)


def test_demos_and_prose_leave_the_sources_alone(tmp_path):
    cells = [
        create_markdown_cell("Use `# BEGIN SOLUTION`.\n**BEGIN SOLUTION**\n7\n**END SOLUTION**"),
        create_code_cell("total = 1"),
        create_code_cell("import pathlib\npathlib.Path('data.txt').write_text('changed')"),
    ]
    write_source(tmp_path, f"files: [data.txt]\n{VARIABLE}", cells, data__txt="original")
    grader.build("demo", tmp_path)
    assert (tmp_path / "reference/demo/data.txt").read_text() == "original"
    prose = read_student_notebook(tmp_path).cells[0].source
    assert prose == "Use `# BEGIN SOLUTION`.\n*Type your answer here.*"


def test_two_sources_are_refused(tmp_path):
    write_source(tmp_path, VARIABLE, [create_code_cell("total = 1")], solution__py="total = 1")
    with pytest.raises(UsageError, match=r"both solution\.py and solution\.ipynb"):
        grader.build("demo", tmp_path)


def test_a_demo_may_replace_a_part_and_restore_it(tmp_path):
    cells = [
        create_code_cell("def double(x):\n    return 2 * x"),
        create_code_cell("original = double\ndel double"),
        create_code_cell("try:\n    assert 'double' not in dir()\nfinally:\n    double = original"),
    ]
    grader.build("demo", write_source(tmp_path, FUNCTION, cells))
    assert "del double" not in load_for_grading(tmp_path, "demo").solution


def test_a_variable_may_use_a_function_that_is_later_redefined(tmp_path):
    cells = [
        create_code_cell("def scale(x):\n    return 2 * x"),
        create_code_cell("values = [scale(1), scale(2)]"),
        create_code_cell("def scale(x):\n    return 3 * x"),
        create_code_cell("total = scale(sum(values))"),
    ]
    grader.build("demo", write_source(tmp_path, VARIABLE, cells))
    assert get_faults(tmp_path) == ""
