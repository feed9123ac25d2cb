"""What `assignment.yaml` says about parts that staff score."""

import pytest

import grader
from grader.assignment.course import load_for_grading
from grader.authoring.leaks import find_leaks
from grader.authoring.reference import Reference
from grader.errors import UsageError
from tests.authoring.support import get_faults, read_built_file


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("inline_question_1: {points: 5}", r"line 5: inline_question_1 is not .*`manual: true`"),
        ("why: {points: 5, manual: true, inputs: {x: [n]}}", "`inputs` has no effect"),
        ("why: {points: 5, manual: true, checks: [{title: A}]}", "`checks` has no effect"),
        ("why: {points: 5, rubric: {A: 1}}", "needs `manual: true`"),
        ("why: {points: 5, manual: true, rubric: {A: 3, B: 3, C: -1}}", "adds up to 6 points"),
        ("why: {points: 5, manual: true, rubric: {A: .nan}}", "from -5 to 5"),
        ("why not: {points: 5, manual: true}", "only letters"),
    ],
)
def test_a_contradiction_is_refused(write_reference, part, message):
    course = write_reference(f"parts:\n  total: {{points: 1}}\n  {part}", "total = 1")
    with pytest.raises(UsageError, match=message):
        grader.build("demo", course)


def test_an_assignment_may_have_only_manual_parts(write_reference):
    course = write_reference("parts: {essay: {points: 5, manual: true, prompt: 'Why?'}}", "")
    (course / "reference/demo/solution.py").unlink()
    grader.build("demo", course)
    assert get_faults(course) == ""
    assert "# Why?\n\n\n# BEGIN ANSWER essay\n" in read_built_file(course, "demo.py")
    assert "**`essay`**: Why?" in read_built_file(course, "README.md")


def test_a_worked_example_may_equal_a_line_of_the_solution(write_reference):
    solution = """
        def double_entries(values):
            return 2 * values

        def quadruple_entries(values):
            result = double_entries(values)
            return 2 * result
    """
    part = "{points: 1, inputs: {values: [n]}, edges: {}, stress: []}"
    course = write_reference(
        f"parts: {{double_entries: {part}, quadruple_entries: {part}}}", solution
    )
    grader.build("demo", course)
    assert "result = double_entries(values)" in read_built_file(course, "demo.py")
    assignment, reference = load_for_grading(course, "demo"), Reference(course / "reference/demo")
    assert list(find_leaks(reference, assignment, course / "exercises/demo")) == []
