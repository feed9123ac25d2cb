"""Applies operators to the sites of a trace."""

import ast
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from grader.instrumentation.errors import RunAborted
from grader.instrumentation.syntax import ExpressionNode
from grader.instrumentation.trace import Trace
from grader.mutation.context import MutationContext
from grader.mutation.inspection import get_header
from grader.mutation.model import Candidate, Mutation, MutationOperator, Patch
from grader.mutation.registry import OPERATORS
from grader.mutation.sites import ExpressionSite, StatementSite, create_expression_site

EXPRESSION_OPERATORS = [op for op in OPERATORS if issubclass(op.site_type, ExpressionSite)]
STATEMENT_OPERATORS = [op for op in OPERATORS if op.site_type is StatementSite]
_MAX_REPEATABLE_COST = 1.6  # only faults that cost less are expected twice in a statement
_REPEATED_INDEX_COST, _REPEATED_VARIABLE_COST = 0.2, 0.7


def _run_operators(
    site: ExpressionSite | StatementSite, operators: Iterable[MutationOperator[Any]]
) -> Iterator[tuple[MutationOperator[Any], Candidate]]:
    """An operator that raises loses only its own remaining candidates for `site`."""
    for operator in operators:
        if isinstance(site, operator.site_type):
            try:
                for candidate in operator.generate_candidates(site):
                    yield operator, candidate
            except (Exception, RunAborted) as error:
                site.context.errors.add_exception(f"Mutation operator {operator.name}", error)


def _repeat_mutation(mutation: Mutation, occurrences: list[ExpressionNode]) -> Mutation:
    """Apply `mutation` to all `occurrences`, as from `w[:-1] @ w[:-1]` to `w[1:] @ w[1:]`."""
    parsed = mutation.parsed
    spans = sorted(parsed.get_span(occurrence.node) for occurrence in occurrences)
    gaps = (parsed.get_text(left[1], right[0]) for left, right in itertools.pairwise(spans))
    is_variable = isinstance(mutation.node, ast.Name) and not occurrences[0].is_index
    return replace(
        mutation,
        span=(spans[0][0], spans[-1][1]),
        text=mutation.text.join(["", *gaps, ""]),
        expression=None,
        cost=mutation.cost + (_REPEATED_VARIABLE_COST if is_variable else _REPEATED_INDEX_COST),
    )


def mutate_expression(
    site: ExpressionSite, operators: Iterable[MutationOperator[Any]]
) -> list[Mutation]:
    parsed, expression, span = site.parsed, site.expression, site.parsed.get_span(site.node)
    mutations = [
        Mutation(
            parsed=parsed,
            span=span,
            text=candidate.text,
            expression=expression,
            operator=operator,
            cost=candidate.cost,
            node=candidate.node or site.node,
            tags=operator.tags + candidate.tags,
            number=candidate.number,
        )
        for operator, candidate in _run_operators(site, operators)
    ]
    if occurrences := site.context.repeated_expressions.get(expression):
        mutations += [
            _repeat_mutation(mutation, occurrences)
            for mutation in mutations
            if mutation.cost < _MAX_REPEATABLE_COST
            and (type(site.node) is not ast.Name or mutation.text.isidentifier())
        ]
    return mutations


def mutate_statements(context: MutationContext) -> Iterator[Mutation]:
    reached = {expression.statement for expression in context.trace.reached_expressions}
    for parsed in context.trace.program.mutable_statements:
        for node in parsed.statements:
            site = StatementSite(parsed, node, context, reached)
            for operator, candidate in _run_operators(site, STATEMENT_OPERATORS):
                yield Mutation(
                    parsed=parsed,
                    span=candidate.span or parsed.get_span(node),
                    text=candidate.text,
                    expression=None,
                    operator=operator,
                    cost=candidate.cost,
                    node=candidate.node or get_header(node),
                    tags=operator.tags + candidate.tags,
                )


def generate_mutations(context: MutationContext) -> Iterator[Mutation]:
    """Yield every mutation of the code that the trace of `context` reached, in no special order."""
    for expression in context.trace.reached_expressions:
        site = create_expression_site(expression, context)
        yield from mutate_expression(site, EXPRESSION_OPERATORS)
    yield from mutate_statements(context)


def needs_recompiling(trace: Trace, patch: Patch) -> bool:
    """A closure sees only those enclosing variables that it was compiled to use."""
    for mutation in patch:
        if mutation.expression:
            scope = trace.get_scope(mutation.expression)
            hidden_names = scope.enclosing.keys() - scope.locals.keys()
            if hidden_names and not hidden_names.isdisjoint(re.findall(r"\w+", mutation.text)):
                return True
    return False
