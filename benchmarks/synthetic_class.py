"""Grows a graded class to any size without grading, for benchmarks of the review app.

    python benchmarks/synthetic_class.py RESULTS_DIR COUNT

Each new student copies the stored result of a real one, with their own id, name and answers.
"""

import argparse
import itertools
from pathlib import Path

from msgspec.structs import replace

from grader.classroom.publisher import Publisher
from grader.classroom.service import open_results
from grader.results import AnswerBlock, GradingRecord

GIVEN_NAMES = ("Ada", "Ben", "Chidi", "Dara", "Eun-ji", "Farah", "Goran", "Hana", "Inés", "Łukasz")
FAMILY_NAMES = ("Park", "Lee", "Okafor", "Novak", "Haddad", "Silva", "Müller", "Tanaka", "Shah")


def make_answers_distinct(graded: GradingRecord, index: int) -> GradingRecord:
    """Append `index` to each manual answer in `graded` that is not blank."""
    suffix = AnswerBlock("text/markdown", f"This held in all {index} of my runs.")
    parts = tuple(
        replace(part, answer=(*part.answer, suffix)) if part.answer else part
        for part in graded.result.parts
    )
    return replace(graded, result=replace(graded.result, parts=parts))


def fill_class(results_directory: Path, student_count: int) -> None:
    """Add students to `results_directory` until it has `student_count`, and publish them."""
    with open_results(results_directory, publish=True) as service:
        store, views = service.store, list(service.iterate_students())
        indices = range(len(views), student_count)
        with store.transaction():
            for index, view in zip(indices, itertools.cycle(views)):
                student_id, attempt = f"synthetic-{index}", view.counted_attempt
                names = (choices[index % len(choices)] for choices in (GIVEN_NAMES, FAMILY_NAMES))
                student = replace(attempt.student, id=student_id, name=" ".join(names))
                # A download of their own, or similarity would take the copies for one team.
                downloads = {student_id: service.run.number}
                graded = make_answers_distinct(view.attempt_results[attempt.number], index)
                store.add_student(student_id, student_id)
                store.save_attempt(replace(attempt, student=student, number=1, downloads=downloads))
                store.save_result(student_id, 1, graded)
        Publisher(service).publish_class()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results_directory", type=Path)
    parser.add_argument("count", type=int)
    options = parser.parse_args()
    fill_class(options.results_directory, options.count)
