import shutil

import pytest

from grader.classroom import batch
from grader.classroom.review.workspace import open_workspace
from tests.classroom.factories import USE_SANDBOX, write_course, write_directory
from tests.classroom.review.support import CLASS_FILES, MANUAL_SPEC


@pytest.fixture(scope="session")
def graded_root(tmp_path_factory):
    root = write_course(tmp_path_factory.mktemp("review"), MANUAL_SPEC)
    download = write_directory(root / "class", CLASS_FILES)
    batch.grade("sums", download, course=root, out=root / "out", sandbox=USE_SANDBOX, jobs=2)
    return root


@pytest.fixture
def out(graded_root, tmp_path):
    return shutil.copytree(graded_root / "out", tmp_path / "out")


@pytest.fixture
def workspace(out):
    with open_workspace(out) as workspace:
        yield workspace


@pytest.fixture
def service(workspace):
    with workspace.open_service() as service:
        yield service


@pytest.fixture
def grade_again(graded_root, out, tmp_path):
    def grade_again(files, **options):
        download = write_directory(tmp_path / "later", files)
        defaults = {"course": graded_root, "out": out, "sandbox": USE_SANDBOX, "jobs": 2}
        return batch.grade("sums", download, **defaults | options)

    return grade_again
