"""An exception in a worker's task is raised in the parent only if it is the grader's own."""

import pytest

from grader.sandbox.errors import TaskError
from grader.sandbox.pool import WorkerPool
from grader.sandbox.worker.namespace import Namespace
from grader.values.codec import decode_any
from tests.sandbox.workers import open_session


def call_student_code_then_fail(program, payload):
    yield 1
    yield Namespace(program).load("sigmoid")()
    yield undefined_name  # noqa: F821


@pytest.fixture(scope="module")
def run_task(assignment):
    with WorkerPool(["numpy"], sandbox=None) as worker_pool:

        def run_task(code):
            with open_session(worker_pool, assignment.exercise, code, [__name__]) as session:
                yield from session.run_task(
                    __name__, "call_student_code_then_fail", 0, decode_any, 5
                )

        yield run_task


def test_the_graders_exception_carries_the_workers_traceback(run_task):
    values = run_task("return 2")
    assert [next(values), next(values)] == [1, 2]
    with pytest.raises(TaskError) as raised:
        next(values)
    assert "in call_student_code_then_fail" in raised.value.traceback
    assert "NameError" in str(raised.value)


@pytest.mark.parametrize("code", ["1 / 0", "input()", "sys.exit()", "os._exit(0)", "os.stat('x')"])
def test_a_students_exception_only_ends_the_task(run_task, code):
    assert list(run_task(code)) == [1]
