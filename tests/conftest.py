import pytest

from grader.assignment.course import load_for_checking, load_for_grading
from grader.sandbox.pool import WorkerPool
from tests.support import PORTABLE, ROOT, make_grader


@pytest.fixture(scope="session")
def assignment():
    return load_for_grading(ROOT, "one_vs_all")


@pytest.fixture(scope="session")
def worker_pool(assignment):
    with WorkerPool(
        assignment.exercise.preload, sandbox=not PORTABLE, protect=[ROOT]
    ) as worker_pool:
        yield worker_pool


@pytest.fixture(scope="session")
def grade(assignment, worker_pool):
    """Source text or an Upload -> its Result under `grader grade`, for one_vs_all."""
    return make_grader(assignment, worker_pool)


@pytest.fixture(scope="session")
def check(worker_pool):
    """The same under `grader check`."""
    return make_grader(load_for_checking(ROOT / "exercises/one_vs_all"), worker_pool)
