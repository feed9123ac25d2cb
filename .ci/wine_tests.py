"""The student's side, and grading without the sandbox, on Windows Python. `.ci/wine` runs these.

They run on Linux, and give each command to Wine's cmd.exe.
"""

import csv
import json
import os
import queue
import shutil
import signal
import subprocess
import threading
import time
import zipfile
from contextlib import suppress

import psutil
import pytest

import grader
from tests.support import CORRECT, ROOT, find_line_number, replace_function_body, run_grader

NAME = "one_vs_all"
CODE_PAGE = "cp1252"
DIRECTORY_NAME = "Zoë's cours d'été Łódź"  # the code page has no Ł or ź
PYTHON = r".venv\Scripts\python"
GRADER = f"{PYTHON} -m grader"
TIMEOUT_SECONDS = 900
FAULTY = (ROOT / "examples/class/emil.py").read_text(encoding="utf-8")


def get_windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def start_command(command, directory):
    # Under Wine, Python starts only if each standard stream is a pipe or a terminal.
    return subprocess.Popen(
        ["wine", "cmd", "/c", *command.split()],
        cwd=directory,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding=CODE_PAGE,
        errors="replace",
        start_new_session=True,
    )


def run_command(command, directory, exit_code=0):
    process = start_command(command, directory)
    output = process.communicate(timeout=TIMEOUT_SECONDS)[0]
    assert process.returncode == exit_code, f"{command}\n{output}"
    return output


def wait_until(predicate):
    deadline = time.monotonic() + 60
    while not predicate():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def list_workers():
    """Return the worker processes of this Wine prefix."""
    workers = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            is_worker = "subprocess_main" in " ".join(process.cmdline())
            if is_worker and process.environ().get("WINEPREFIX") == os.environ["WINEPREFIX"]:
                workers.append(process)
    return workers


def install_exercise(name, parent_directory):
    """Unzip the student zip of `name`, and run the Windows commands of its START.txt."""
    with zipfile.ZipFile(grader.package("student", name, ROOT, parent_directory)) as archive:
        archive.extractall(parent_directory / DIRECTORY_NAME)
    directory = parent_directory / DIRECTORY_NAME / name
    text = (directory / "START.txt").read_text(encoding="utf-8")
    *setup_commands, check_command = text.split("\nWindows\n\n")[1].split("\n\n")[0].splitlines()
    for command in setup_commands:
        run_command(command, directory)
    assert "not started" in run_command(check_command, directory, exit_code=1)
    return directory


@pytest.fixture(scope="module")
def temporary_directory(tmp_path_factory):
    """Windows's TEMP, which holds the user's name."""
    directory = tmp_path_factory.mktemp("temporary") / DIRECTORY_NAME
    directory.mkdir()
    for variable in ("TEMP", "TMP"):
        arguments = ["add", r"HKCU\Environment", "/f", "/v", variable, "/d"]
        subprocess.run(["wine", "reg", *arguments, get_windows_path(directory)], check=True)
    return directory


@pytest.fixture(scope="module")
def directory(tmp_path_factory, temporary_directory):
    return install_exercise(NAME, tmp_path_factory.mktemp("student"))


@pytest.fixture(autouse=True)
def assert_nothing_is_left(temporary_directory):
    yield
    wait_until(lambda: not list_workers())
    leftover_paths = list(temporary_directory.glob("grader-*"))
    for path in leftover_paths:  # so that only this test fails
        shutil.rmtree(path)
    assert leftover_paths == []


def check_source(source, directory, options="", exit_code=1, encoding="utf-8"):
    (directory / f"{NAME}.py").write_text(source, encoding=encoding, newline="\r\n")
    return " ".join(run_command(f"{GRADER} check {options}", directory, exit_code).split())


def test_the_platform_is_windows_with_a_legacy_code_page(directory, temporary_directory):
    (directory / "probe.txt").write_text(
        "import json, locale, sys, tempfile\n"
        "print(json.dumps([sys.platform, locale.getencoding(), tempfile.gettempdir()]))"
    )
    expected = ["win32", CODE_PAGE, get_windows_path(temporary_directory)]
    assert json.loads(run_command(f"{PYTHON} probe.txt", directory)) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", CODE_PAGE])
def test_correct_code_gets_full_points(directory, encoding):
    source = f"# Zoë, été\n{CORRECT}"
    assert "100 / 100" in check_source(source, directory, exit_code=0, encoding=encoding)


def test_a_fault_is_located_and_printed_outside_the_code_page(directory):
    line = "y = y.reshape(-1, 1)"
    output = check_source(FAULTY.replace(line, f"{line}  # θ → é"), directory)
    assert f"{NAME}.py, line {find_line_number(line, FAULTY)} {line}" in output
    assert "θ → é" in (directory / "grader-report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("import time\ntime.sleep(1000)", "sat waiting"),
        ("chunks = []\nwhile True:\n    chunks.append(np.ones(10**7))", "ran out of memory"),
    ],
    ids=["sleep", "memory"],
)
def test_a_limit_stops_the_worker_and_is_named(directory, body, expected):
    output = check_source(replace_function_body("sigmoid", body), directory, "--part sigmoid")
    assert expected in output


def test_an_endless_loop_is_located(directory):
    source = replace_function_body("sigmoid", "while True: z = z + 0")
    output = check_source(source, directory, "--part sigmoid")
    # Wine 8's GetProcessTimes returns the caller's times, so the reason given may be "waiting".
    assert "sigmoid was stopped" in output
    assert f"{NAME}.py, line {find_line_number('while True', source)} " in output


def test_code_can_use_the_home_and_temporary_directories(directory):
    body = """
        import pathlib, tempfile
        (pathlib.Path.home() / "cache").mkdir(exist_ok=True)
        with tempfile.TemporaryFile() as file:
            file.write(b"1")
        return 1 / (1 + np.exp(-z))
    """
    check_source(replace_function_body("sigmoid", body), directory, "--part sigmoid", exit_code=0)


def test_start_writes_an_exercise_that_can_be_checked(directory, tmp_path):
    (tmp_path / ".venv").symlink_to(directory / ".venv")
    run_command(rf".venv\Scripts\grader start {NAME}", tmp_path)
    for filename in (f"{NAME}.ipynb", "README.md", "cases.msgpack"):
        assert (tmp_path / NAME / filename).read_bytes() == (directory / filename).read_bytes()
    assert "not started" in run_command(f"{GRADER} check {NAME}", tmp_path, exit_code=1)


@pytest.mark.parametrize(("source", "exit_code"), [(CORRECT, 0), (FAULTY, 1)], ids=["ada", "emil"])
def test_pytest_runs_the_checks(directory, source, exit_code):
    (directory / f"{NAME}.py").write_text(source, encoding="utf-8")
    summary = run_command(r".venv\Scripts\pytest -q", directory, exit_code)
    assert " passed" in summary
    assert ("has shape" in summary) == bool(exit_code)


def test_watch_checks_each_save_until_interrupted(directory):
    path = directory / f"{NAME}.py"
    path.write_text(replace_function_body("sigmoid", "return z + undefined_name"), encoding="utf-8")
    process = start_command(f"{GRADER} check --watch --part sigmoid", directory)
    lines = queue.Queue()
    threading.Thread(target=lambda: list(map(lines.put, process.stdout)), daemon=True).start()

    def wait_for_output(text):
        while text not in (line := lines.get(timeout=TIMEOUT_SECONDS)):
            print(line, end="")

    try:
        wait_for_output("undefined_name")
        path.with_suffix(".tmp").write_text(CORRECT, encoding="utf-8")
        path.with_suffix(".tmp").replace(path)  # as many editors save
        wait_for_output("15 / 15")
        path.write_text(replace_function_body("sigmoid", "return 1 / 0"), encoding="utf-8")
        wait_for_output("ZeroDivisionError")
    finally:
        os.killpg(process.pid, signal.SIGINT)  # Wine delivers it as Ctrl-C
    process.wait(60)


def test_a_class_gets_the_same_scores_as_on_linux(directory, tmp_path):
    course = tmp_path / DIRECTORY_NAME
    for path in (f"reference/{NAME}", f"exercises/{NAME}"):
        shutil.copytree(ROOT / path, course / path)
    (course / "class").mkdir()
    for source, target in (("ada.py", "Zoë Łoś.py"), ("emil.py", "emil.py")):
        shutil.copy(ROOT / "examples/class" / source, course / "class" / target)
    (course / ".venv").symlink_to(directory / ".venv")
    arguments = f"grade {NAME} class --no-sandbox --out"
    run_command(f"{GRADER} {arguments} windows", course)
    run_grader(*arguments.split(), "linux", cwd=course, check=True)

    def read_scores(name):
        with (course / name / "grades.csv").open(encoding="utf-8-sig") as file:
            return {row["id"]: row["score"] for row in csv.DictReader(file)}

    scores = read_scores("windows")
    assert scores == read_scores("linux")
    assert float(scores["emil"]) < float(scores["Zoë Łoś"]) == 100
    run_command(f"{GRADER} {arguments} windows", course)  # replaces the files of the first run
    assert read_scores("windows") == scores


def test_an_assignment_with_pandas_and_a_data_file(tmp_path):
    directory = install_exercise("data_analysis", tmp_path)
    shutil.copy(ROOT / "reference/data_analysis/solution.py", directory / "data_analysis.py")
    assert "100 / 100" in run_command(f"{GRADER} check", directory)
