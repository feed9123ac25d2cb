"""Workers run the parent's `grader`, report their own failures, and are logged on request."""

import shutil
import subprocess
import sys

import pytest

from grader.sandbox import protocol
from grader.sandbox.errors import WorkerStartError
from grader.sandbox.pool import WorkerPool
from tests.support import PORTABLE, ROOT, needs_sandbox, replace_function_body, run_grader

START_WORKER = """
from grader.sandbox.pool import WorkerPool
with WorkerPool(["numpy"], sandbox=None) as pool:
    pool.spawn(256, ["grader.only_in_the_copy"]).close()
"""
TRACE_STARTS = """
import atexit, psutil, sys
from grader.__main__ import run_command
atexit.register(lambda: print(f"[{len(psutil.Process().children())} children]"))
sys.addaudithook(
    lambda event, _: event == "subprocess.Popen"
    and print(f"[start, click={'click' in sys.modules}]")
)
run_command()
"""


@pytest.fixture(params=["default", "portable"])
def launcher(request, monkeypatch):
    if request.param == "portable":
        monkeypatch.setenv("GRADER_PORTABLE", "1")


def start_worker(preload=(), modules=()):
    with WorkerPool(["numpy", *preload], sandbox=None) as worker_pool:
        worker_pool.spawn(256, modules).close()


@pytest.mark.parametrize("found_through", ["cwd", "PYTHONPATH"])
def test_a_worker_imports_the_parents_copy(launcher, tmp_path, monkeypatch, found_through):
    shutil.copytree(ROOT / "grader", tmp_path / "copy/grader")
    (tmp_path / "copy/grader/only_in_the_copy.py").touch()
    if found_through == "PYTHONPATH":
        monkeypatch.setenv("PYTHONPATH", "copy")
    directory = tmp_path / "copy" if found_through == "cwd" else tmp_path
    subprocess.run([sys.executable, "-c", START_WORKER], cwd=directory, check=True)


@needs_sandbox
def test_the_sandbox_starts_on_a_python_without_memfd_create(tmp_path, monkeypatch):
    (tmp_path / "like_conda.py").write_text("import os\nvars(os).pop('memfd_create', None)")
    monkeypatch.syspath_prepend(tmp_path)
    with WorkerPool(["like_conda"], sandbox=True) as worker_pool:
        worker_pool.spawn(256).close()


def test_another_grader_is_rejected(launcher, monkeypatch):
    monkeypatch.setattr(protocol, "PACKAGE_IDENTITY", "an older version")
    with pytest.raises(WorkerStartError, match="but its parent from an older version"):
        start_worker()


@pytest.mark.parametrize("argument", ["preload", "modules"])
def test_an_import_error_is_reported(launcher, argument):
    with pytest.raises(WorkerStartError, match="No module named 'absent_library'"):
        start_worker(**{argument: ["absent_library"]})


def test_an_exit_before_the_handshake_is_reported_with_stderr(launcher, monkeypatch):
    monkeypatch.setattr(
        "grader.sandbox.interpreter._BOOTSTRAP", "raise SystemExit('broken installation')"
    )
    with pytest.raises(WorkerStartError, match="4 attempts: exit code 1\nbroken installation"):
        start_worker()


@pytest.mark.parametrize(
    ("before", "after"), [(["--verbose"], []), ([], ["--verbose"]), (["--verbose"], ["--verbose"])]
)
def test_verbose_logs_each_record_once_and_escapes_student_text(tmp_path, before, after):
    file = tmp_path / "work.py"
    source = replace_function_body("predict_one_vs_all", r"raise MemoryError('\x1b[2J\nforged')")
    file.write_text(source, encoding="utf-8")
    options = ["--report", tmp_path / "report.html"]
    lines = run_grader(*before, "check", file, *options, *after).stderr.splitlines()
    assert any(r"\x1b[2J\nforged" in line for line in lines)
    assert all(" grader." in line and line.isprintable() for line in lines)
    assert sum("Started worker" in line for line in lines) == len(
        {line.partition("Started worker")[2] for line in lines} - {""}
    )


@pytest.mark.skipif(PORTABLE, reason="only a fork server is started early")
@pytest.mark.parametrize(("path", "exit_code"), [("examples/class/ada.py", 0), ("missing.py", 2)])
def test_a_check_starts_one_server_before_its_imports_and_reaps_it(tmp_path, path, exit_code):
    command = [sys.executable, "-c", TRACE_STARTS, "check", path, "--report", tmp_path / "r.html"]
    process = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert process.returncode == exit_code
    assert process.stdout.count("[start") == process.stdout.count("[start, click=False]") == 1
    assert process.stdout.endswith("[0 children]\n")


def test_a_default_check_neither_imports_logging_nor_logs(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "grader", "check", "examples/class/ada.py"]
    command += ["--report", tmp_path / "report.html"]
    lines = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stderr.splitlines()
    assert lines and all(line.startswith("import time:") for line in lines)
    assert not [line for line in lines if line.endswith(" logging")]
