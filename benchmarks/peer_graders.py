"""The other graders: how each is installed, given our checks, and run at its fastest.

Each returns the seconds that grading took, and each student's score as a fraction. Preparing the
tests and reading the scores back are not timed. Every submission gets a process or kernel of its
own, as each grader's documentation specifies.
"""

import csv
import json
import os
import shutil
import sys
import time
import venv
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from common import COURSE, run_command

from grader.sandbox.threads import ONE_THREAD

PEER_FILES_DIRECTORY = Path(__file__).with_name("peer_files")
TimedScores = tuple[float, dict[str, float]]


def install_peers(environment: Path, packages: Iterable[str]) -> dict[str, str]:
    """Install `packages` and our NumPy and SciPy into `environment`. Return its versions."""
    if not (environment / "pyvenv.cfg").is_file():
        venv.create(environment, with_pip=True, symlinks=True)
    pinned_packages = [f"{name}=={metadata.version(name)}" for name in ("numpy", "scipy")]
    run_command(environment / "bin/python", "-m", "pip", "install", *pinned_packages, *packages)
    site_directories = list(map(str, environment.glob("lib/*/site-packages")))
    return {
        distribution.name.replace("_", "-"): distribution.version
        for distribution in metadata.distributions(path=site_directories)
    }


class PeerEnvironment:
    """The peers' environment, and a directory that holds the checks."""

    def __init__(self, environment: Path, directory: Path, name: str, jobs: int) -> None:
        self.directory, self.jobs = directory, jobs
        shutil.copytree(PEER_FILES_DIRECTORY, directory)
        run_command(sys.executable, PEER_FILES_DIRECTORY / "export.py", COURSE, name, directory)
        call_counts = json.loads((directory / "counts.json").read_bytes())
        self.checks: dict[str, int] = call_counts["checks"]
        self.grader_call_count: int = call_counts["grader"]
        self._environment = ONE_THREAD | {
            "PATH": f"{environment / 'bin'}{os.pathsep}{os.defpath}",
            "PYTHONPATH": str(directory),
            "HOME": str(directory),  # so that nobody's Jupyter settings apply
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }

    def run_command(
        self, *command: object, submission_path: Path | None = None, **options: Any
    ) -> None:
        """Run `command`. With `submission_path`, set $SUBMISSION and apply a timeout."""
        submission_environment = {"SUBMISSION": str(submission_path)} if submission_path else {}
        run_command(
            *command,
            env=self._environment | submission_environment,
            timeout=60 if submission_path else None,
            **options,
        )

    def time_jobs(self, job: Callable[[Any], None], items: Iterable[Any]) -> float:
        start_time = time.perf_counter()
        with ThreadPoolExecutor(self.jobs) as pool:
            list(pool.map(job, items))
        return time.perf_counter() - start_time

    def split_into_batches(self, files: list[Path]) -> list[list[Path]]:
        """Split `files` into one contiguous batch per job, so each has correct and faulty ones."""
        size = -(-len(files) // self.jobs)
        return [files[start : start + size] for start in range(0, len(files), size)]


def grade_with_unittest(
    peer_environment: PeerEnvironment, files: list[Path], output_directory: Path
) -> TimedScores:
    def grade(file: Path) -> None:
        peer_environment.run_command(
            "python",
            peer_environment.directory / "with_unittest.py",
            output_directory / file.stem,
            cwd=output_directory,
            submission_path=file,
        )

    seconds = peer_environment.time_jobs(grade, files)
    scores = {
        file.stem: json.loads((output_directory / file.stem).read_bytes())["score"]
        for file in files
    }
    return seconds, {
        student_id: score / len(peer_environment.checks) for student_id, score in scores.items()
    }


def grade_with_pytest(
    peer_environment: PeerEnvironment, files: list[Path], output_directory: Path
) -> TimedScores:
    speed_flags = ("-q", "--tb=line", "--assert=plain", "-p", "no:cacheprovider")

    def grade(file: Path) -> None:
        command = (
            "pytest",
            "with_pytest.py",
            *speed_flags,
            f"--junitxml={output_directory / file.stem}",
        )
        peer_environment.run_command(
            *command, cwd=peer_environment.directory, exit_codes=(0, 1), submission_path=file
        )

    def get_score_fraction(file: Path) -> float:
        tests = ElementTree.parse(output_directory / file.stem).iter("testcase")
        return sum(len(test) == 0 for test in tests) / len(peer_environment.checks)

    return peer_environment.time_jobs(grade, files), {
        file.stem: get_score_fraction(file) for file in files
    }


_OTTER_TESTS = """\
from checks import check
from otter.test_files import test_case

OK_FORMAT = False
name = "checks"
"""
_OTTER_TEST = """
@test_case(points=1)
def test_{}(env):
    check(env, {!r})
"""


def grade_with_otter(
    peer_environment: PeerEnvironment, files: list[Path], output_directory: Path
) -> TimedScores:
    tests = (
        _OTTER_TEST.format(*numbered_title) for numbered_title in enumerate(peer_environment.checks)
    )
    (output_directory / "tests").mkdir()
    (output_directory / "tests/every.py").write_text(
        _OTTER_TESTS + "".join(tests), encoding="utf-8"
    )
    peer_environment.run_command("otter", "generate", cwd=output_directory)

    def grade(batch: list[Path]) -> None:
        script = peer_environment.directory / "with_otter.py"
        peer_environment.run_command(
            "python",
            script,
            output_directory / "autograder.zip",
            output_directory,
            *batch,
            cwd=output_directory,
        )

    seconds = peer_environment.time_jobs(grade, peer_environment.split_into_batches(files))
    scores = {file.stem: float((output_directory / file.stem).read_bytes()) for file in files}
    return seconds, {
        student_id: score / len(peer_environment.checks) for student_id, score in scores.items()
    }


def _write_nbgrader_notebook(
    directory: Path, submission_source: str, titles: Iterable[str]
) -> None:
    def make_cell(cell_id: str, source: str, **role: object) -> dict[str, object]:
        defaults = {"grade": False, "solution": False, "locked": False, "task": False}
        cell_metadata = {"nbgrader": defaults | role | {"grade_id": cell_id, "schema_version": 3}}
        empty_cell = {"cell_type": "code", "execution_count": None, "outputs": []}
        return empty_cell | {"id": cell_id, "metadata": cell_metadata, "source": source}

    cells = [make_cell("answer", submission_source, solution=True)]
    for number, title in enumerate(titles):
        source = f"from checks import check\ncheck(globals(), {title!r})"
        cells.append(make_cell(f"test{number}", source, grade=True, locked=True, points=1))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": kernel, "cells": cells}
    directory.mkdir(parents=True)
    (directory / "work.ipynb").write_text(json.dumps(notebook), encoding="utf-8")


def grade_with_nbgrader(
    peer_environment: PeerEnvironment, files: list[Path], output_directory: Path
) -> TimedScores:
    """nbgrader is sequential, so each job gets a course of its own. No feedback is generated."""
    courses = {
        output_directory / f"course{n}": batch
        for n, batch in enumerate(peer_environment.split_into_batches(files))
    }
    for course, batch in courses.items():
        _write_nbgrader_notebook(course / "source/work", "", peer_environment.checks)
        peer_environment.run_command("nbgrader", "generate_assignment", "work", cwd=course)
        for file in batch:
            source = file.read_text(encoding="utf-8")
            _write_nbgrader_notebook(
                course / f"submitted/{file.stem}/work", source, peer_environment.checks
            )
    seconds = peer_environment.time_jobs(
        lambda course: peer_environment.run_command("nbgrader", "autograde", "work", cwd=course),
        courses,
    )
    score_fractions = {}
    for course in courses:
        peer_environment.run_command("nbgrader", "export", cwd=course)
        rows = csv.DictReader((course / "grades.csv").read_text(encoding="utf-8").splitlines())
        score_fractions |= {
            row["student_id"]: float(row["score"]) / len(peer_environment.checks) for row in rows
        }
    return seconds, score_fractions


class Peer(NamedTuple):
    package: str
    grade: Callable[[PeerEnvironment, list[Path], Path], TimedScores]
    is_slow: bool = False


PEERS = {
    "unittest": Peer("gradescope-utils", grade_with_unittest),
    "pytest": Peer("pytest", grade_with_pytest),
    "otter": Peer("otter-grader", grade_with_otter, is_slow=True),
    "nbgrader": Peer("nbgrader", grade_with_nbgrader, is_slow=True),
}
