"""The mechanisms that stand in on Windows for signals, HOME and symbolic links."""

import os
import subprocess
import sys

import pytest

from grader.sandbox import scratch
from grader.sandbox.pool import WorkerPool

WRITE_THROUGH_HARD_LINK = """
import os, sys
from grader.sandbox import scratch
from grader.sandbox.worker.course_files import link_course_files
scratch.USES_HARD_LINKS = True
link_course_files({"prices.csv": "checksum"}, sys.argv[1], is_sandboxed=False)
open("output.csv", "w").close()
os.open("prices.csv", os.O_WRONLY)
"""


@pytest.fixture(scope="module")
def worker_pool():
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("GRADER_PORTABLE", "1")
        worker_pool = WorkerPool(["numpy"], sandbox=False)
    with worker_pool:
        yield worker_pool


def test_a_stop_file_makes_a_worker_report_its_stack(run):
    outcome = run(f"open({scratch.STOP_FILENAME!r}, 'w').close()\nwhile True: pass")
    assert (outcome.status, outcome.message) == ("timed_out", "")  # no limit was reached
    assert outcome.frames


def test_the_windows_home_directory_is_the_scratch_directory(run):
    code = "import ntpath\nreturn os.path.samefile(ntpath.expanduser('~'), '.')"
    assert run(code).value is True


def test_a_hard_link_to_a_course_file_is_protected_and_outside_the_quota(tmp_path, monkeypatch):
    (course_file := tmp_path / "checksum").write_text("1,2")
    (directory := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-c", WRITE_THROUGH_HARD_LINK, tmp_path]
    process = subprocess.run(command, cwd=directory, capture_output=True, text=True)
    assert "Permission denied: 'prices.csv'" in process.stderr
    assert course_file.read_text() == "1,2"
    assert os.path.samefile(course_file, directory / "prices.csv")
    monkeypatch.setattr(scratch, "USES_HARD_LINKS", True)
    assert scratch.measure_usage(str(directory), []) == scratch.Usage(byte_count=0, file_count=1)
