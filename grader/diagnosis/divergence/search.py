"""Finds the first value that a reference value can replace, so that an output becomes right."""

import ast
import itertools
from collections.abc import Iterator

import numpy as np

from grader.diagnosis.divergence.matching import MatchedTrace, is_calculation, is_integer
from grader.diagnosis.divergence.reference_values import are_close, find_factor
from grader.diagnosis.divergence.replacement import Replacement, create_substitutions
from grader.diagnosis.divergence.runner import SubstitutionRunner
from grader.instrumentation.dependence import Evaluation, compute_backward_slice
from grader.instrumentation.syntax import ExpressionNode
from grader.values.base import Array


def _list_orientations(array: Array) -> list[Array]:
    if array.size == 1:
        return [array.reshape(())]
    if np.squeeze(array).ndim > 1:
        return [array]
    return [array.ravel(), array.reshape(-1, 1), array.reshape(1, -1)]


def _is_assigned(evaluation: Evaluation) -> bool:
    return isinstance(evaluation.expression.parent_node, ast.Assign)


def _is_count(evaluation: Evaluation) -> bool:
    """Whether it is a size held in a variable, or the range of a loop."""
    if isinstance(evaluation.value, range):
        return isinstance(evaluation.expression.parent_node, ast.For | ast.comprehension)
    is_literal = isinstance(evaluation.expression.node, ast.Constant)
    return type(evaluation.value) is int and _is_assigned(evaluation) and not is_literal


class SubstitutionSearch:
    def __init__(self, runner: SubstitutionRunner, matched: MatchedTrace) -> None:
        self.runner, self.matched, self.trace = runner, matched, matched.trace
        self.evaluations = compute_backward_slice(self.trace.final_evaluations)

    def is_confirmed(self, *replacements: Replacement) -> bool:
        return self.runner.is_improved(self.trace, create_substitutions(*replacements))

    def list_sites(self, evaluations: list[Evaluation]) -> list[Evaluation]:
        """Return one evaluation of each expression that is worth replacing."""
        sites: dict[ExpressionNode, Evaluation] = {}
        for evaluation in evaluations:
            if evaluation.expression not in sites and self._is_site(evaluation):
                sites[evaluation.expression] = evaluation
        return list(sites.values())

    def _is_site(self, evaluation: Evaluation) -> bool:
        expression = evaluation.expression
        if evaluation.array is None or evaluation.is_write or expression.is_index:
            return False
        if self.runner.is_trusted(expression):
            return False
        if _is_count(evaluation):
            return True
        is_matched = self.matched.is_matched(evaluation)
        if isinstance(expression.parent_node, ast.Assign | ast.AugAssign):
            # A variable may hold a right value that lacks one more step.
            return (
                is_calculation(evaluation)
                or (evaluation.is_transfer and is_matched)
                or self._reads_accumulator(evaluation)
            )
        return not is_matched and (
            is_calculation(evaluation) or self._reads_accumulator(evaluation)
        )

    def _reads_accumulator(self, evaluation: Evaluation) -> bool:
        """Whether it reads what an in-place write, or the last round of a loop, has left."""
        by_expression = self.trace.by_expression
        read_count = len(by_expression[evaluation.expression])
        return (
            evaluation.is_transfer
            and not is_integer(evaluation)
            and any(
                source.is_write or len(by_expression[source.expression]) > read_count
                for source in evaluation.dependencies
            )
        )

    def _iterate_counts(self, site: Evaluation) -> Iterator[Replacement]:
        reference, value = self.matched.reference, site.value
        actual = value.stop if isinstance(value, range) else value
        scalars = () if isinstance(value, range) else reference.iterate_with_size(1)
        counts = reference.counts | {item.item() for item in scalars if item.dtype.kind == "i"}
        # Twice the count would only make up for a half that another line omits.
        for count in sorted(reference.dimensions | (counts - {2 * actual, actual / 2})):
            options = (range(count), range(1, count)) if isinstance(value, range) else (count,)
            yield from (Replacement(site, np.array(item)) for item in options if item != value)

    def _iterate_same_size(self, site: Evaluation) -> Iterator[Replacement]:
        assert site.array is not None
        values, reference = self.matched.concatenate_values(site.expression), self.matched.reference
        if values is not None and values.size > site.array.size:
            for candidate in reference.iterate_with_size(values.size):
                yield Replacement(site, candidate, is_sequence=True)
        if self._is_invariant(site):
            for candidate in reference.iterate_with_size(site.array.size):
                yield Replacement(site, candidate.reshape(site.array.shape))

    def _is_invariant(self, site: Evaluation) -> bool:
        """One value for all iterations of an update would be the answer, and bypass the loop."""
        evaluations = self.trace.by_expression[site.expression]
        first, last = np.asarray(evaluations[0].array), np.asarray(evaluations[-1].array)
        return len(evaluations) == 1 or np.array_equal(first, last)

    def _may_replace_match(self, replacement: Replacement) -> bool:
        """Replacing a value that matches can cancel a fault on a later line."""
        site, array = replacement.evaluation, replacement.array.ravel() * 1.0
        assert site.array is not None
        if self.matched.is_misnamed(site, array[: site.array.size]):
            return True
        values = self.matched.concatenate_values(site.expression)
        if values is None or find_factor(values[: array.size], array):
            return False
        is_term = isinstance(site.expression.parent_node, ast.AugAssign)
        if not is_term and not self.matched.is_sequence_matched(site.expression):
            return False  # it starts right, so what goes wrong later comes from elsewhere
        # Labels only depend on the order of scores, so a later line may be what is wrong.
        keeps_order = np.array_equal(np.argsort(values[: array.size]), np.argsort(array))
        return site.is_transfer or not (keeps_order and self.matched.has_discrete_outputs)

    def iterate_replacements(self, site: Evaluation) -> Iterator[Replacement]:
        if _is_count(site):
            return self._iterate_counts(site)
        replacements = self._iterate_same_size(site)
        if self.matched.is_matched(site):
            return filter(self._may_replace_match, replacements)
        # Solutions differ in where they put a minus sign.
        negated = (
            item._replace(array=-item.array)
            for item in self._iterate_same_size(site)
            if item.array.dtype.kind == "f" and not self.matched.is_multiple(site)
        )
        return itertools.chain(replacements, negated)

    def iterate_resized_replacements(self, site: Evaluation) -> Iterator[Replacement]:
        reference, array = self.matched.reference, site.array
        if array is None or _is_count(site):
            return
        if array.size > 1 and self.matched.is_sequence_matched(site.expression):
            return  # a single number that matches may still stand where an array is needed
        evaluation_count = len(self.trace.by_expression[site.expression])
        is_invariant = self._is_invariant(site)
        for candidate in reference.arrays:
            if is_invariant and candidate.size != array.size:
                yield from (Replacement(site, item) for item in _list_orientations(candidate))
            if candidate.ndim > 1 and len(candidate) == evaluation_count > 1:
                yield Replacement(site, candidate, is_sequence=True, is_resized=True)

    def _anchor_replacement(self, replacement: Replacement) -> Replacement:
        """Return `replacement` at the first evaluation whose value it changes."""
        substitute = replacement.create_substitution()
        for evaluation in self.trace.by_expression[replacement.evaluation.expression]:
            actual = evaluation.array
            if actual is None or _is_count(evaluation):
                break
            expected = np.ravel(substitute(actual)) * 1.0
            if actual.size != expected.size or not are_close(actual.ravel() * 1.0, expected).all():
                return replacement._replace(evaluation=evaluation)
        return replacement

    def _is_stale(self, replacement: Replacement) -> bool:
        """Whether it replaces the value of another iteration: some operand was not updated."""
        evaluation = replacement.evaluation
        first = self.trace.by_expression[evaluation.expression][0]
        return evaluation is not first and self.matched.is_matched(evaluation)

    def iterate_confirmed(self) -> Iterator[Replacement]:
        """Yield a confirmed replacement for each site that has one, the earliest change first."""
        sites = self.list_sites(self.evaluations)
        aliases = (site for site in sites if site.is_transfer and _is_assigned(site))
        aliased = {
            item for site in aliases for item in site.dependencies if item.value is site.value
        }
        # After `b = a`, it is `b` that lacks a step.
        sites.sort(key=lambda site: site in aliased and self.matched.is_matched(site))
        confirmed: list[Replacement] = []
        for site in [*sites, None]:
            # In a loop, a later expression may go wrong in an earlier iteration.
            confirmed.sort(key=lambda item: item.evaluation.index)
            while confirmed and (site is None or confirmed[0].evaluation.index < site.index):
                replacement = confirmed.pop(0)
                earlier = compute_backward_slice(replacement.evaluation.dependencies)
                yield from self._iterate_confirmed_resized(self.list_sites(earlier))
                yield replacement
            candidates = self.iterate_replacements(site) if site else ()
            first = itertools.islice(filter(self.is_confirmed, candidates), 1)
            confirmed += itertools.filterfalse(self._is_stale, map(self._anchor_replacement, first))
        yield from self._iterate_confirmed_resized(sites)
        yield from self._iterate_confirmed_results()

    def _iterate_confirmed_resized(self, sites: list[Evaluation]) -> Iterator[Replacement]:
        for site in sites:
            replacements = self.iterate_resized_replacements(site)
            yield from itertools.islice(filter(self.is_confirmed, replacements), 1)

    def _iterate_confirmed_results(self) -> Iterator[Replacement]:
        """Every value matches, so the code returns one that correct solutions go on from."""
        for evaluation in reversed(self.evaluations):
            is_result = isinstance(evaluation.statement, ast.Return)
            if is_result and evaluation.array is not None and not is_integer(evaluation):
                yield from filter(self.is_confirmed, self._iterate_same_size(evaluation))

    def confirms_expression(self, expression: ExpressionNode) -> bool:
        """Whether some replacement of `expression` improves this run too."""
        sites = self.trace.by_expression.get(expression, [])[:1]
        return any(
            self.is_confirmed(replacement)
            for site in sites
            if site.array is not None
            for replacements in (
                self.iterate_replacements(site),
                self._iterate_same_size(site),
                self.iterate_resized_replacements(site),
            )
            for replacement in replacements
        )
