from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from grader.assignment.course import compute_file_checksum
from grader.assignment.records import Check, Part
from grader.errors import UsageError
from grader.sandbox.pool import WorkerPool
from grader.student.course_files import copy_course_files, locate_course_files
from grader.submission.records import File, Upload
from tests.scoring.factories import make_assignment
from tests.support import PORTABLE, make_grader

SOURCE = """\
import os
import numpy as np
from price_units import CENTS
PRICES = np.loadtxt("data/prices.csv")
def compute_total(count):
    assert os.path.getsize("large.bin") == 100 * 2**20
    with open("large.bin", "rb") as stream:
        return count * CENTS * PRICES.sum() + stream.read(1)[0]
"""


@pytest.fixture(scope="module")
def priced(tmp_path_factory):
    directory = tmp_path_factory.mktemp("course")
    (directory / "data").mkdir()
    (directory / "data/prices.csv").write_text("1\n2\n")
    (directory / "price_units.py").write_text("CENTS = 100\n")
    with (directory / "large.bin").open("wb") as stream:
        stream.truncate(100 * 2**20)
    np.save(directory / "prices.npy", [1, 2])
    names = ("data/prices.csv", "prices.npy", "price_units.py", "large.bin")
    part = Part("compute_total", 1, ("count",), 1, (Check("total", "values", 1),))
    assignment = make_assignment(
        "def compute_total(count): return 300.0 * count",
        [(part, [[(None, {"count": 2})]])],
        files={name: compute_file_checksum(directory / name) for name in names},
    )
    return replace(assignment, files_directory=str(directory))


@pytest.fixture(scope="module")
def grade(priced):
    packages = ("numpy", "pandas")
    with WorkerPool(packages, sandbox=not PORTABLE) as worker_pool:
        exercise = replace(priced.exercise, packages=packages)
        yield make_grader(replace(priced, exercise=exercise), worker_pool)


@pytest.mark.parametrize("is_portable", {PORTABLE, True})
def test_workers_read_the_course_copy_and_cannot_change_it(priced, is_portable, monkeypatch):
    if is_portable:
        monkeypatch.setenv("GRADER_PORTABLE", "1")
    edited = (File("prices.csv", b"7\n8\n"), File("price_units.py", b"CENTS = 1"))
    # The student's own copy changes, as in plain Python.
    overwriting = SOURCE.replace("PRICES = ", "np.savetxt('data/prices.csv', [5])\nPRICES = -2 + ")
    appending = SOURCE.replace(
        "PRICES = ", "open('data/prices.csv', 'a').write('3')\nPRICES = -1 + "
    )
    with WorkerPool(["numpy"], sandbox=not is_portable) as worker_pool:
        grade = make_grader(priced, worker_pool)
        assert grade(overwriting).passed and grade(appending).passed
        assert grade(Upload((File("work.py", SOURCE.encode()), *edited))).passed


@pytest.mark.parametrize(
    "expression",
    [
        "sum(map(int, open({}).read().split()))",
        "sum(map(int, Path({}).read_text().split()))",
        "np.loadtxt({}).sum()",
        "np.genfromtxt(Path({})).sum()",
        "np.load({}.replace('csv', 'npy')).sum()",
        "pd.read_csv({}, header=None)[0].sum()",
        "3 * os.path.exists({})",
    ],
)
def test_a_path_on_the_students_machine_opens_the_course_copy(grade, tmp_path, expression):
    (tmp_path / "prices.csv").write_text("7\n8\n")
    paths = [
        "/content/drive/MyDrive/prices.csv",
        r"C:\Users\me\Prices.csv",
        "../course/prices.csv",
        str(tmp_path / "prices.csv"),
    ]
    source = (
        "import os, numpy as np, pandas as pd\nfrom pathlib import Path\n"
        "def compute_total(count):\n"
        f"    return count * 25.0 * sum({expression.format('path')} for path in {paths!r})\n"
    )
    assert grade(source).passed


def test_a_path_with_another_file_name_is_not_redirected(grade):
    result = grade("def compute_total(count):\n    return open('/content/products.csv')\n")
    assert "FileNotFoundError" in result.parts[0].findings[0].message


def test_restoring_an_edited_copy_keeps_it(priced, tmp_path):
    source = Path(priced.files_directory)
    (tmp_path / "price_units.py").write_text("CENTS = 1")
    with pytest.raises(UsageError, match="missing or differs"):
        locate_course_files(priced, tmp_path)
    copy_course_files(priced.exercise, source, tmp_path)
    assert (tmp_path / "price_units.py.bak").read_text() == "CENTS = 1"
    assert locate_course_files(priced, tmp_path).files_directory == str(tmp_path.resolve())
