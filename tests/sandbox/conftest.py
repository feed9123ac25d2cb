import pytest

from tests.sandbox.workers import run_in_worker


@pytest.fixture
def run(worker_pool, assignment):
    return lambda code: run_in_worker(worker_pool, assignment.exercise, code)
