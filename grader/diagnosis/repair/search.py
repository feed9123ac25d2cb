"""Searches for a patch that makes the public cases pass. The patch is never shown."""

import ast
import re
from collections.abc import Iterator
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from grader.diagnosis.training.validator import TruncatedTrainingValidator
from grader.instrumentation.program import TestInput
from grader.instrumentation.trace import Trace
from grader.mutation.generation import needs_recompiling
from grader.mutation.inspection import is_pass_through
from grader.mutation.model import Mutation, Patch
from grader.sandbox.worker.namespace import Function
from grader.scoring.case_result import CaseResult

# How far to look past the first fix, for one that is costlier but more natural.
_ANY_LINE_MARGIN, _RELATED_LINE_MARGIN = 0.2, 1.0
_COMPETITOR_STEPS, _SLOW_COMPETITOR_STEPS = 4500, 8000  # how long that look may take
_COMPLETE_PATCH_STEPS = 45_000  # and that for a patch that passes the optional tests too
MAX_PATCH_COST = 3.8  # a patch that costs this much only happens to cancel the fault
LOW_PATCH_COST = 1.0  # as cheap as one comparison for another
_HYPERPARAMETER_STEPS = 150_000  # for a mutation that may change a count of steps
_PARTIAL_FIX_COST, _WRONG_OUTPUT_COST = 0.7, 2
_MAX_PATCH_COUNT = 4
_CONDITION_TRACE_STEPS = 5000
_WORD = re.compile(r"[A-Za-z_]\w*")
_get_cost = attrgetter("cost")


class RepairTests(NamedTuple):
    required: list[TestInput]  # the traced one first
    optional: list[TestInput]  # passing these as well makes a patch more convincing


class SearchSpace(NamedTuple):
    trace: Trace
    mutations: Iterator[Mutation]  # cheapest first
    tests: RepairTests
    run_steps: float  # for one run of a mutant
    validator: TruncatedTrainingValidator | None


class PlausiblePatch(NamedTuple):
    mutations: Patch
    failing_checks: frozenset[int]  # the indices of the checks that still fail
    cost: float
    leaves_wrong_output: bool = False
    match_count: int = 0  # of its intermediate values with the reference's, once it is ranked
    is_unconfirmed: bool = False  # it makes progress, but starts no sequence that passes

    @property
    def is_credible(self) -> bool:
        """Another wrong output ranks a patch lower, but may well have a fault of its own."""
        return self.cost - _WRONG_OUTPUT_COST * self.leaves_wrong_output <= MAX_PATCH_COST


def validate_patch(space: SearchSpace, patch: Patch) -> PlausiblePatch | None:
    """Return None unless `patch` passes the required tests of `space`."""
    trace, repair_tests, validator = space.trace, space.tests, space.validator
    program = trace.program
    max_steps = max(space.run_steps, _HYPERPARAMETER_STEPS * patch[0].changes_hyperparameter)
    results: dict[object, CaseResult] = {}  # checks share cases

    def passes(function: Function, test: TestInput) -> bool:
        if validator:
            return validator.has_converged(function, patch, test)
        check = program.part.checks[test.check_index]
        key = (
            test.case,
            check.allows_any_orientation,
            check.exact_shapes,
            check.forbids_input_mutation,
        )
        if key in results:
            return results[key].apply_check(check).passed
        results[key] = program.run_test(function, test, max_steps)
        return results[key].passed

    with program.activate_edits(patch, recompile=needs_recompiling(trace, patch)) as function:
        if not function or (validator and not validator.passes_early_screen(function, patch)):
            return None
        if not all(passes(function, test) for test in repair_tests.required):
            return None
        failing: set[int] = set()
        for test in repair_tests.optional:
            if test.check_index not in failing and not passes(function, test):
                failing.add(test.check_index)
    if any(
        mutation.cost > LOW_PATCH_COST and _makes_condition_constant(trace, mutation)
        for mutation in patch
    ):
        return None
    other_result_wrong = any(program.part.checks[n].group == "values" for n in failing)
    penalty = _PARTIAL_FIX_COST * bool(failing) + _WRONG_OUTPUT_COST * other_result_wrong
    cost = sum(mutation.cost for mutation in patch) + penalty
    return PlausiblePatch(patch, frozenset(failing), cost, leaves_wrong_output=other_result_wrong)


def _is_condition(value: Any) -> bool:
    return isinstance(value, bool | np.bool_ | np.ndarray) and np.asarray(value).dtype == bool


def _makes_condition_constant(trace: Trace, mutation: Mutation) -> bool:
    """Return whether `mutation` makes a mask of `trace` all true or all false."""
    expression = mutation.expression
    while expression and not _is_condition(trace.get_value(expression.node)):
        expression = expression.parent
    if not expression or len(np.unique(trace.get_value(expression.node))) < 2:
        return False
    after = Trace(trace.program.copy_with_edits([mutation]), trace.test, _CONDITION_TRACE_STEPS)
    values = (
        after.get_value(patched.node)
        for patched in after.expressions
        if patched.node.lineno == expression.node.lineno
    )
    return {len(np.unique(value)) for value in values if _is_condition(value)} == {1}


def may_be_overfitting(mutation: Mutation) -> bool:
    """True if `mutation` wraps a value or rewrites a statement, which can cancel a fault."""
    if (expression := mutation.expression) is None:
        return "augmented_assignment" not in mutation.tags and mutation.cost >= LOW_PATCH_COST
    prepares = isinstance(expression.parent_node, ast.Assign) and is_pass_through(expression.node)
    return "wraps" in mutation.tags and not prepares


def _get_identifiers(mutation: Mutation) -> tuple[set[str], set[str]]:
    """Return the names that the statement of `mutation` defines, and all that it uses."""
    parsed = mutation.parsed
    text = parsed.get_source(mutation.statement)
    first_line = text.partition("\n")[0]
    defined = {
        getattr(parsed.tree.body[0], "name", ""),
        *_WORD.findall(first_line.partition("=")[0]),
    }
    return defined, set(_WORD.findall(text))


def _share_variable(first: Mutation, other: Mutation) -> bool:
    (defined, mentioned), (other_defined, other_mentioned) = (
        _get_identifiers(first),
        _get_identifiers(other),
    )
    return bool(defined & other_mentioned or other_defined & mentioned)


def _get_template(mutation: Mutation) -> str:
    return (
        mutation.text.replace(f"({mutation.parsed.get_source(mutation.expression.node)})", "")
        if mutation.expression
        else mutation.text
    )


def _could_compete(mutation: Mutation, patch: PlausiblePatch) -> bool:
    if mutation.cost > patch.cost + _RELATED_LINE_MARGIN:
        return False
    is_alike = mutation.cost <= patch.cost + _ANY_LINE_MARGIN or _get_template(
        mutation
    ) == _get_template(patch.mutations[0])
    return is_alike or _share_variable(mutation, patch.mutations[0])


def _order_competitors(mutations: Iterator[Mutation], patch: PlausiblePatch) -> Iterator[Mutation]:
    """A factor or a sign that is missing on one line may as well be missing on the next."""
    near = takewhile(lambda mutation: mutation.cost <= patch.cost + _RELATED_LINE_MARGIN, mutations)
    if not may_be_overfitting(patch.mutations[0]):
        return near
    pattern = _get_template(patch.mutations[0])
    return iter(sorted(near, key=lambda mutation: _get_template(mutation) != pattern))


def find_patches(space: SearchSpace, max_steps: float) -> Iterator[list[PlausiblePatch]]:
    """Yield the cheapest patch on each of a few lines, cheapest first, whenever one is found."""
    budget = space.trace.program.budget
    limit = budget.step_count + max_steps
    by_line: dict[tuple[int, int], PlausiblePatch] = {}
    best: PlausiblePatch | None = None
    pending: Iterator[Mutation] = takewhile(
        lambda mutation: mutation.cost <= MAX_PATCH_COST, space.mutations
    )
    while budget.step_count <= limit and (mutation := next(pending, None)):
        line = (mutation.parsed.statement.source, mutation.node.lineno)
        if line in by_line and by_line[line].cost <= mutation.cost:
            continue
        if best and not _could_compete(mutation, best):
            continue
        if patch := validate_patch(space, (mutation,)):
            by_line[line] = min(by_line.get(line, patch), patch, key=_get_cost)
            if not best:
                pending = _order_competitors(pending, patch)
            best = min(best or patch, patch, key=_get_cost)
            is_slow = space.validator or may_be_overfitting(mutation)
            extra_steps = _SLOW_COMPETITOR_STEPS if is_slow else _COMPETITOR_STEPS
            if patch.failing_checks:
                extra_steps = _COMPLETE_PATCH_STEPS
            limit = min(limit, budget.step_count + extra_steps)
            yield sorted(by_line.values(), key=_get_cost)[:_MAX_PATCH_COUNT]
