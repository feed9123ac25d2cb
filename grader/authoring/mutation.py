"""Measures how many small faults in the solution the checks would catch."""

import ast
import copy
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.assignment.records import Assignment, Case, Part
from grader.authoring.parts import BuiltPart, build_parts
from grader.authoring.reference import Reference
from grader.authoring.solution_regions import get_line_range
from grader.errors import UsageError
from grader.instrumentation.errors import ErrorCollector, InternalError
from grader.mutation.messages import Mutant, MutantOutcome, MutationRequest
from grader.mutation.variables.session import AnswerSession, find_withheld_case
from grader.sandbox.compilation import compile_program, get_required_statements
from grader.sandbox.pool import WorkerPool
from grader.sandbox.protocol import LoadRequest
from grader.sandbox.session import WorkerSession
from grader.submission.records import Program
from grader.values.codec import Decoder
from grader.values.comparison import get_arrays

Cases = tuple[tuple[Case, ...], ...]
_MAX_ANSWER_MUTANT_COUNT = 40  # the likeliest faults
_TASK_MODULE = "grader.mutation.mutant_runner"
_decode_mutant: Decoder[Mutant | InternalError | None] = Decoder(Mutant | InternalError | None)


def _perturb_inputs(value: Any, rng: np.random.Generator, flips_signs: bool) -> Any:
    """Other numbers, keeping labels, counts and columns of ones as they are."""
    if isinstance(value, dict):
        return {key: _perturb_inputs(item, rng, flips_signs) for key, item in value.items()}
    if isinstance(value, float):
        return value * rng.uniform(0.6, 0.9) + 0.01
    if not isinstance(value, np.ndarray) or value.dtype.kind != "f" or not value.ndim:
        return value
    signs = rng.choice([-1, 1], value.shape) if flips_signs else 1
    perturbed = value * rng.uniform(0.7, 1.3, value.shape) * signs
    return np.where(np.isin(value, (0, 1)).all(axis=0), value, perturbed)


def _generate_equivalence_cases(fresh: BuiltPart) -> Cases:
    """Cases that tell whether a mutant behaves differently at all, whatever the recipes miss."""
    rng, probes = np.random.default_rng(0), []
    for check, cases in zip(fresh.part.checks, fresh.hidden, strict=True):
        extended = list(cases)
        for case in cases if check.group == "values" and not fresh.is_noisy else ():
            for flips_signs in (False, True) if not case.expected.raises else ():
                with suppress(UsageError):  # the solution itself has no result there
                    perturbed = fresh.generators[case.driver].create_case(
                        _perturb_inputs(case.inputs, rng, flips_signs), (), check.title
                    )
                    if all(np.isfinite(a).all() for a in get_arrays(perturbed.expected.value)):
                        extended.append(perturbed)
        probes.append(tuple(extended))
    return tuple(probes)


def _select_stages(assignment: Assignment, fresh: BuiltPart) -> dict[MutantOutcome, Cases]:
    """By the outcome of a mutant that fails one of them: the cases of each check."""
    assert assignment.hidden
    part = fresh.part
    # A combined case never costs points, so it kills no mutant.
    public, hidden = (
        tuple(tuple(c for c in check if not c.is_combined) for check in cases.parts[part.name])
        for cases in (assignment.public, assignment.hidden)
    )
    # A mutant that only a hidden check kills is as the author intends, and one that is near a
    # statistic's tolerance passes or fails by chance. Stress cases exceed the step budget.
    first_stage = tuple(
        tuple(case for case in public_cases if not case.stress)
        + (hidden_cases if check.is_hidden or fresh.is_noisy else ())
        for check, public_cases, hidden_cases in zip(part.checks, public, hidden, strict=True)
    )
    stages: dict[MutantOutcome, Cases] = {"killed": first_stage}
    if not fresh.is_noisy:
        stages["killed_by_hidden"] = hidden
    return stages | {"survived": _generate_equivalence_cases(fresh)}


def _build_fresh_parts(reference: Reference) -> dict[str, BuiltPart]:
    """With other hidden cases. Stress cases are public and slow to make, so they are omitted."""
    spec, reference = reference.spec, copy.copy(reference)
    parts = {name: replace(part, stress=(), stress_cases=()) for name, part in spec.parts.items()}
    reference.spec = replace(spec, parts=parts)
    return build_parts(reference, "fresh")


def _find_given_lines(reference: Reference) -> frozenset[int]:
    """The lines of the helpers, constants and methods that `given` hands out."""
    nodes: dict[str, ast.stmt] = dict(reference.definitions)
    for name, node in reference.definitions.items():
        for member in node.body if isinstance(node, ast.ClassDef) else ():
            nodes[f"{name}.{getattr(member, 'name', '')}"] = member
    given = (nodes[name] for name in reference.spec.given if name in nodes)
    return frozenset(line for node in given for line in get_line_range(node))


def _run_answer_mutants(
    assignment: Assignment,
    solution: Program,
    part: Part,
    given_lines: frozenset[int],
    worker_pool: WorkerPool,
) -> Iterator[Mutant]:
    """A mutant survives if it computes other intermediate values, and still gets the answer."""
    errors = ErrorCollector()
    with AnswerSession(assignment, solution, part, worker_pool, errors) as session:
        skipped_indices = frozenset(
            index
            for index, statement in enumerate(session.statements)
            if statement.line in given_lines or not set(statement.parts).isdisjoint(part.uses)
        )
        mutants = list(
            session.run_mutants(_MAX_ANSWER_MUTANT_COUNT, skipped_indices=skipped_indices)
        )
        for index, mutant in enumerate(mutants):
            outcome: MutantOutcome = "killed"
            if session.evaluate_outcome(mutant.outcome).passed:
                trace = session.trace_answer(mutant.edit)
                differs = trace and mutant.replaced_digest not in (None, *trace.digests)
                outcome = "survived" if differs else "equivalent"
            yield Mutant(index, len(mutants), outcome, mutant.location.line, mutant.diff)
    if report := errors.log_errors():
        raise RuntimeError(report)


def run_mutation_tests(
    reference: Reference, assignment: Assignment, solution: Program, worker_pool: WorkerPool
) -> Iterator[Mutant]:
    fresh, given_lines = _build_fresh_parts(reference), _find_given_lines(reference)
    for part in assignment.exercise.parts:
        if find_withheld_case(assignment, part):
            yield from _run_answer_mutants(assignment, solution, part, given_lines, worker_pool)
        if fresh[part.name].is_withheld:
            continue
        stages = _select_stages(assignment, fresh[part.name])
        yield from run_part_mutants(assignment, solution, part, stages, given_lines, worker_pool)


def run_part_mutants(
    assignment: Assignment,
    solution: Program,
    part: Part,
    stages: dict[MutantOutcome, Cases],
    given_lines: frozenset[int],
    worker_pool: WorkerPool,
) -> Iterator[Mutant]:
    exercise = assignment.exercise
    names = (*part.uses, part.name)
    load = LoadRequest(compile_program(solution, exercise.packages, names))
    statements = tuple(get_required_statements(solution, names))
    start_index, total_count = 0, 1
    while start_index < total_count:
        request = MutationRequest(
            statements, part, assignment.judges, stages, start_index, given_lines
        )
        with WorkerSession(worker_pool, load, exercise.memory_mb, [_TASK_MODULE]) as session:
            for mutant in session.run_task(
                _TASK_MODULE, "run_mutants", request, _decode_mutant, 3 * part.timeout_seconds
            ):
                if isinstance(mutant, InternalError):
                    raise RuntimeError(f"{mutant.component} failed:\n{mutant.traceback}")
                start_index, total_count = mutant.index + 1, mutant.total_count
                yield mutant
        start_index += 1  # past a mutant that crashed the worker, if one did
