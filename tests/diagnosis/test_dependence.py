"""Dynamic dependence follows values through helpers, aliases, loops and in-place writes."""

import ast

import pytest

from grader.instrumentation.dependence import ObservedProgram, compute_backward_slice
from grader.instrumentation.program import InstrumentedProgram
from grader.instrumentation.program import TestInput as PartInput
from grader.instrumentation.syntax import ParsedStatement
from grader.sandbox.compilation import compile_program, get_required_statements
from grader.submission.loader import load_reference
from tests.support import make_upload, replace_function_body


def list_slice_sources(assignment, body):
    """The source of each expression that the result of `sigmoid`, with `body`, depends on."""
    exercise, names = assignment.exercise, ("sigmoid",)
    program = load_reference(make_upload(replace_function_body("sigmoid", body)), exercise)
    statements = list(map(ParsedStatement, get_required_statements(program, names)))
    compiled = compile_program(program, exercise.packages, names)
    observed = ObservedProgram(InstrumentedProgram(compiled, statements, exercise.parts[0]))
    trace = observed.trace_test(PartInput(0, assignment.public.parts["sigmoid"][0][0]), 10_000, {})
    assert trace.result.outcome.status == "returned"
    evaluations = compute_backward_slice(trace.final_evaluations)
    return {ast.unparse(evaluation.expression.node) for evaluation in evaluations}


@pytest.mark.parametrize(
    "statements",
    [
        "result = np.zeros(3)\nview = result[1:]\nview += z + 7",
        "result = 0.0\nfor _ in range(2):\n    result += z + 7",
        "items = []\nitems.append(z + 7)\nresult = sum(items)",
        "def make_pair():\n    return z + 7, 0\nresult, _ = make_pair()",
        "state = {'a': 1.0}\nstate['a'] -= z + 7\nresult = state['a']",
        "result = 1.0\nif z + 7 > -99:\n    result = 2.0",
    ],
)
def test_slice_has_what_feeds_the_result_and_nothing_else(assignment, statements):
    body = f"z = float(np.sum(z))\nunused = z + 9\n{statements}\nreturn result"
    sources = list_slice_sources(assignment, body)
    assert "z + 7" in sources
    assert "z + 9" not in sources
