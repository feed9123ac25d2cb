import sys

import pytest

from grader.classroom import batch
from tests.classroom.factories import USE_SANDBOX, write_course


@pytest.fixture(scope="session")
def sums_course(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def grade_sums(sums_course):
    def grade(download, out, **options):
        defaults = {"course": sums_course, "sandbox": USE_SANDBOX, "jobs": 2}
        return batch.grade("sums", download, out=out, **defaults | options)

    return grade


@pytest.fixture(scope="session")
def grade_command(sums_course):
    def command(download, out):
        options = [
            "--course",
            sums_course,
            "--out",
            out,
            *([] if USE_SANDBOX else ["--no-sandbox"]),
        ]
        return [sys.executable, "-m", "grader", "grade", "sums", download, *options]

    return command
