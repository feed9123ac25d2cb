"""Proves that a built assignment is fair, catches mistakes and gives nothing away."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.assignment.course import SOLUTION_FILE, find_reference, load_for_grading
from grader.assignment.records import Assignment, ExpectedResult, Part
from grader.authoring.leaks import find_leaks
from grader.authoring.mutation import run_mutation_tests
from grader.authoring.questions.weakness import find_weak_questions
from grader.authoring.reference import Reference
from grader.authoring.repeatability import find_flaky_checks
from grader.diagnosis.detectors.known_mistakes import find_matching_mistakes, get_mistake_results
from grader.errors import UsageError
from grader.mutation.messages import Mutant
from grader.pipeline import grade_submission
from grader.results import Group, Result
from grader.sandbox.pool import WorkerPool
from grader.sandbox.protocol import CallResult
from grader.scoring.case_result import CaseResult, evaluate_case
from grader.scoring.orientation import Orientation, list_orientations
from grader.scoring.part_runner import have_all_passed
from grader.submission.files.upload import read_path
from grader.submission.loader import load_reference
from grader.text import format_list

_MAX_LISTED_COUNT = 25


class Proof(NamedTuple):
    claim: str
    faults: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()


def verify(name: str, course: str | Path = ".") -> list[Proof]:
    """The assignment is sound if no proof has a fault."""
    course = Path(course)
    reference = Reference(find_reference(course, name))
    try:
        assignment = load_for_grading(course, name)
    except UsageError as error:
        return [Proof("The build is fresh", (str(error),))]
    directory = course / "exercises" / name
    solution, *alternatives = reference.solutions
    with WorkerPool(assignment.exercise.preload, sandbox=None, protect=[course]) as worker_pool:

        def grade(path: Path) -> Result:
            # Only the notebook itself shows where its questions are tested.
            is_translated = path == solution and not assignment.exercise.questions
            upload = reference.read_solutions()[0] if is_translated else read_path(path)
            return grade_submission(assignment, upload, worker_pool, id=path.name).result

        proofs = [
            Proof(
                "The build is fresh, and leaks nothing",
                tuple(find_leaks(reference, assignment, directory)),
            ),
            Proof("The solution gets full points", tuple(_find_lost_points(grade(solution)))),
        ]
        alternatives_proof = Proof(
            f"Other correct solutions get full points: {len(alternatives)} in alternatives/",
            tuple(fault for path in alternatives for fault in _find_lost_points(grade(path))),
        )
        stub, questions = grade(directory / f"{name}.py"), assignment.exercise.questions
        if reference.spec.autograded_parts or not questions:
            proofs += _prove_cases(reference, _omit_questions(assignment), stub, worker_pool)
        proofs.insert(4, alternatives_proof)
        if questions:
            remarks = tuple(find_weak_questions(reference, assignment, stub, worker_pool))
            claim = f"Questions with weak tests: {len(remarks)} of {len(questions)}"
            proofs.append(Proof(claim, remarks=remarks))
        return proofs


def _omit_questions(assignment: Assignment) -> Assignment:
    parts = tuple(part for part in assignment.exercise.parts if part.kind != "question")
    return replace(assignment, exercise=replace(assignment.exercise, parts=parts))


def _prove_cases(
    reference: Reference, assignment: Assignment, stub: Result, worker_pool: WorkerPool
) -> list[Proof]:
    """The proofs about the functions, classes and variables of `assignment`."""
    parts = assignment.exercise.parts
    drivers = f"{assignment.drivers}\n{assignment.hidden_drivers}"  # mutants run both kinds
    program = load_reference(reference.read_solutions()[0], assignment.exercise, drivers=drivers)
    stub = replace(stub, parts=stub.parts[: len(parts)])
    return [
        Proof("The stub gets no points", tuple(_find_unearned_points(stub))),
        Proof(
            "Correct code passes on a rerun, and under other seeds",
            tuple(find_flaky_checks(reference, assignment)),
        ),
        Proof(
            f"Known mistakes are caught and told apart: {sum(len(p.mistakes) for p in parts)}",
            tuple(fault for part in parts for fault in _find_ambiguous_mistakes(assignment, part)),
            tuple(
                remark for part in parts for remark in _find_lenient_orientations(assignment, part)
            ),
        ),
        _summarise_mutants(
            reference, list(run_mutation_tests(reference, assignment, program, worker_pool))
        ),
    ]


def _is_withheld(assignment: Assignment, part: Part) -> bool:
    return any(
        case.expected.withheld for cases in assignment.public.parts[part.name] for case in cases
    )


def _find_lost_points(result: Result) -> Iterator[str]:
    for part in result.parts:
        if part.verdict not in ("passed", "pending"):
            reason = part.findings[0].message.partition("\n")[0] if part.findings else part.verdict
            yield f"{result.id} gets {part.score:g} of {part.max_score:g} for {part.name}: {reason}"


def _find_unearned_points(result: Result) -> Iterator[str]:
    for part in result.parts:
        if part.verdict == "grader_error" or any(check.status == "passed" for check in part.checks):
            yield f"{result.id} gets {part.score:g} for {part.name} ({part.verdict})."


def _to_call_result(answer: ExpectedResult) -> CallResult:
    if answer.raises:
        return CallResult("raised", errors=(answer.raises,), message=answer.message)
    return CallResult(value=answer.value, changed=answer.changed)


def _evaluate_mistake(
    assignment: Assignment, part: Part, index: int, orientation: Orientation
) -> dict[Group, list[CaseResult]]:
    """What the diagnosis would see of a student who made that known mistake."""
    case_results: dict[Group, list[CaseResult]] = {"values": [], "robustness": []}
    source = (_is_withheld(assignment, part) and assignment.hidden) or assignment.public
    for check, cases in zip(part.checks, source.parts[part.name], strict=True):
        for case in cases if not check.is_waived else ():
            if answers := get_mistake_results(case, orientation):
                outcome = _to_call_result(answers[index])
                case_results[check.group].append(
                    evaluate_case(part, assignment.judges, check, case, orientation, outcome)
                )
    return case_results


def _find_ambiguous_mistakes(assignment: Assignment, part: Part) -> Iterator[str]:
    for index, mistake in enumerate(part.mistakes):
        values, robustness = _evaluate_mistake(assignment, part, index, ()).values()
        case_results = values + robustness if have_all_passed(values) else values
        if have_all_passed(case_results):
            yield f"{mistake.name} passes every public case of {part.name}."
        elif duplicates := [
            match.name
            for match in find_matching_mistakes(part, case_results)
            if match is not mistake
        ]:
            yield f"{mistake.name} gives the same outputs as {', '.join(duplicates)}."


def _find_lenient_orientations(assignment: Assignment, part: Part) -> Iterator[str]:
    for index, mistake in enumerate(part.mistakes):
        passing = [
            orientation
            for orientation in list_orientations(
                part.vectors if part.checks[0].allows_any_orientation else ()
            )
            if have_all_passed(_evaluate_mistake(assignment, part, index, orientation)["values"])
        ]
        if passing and passing[0]:
            columns = format_list(passing[0])
            yield f"{mistake.name} loses only robustness: it is right for a column {columns}."


def _format_mutants(
    reference: Reference, prefix: str, mutants: Iterable[Mutant]
) -> tuple[str, ...]:
    ordered = sorted(mutants, key=lambda mutant: (mutant.line, mutant.diff))
    lines = [
        f"{prefix}: {reference.format_location(Path(SOLUTION_FILE), m.line)}: {m.diff}"
        for m in ordered
    ]
    lines = list(dict.fromkeys(lines))
    more = [f"and {len(lines) - _MAX_LISTED_COUNT} more"] * (len(lines) > _MAX_LISTED_COUNT)
    return tuple(lines[:_MAX_LISTED_COUNT] + more)


def _summarise_mutants(reference: Reference, mutants: list[Mutant]) -> Proof:
    count = Counter(mutant.outcome for mutant in mutants)
    changed = count["killed"] + count["killed_by_hidden"] + count["survived"]
    share = f" ({1000 * count['killed'] // changed / 10}%)" if changed else ""
    skipped = (f"{count['skipped']} more were not tried, to save time.",) * bool(count["skipped"])
    return Proof(
        f"Public cases catch {count['killed']} of {changed} mutants that change behaviour{share}",
        _format_mutants(
            reference,
            "only hidden cases catch (add an example)",
            (m for m in mutants if m.outcome == "killed_by_hidden"),
        ),
        _format_mutants(
            reference, "no check catches", (m for m in mutants if m.outcome == "survived")
        )
        + skipped,
    )
