"""Finds the answers to manual parts."""

from grader.assignment.records import Exercise
from grader.results import AnswerBlock
from grader.submission.records import Upload


def find_answers(
    upload: Upload, exercise: Exercise, *, include_documents: bool = False
) -> dict[str, tuple[AnswerBlock, ...]]:
    """Return the answer in `upload` to each manual part of `exercise` that is filled in.

    With `include_documents`, a blank part refers to the documents in `upload`, such as a PDF, so
    that it is not scored with the blank answers. A self-check's directory has unrelated ones.
    """
    from grader.submission.answers.finder import AnswerFinder  # most exercises never need it

    return AnswerFinder(exercise).find_answers(upload, include_documents=include_documents)
