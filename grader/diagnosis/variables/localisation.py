"""Finds the line that makes an answer wrong, by mutants and by the solution's own values."""

import ast
from collections.abc import Collection, Sequence
from contextlib import closing
from typing import NamedTuple

from grader.diagnosis.diagnostics import Diagnostic
from grader.diagnosis.repair.localisation import COMPETING_PATCHES, COMPETITOR_MARGIN, FAULTY_LINE
from grader.instrumentation.digests import is_distinctive
from grader.mutation.registry import OPERATORS
from grader.mutation.variables.messages import AnswerMutant, AnswerTrace
from grader.mutation.variables.session import AnswerSession
from grader.sandbox.protocol import StackFrame
from grader.submission.ast_queries import list_names
from grader.submission.parsing import compile_quietly
from grader.submission.records import Statement

_MAX_MUTANT_COUNT, _MAX_PATCH_COUNT = 200, 4
_SEARCH_MARGIN = 0.8  # of cost, beyond the cheapest patch
_STEP = "Compare the marked code with the question."
_NOT_THE_ANSWER = "This line does not compute what the question asks for."


class _Patch(NamedTuple):
    mutant: AnswerMutant
    gain: int  # how many more of the solution's intermediate values the code then computes


class Localiser:
    def __init__(
        self,
        session: AnswerSession,
        trace: AnswerTrace,
        reference_digests: frozenset[int],
        cleared_statements: Collection[Statement],
    ) -> None:
        """`trace` is of the student's code in `session`. `cleared_statements` are known to work."""
        self._session, self._trace, self._reference_digests = session, trace, reference_digests
        self._suspects = self._find_suspects(cleared_statements)
        self._is_distinctive = is_distinctive(session.case.expected.value)

    def _find_suspects(self, cleared_statements: Collection[Statement]) -> list[int]:
        """The statements that neither give one of the solution's values, nor lead to one."""
        statements, digests = self._session.statements, self._trace.assigned_digests
        suspects, cleared_names = [len(statements) - 1], set[str]()
        for index in reversed(range(len(statements) - 1)):
            node = compile_quietly(statements[index].code, ast.PyCF_ONLY_AST).body[0]
            # A value that only repeats an earlier one may lack a step.
            is_new = digests.get(index) not in (digests.get(earlier) for earlier in range(index))
            if (is_new and digests.get(index) in self._reference_digests) or (
                _list_bound_names(node) & cleared_names
            ):
                cleared_names.update(list_names(node))
            elif statements[index] not in cleared_statements and _list_bound_names(node):
                suspects.append(index)
        return sorted(suspects)

    def _find_passing_mutants(self) -> list[AnswerMutant]:
        """The cheapest on each of a few lines."""
        session = self._session
        unlikely = frozenset(range(len(session.statements))).difference(self._suspects)
        by_line: dict[tuple[int, int], AnswerMutant] = {}
        max_cost = float("inf")
        with closing(session.run_mutants(_MAX_MUTANT_COUNT, unlikely_indices=unlikely)) as mutants:
            for mutant in mutants:
                if mutant.cost > max_cost or len(by_line) == _MAX_PATCH_COUNT:
                    break
                if session.evaluate_outcome(mutant.outcome).passed:
                    by_line.setdefault((mutant.location.source, mutant.location.line), mutant)
                    margin = _SEARCH_MARGIN * (len(self._suspects) > 1)
                    max_cost = min(max_cost, mutant.cost + margin)
        return list(by_line.values())

    def _measure_gain(self, mutant: AnswerMutant) -> int:
        patched = self._session.trace_answer(mutant.edit)
        if patched is None:
            return -1
        intermediates = self._reference_digests - {patched.answer_digest}
        return len(patched.digests & intermediates) - len(self._trace.digests & intermediates)

    def _is_credible(self, patch: _Patch) -> bool:
        """Many mutants hit an answer such as a name by chance, so there it takes a gain."""
        is_suspect = patch.mutant.edit.statement_index in self._suspects
        return patch.gain > 0 or (self._is_distinctive and is_suspect and patch.gain == 0)

    def localise_fault(self) -> Diagnostic:
        patches = [_Patch(m, self._measure_gain(m)) for m in self._find_passing_mutants()]
        if not (patches := list(filter(self._is_credible, patches))):
            return _describe_suspects([self._session.statements[i] for i in self._suspects])
        best = max(patches, key=lambda patch: patch.gain)
        locations = [
            patch.mutant.location
            for patch in patches
            if patch.gain == best.gain and patch.mutant.cost <= best.mutant.cost + COMPETITOR_MARGIN
        ]
        if len(locations) > 1:
            return _describe_candidates(locations)
        hints = {operator.name: operator.hint for operator in OPERATORS}
        hint = hints.get(best.mutant.operator_name, "").format(source="the marked code")
        return Diagnostic(FAULTY_LINE, hint or _NOT_THE_ANSWER, _STEP, location=locations[0])


def _list_bound_names(node: ast.stmt) -> set[str]:
    """The names that `node` defines or may change. An import is never at fault."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    targets = node.targets if isinstance(node, ast.Assign) else [node]
    return {name for target in targets for name in list_names(target)}


def _describe_suspects(suspects: Sequence[Statement]) -> Diagnostic:
    locations = [StackFrame(statement.source, statement.line) for statement in suspects]
    if len(suspects) == 1 and "\n" not in suspects[0].code.strip():
        return Diagnostic(FAULTY_LINE, _NOT_THE_ANSWER, _STEP, location=locations[0])
    return _describe_candidates(locations)


def _describe_candidates(locations: list[StackFrame]) -> Diagnostic:
    related = tuple(sorted(locations, key=lambda frame: (frame.source, frame.line)))
    text = "Look for the fault in the code at"
    return Diagnostic(COMPETING_PATCHES, text, "Print what each step computes.", related=related)
