"""Each mutation operator repairs its own examples."""

import ast
import os
import re
import textwrap
from importlib import import_module

import numpy as np
import pytest
from msgspec.structs import replace

from grader.assignment.records import Case, ExpectedResult
from grader.instrumentation import program as instrumentation
from grader.instrumentation.errors import ErrorCollector
from grader.instrumentation.syntax import ParsedStatement
from grader.instrumentation.trace import Trace
from grader.mutation import generation
from grader.mutation.context import MutationContext
from grader.mutation.model import MutationOperator
from grader.mutation.registry import OPERATORS
from grader.mutation.sites import ExpressionSite
from grader.sandbox.compilation import compile_program, get_required_statements
from grader.submission.loader import load_program
from tests.support import ROOT, make_upload

PART_NAME = "lr_cost_function"
INPUTS = {
    "X": np.array([[1.5, 2], [3, 5], [7, 11]]),
    "y": np.array([0.5, -2, 4]),
    "w": np.array([0.25, 3]),
    "rate": 0.3,
}


PLAIN_INPUTS = {"items": [3, 1, 2], "text": "a B", "counts": {"a": 1}, "n": 2}


def select_inputs(body):
    return INPUTS if re.search(r"\b(X|y|w|rate|np)\b", body) else PLAIN_INPUTS


def import_libraries(body):
    import_library = import_module if os.environ.get("CI") else pytest.importorskip
    return [import_library(name).__name__ for name in re.findall(r"import (\w+)", body)]


def define_function(body):
    return f"def {PART_NAME}({', '.join(select_inputs(body))}):\n{textwrap.indent(body, '    ')}\n"


@pytest.fixture
def create_context(assignment):
    def create(body):
        inputs = select_inputs(body)
        exercise = replace(assignment.exercise, packages=("numpy", *import_libraries(body)))
        source = load_program(
            make_upload(f"import numpy as np\nm = 7\n{define_function(body)}"), exercise
        )
        part = replace(exercise.get_part(PART_NAME), parameters=tuple(inputs), returns=(), uses=())
        statements = list(map(ParsedStatement, get_required_statements(source, [PART_NAME])))
        compiled = compile_program(source, exercise.packages, [PART_NAME])
        program = instrumentation.InstrumentedProgram(compiled, statements, part)
        test = instrumentation.TestInput(0, Case(inputs, ExpectedResult(np.full(3, 0.125))))
        return MutationContext(Trace(program, test, 10_000), ErrorCollector())

    return create


@pytest.mark.parametrize("operator", OPERATORS, ids=lambda operator: operator.name)
def test_an_operator_repairs_its_examples(create_context, operator):
    assert operator.examples
    for faulty, repaired in operator.examples:
        context = create_context(faulty)
        mutants = [
            ast.unparse(mutation.parsed.apply_splices([mutation.splice]).tree).replace(
                instrumentation.NUMPY, "np"
            )
            for mutation in generation.generate_mutations(context)
            if mutation.operator is operator
        ]
        assert context.errors.pop_errors() == []
        assert ast.unparse(ast.parse(define_function(repaired))) in mutants


def test_the_registry_has_every_module_of_operators():
    paths = (ROOT / "grader/mutation/operators").glob("[a-z]*.py")
    modules = {operator.generate_candidates.__module__ for operator in OPERATORS}
    assert {module.rpartition(".")[2] for module in modules} == {path.stem for path in paths}


def test_an_operator_that_raises_is_reported_and_the_others_run(create_context, monkeypatch):
    expected_count = len(list(generation.generate_mutations(create_context("return y + 1"))))
    broken = MutationOperator("broken", ExpressionSite, lambda site: site.misspelt, 1, ())
    monkeypatch.setattr(
        generation, "EXPRESSION_OPERATORS", [broken, *generation.EXPRESSION_OPERATORS]
    )
    context = create_context("return y + 1")
    assert len(list(generation.generate_mutations(context))) == expected_count
    (error,) = context.errors.pop_errors()
    assert "broken" in error.component and "AttributeError" in error.traceback


def test_a_patch_applies_all_its_mutations(create_context):
    context = create_context("return 2 * rate + 5")
    program = context.trace.program
    mutations = list(generation.generate_mutations(context))
    patch = tuple(
        next(
            mutation
            for mutation in mutations
            if mutation.number == value + 1 and getattr(mutation.node, "value", None) == value
        )
        for value in (2, 5)
    )
    with program.activate_edits(patch) as function:
        assert program.run_test(function, context.trace.test, 1000).outcome.value == 3 * 0.3 + 6


def test_numpy_code_gets_no_mutations_for_other_kinds_of_code(create_context):
    body = (
        "rows = []\nfor row in X:\n    if max(row) > rate:\n        rows.append(row)\nreturn rows"
    )
    mutations = generation.generate_mutations(create_context(body))
    modules = {mutation.operator.generate_candidates.__module__ for mutation in mutations}
    names = {module.rpartition(".")[2] for module in modules}
    assert "operands" in names and names.isdisjoint({"containers", "libraries"})


@pytest.mark.parametrize("operator", OPERATORS, ids=lambda operator: operator.name)
def test_an_operator_has_a_hint_of_its_own_without_code(operator):
    assert re.fullmatch(r"[A-Z][A-Za-z ,:'-]{20,}\.", operator.hint.format(source="Total"))
    assert [other.hint for other in OPERATORS].count(operator.hint) == 1
