"""Narrows a confirmed substitution down to the statement that first computes a wrong value."""

import ast
import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from grader.diagnosis.divergence.matching import MatchedTrace, is_calculation
from grader.diagnosis.divergence.reference_values import ReferenceValues
from grader.diagnosis.divergence.replacement import Replacement, create_substitutions
from grader.diagnosis.divergence.runner import SubstitutionRunner
from grader.diagnosis.divergence.search import SubstitutionSearch
from grader.instrumentation.dependence import Evaluation
from grader.instrumentation.program import TestInput

_MAX_CONFIRMING_CASES = 2


class Divergence(NamedTuple):
    evaluation: Evaluation  # the expression to mark
    replacement: Replacement | None  # a reference value that it should have had, if one is known


class Localisation(NamedTuple):
    matched: MatchedTrace
    divergences: list[Divergence]
    candidates: list[Evaluation]  # if there are no `divergences`, the candidate statements


def _find_producer(evaluation: Evaluation) -> Evaluation:
    """Follow `evaluation` back through reads, copies and reshapes."""
    while not is_calculation(evaluation) and not evaluation.is_write:
        size = evaluation.array.size if evaluation.array is not None else 0
        sources = [
            source
            for source in evaluation.dependencies
            if source.array is not None and source.array.size == size
        ]
        if not sources:
            break
        evaluation = max(sources, key=lambda source: source.index)
    return evaluation


def _list_statement_replacements(
    search: SubstitutionSearch, evaluations: list[Evaluation], statement: ast.stmt
) -> list[Replacement]:
    sites = search.list_sites([item for item in evaluations if item.statement is statement])
    return [item for site in sites[-1:] for item in search.iterate_replacements(site)]


def _find_pair(search: SubstitutionSearch, groups: list[list[Replacement]]) -> list[Replacement]:
    """Two wrong terms of one sum are only confirmed together."""
    pairs = (
        pair
        for first, second in itertools.combinations(groups, 2)
        for pair in itertools.product(first, second)
    )
    return next((list(pair) for pair in pairs if search.is_confirmed(*pair)), [])


def _restores_later_value(search: SubstitutionSearch, replacement: Replacement) -> bool:
    """Whether `replacement` makes a later calculation match, although no output is right yet."""
    if search.runner.is_exhausted:
        return False
    before, substitutions = search.matched, create_substitutions(replacement)
    after = MatchedTrace(
        search.runner.trace_test(search.trace.test, substitutions), before.reference
    )
    return any(
        item.statement is not replacement.evaluation.statement
        and after.is_matched(item)
        and not any(map(before.is_matched, before.trace.by_expression.get(item.expression, [])))
        for item in after.list_combinations()
    )


def _is_named_in_reference(search: SubstitutionSearch, replacement: Replacement) -> bool:
    site = replacement.evaluation
    assert site.array is not None
    return search.matched.is_misnamed(site, replacement.array.ravel()[: site.array.size])


def _find_earlier_replacements(
    search: SubstitutionSearch, site: Evaluation, suspects: list[Evaluation]
) -> list[Replacement]:
    """Look among `suspects` for faults that no single substitution can confirm."""
    evaluations = search.matched.find_unmatched_slice(site)
    groups = [
        _list_statement_replacements(search, evaluations, suspect.statement)
        for suspect in suspects
        if suspect.statement is not site.statement
    ]
    earlier = (
        item
        for item in itertools.chain(*groups)
        if _is_named_in_reference(search, item) or _restores_later_value(search, item)
    )
    return _find_pair(search, groups) or list(itertools.islice(earlier, 1))


def _localise_replacement(search: SubstitutionSearch, replacement: Replacement) -> Localisation:
    matched, site = search.matched, replacement.evaluation
    suspects = [] if matched.is_matched(site) else matched.find_suspects(site)
    if len(suspects) > 1 and site.array is not None and np.isfinite(site.array).all():
        suspects = matched.find_suspects(site, scaled=True) or suspects
    suspects = [item for item in suspects if not search.runner.is_trusted(item.expression)]
    if len(suspects) > 1:
        earlier = _find_earlier_replacements(search, site, suspects)
        divergences = [Divergence(item.evaluation, item) for item in earlier]
        return Localisation(matched, divergences, [] if earlier else suspects)
    is_assigned = isinstance(site.expression.parent_node, ast.Assign) and matched.is_matched(site)
    suspect = suspects[0] if suspects else site if is_assigned else _find_producer(site)
    finals = search.trace.final_evaluations
    is_helper_result = isinstance(suspect.statement, ast.Return) and all(
        final.statement is not suspect.statement for final in finals
    )
    if is_helper_result and matched.is_matched(site):
        # The helper returns a reference value, so its caller may be what omits a step.
        return Localisation(matched, [], [suspect, *finals[-1:]])
    if suspect.statement is site.statement:
        return Localisation(matched, [Divergence(site, replacement)], [])
    # An initial value, or a call that only appends what was computed elsewhere, is no evidence.
    if isinstance(suspect.statement, ast.Expr) or not (suspect.is_write or is_calculation(suspect)):
        return Localisation(matched, [], [])
    is_same_value = suspect.statement is _find_producer(site).statement
    return Localisation(matched, [Divergence(suspect, replacement if is_same_value else None)], [])


def _iterate_searches(
    runner: SubstitutionRunner, references: dict[TestInput, ReferenceValues]
) -> Iterator[SubstitutionSearch]:
    for test, reference in references.items():
        trace = runner.trace_test(test, {})
        if trace.was_aborted:
            return
        if not trace.result.passed:
            yield SubstitutionSearch(runner, MatchedTrace(trace, reference))


def _find_first_divergence(searches: list[SubstitutionSearch]) -> Localisation | None:
    search, *others = searches
    for replacement in search.iterate_confirmed():
        # On one case, a substitution can give the right labels or sizes by chance.
        if all(other.confirms_expression(replacement.evaluation.expression) for other in others):
            localisation = _localise_replacement(search, replacement)
            substitutions = create_substitutions(replacement)
            search.runner.explained_names |= search.runner.list_fixed_names(
                search.trace, substitutions
            )
            return localisation
    return None


def find_divergences(
    runner: SubstitutionRunner, references: dict[TestInput, ReferenceValues]
) -> Localisation | None:
    """Localise the failures of `runner` on the tests in `references`, which share one check."""
    searches = list(itertools.islice(_iterate_searches(runner, references), _MAX_CONFIRMING_CASES))
    first = _find_first_divergence(searches) if searches else None
    if not first or not first.divergences:
        return first
    result = first.matched.trace.result
    wrong = {item.name for item in result.wrong_outputs if item.belongs_to(result.result_name)}
    second = _find_first_divergence(searches) if wrong - runner.explained_names else None
    statements = {item.evaluation.statement for item in first.divergences}
    later = second.divergences if second else []
    first.divergences.extend(item for item in later if item.evaluation.statement not in statements)
    return first
