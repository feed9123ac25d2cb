import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from tests.support import CORRECT, replace_function_body, replace_once

INCORRECT = replace_once("np.sum(w[1:] ** 2)", "np.sum(w ** 2)")


@contextmanager
def start_watcher(directory, *arguments):
    """Yield the process, and a function that reads its output up to a line containing `text`."""
    command = [sys.executable, "-m", "grader", "check", "--watch", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    lines = queue.SimpleQueue()

    def wait_for_output(text):
        output = ""
        while text not in output:
            output += lines.get(timeout=60)
        return output

    with subprocess.Popen(command, cwd=directory, **pipes) as process:
        reader = threading.Thread(target=lambda: list(map(lines.put, process.stdout)))
        reader.start()
        try:
            yield process, wait_for_output
        finally:
            process.kill()
            reader.join()


def save_in_place(file, text):
    file.write_text(text, encoding="utf-8")


def save_by_renaming(file, text):
    save_in_place(file.with_suffix(".tmp"), text)
    file.with_suffix(".tmp").replace(file)


def save_with_backup(file, text):
    file.replace(file.with_suffix(".py~"))
    save_in_place(file, text)


@pytest.mark.parametrize("arguments", [[], ["one_vs_all.py"]])
def test_every_way_of_saving_is_checked(exercise_directory, arguments):
    submission_path = exercise_directory / "one_vs_all.py"
    with start_watcher(exercise_directory, *arguments) as (process, wait_for_output):
        assert "not started" in wait_for_output("Watching")
        for save in (save_in_place, save_by_renaming, save_with_backup):
            save(submission_path, INCORRECT)
            wait_for_output("Fix this first: lr_cost_function")
            save(submission_path, CORRECT)
            wait_for_output("100 / 100")
        wait_for_output("Watching")
        assert "100 / 100" in (exercise_directory / "grader-report.html").read_text(
            encoding="utf-8"
        )
        save_in_place(submission_path, CORRECT)  # unchanged
        wait_for_output("100 / 100")
        if os.name == "posix":
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0


def test_saving_a_helper_checks_again(exercise_directory):
    save_in_place(exercise_directory / "utils.py", "ONE = 2")
    save_in_place(
        exercise_directory / "work.py",
        "from utils import ONE\n" + replace_once("return 1 /", "return ONE /"),
    )
    with start_watcher(exercise_directory, "work.py") as (_, wait_for_output):
        wait_for_output("Fix this first: sigmoid")
        save_by_renaming(exercise_directory / "utils.py", "ONE = 1")
        wait_for_output("100 / 100")


def test_a_save_interrupts_a_check_that_hangs(exercise_directory):
    submission_path = exercise_directory / "one_vs_all.py"
    with start_watcher(exercise_directory) as (process, wait_for_output):
        wait_for_output("Watching")
        save_in_place(
            submission_path, replace_function_body("sigmoid", "import time\ntime.sleep(999)")
        )
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        save_in_place(submission_path, CORRECT)
        assert "out of time" not in wait_for_output("100 / 100")
