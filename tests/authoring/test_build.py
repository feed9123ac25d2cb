import re

import numpy as np
import pytest
import yaml

from grader.assignment.course import list_reference_names, load_for_checking, load_for_grading
from grader.authoring.build import build
from grader.errors import UsageError
from grader.values.codec import encode
from tests.support import ROOT, run_grader

DOUBLE = "def double(x):\n    return 2 * x\n"
SPEC = "parts:\n  double:\n    points: 10\n    inputs: {x: [n]}\n"
TWO_METHODS = """
def added(x):
    return sum(v * v for v in x)
class Size:
    def __init__(self, x):
        self.x = x
    def fast(self):
        return np.sqrt(self.x @ self.x)
    def slow(self):
        return np.sqrt(added(self.x))
"""
BUNDLED = list_reference_names(ROOT)


@pytest.mark.parametrize(
    ("spec", "line", "message"),
    [
        (SPEC.replace("points", "pionts"), 5, "pionts is not a known key. Did you mean points?"),
        (SPEC + "    points: 5\n", 7, "points is already set on line 5"),
        (SPEC.replace("10", "ten"), 5, "Expected a number"),
        (SPEC.replace("10", "-1"), 5, ">= 0"),
        (SPEC.replace("double:", "doubel:"), 4, "Did you mean double?"),
        (SPEC.replace("{x:", "{z:"), 6, "z is not a parameter of double"),
        (SPEC.replace("[n]", "{shap: [n]}"), 6, "Did you mean shape?"),
        (SPEC.replace("[n]", "[1.5, 2]"), 6, "{value: [...]}"),
        (SPEC.replace("[n]", "{function: np.sine(x)}"), 6, "sine"),
        (SPEC.replace("    points", "\tpoints"), 5, "spaces, not tabs"),
        (SPEC + "    sizes: {N: [2, 3]}\n", 7, "Did you mean n?"),
        (SPEC + "    forbid: [loop]\n", 7, "Did you mean loops?"),
        (SPEC + "    forbid: [np.linalg.lstq]\n", 7, "There is no np.linalg.lstq"),
        (SPEC + "    forbid: [np.convolve()]\n", 7, "not a name as code has it"),
        ("packages: [numpy, scikit-learn]\n" + SPEC, 3, "as an import names it"),
        (SPEC + "    checks:\n      - title: HW 1: Sums\n", 8, "Quote text that has a colon"),
        (SPEC + "    uses: [double]\n", 7, "not an earlier part"),
        (SPEC + "    recipe: nowhere\n", 7, "not a function in cases.py"),
        (SPEC.replace("    inputs: {x: [n]}\n", ""), 4, "needs inputs or a recipe"),
        ("parts: " + "[" * 31 + "]" * 31, 3, "nested"),
        ("a: &a [" + "1," * 500 + "]\nb: [" + "*a," * 400 + "]", 3, "200000 values"),
        ("#" * 2**20, 1, "over 1 MB"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_an_error_in_the_yaml_names_its_line(write_reference, spec, line, message):
    with pytest.raises(UsageError, match=rf"assignment\.yaml, line {line}: .*{re.escape(message)}"):
        build("demo", write_reference(spec, DOUBLE))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"solution": "def double(x):\n    return 2 * y\n"}, r"solution\.py, line 2: NameError"),
        ({"solution": "def double(x):\n    return 2 *\n"}, r"solution\.py, line 2: invalid"),
        ({"solution": "def double(x):\n    x *= 2\n    return x"}, r"line 1: double changes x"),
        ({"solution": "def double(x):\n    return x * 1e-19"}, "result is at most .* 0 would pass"),
        ({"solution": "import yaml\n" + DOUBLE}, r"line 1: yaml is not among"),
        ({"solution": DOUBLE, "cases": "\n\nx = 1\nx[0]"}, r"cases\.py, line 2: TypeError"),
    ],
)
def test_an_error_in_the_code_names_its_line(write_reference, files, message):
    with pytest.raises(UsageError, match=message):
        build("demo", write_reference(SPEC, **files))


def test_a_value_that_yaml_took_for_text_is_shown(write_reference):
    course = write_reference(SPEC.replace("[n]", "(n)"), "def double(x):\n    return 2.0 * x")
    with pytest.raises(UsageError, match=re.escape("where x is the text '(n)'")):
        build("demo", course)


def test_tiny_answers_are_told_from_zero_under_their_own_tolerance(build_grader):
    tiny = "def double(x):\n    return x * 1e-19"
    grade = build_grader(SPEC + "    tolerance: {absolute: 0}\n", tiny)
    assert (grade(tiny).score, grade(tiny.replace("1e-19", "0")).score) == (10, 0)


@pytest.mark.parametrize("guard", ["", "assert w <= len(x)"])
@pytest.mark.parametrize("title", "abcd")
def test_sizes_for_which_there_is_no_answer_are_not_drawn(build_grader, title, guard):
    spec = SPEC.replace("[n]", "[n], w: w") + f"    checks: [{{title: {title}}}]"
    head = "import numpy as np\ndef double(x, w):\n    "
    sums = f"{guard}\n    c = np.cumsum(np.r_[0, x])\n    return c[w:] - c[:-w]"
    grade = build_grader(spec, head + sums)
    assert grade(head + "return np.convolve(x, np.ones(w), 'valid')").score == 10


def test_no_break_spaces_are_spaces(build_grader):
    assert build_grader(SPEC.replace(" ", "\xa0"), DOUBLE)(DOUBLE).score == 10


def test_an_exponent_without_a_dot_is_a_number(write_reference):
    course = write_reference(SPEC + "    tolerance: {absolute: 1e-3}\n", DOUBLE)
    build("demo", course)
    assert load_for_grading(course, "demo").exercise.parts[0].tolerance.absolute == 0.001


def test_a_stale_build_is_refused_but_line_endings_do_not_make_one(write_reference):
    course = write_reference(SPEC, DOUBLE)
    build("demo", course)
    solution = course / "reference/demo/solution.py"
    solution.write_bytes(DOUBLE.replace("\n", "\r\n").encode())
    assert load_for_grading(course, "demo").hidden
    write_reference(SPEC, DOUBLE.replace("2", "3"))
    for load in (
        lambda: load_for_grading(course, "demo"),
        lambda: load_for_checking(course / "exercises/demo"),
    ):
        with pytest.raises(UsageError, match="grader build demo"):
            load()


def test_a_newer_format_is_refused(write_reference):
    directory = build("demo", write_reference(SPEC, DOUBLE))
    file = directory / "exercise.json"
    file.write_bytes(file.read_bytes().replace(b'"format": ', b'"format": 9'))
    with pytest.raises(UsageError, match="newer grader"):
        load_for_checking(directory)


def test_the_seed_changes_only_hidden_cases_and_a_check_changes_no_other(write_reference):
    def inputs(spec, seed="0123456789abcdef"):
        course = write_reference(spec, DOUBLE)
        file = course / "reference/demo/assignment.yaml"
        file.write_bytes(file.read_bytes().replace(b"0123456789abcdef", seed.encode()))
        build("demo", course)
        built = load_for_grading(course, "demo")
        return [
            [encode([c.inputs for c in cases]) for cases in case_set.parts["double"]]
            for case_set in (built.public, built.hidden)
        ]

    two = SPEC + "    checks: [{title: One}, {title: Two}]\n"
    public, hidden = inputs(two)
    reseeded = inputs(two, "another-secret-seed")
    assert reseeded[0] == public and reseeded[1][0] != hidden[0]
    edited = inputs(two.replace("One", "First"))
    assert edited[0][0] != public[0] and edited[0][1] == public[1]


@pytest.mark.parametrize("name", BUNDLED)
def test_every_check_has_hidden_cases_and_public_ones_of_other_shapes(name):
    assignment = load_for_grading(ROOT, name)
    spec = yaml.safe_load((ROOT / "reference" / name / "assignment.yaml").read_bytes())
    for part in assignment.exercise.parts:
        declared = spec["parts"][part.name].get("checks", ())
        fixed_titles = tuple(check["title"] for check in declared if check.get("examples_only"))
        public, hidden = assignment.public.parts[part.name], assignment.hidden.parts[part.name]
        for check, cases, hidden_cases in zip(part.checks, public, hidden, strict=True):
            if check.title.startswith(fixed_titles):
                continue
            assert hidden_cases, check.title
            if check.group == "values" and any(map(np.ndim, cases[0].inputs.values())):
                assert len({str([np.shape(v) for v in c.inputs.values()]) for c in cases}) > 1


def test_the_shape_checks_of_one_vs_all(assignment):
    cases = assignment.public.parts
    ranks = {np.shape(c.inputs["z"]) for check in cases["sigmoid"] for c in check}
    assert {len(shape) for shape in ranks} == {0, 1, 2, 3}
    cost = [c.inputs for check in cases["lr_cost_function"] for c in check]
    assert {(c["theta"].ndim, c["y"].ndim) for c in cost} == {(1, 1), (1, 2), (2, 1), (2, 2)}
    shapes = {c["X"].shape for c in cost}
    assert (4, 4) in shapes and any(m == 1 for m, _ in shapes) and any(n == 2 for _, n in shapes)
    assert any(c["X"].dtype.kind == "i" for c in cost)


def test_dicts_keywords_given_helpers_and_expected_exceptions(build_grader, tmp_path):
    solution = '''
        import numpy as np

        FLOOR = 0.5


        def lifted(x):
            return np.abs(x) + FLOOR


        def private(x):
            return np.log(lifted(x))


        def logs(x, *, base=2):
            """The logs, and their sum."""
            if base <= 1:
                raise ValueError("base")
            return {"each": private(x) / np.log(base), "sum": private(x).sum() / np.log(base)}
    '''
    spec = """
        given: [lifted, FLOOR]
        parts:
          logs:
            points: 10
            inputs: {x: [n]}
            checks:
              - {title: Bad base, raises: ValueError, examples: [{x: [1], base: 1}]}
              - {title: Default base}
              - {title: Any base, inputs: {base: {between: [3, 9]}}, weight: 2}
    """
    grade = build_grader(spec, solution)
    stub = (tmp_path / "exercises/demo/demo.py").read_text(encoding="utf-8")
    assert "np.abs(x) + FLOOR" in stub and "private" not in stub
    assert grade(stub).parts[0].verdict == "not_started"
    assert grade(solution).score == 10
    assert grade(solution.replace("base <= 1", "False")).score == 8
    assert grade(solution.replace("base <= 1", "True")).score == 0
    assert (
        "result['sum']" in grade(solution.replace(".sum()", ".mean()")).parts[0].findings[0].message
    )


@pytest.mark.parametrize(
    ("rule", "source", "allowed"),
    [
        ("np.linalg.norm", "return np.linalg.norm(x)", False),
        ("np.linalg.norm", "from numpy.linalg import norm as n; return n(x)", False),
        ("np.linalg.norm", "from scipy.linalg import norm; return norm(x)", False),
        ("np.linalg.norm", "norm = np.sqrt(x @ x); return norm", True),
        ("scipy", "import scipy.linalg as sl; return sl.norm(x)", False),
        ("scipy", "from scipy import linalg; return linalg.norm(x)", False),
        ("loops", "return sum(v * v for v in x) ** 0.5", False),
        ("loops", "return np.vectorize(abs)(np.sqrt(x @ x))", False),
        ("loops", "return np.sqrt(x @ x)  # for v in x", True),
        ("loops", "a, b = (np.ravel(v) for v in (x, x)); return np.sqrt(a @ b)", True),
        ("loops", "a, b = map(np.ravel, [x, x]); return np.sqrt(a @ b)", True),
        ("loops", "return np.sqrt(sum(v * v for v in [*x]))", False),
        ("loops", "return Size(x).fast()" + TWO_METHODS, True),
        ("loops", "return Size(x).fast() if [v for v in x] else 0" + TWO_METHODS, False),
    ],
)
def test_a_forbidden_call_is_named_with_its_line(build_grader, rule, source, allowed):
    spec = f"packages: [numpy, scipy]\n{SPEC}    forbid: [{rule}]\n"
    grade = build_grader(spec, "def double(x):\n    return (x @ x) ** 0.5\n")
    (result,) = grade(f"import numpy as np\ndef double(x):\n    {source}\n").parts
    assert result.score == (10 if allowed else 0)
    assert [(f.kind, f.line) for f in result.findings] == ([] if allowed else [("forbidden", 3)])


def test_a_forbidden_loop_is_found_through_a_method(build_grader):
    grade = build_grader(
        SPEC + "    forbid: [loops]\n", "def double(x):\n    return (x @ x) ** 0.5\n"
    )
    source = "import numpy as np\ndef double(x):\n    return Size(x).slow()" + TWO_METHODS
    assert [(f.kind, f.line) for f in grade(source).parts[0].findings] == [("forbidden", 5)]


def test_exact_shapes_hold_whatever_the_layout(build_grader):
    spec = SPEC + "    vectors: [x]\n    exact_shapes: true\n"
    grade = build_grader(spec, "def double(x):\n    return 2 * x.reshape(-1, 1)\n")
    assert grade("def double(x):\n    return 2 * x.ravel()\n").score < 2


def test_large_cases_are_stored_once_and_the_directory_still_checks(write_reference):
    course = write_reference(
        SPEC.replace("[n]", "[m, 500]") + "    sizes: {m: [400, 410]}\n    edges: {}\n", DOUBLE
    )
    directory = build("demo", course)
    two_cases = 2 * 2 * 410 * 500 * 8  # an input and an answer each
    assert 3 * 2**20 < (directory / "cases.msgpack").stat().st_size < 1.01 * two_cases
    assert (directory / "demo.ipynb").stat().st_size < 10_000
    (directory / "demo.py").write_text(DOUBLE, encoding="utf-8")
    assert "10 / 10" in run_grader("check", cwd=directory).stdout
