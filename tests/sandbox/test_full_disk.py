"""A full disk never becomes another student's score. These tests mount a small tmpfs."""

import json
import os
import shutil
import subprocess
from contextlib import suppress

import pytest

from tests.support import CORRECT, SANDBOX_FLAGS, replace_function_body, replace_once, run_grader

HEADER = "def predict_one_vs_all(all_theta, X):\n"
WRITER = replace_once(HEADER, HEADER + "    np.save('theta.npy', all_theta)\n")
SWALLOWING_WRITER = replace_once(
    HEADER,
    HEADER + "    try:\n        with open('cache', 'wb') as file:\n"
    "            file.write(bytes(99999))\n    except OSError:\n        return None\n",
)
FLOOD = replace_function_body(
    "sigmoid",
    """
    import time
    try:
        for index in range(999):
            with open(str(index), "ab") as file:
                file.write(bytes(2**20))
    except OSError:
        time.sleep(0.1)
    return z
    """,
)
FALSE_ERROR = replace_function_body(
    "predict_one_vs_all", "open('a', 'w').close()\nraise OSError(28, 'No space left on device')"
)


@pytest.fixture
def small_disk(tmp_path):
    directory = tmp_path / "disk"
    directory.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=20m", "tmpfs", directory]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("mounting a tmpfs needs root on Linux")
    yield directory
    subprocess.run(["umount", directory], check=True)


def grade_class(tmp_path, temporary_directory, sources):
    """Each student's score, or None after a grader error."""
    (tmp_path / "class").mkdir(exist_ok=True)
    for name, source in sources.items():
        (tmp_path / f"class/{name}.py").write_text(source, encoding="utf-8")
    arguments = ["one_vs_all", tmp_path / "class", "--out", tmp_path / "out", "--jobs", 2]
    environment = os.environ | {"TMPDIR": str(temporary_directory)}
    run_grader("grade", *arguments, *SANDBOX_FLAGS, env=environment)
    rows = json.loads((tmp_path / "out/results.json").read_bytes())["submissions"]
    return {
        row["id"]: None if row["parts"][0]["verdict"] == "grader_error" else row["score"]
        for row in rows
    }


@pytest.mark.slow
def test_one_student_cannot_fill_the_disk_for_another(tmp_path, small_disk):
    sources = {"a_flood": FLOOD, "b": WRITER, "c": SWALLOWING_WRITER, "d": FALSE_ERROR}
    assert grade_class(tmp_path, small_disk, sources) == {
        "a_flood": 85,
        "b": 100,
        "c": 100,
        "d": 80,
    }
    assert list(small_disk.iterdir()) == []


def test_a_disk_that_is_already_full_gives_a_grader_error_that_is_not_cached(tmp_path, small_disk):
    with suppress(OSError):
        (small_disk / "filler").write_bytes(bytes(20 * 2**20 - 8192))
    wrong = replace_once("np.exp(-z)", "np.exp(z)")
    sources = {"a": SWALLOWING_WRITER, "b": CORRECT, "c": wrong}
    assert grade_class(tmp_path, small_disk, sources) == {"a": None, "b": 100, "c": 85}
    (small_disk / "filler").unlink()
    assert grade_class(tmp_path, small_disk, sources) == {"a": 100, "b": 100, "c": 85}


def test_raising_enospc_is_scored_like_any_other_exception(grade):
    result = grade(FALSE_ERROR)
    assert (result.score, result.grader_failed) == (80, False)
