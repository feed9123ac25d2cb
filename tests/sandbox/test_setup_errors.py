import pytest
from msgspec.structs import replace

from grader.sandbox.compilation import compile_program
from grader.sandbox.errors import WorkerSetupError
from grader.sandbox.protocol import LoadRequest
from grader.sandbox.session import WorkerSession
from grader.submission.records import Program


def test_an_exception_before_student_code_is_not_the_students_crash(worker_pool):
    invalid_program = replace(compile_program(Program(), (), ()), modules=None)
    with (
        WorkerSession(worker_pool, LoadRequest(invalid_program), 512) as session,
        pytest.raises(WorkerSetupError, match="modules"),
    ):
        session.call_part("sigmoid", [b""], 2, 2**20)
