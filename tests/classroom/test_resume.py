"""A run that is stopped in any way, then run again, ends with the files of an uninterrupted one."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.classroom.factories import (
    CORRECT_SOURCE,
    ODD_TOTAL,
    SQUARES,
    USE_SANDBOX,
    read_published_files,
    write_directory,
)

STUDENT_COUNT = 12 if USE_SANDBOX else 4
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

# Exits just before the nth file is renamed, or just after it.
CRASHING_SCRIPT = """
import os, sys
from grader.cli.main import main

replace, steps = os.replace, int(sys.argv.pop(1))

def count_step():
    global steps
    steps -= 1
    if not steps:
        os._exit(9)

def replace_or_crash(source, target):
    count_step()
    replace(source, target)
    count_step()

os.replace = replace_or_crash
main()
"""


@pytest.fixture(scope="module")
def baseline_output(tmp_path_factory, grade_sums):
    root = tmp_path_factory.mktemp("resume")
    files = {
        f"s{n:02}.py": (CORRECT_SOURCE, SQUARES, ODD_TOTAL)[n % 3] for n in range(STUDENT_COUNT)
    }
    download = write_directory(root / "class", files)
    return download, read_published_files(grade_sums(download, root / "out").out)


@pytest.mark.parametrize("from_end", [None, 14, 7, 2])
def test_after_a_crash_at_a_write(baseline_output, grade_sums, grade_command, tmp_path, from_end):
    download, expected = baseline_output
    steps = 2 * (len(expected) - 1) - from_end + 1 if from_end else 2
    python, _, _, *arguments = grade_command(download, tmp_path)
    assert subprocess.run([python, "-c", CRASHING_SCRIPT, str(steps), *arguments]).returncode == 9
    assert grade_sums(download, tmp_path).graded < STUDENT_COUNT
    assert read_published_files(tmp_path) == expected


@posix_only
@pytest.mark.parametrize(("name", "code"), [("SIGKILL", -9), ("SIGINT", 130)])
def test_after_a_signal(baseline_output, grade_sums, grade_command, tmp_path, name, code):
    download, expected = baseline_output
    with subprocess.Popen(
        [*grade_command(download, tmp_path), "--jobs", "1"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while not any(tmp_path.glob("reports/*")) and run.poll() is None:
            time.sleep(0.001)
        os.killpg(run.pid, getattr(signal, name))  # as a terminal sends Ctrl-C
        assert b"Traceback" not in run.communicate()[1]
    assert run.returncode == code
    assert 0 < grade_sums(download, tmp_path).graded < STUDENT_COUNT
    assert read_published_files(tmp_path) == expected


@posix_only
@pytest.mark.parametrize("kilobytes", [8, 150])
def test_after_running_out_of_disk_space(
    baseline_output, grade_sums, grade_command, tmp_path, kilobytes
):
    import resource

    download, expected = baseline_output
    process = subprocess.run(
        grade_command(download, tmp_path),
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (kilobytes << 10, -1)),
    )
    assert process.returncode == 2
    assert b"Cannot save to" in process.stderr
    grade_sums(download, tmp_path)
    assert read_published_files(tmp_path) == expected
