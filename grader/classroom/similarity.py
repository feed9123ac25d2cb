"""Compares the attempts that count in a class. This is what `grader similarity` calls."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.classroom.service import ResultService, open_results
from grader.results import Result
from grader.similarity.pairs import SimilarityIndex, SimilarPair


class ClassComparison(NamedTuple):
    similarity_index: SimilarityIndex
    pairs: list[SimilarPair]


def _iterate_distinct_results(service: ResultService) -> Iterator[Result]:
    """A team handed in one set of files, so only its first member is compared."""
    seen_files = set()
    for view in service.iterate_students():
        attempt = view.counted_attempt
        files = (attempt.upload_hash, *attempt.downloads, *attempt.student.files)
        if files not in seen_files:
            seen_files.add(files)
            yield view.result


def compare_class(service: ResultService) -> ClassComparison:
    index = SimilarityIndex(_iterate_distinct_results(service), service.run.stub)
    return ClassComparison(index, index.find_pairs())


def find_similar_pairs(results: str | os.PathLike[str]) -> list[SimilarPair]:
    """The pairs of students in `results` whose code is unusually alike, the most similar first."""
    with open_results(Path(results)) as service:
        return compare_class(service).pairs
