"""Best-first search over sequences of patches, for a failure that no one mutation repairs."""

import functools
import heapq
import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from grader.diagnosis.repair.progress import ProgressProbe
from grader.diagnosis.repair.search import (
    MAX_PATCH_COST,
    PlausiblePatch,
    SearchSpace,
    may_be_overfitting,
    validate_patch,
)
from grader.instrumentation.errors import ProgramLoadError
from grader.instrumentation.syntax import ExpressionNode
from grader.instrumentation.trace import Trace
from grader.mutation.model import Mutation, Patch

# Returns the search space of a program with a patch applied.
SpaceFactory = Callable[[SearchSpace, Patch], SearchSpace]
_MAX_PATCH_COUNT = 3
_MAX_SEQUENCE_COST = 3.2  # net of progress: a costlier sequence only happens to pass
_FIRST_PATCH_BONUS = 1.6  # the first patches are scored before most of them are extended
_EXTENSION_COST, _OVERFITTING_COST = 0.6, 0.3
_MIN_PRIORITY = -1.0  # so that no one patch takes the whole budget
_MAX_UNCONFIRMED_COST = 0.7  # net of progress, for a patch that no sequence completes
_CONFIRMING_CASE_COUNT = 2
_CONFIRMATION_STEPS = 40_000  # for a better patch, once one has made conclusive progress
_MAX_REPEATED_COST, _REPETITION_COST, _MAX_REPETITION_COUNT = 2.6, 0.2, 6
_OBSERVATION_STEPS, _SETUP_STEPS_PER_EXPRESSION = 130, 70


class _Step(NamedTuple):
    """A patch that does not yet pass."""

    mutations: Patch
    net_cost: float  # its cost, less its progress
    is_conclusive: bool


def _list_copy_groups(trace: Trace, expression: ExpressionNode) -> list[list[ExpressionNode]]:
    """Return the copies of `expression` within equal parents, and then all its copies."""
    copies = [
        other
        for other in trace.expressions
        if type(other.node) is type(expression.node)
        and (other.is_index, other.source) == (expression.is_index, expression.source)
    ]
    parent = expression.parent
    in_equal_parents = [
        other
        for other in copies
        if parent and other.parent and other.parent.source == parent.source
    ]
    # A fault in every use of a local variable would be one in its definition.
    is_local = expression.source in trace.get_scope(expression).locals
    return (
        [in_equal_parents] if is_local or copies == in_equal_parents else [in_equal_parents, copies]
    )


def _repeat_on_other_lines(trace: Trace, mutation: Mutation) -> Iterator[Patch]:
    """Yield patches that apply `mutation` to the later copies of its expression too."""
    expression = mutation.expression
    if not expression or mutation.cost > _MAX_REPEATED_COST:
        return
    for copies in _list_copy_groups(trace, expression):
        is_repeated = len({other.statement for other in copies}) > 1
        if is_repeated and len(copies) <= _MAX_REPETITION_COUNT and copies[0] is expression:
            yield (
                mutation,
                *(
                    replace(
                        mutation,
                        parsed=other.parsed,
                        span=other.parsed.get_span(other.node),
                        expression=other,
                        node=other.node,
                        cost=_REPETITION_COST,
                    )
                    for other in copies[1:]
                ),
            )


class _Node:
    """The program with `steps` applied, and the mutations of it that remain to be run."""

    def __init__(self, steps: tuple[_Step, ...], create_space: Callable[[], SearchSpace]) -> None:
        self.steps, self._create_space = steps, create_space
        self.net_cost = sum(step.net_cost for step in steps)
        self.next_cost = 0.0
        self._overhead_steps, self._charged_steps = 0.0, 0.0
        self._seen_behaviours: set[object] = set()

    @property
    def priority(self) -> float:
        offset = (
            self.net_cost + _EXTENSION_COST * len(self.steps) if self.steps else -_FIRST_PATCH_BONUS
        )
        return max(offset, _MIN_PRIORITY - _EXTENSION_COST * (not self.steps)) + self.next_cost

    @functools.cached_property
    def space(self) -> SearchSpace:
        space = self._create_space()
        self._overhead_steps += _SETUP_STEPS_PER_EXPRESSION * len(space.trace.expressions)
        if not self.steps:  # the earlier searches have used the same program
            self._charged_steps = space.trace.program.budget.step_count
        return space

    @functools.cached_property
    def _probe(self) -> ProgressProbe:
        probe = ProgressProbe(self.space, self.space.trace)
        self._seen_behaviours.add(probe.baseline.key)
        return probe

    @functools.cached_property
    def _confirming_probes(self) -> list[ProgressProbe]:
        """Probes of other failing cases, since a value can match on one case by coincidence."""
        space, first = self.space, self.space.trace
        tests = {
            test.case: test for test in space.tests.required if test.case is not first.test.case
        }
        traces = (
            Trace(first.program, test, space.run_steps)
            for test in tests.values()
            if test.case.reference_value_hashes and not space.validator
        )
        failing = (trace for trace in traces if not trace.result.output_matches)
        return [
            ProgressProbe(space, trace)
            for trace in itertools.islice(failing, _CONFIRMING_CASE_COUNT)
        ]

    def _is_confirmed(self, patch: Patch) -> bool:
        scores = [
            probe.score_mutant(probe.observe_mutant(patch)) for probe in self._confirming_probes
        ]
        return not scores or any(progress and progress.is_conclusive for progress in scores)

    def _evaluate_patch(self, patch: Patch) -> PlausiblePatch | _Step | None:
        self._overhead_steps += _OBSERVATION_STEPS
        if not (observation := self._probe.observe_mutant(patch)):
            return None
        may_pass = observation.result.passed or self.space.validator
        if may_pass and (plausible := validate_patch(self.space, patch)):
            return plausible
        if (key := observation.key) in self._seen_behaviours:
            return None
        self._seen_behaviours.add(key)
        if not (progress := self._probe.score_mutant(observation)):
            return None
        cost = sum(mutation.cost for mutation in patch)
        cost += _OVERFITTING_COST * may_be_overfitting(patch[0])
        is_conclusive = progress.is_conclusive and not self.steps and self._is_confirmed(patch)
        return _Step(patch, cost - progress.score, is_conclusive)

    def _evaluate_mutation(self, mutation: Mutation) -> Iterator[PlausiblePatch | _Step]:
        """Run `mutation` alone, and then on every line that repeats its code."""
        if outcome := self._evaluate_patch((mutation,)):
            yield outcome
            repeated = _repeat_on_other_lines(self.space.trace, mutation)
            yield from filter(None, map(self._evaluate_patch, repeated))

    def run_next_mutation(self) -> tuple[list[PlausiblePatch | _Step], float]:
        """Return the patches from the cheapest remaining mutation, and the steps that they took."""
        self.next_cost = math.inf
        try:
            budget = self.space.trace.program.budget
        except ProgramLoadError:
            return [], _OBSERVATION_STEPS
        outcomes: list[PlausiblePatch | _Step] = []
        if mutation := next(self.space.mutations, None):
            self.next_cost = mutation.cost
            outcomes = [] if self.is_exhausted else list(self._evaluate_mutation(mutation))
        total_steps = budget.step_count + self._overhead_steps
        step_count, self._charged_steps = total_steps - self._charged_steps, total_steps
        return outcomes, step_count

    @property
    def is_exhausted(self) -> bool:
        max_cost = _MAX_SEQUENCE_COST - self.net_cost if self.steps else MAX_PATCH_COST
        return self.next_cost > min(max_cost, MAX_PATCH_COST)


def _create_partial_patch(space: SearchSpace, step: _Step) -> PlausiblePatch:
    failing_checks = frozenset(test.check_index for test in itertools.chain(*space.tests))
    return PlausiblePatch(step.mutations, failing_checks, step.net_cost)


def find_first_patch(
    space: SearchSpace, create_space: SpaceFactory, max_steps: float
) -> PlausiblePatch | None:
    """Return the first patch of a sequence that passes the tests of `space`.

    If `max_steps` find no such sequence, return a patch that made conclusive progress, if any.
    """
    root = _Node((), lambda: space)
    order = itertools.count()
    queue = [(root.priority, next(order), root)]
    conclusive_steps: list[_Step] = []
    while queue and max_steps > 0:
        node = heapq.heappop(queue)[-1]
        outcomes, step_count = node.run_next_mutation()
        max_steps -= step_count
        if not node.is_exhausted:
            heapq.heappush(queue, (node.priority, next(order), node))
        for outcome in outcomes:
            if isinstance(outcome, PlausiblePatch):
                return _create_partial_patch(space, node.steps[0]) if node.steps else outcome
            if outcome.is_conclusive and outcome.net_cost <= _MAX_UNCONFIRMED_COST:
                conclusive_steps.append(outcome)
                max_steps = min(max_steps, _CONFIRMATION_STEPS)
            if len(node.steps) + 1 < _MAX_PATCH_COUNT:
                create_child_space = functools.partial(create_space, node.space, outcome.mutations)
                child = _Node((*node.steps, outcome), create_child_space)
                heapq.heappush(queue, (child.priority, next(order), child))
    best = min(conclusive_steps, key=lambda step: step.net_cost, default=None)
    return best and _create_partial_patch(space, best)._replace(is_unconfirmed=True)
