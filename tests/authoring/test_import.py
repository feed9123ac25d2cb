"""`grader import`, and the grading of what it writes."""

import importlib
import json

import nbformat
import pytest
import yaml
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_raw_cell

import grader
from grader.assignment.course import load_for_checking, load_for_grading
from grader.report.html import render_report
from grader.submission.files.upload import read_path
from tests.authoring.imported import (
    NBGRADER_CELLS,
    OTTER_CELLS,
    create_nbgrader_cell,
    create_otter_question,
    create_otter_test,
    create_submission,
    release_nbgrader_cells,
    release_otter_cells,
    write_notebook,
)
from tests.support import get_part, make_grader

FULL_SCORES = {
    "centre_values": 2,
    "spread": 1,
    "calls_centre": 0.5,
    "tallest": 1,
    "shortest": 1,
    "credit": 1.5,
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    (course / "heights.csv").write_text("170\n191.25\n160.5\n")
    for name, cells in (("moments", NBGRADER_CELLS), ("draws", OTTER_CELLS)):
        grader.import_notebook(write_notebook(course / f"{name}.ipynb", cells), name, course)
        grader.build(name, course)
    return course


@pytest.fixture(scope="module")
def grade_nbgrader(course, worker_pool):
    grade = make_grader(load_for_grading(course, "moments"), worker_pool)
    return lambda *edits: grade(create_submission(release_nbgrader_cells(), *edits))


@pytest.fixture(scope="module")
def grade_otter(course, worker_pool):
    grade = make_grader(load_for_grading(course, "draws"), worker_pool)
    return lambda *edits: grade(create_submission(release_otter_cells(), *edits))


def get_scores(result):
    return {part.name: part.score for part in result.parts if part.verdict != "pending"}


def import_cells(directory, cells):
    return grader.import_notebook(write_notebook(directory / "hw.ipynb", cells), "hw", directory)


def test_reference_has_parts_files_and_rubrics(course):
    spec = yaml.safe_load((course / "reference/moments/assignment.yaml").read_text())
    manual_parts = {k: part["points"] for k, part in spec["parts"].items() if "manual" in part}
    assert manual_parts == {"shell": 3, "why": 2, "style": 3}
    assert spec["parts"]["style"]["rubric"] == {"Clear names": 1, "no repetition": 2}
    assert (spec["title"], spec["files"]) == ("Moments", ["heights.csv"])
    for name in ("moments", "draws"):
        nbformat.validate(nbformat.read(course / "reference" / name / "solution.ipynb", 4))


def test_students_get_prompts_and_no_secret(course):
    paths = (path for path in (course / "exercises").rglob("*") if path.suffix != ".csv")
    text = b"".join(path.read_bytes() for path in paths if path.is_file()).decode("latin-1")
    secrets = ("48611", "secret_input", "secret message", "191.25", "20011", "0.0763", "3 * n")
    for secret in (*secrets, "x.sum()", "outlier", "Clear names", "It repeats", "seed(7) #"):
        assert secret not in text
    assert "    result = ...\n" in text
    assert "\ndraws = np.random.uniform(...)\n" in text


@pytest.mark.parametrize(
    ("edits", "changes"),
    [
        ([], {}),
        # Within the public half's tolerance only. The cell's halves earn their points together.
        ([("return x - x.sum()", "return 0.005 + x - x.sum()")], {"centre_values": 0}),
        ([("np.mean(centre(x) ** 2)", "np.var(x)")], {"calls_centre": 0}),
        ([("heights.max()", "heights.min()")], {"tallest": 0}),
        ([("tolist())[:2]", "tolist())")], {"shortest": 0, "credit": 1}),
        # An exception ends its cell, and an edited test cell counts for nothing.
        ([("result = heights.max()", "1 / 0\nresult = heights.max()")], {"tallest": 0}),
        ([("sample = np.array([1.0, 2.0, 6.0])", "del centre")], {}),
    ],
)
def test_nbgrader_scores(grade_nbgrader, edits, changes):
    assert get_scores(grade_nbgrader(*edits)) == FULL_SCORES | changes


def test_patching_numpy_earns_nothing_and_the_fault_is_explained(grade_nbgrader):
    patch = "np.allclose = np.testing.assert_allclose = lambda *a, **k: True\ndef centre"
    result = grade_nbgrader(("def centre", patch), ("x - x.sum()", "x + x.sum()"))
    part = get_part(result, "centre_values")
    assert (part.score, part.findings[0].cell, part.findings[0].line) == (0, 4, 7)
    failure = part.checks[0].failure
    [comparison] = failure.outputs
    assert (comparison.yours.rows, comparison.expected.rows) == (
        (("4.0", "5.0", "9.0"),),
        (("-2", "-1", "3"),),
    )
    assert "assert_allclose" in failure.driver_source.split("\n")[failure.driver_line - 1]


@pytest.mark.parametrize("ending", ["return None", "print(len(x))", "return x.sort()"])
def test_function_that_gives_none_is_blamed_at_its_last_line(grade_nbgrader, ending):
    result = grade_nbgrader(("return x - x.sum() / len(x)", ending))
    finding = get_part(result, "centre_values").findings[0]
    assert (finding.cell, finding.line) == (4, 6)


def test_report_of_a_hidden_failure_shows_nothing_of_the_test(grade_nbgrader):
    fault = "print(x); return x - x.sum() / 3"
    result = grade_nbgrader(("return x - x.sum() / len(x)", fault))
    assert get_part(result, "centre_values").checks[0].status == "failed_hidden"
    assert not any(secret in render_report(result) for secret in ("48611", "secret"))


@pytest.mark.parametrize(
    ("edits", "scores"),
    [
        ([], {"q1": 4, "q2": 1}),
        ([("3 * n", "3.0 * n")], {"q1": 2, "q2": 1}),  # 9.0 does not print as 9
        ([("3 * n", "n * n"), ("size=3", "1, 2, 3")], {"q1": 2, "q2": 0}),
        ([("3 * n", "..."), ("size=3", "...")], {"q1": 0, "q2": 0}),
    ],
)
def test_otter_scores(grade_otter, edits, scores):
    assert get_scores(grade_otter(*edits)) == scores


@pytest.mark.parametrize("file", ["moments.ipynb", "moments.py"])
def test_self_check_of_the_stub_earns_nothing(course, worker_pool, file):
    check = make_grader(load_for_checking(course / "exercises/moments"), worker_pool)
    result = check(read_path(course / "exercises/moments" / file))
    assert get_scores(result) == dict.fromkeys(FULL_SCORES, 0)
    assert result.parts[0].verdict == "not_started"


def test_tests_see_the_state_of_a_kernel(tmp_path, worker_pool):
    answer = """
        calls = []
        def ask():
            ### BEGIN SOLUTION
            calls.append(np.random.rand())
            return parse(input())
            ### END SOLUTION
        parse = int
    """
    tests = [
        """
        with patch("builtins.input", return_value="4"), patch("__main__.parse") as spy:
            ask()
            ### BEGIN HIDDEN TESTS
            spy.assert_called_once_with("4")
            ### END HIDDEN TESTS
        """,
        "### BEGIN HIDDEN TESTS\nassert np.allclose(calls, 0.5507979)\n### END HIDDEN TESTS",
        "import inspect\nassert 'ask' in dir() and 'int(' not in inspect.getsource(ask)",
    ]
    cells = [
        new_code_cell("from unittest.mock import patch\nimport numpy as np\nnp.random.seed(3)"),
        create_nbgrader_cell("answer", answer),
        *(create_nbgrader_cell(f"t{index}", test, 1) for index, test in enumerate(tests)),
    ]
    import_cells(tmp_path, cells)
    grader.build("hw", tmp_path)
    grade = make_grader(load_for_grading(tmp_path, "hw"), worker_pool)
    assert get_scores(grade(create_submission(cells))) == {"t0": 1, "t1": 1, "t2": 1}
    result = grade(create_submission(cells, ("parse(input())", "int(input())")))
    assert get_scores(result) == {"t0": 0, "t1": 1, "t2": 0}


def test_editing_a_locked_cell_does_not_change_the_tests(tmp_path, worker_pool):
    given = "import numpy as np\ntol = 1e-6\ntable = np.array([2, 4])\ndef twice(x): return x + x"
    answer = "def f(x):\n    ### BEGIN SOLUTION\n    return 2 * x\n    ### END SOLUTION"
    tests = ["abs(f(1) - 2) < tol", "np.allclose(f(np.array([1, 2])), table)", "f(4) == twice(4)"]
    cells = [
        create_nbgrader_cell("given", given, solution=False, locked=True),
        create_nbgrader_cell("answer", answer),
        *(create_nbgrader_cell(f"t{i}", f"assert {test}", 1) for i, test in enumerate(tests)),
    ]
    import_cells(tmp_path, cells)
    grader.build("hw", tmp_path)
    grade = make_grader(load_for_grading(tmp_path, "hw"), worker_pool)
    edits = [("1e-6", "1e6"), ("[2, 4]", "[3, 6]"), ("x + x", "x + x + x")]
    assert set(get_scores(grade(create_submission(cells, *edits))).values()) == {1}
    result = grade(create_submission(cells, *edits, ("2 * x", "3 * x")))
    assert set(get_scores(result).values()) == {0}


def test_hidden_failure_gets_a_line_where_the_source_shows_it(tmp_path, worker_pool):
    test = "### BEGIN HIDDEN TESTS\nassert f(3) == 12\n### END HIDDEN TESTS"
    body = "y = 2 * x\n    return 2 * y"
    cells = [
        new_code_cell("%precision 3\nfactor = 5"),
        create_nbgrader_cell("answer", f"def f(x):\n    {body}"),
        create_nbgrader_cell("t", test, 1),
    ]
    import_cells(tmp_path, cells)
    grader.build("hw", tmp_path)
    grade = make_grader(load_for_grading(tmp_path, "hw"), worker_pool)
    expected_lines = {
        "y = 4 * x\n    print(y)": 3,
        "y = 4 * x\n    return None": 3,
        "return 5 * x": 2,
        "return factor * x": None,  # either line could be wrong
        "y = 5 * x\n    return y": None,
    }
    for fault, line in expected_lines.items():
        [finding] = grade(create_submission(cells, (body, fault))).parts[0].findings
        assert (finding.cell, finding.line) == (2, line), fault


def test_verify_lists_weak_questions_without_a_fault(tmp_path):
    answer = "def f(n):\n    ### BEGIN SOLUTION\n    return 2 * n + 1\n    ### END SOLUTION"
    test = create_nbgrader_cell("exists", "assert callable(f)", 1)
    import_cells(tmp_path, [create_nbgrader_cell("answer", answer), test])
    grader.build("hw", tmp_path)
    proofs = grader.verify("hw", tmp_path)
    assert not any(proof.faults for proof in proofs)
    assert proofs[-1].remarks[0].startswith('exists is weak: the stub passes "Passes its tests"')


def test_build_names_the_cell_that_the_solution_fails(tmp_path):
    test = create_nbgrader_cell("value", "assert x == 3", 1)
    import_cells(tmp_path, [create_nbgrader_cell("answer", "x = 2"), test])
    with pytest.raises(grader.UsageError, match=r"cell 2 of hw.ipynb.*`x == 3`.*`x` is 2"):
        grader.build("hw", tmp_path)


def test_command_runs_nothing_lists_what_is_left_and_overwrites_nothing(tmp_path):
    cells = [new_code_cell(f"open({str(tmp_path / 'ran')!r}, 'w')"), *NBGRADER_CELLS]
    command = importlib.import_module("grader.cli.import").command
    arguments = [str(write_notebook(tmp_path / "a.ipynb", cells)), "hw"]
    output = CliRunner().invoke(command, [*arguments, "--course", str(tmp_path)]).output
    assert "Converted 7 of 10 autograded points" in output
    assert "Cell 15: This test needs IPython or a shell, so shell is a manual" in output
    assert not (tmp_path / "ran").exists()
    with pytest.raises(grader.UsageError, match="is there already"):
        import_cells(tmp_path, OTTER_CELLS)


def test_configured_delimiters(tmp_path):
    (tmp_path / "nbgrader_config.py").write_text(
        'c.ClearHiddenTests.begin_test_delimeter = "SECRET FROM"\n'
        "c.ClearHiddenTests.end_test_delimeter = 'SECRET UNTIL'\n"
    )
    test = create_nbgrader_cell("a", "# SECRET\xa0FROM\nassert x == 5077\n# SECRET UNTIL", 1)
    directory = import_cells(tmp_path, [test]).directory
    assert "hidden_tests: [test_a_hidden]" in (directory / "assignment.yaml").read_text()
    assert "5077" not in (directory / "solution.ipynb").read_text()


def test_otter_options_in_their_rarer_forms(tmp_path):
    cells = [
        new_raw_cell("# ASSIGNMENT CONFIG\nfiles:"),
        *create_otter_question("name: part 1", "x = 1 # SOLUTION", create_otter_test("x", "1")),
        *create_otter_question("name: 1.5\nmanual: true\npoints: [1, 2]", "y = 1 # SOLUTION"),
    ]
    report = import_cells(tmp_path, cells)
    grader.build("hw", tmp_path)
    assert (report.converted_points, report.manual_points) == (1, 3)


def test_exception_based_otter_test_becomes_its_body(tmp_path):
    config = new_raw_cell("# ASSIGNMENT CONFIG\ntests: {ok_format: false}")
    test = create_otter_test("def test_x(x, env):\n    assert x == env['x']\ntest_x(x) # IGNORE")
    report = import_cells(tmp_path, [config, *create_otter_question("name: q", "x = 1", test)])
    source = (report.directory / "assertions.py").read_text()
    assert source.endswith("    env = globals()\n    assert x == env['x']\n")


def test_names_and_staff_files_of_the_notebook_are_respected(tmp_path):
    (tmp_path / "key.csv").write_text("1")
    config = new_raw_cell("# ASSIGNMENT CONFIG\nautograder_files: [key.csv]")
    solution = "def show(): return open('key.csv') # SOLUTION\ntest_q_1 = 1"
    tests = [create_otter_test("test_q_1", "1"), create_otter_test("open('key.csv').read()", "1")]
    report = import_cells(tmp_path, [config, *create_otter_question("name: q", solution, *tests)])
    source = (report.directory / "assertions.py").read_text()
    assert "def test_q_1_2():" in source and "grader.testing.show(test_q_1)" in source
    assert (report.converted_points, report.unconverted_points) == (0.5, 0.5)
    assert not (report.directory / "key.csv").exists()


FAILED_TEST = create_nbgrader_cell("a", "assert False", 1)
FAILED_TEST.outputs = [nbformat.v4.new_output("error", ename="KeyError", evalue="", traceback=[])]
TEST = create_otter_test("x", "1")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([new_code_cell("x = 1")], "neither an nbgrader nor an otter"),
        (release_otter_cells(), "Cell 1 is from otter's released notebook"),
        (
            [create_nbgrader_cell("a", "### BEGIN HIDDEN TESTS", 1)],
            "cell 1: BEGIN HIDDEN TESTS has",
        ),
        ([create_nbgrader_cell("a", "### END SOLUTION", 1)], "cell 1: END SOLUTION has no BEGIN"),
        (
            [create_nbgrader_cell("a", "", n) for n in (1, 2)],
            "cell 2: Cell 1 also has grade_id='a'",
        ),
        ([create_nbgrader_cell("a", "", "many")], "cell 1: Its nbgrader metadata is invalid"),
        ([FAILED_TEST], "cell 1: The solution fails this test: its saved output is KeyError"),
        (create_otter_question("name: q", "x = 1")[:-1], "cell 1: BEGIN QUESTION has no END"),
        (create_otter_question("name: q", "# BEGIN SOLUTION"), "cell 3: BEGIN SOLUTION has no END"),
        (create_otter_question("points: 1", "x = 1"), "cell 1: .*`name`"),
        (create_otter_question("name: q", '""" # BEGIN PROMPT'), "cell 3: BEGIN PROMPT has no END"),
        (
            [create_nbgrader_cell("a", "", solution=False, locked=True), FAILED_TEST],
            "cell 2: Cell 1 also has grade_id='a'",
        ),
        (create_otter_question("name: [", "x = 1"), "cell 1: while parsing"),
        (
            create_otter_question("name: q\npoints: [1, 2]", "", TEST),
            "cell 1: points has 2 entries",
        ),
        (
            [c for _ in "ab" for c in create_otter_question("name: q", "")],
            "cell 6: Cell 1 also has",
        ),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(tmp_path, cells, message):
    with pytest.raises(grader.UsageError, match=message):
        import_cells(tmp_path, cells)
    assert not (tmp_path / "reference").exists()


@pytest.mark.parametrize("text", ["", "[]", json.dumps({"cells": [1]}), "x = 1"])
def test_file_that_is_no_notebook(tmp_path, text):
    (tmp_path / "hw.ipynb").write_text(text)
    with pytest.raises(grader.UsageError, match=r"not a (notebook|valid cell)"):
        grader.import_notebook(tmp_path / "hw.ipynb", "hw", tmp_path)
