import pytest
from msgspec.structs import replace

from tests.support import make_grader


@pytest.fixture(scope="session")
def grade_without_known_mistakes(assignment, worker_pool):
    """Grades with no known mistakes, so that only the general detectors speak."""
    parts = tuple(replace(part, mistakes=()) for part in assignment.exercise.parts)
    bare = replace(assignment, exercise=replace(assignment.exercise, parts=parts))
    return make_grader(bare, worker_pool)
