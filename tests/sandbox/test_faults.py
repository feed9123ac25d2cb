"""Faults of the machine, or of the grader, change no score and leave nothing behind."""

import json
import os
import subprocess
import sys
import threading
import time

import psutil
import pytest

from grader import pipeline
from grader.pipeline import grade_submission
from grader.sandbox.pool import WorkerPool
from grader.sandbox.scratch import remove_scratch
from tests.support import (
    CORRECT,
    PORTABLE,
    ROOT,
    SANDBOX_FLAGS,
    make_upload,
    needs_sandbox,
    replace_function_body,
    replace_once,
    run_grader,
)

MISBEHAVING = [
    "while True:\n    pass",
    "import os\nos._exit(1)",
    "import time\ntime.sleep(99)",
    "return np.ones((10**6, 10**6))",
]
# Correct, but it uses half of its timeout.
SLOW = replace_once(
    "def predict_one_vs_all(all_theta, X):\n",
    "def predict_one_vs_all(all_theta, X):\n    import time\n    start = time.process_time()\n"
    "    while len(X) == 4 and time.process_time() < start + 1:\n        pass\n",
)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def is_terminated(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def private_tmpdir(tmp_path):
    (tmp_path / "temp").mkdir()
    return tmp_path / "temp", os.environ | {"TMPDIR": str(tmp_path / "temp")}


@pytest.mark.slow
@needs_sandbox
def test_a_busy_machine_and_the_number_of_jobs_change_no_score(tmp_path, private_tmpdir):
    temporary_directory, environment = private_tmpdir
    sources = [replace_function_body("predict_one_vs_all", body) for body in MISBEHAVING] + [SLOW]
    sources += [
        replace_once("np.exp(-z)", "np.exp(z)"),
        replace_once("w[1:] ** 2", "w ** 2"),
        *[CORRECT] * 33,
    ]
    (tmp_path / "class").mkdir()
    for index, source in enumerate(sources):
        (tmp_path / "class" / f"s{index:02}.py").write_text(source, encoding="utf-8")

    def grade_class(output_name, jobs):
        arguments = (
            "one_vs_all",
            tmp_path / "class",
            "--out",
            tmp_path / output_name,
            "--jobs",
            jobs,
        )
        assert run_grader("grade", *arguments, env=environment).returncode == 0
        return json.loads((tmp_path / output_name / "results.json").read_bytes())["submissions"]

    quiet = grade_class("quiet", 1)
    assert [row["score"] for row in quiet] == [80] * 4 + [100, 85, 86] + [100] * 33
    busy_loop = [sys.executable, "-c", "while True: pass"]
    load = [subprocess.Popen(busy_loop) for _ in range(min(2 * os.cpu_count(), 16))]
    try:
        assert grade_class("busy", 6) == quiet
    finally:
        for process in load:
            process.kill()
            process.wait()
    assert list(temporary_directory.iterdir()) == []


def test_nothing_is_left_when_the_grader_is_killed(tmp_path, private_tmpdir):
    temporary_directory, environment = private_tmpdir
    (tmp_path / "class").mkdir()
    source = replace_function_body("one_vs_all", "open('mine', 'w').close()\nwhile True:\n    pass")
    (tmp_path / "class/ada.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-m", "grader", "grade", "one_vs_all", tmp_path / "class"]
    command += ["--out", tmp_path / "out", *SANDBOX_FLAGS]
    with subprocess.Popen(command, cwd=ROOT, env=environment) as grader:
        wait_until(lambda: any("mine" in files for _, _, files in os.walk(temporary_directory)))
        descendants = psutil.Process(grader.pid).children(recursive=True)
        grader.kill()
    assert descendants
    wait_until(
        lambda: all(map(is_terminated, descendants)) and not list(temporary_directory.iterdir())
    )


@needs_sandbox
def test_a_dead_fork_server_is_replaced_and_no_score_changes(assignment):
    test_process = psutil.Process()
    existing_children = set(test_process.children())
    with WorkerPool(assignment.exercise.preload) as worker_pool:
        (server,) = set(test_process.children()) - existing_children

        def kill_server_during_call():
            wait_until(lambda: any(sum(c.cpu_times()[:2]) > 0.2 for c in server.children()))
            server.kill()

        killer = threading.Thread(target=kill_server_during_call)
        killer.start()
        result = grade_submission(assignment, make_upload(SLOW), worker_pool, id="ada").result
        killer.join()
        assert is_terminated(server)
    assert result.score == 100


def test_no_descriptor_or_process_is_left(assignment):
    test_process = psutil.Process()
    before = test_process.num_fds(), set(test_process.children())
    with WorkerPool(assignment.exercise.preload, sandbox=not PORTABLE) as worker_pool:
        for source in (CORRECT, replace_function_body("predict_one_vs_all", MISBEHAVING[1])):
            grade_submission(assignment, make_upload(source), worker_pool, id="ada")
    assert (test_process.num_fds(), set(test_process.children())) == before


def test_our_own_failure_is_a_grader_error_and_not_a_zero(assignment, worker_pool, monkeypatch):
    monkeypatch.setattr(pipeline, "score_parts", None)
    graded = grade_submission(assignment, make_upload(CORRECT), worker_pool, id="ada")
    assert [part.verdict for part in graded.result.parts] == ["grader_error"] * 4
    assert "not at fault" in graded.result.parts[0].findings[0].message
    assert "TypeError" in graded.traceback


@needs_sandbox
def test_a_scratch_directory_of_any_depth_is_removed(tmp_path):
    (tmp_path / "scratch").mkdir()
    code = (
        "import os\nfor _ in range(3000):\n    os.mkdir('d')\n    os.chdir('d')\nos.mkdir('x', 0)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path / "scratch", check=True)
    remove_scratch(str(tmp_path / "scratch"))
    assert list(tmp_path.iterdir()) == []
