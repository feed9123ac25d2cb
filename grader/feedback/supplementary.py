"""Advice and visualisations. They cost no points, and are generated after scoring."""

from collections.abc import Callable, Iterable, Iterator

from grader.assignment.records import Assignment
from grader.feedback.messages import Advice, FeedbackRequest
from grader.results import Finding, Picture, attach_location
from grader.scoring.failure import get_location
from grader.scoring.reachability import find_first_loop
from grader.scoring.scorer import PartScore
from grader.submission.records import Program

FeedbackRunner = Callable[[FeedbackRequest], Iterable[Advice | Picture]]


def _advise_on_loops(program: Program, working: list[PartScore]) -> Iterator[Finding]:
    for part in (score.unaided.part for score in working if score.unaided.part.loop_free):
        if location := find_first_loop(program, part):
            message = (
                f"{part.name} is right, but it loops in Python. Whole-array operations, such "
                "as a matrix product, can do the same, and are much faster on large inputs."
            )
            yield attach_location(
                Finding("loop", message, "Try to write it without the loop."), location
            )


def collect_feedback(
    assignment: Assignment,
    program: Program,
    scores: dict[str, PartScore],
    run_in_worker: FeedbackRunner,
) -> tuple[list[Finding], list[Picture]]:
    runs = {name: score.unaided for name, score in scores.items() if not score.load_error}
    working = [name for name, run in runs.items() if not run.get_lost_checks("values")]
    returning = [name for name, run in runs.items() if run.verdict in ("passed", "wrong")]
    plans = [
        (plan, data)
        for plan, data in zip(assignment.exercise.pictures, assignment.public.pictures, strict=True)
        if set(plan.calls) <= set(working + returning if plan.even_if_wrong else working)
    ]
    cases = [case for case in assignment.public.advice if case.part in working]
    advice = list(_advise_on_loops(program, [scores[name] for name in working]))
    pictures = []
    orientations = {name: runs[name].orientation for name in working + returning}
    request = FeedbackRequest(
        assignment.exercise.parts, orientations, assignment.judges, tuple(cases), tuple(plans)
    )
    for message in run_in_worker(request) if cases or plans else ():
        if isinstance(message, Picture):
            pictures.append(message)
        else:
            location = get_location(program, message.location) if message.location else None
            advice.append(attach_location(Finding("advice", message.text), location))
    return advice, pictures
