"""Finds the questions whose tests accept wrong work. They were the author's, so none is a fault."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from grader.assignment.records import Assignment, Part
from grader.authoring.mutation import run_part_mutants
from grader.authoring.questions.builder import load_solution
from grader.authoring.reference import Reference
from grader.mutation.messages import Mutant
from grader.results import Result
from grader.sandbox.pool import WorkerPool
from grader.submission.records import Program

_MIN_KILLED_SHARE = 0.5


def _run_mutants(
    assignment: Assignment, solution: Program, part: Part, worker_pool: WorkerPool
) -> list[Mutant]:
    assert assignment.hidden
    public, hidden = assignment.public.parts[part.name], assignment.hidden.parts[part.name]
    cases = tuple(first + second for first, second in zip(public, hidden, strict=True))
    return list(
        run_part_mutants(assignment, solution, part, {"killed": cases}, frozenset(), worker_pool)
    )


def _describe_survivors(mutants: list[Mutant]) -> Iterator[str]:
    counts = Counter(mutant.outcome for mutant in mutants)
    survivors = [mutant for mutant in mutants if mutant.outcome == "equivalent"]
    total = counts["killed"] + len(survivors)
    if counts["killed"] < _MIN_KILLED_SHARE * total:
        example = min((mutant.diff for mutant in survivors), key=lambda d: (d[0] == "-", len(d)))
        yield f"it accepts {len(survivors)} of {total} mutants, such as {example}"


def find_weak_questions(
    reference: Reference, assignment: Assignment, stub: Result, worker_pool: WorkerPool
) -> Iterator[str]:
    """`stub` is the result of the notebook as it is handed out."""
    assert assignment.hidden
    solution = load_solution(reference, assignment.exercise, worker_pool)
    solution = replace(solution, drivers=assignment.hidden_drivers)
    for part in assignment.exercise.questions:
        result = next(result for result in stub.parts if result.name == part.name)
        reasons = [
            f'the stub passes "{c.title}"'
            for c in result.checks
            if c.status == "passed" and c.points
        ]
        reasons += _describe_survivors(_run_mutants(assignment, solution, part, worker_pool))
        if not any(assignment.hidden.parts[part.name]):
            reasons.append("it has no hidden test, so its answers can be hard-coded")
        if reasons and part.points:
            yield f"{part.name} is weak: {'; '.join(reasons)}."
