"""Charges a fault once when it is in an ungraded step that several withheld answers share."""

from contextlib import closing

from grader.assignment.records import Assignment
from grader.instrumentation.digests import is_distinctive
from grader.instrumentation.errors import ErrorCollector
from grader.mutation.variables.messages import Edit
from grader.mutation.variables.session import AnswerSession, find_withheld_case
from grader.sandbox.pool import WorkerPool
from grader.scoring.program_versions import ScoredVersion, Scorer
from grader.scoring.scorer import PartScore
from grader.scoring.shared_helpers import (
    find_shared_statements,
    get_helper_name,
    waive_repeated_losses,
)
from grader.submission.records import Statement

_MAX_MUTANT_COUNT, _MAX_SEARCHED_PART_COUNT = 100, 3


def charge_shared_step_once(
    assignment: Assignment,
    version: ScoredVersion,
    score_program: Scorer,
    worker_pool: WorkerPool,
    errors: ErrorCollector,
) -> dict[str, PartScore]:
    """The scores of `version`. If one mutant repairs several answers, only one loses its points."""
    program, scores = version.program, version.scores
    failed = [name for name, score in scores.items() if score.final.get_failures(hidden=True)]
    shared = find_shared_statements(program, failed)
    parts = [
        part
        for part in (scores[name].final.part for name in failed)
        # Mutants would be free guesses at an answer such as a name or a choice.
        if (case := find_withheld_case(assignment, part)) and is_distinctive(case.expected.value)
        if any(part.name in users for users in shared.values())
    ]
    for part in parts[:_MAX_SEARCHED_PART_COUNT]:
        with AnswerSession(assignment, program, part, worker_pool, errors) as session:
            edit = _find_shared_edit(session, shared)
        if edit and (patched := session.apply_edit(edit)):
            step_name = get_helper_name(session.statements[edit.statement_index])
            if waived := waive_repeated_losses(scores, score_program(patched).scores, step_name):
                return scores | waived
    return scores


def _find_shared_edit(session: AnswerSession, shared: dict[Statement, list[str]]) -> Edit | None:
    indices = frozenset(range(len(session.statements)))
    shared_indices = {index for index in indices if session.statements[index] in shared}
    mutants = session.run_mutants(_MAX_MUTANT_COUNT, skipped_indices=indices - shared_indices)
    with closing(mutants):
        passing = (m.edit for m in mutants if session.evaluate_outcome(m.outcome).passed)
        return next((edit for edit in passing if edit.statement_index in shared_indices), None)
