"""Notes on what a score does not cover."""

from collections.abc import Iterator

from grader.assignment.records import Assignment
from grader.results import Note
from grader.sandbox.compilation import list_checkpoints
from grader.scoring.scorer import PartScore
from grader.submission.records import Program
from grader.text import format_list


def describe_reused_names(program: Program, scores: dict[str, PartScore]) -> Iterator[Note]:
    """For each variable in `scores` that is assigned again after the value that counts.

    Staff review a wrong answer, since its later value may be a correction.
    """
    for name, score in scores.items():
        if not (checkpoints := list_checkpoints(program, name)):
            continue
        writes = {i: s for i, s in enumerate(program.statements) if name in s.written_variables}
        counted = [index for index in writes if index <= checkpoints[-1]]
        if counted and counted[-1] != max(writes):
            answer, reuse = (program.get_location(writes[i]) for i in (counted[-1], max(writes)))
            message = (
                f"The answer to {name} is its value at {answer}. It is changed again at {reuse}, "
                "which does not count. To change an answer, edit the question's own code."
            )
            yield Note("reused_name", message, for_staff=not score.passed)


def describe_unverified_parts(assignment: Assignment, part_names: list[str]) -> list[Note]:
    """For a self-check: which of `part_names` it cannot fully score."""
    cases = {name: assignment.public.parts[name] for name in part_names}
    withheld = [n for n in cases if any(c.expected.outline for check in cases[n] for c in check)]
    hidden = [n for n in cases if any(c.is_hidden for c in assignment.exercise.get_part(n).checks)]
    messages = {
        "The self-check verifies only the type and shape of {}. Grading checks values.": withheld,
        "Some checks of {} run only in grading. The self-check presumes that they pass.": hidden,
    }
    return [
        Note("unverified", message.format(format_list(names)))
        for message, names in messages.items()
        if names
    ]
