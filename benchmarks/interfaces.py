"""Time each assignment through each interface, and verify the outcomes.

    python benchmarks/interfaces.py [ASSIGNMENT ...] [--interfaces NAME ...] [--quick] [--cpu]

`torch_training` and `large_file`, with 100 MB of data, are in benchmarks/assignments/.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager, suppress
from functools import cache
from pathlib import Path
from statistics import median

import common
import numpy as np
import psutil
from common import COURSE, GRADER_COMMAND, Submission, run_command
from watch import open_watcher

import grader
from grader.assignment.course import read_exercise

# For each assignment, a replacement in its solution that the self-check catches.
FAULTS = {
    "neural_network": ("X @ W + b, (X", "X @ W - b, (X"),
    "k_means": ("differences**2", "np.abs(differences)"),
    "data_analysis": ('rides["minutes"] / 60', 'rides["minutes"] * 60'),
    "one_vs_all": ("grad[1:] += lambda_ / m", "grad[1:] += lambda_ / (2 * m)"),
    "torch_training": ("** 2).mean()", "** 2).sum()"),
    "large_file": ("start + 1000]", "start + 999]"),
}
QUICK_ASSIGNMENTS = ("neural_network", "k_means", "data_analysis")
LARGE_FILE_BYTES = 100 * 10**6


def measure_tree_cpu_seconds() -> float:
    """Of this process and all its descendants, whether running or reaped."""
    seconds = 0.0
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


class Benchmark:
    """One assignment, in a course in the working directory. Each `time_` method fills `seconds`."""

    def __init__(self, name: str, options: argparse.Namespace, resources: ExitStack) -> None:
        self.name, self.options, self.resources = name, options, resources
        self.seconds: dict[str, list[float]] = {}
        self.correct = Path("reference", name, "solution.py").read_text(encoding="utf-8")
        self.wrong = self.correct.replace(*FAULTS[name], 1)
        assert self.wrong != self.correct, f"FAULTS[{name!r}] does not match the solution"
        self.directory = grader.start(name, f"work/{name}").folder.resolve()
        self.work_path = self.directory / f"{name}.py"

    @contextmanager
    def record_time(self, label: str) -> Iterator[None]:
        read_clock = measure_tree_cpu_seconds if self.options.cpu else time.perf_counter
        start_time = read_clock()
        yield
        self.seconds.setdefault(label, []).append(read_clock() - start_time)

    def time_command(self, label: str, *command: object, is_wrong: bool = False) -> None:
        self.work_path.write_text(self.wrong if is_wrong else self.correct, encoding="utf-8")
        with self.record_time(label):
            run_command(*command, cwd=self.directory, exit_codes=[int(is_wrong)])

    def time_check(self) -> None:
        modules = ", ".join(read_exercise(self.directory).preload)
        self.time_command("Its imports alone", sys.executable, "-c", f"import {modules}")
        self.time_command("check", *GRADER_COMMAND, "check")
        self.time_command("check, wrong", *GRADER_COMMAND, "check", is_wrong=True)

    def time_python(self) -> None:
        code = "import grader; assert grader.check().passed"
        self.time_command("grader.check()", sys.executable, "-c", code)

    def time_pytest(self) -> None:
        self.time_command("pytest", sys.executable, "-m", "pytest")

    def time_jupyter(self) -> None:
        from jupyter_client.manager import run_kernel

        def run_cell(code: str) -> None:
            reply = client.execute_interactive(code, timeout=300, output_hook=lambda message: None)
            if reply["content"]["status"] != "ok":
                sys.exit(f"{code} failed in the kernel: {reply['content']['evalue']}")

        environment = os.environ | {"IPYTHONDIR": str(Path("ipython").resolve())}
        with run_kernel(cwd=self.directory, env=environment, stderr=subprocess.DEVNULL) as client:
            for label in ("Jupyter, first check", "Jupyter, next check"):
                run_cell(self.correct)
                with self.record_time(label):
                    run_cell("import grader\nassert grader.check().passed")

    def time_watch(self) -> None:
        self.work_path.write_text(self.correct, encoding="utf-8")
        with open_watcher(self.directory) as wait_for_output:
            with self.record_time("--watch, save to score"):
                self.work_path.write_text(f"{self.correct}\n# saved\n", encoding="utf-8")
                wait_for_output(b"100 / 100")
            wait_for_output(b"Watching")

    def time_gradescope(self) -> None:
        root = Path(tempfile.mkdtemp(dir=".")).resolve()
        for kind in ("reference", "exercises"):
            shutil.copytree(Path(kind, self.name), root / "source" / kind / self.name)
        common.write_submissions([Submission(self.name, "", self.correct)], root / "submission")
        (root / "submission_metadata.json").write_text("{}")
        module = "grader.integrations.gradescope"
        self.time_command("Gradescope", sys.executable, "-I", "-m", module, "run", root, self.name)
        assert json.loads((root / "results/results.json").read_bytes())["score"] == 100

    def time_grade(self) -> None:
        root, count = Path(tempfile.mkdtemp(dir=".")), self.options.students
        submissions = self.write_class(root / "class")
        with self.record_time(f"grade {count}"):
            common.run_grade(self.name, submissions, root / "class", root / "out", course=Path())
        submissions[0] = submissions[0]._replace(source=self.wrong, fault="seeded")
        (root / "class" / f"{submissions[0].id}.py").write_text(self.wrong, encoding="utf-8")
        with self.record_time("Again, with one now wrong"):
            common.run_grade(self.name, submissions, root / "class", root / "out", course=Path())

    def time_cluster(self) -> None:
        root, count = Path(tempfile.mkdtemp(dir=".")), self.options.students
        arguments = (self.name, self.write_class(root / "class"), root / "class", root / "out")
        address = start_cluster(self.resources)
        with self.record_time(f"grade {count} on 2 Dask workers"):
            common.run_grade(*arguments, "--scheduler", address, course=Path())

    def write_class(self, directory: Path) -> list[Submission]:
        numbers = range(self.options.students)
        submissions = [Submission(f"s{n}", "", f"{self.correct}\n# {n}\n") for n in numbers]
        common.write_submissions(submissions, directory)
        return submissions


INTERFACES = ("check", "python", "pytest", "jupyter", "watch", "gradescope", "grade", "cluster")


@cache
def start_cluster(resources: ExitStack) -> str:
    """Start two worker processes on loopback, until `resources` closes. Returns the address."""
    from distributed import LocalCluster

    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=os.path.abspath("dask"),
    )
    return resources.enter_context(cluster).scheduler_address


def install_assignment(name: str) -> None:
    """Put `name` into the course in the working directory, built."""
    if (COURSE / "reference" / name).is_dir():
        for kind in ("reference", "exercises"):
            shutil.copytree(COURSE / kind / name, Path(kind, name))
        return
    reference = shutil.copytree(common.ASSIGNMENTS_DIRECTORY / name, Path("reference", name))
    if name == "large_file":
        np.save(reference / "readings.npy", np.random.default_rng(0).random(LARGE_FILE_BYTES // 8))
    run_command(*GRADER_COMMAND, "build", name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*", help=f"of {', '.join(FAULTS)} (all)")
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, default=INTERFACES)
    parser.add_argument("--students", type=int, default=10, help="in each class (10)")
    parser.add_argument("--quick", action="store_true", help="one run, not 3, of three assignments")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    options = parser.parse_args()
    if unknown := set(options.assignments) - set(FAULTS):
        parser.error(f"There is no assignment named {', '.join(unknown)}.")
    common.compile_grader()
    columns = {}
    with tempfile.TemporaryDirectory() as directory, chdir(directory), ExitStack() as resources:
        for name in options.assignments or (QUICK_ASSIGNMENTS if options.quick else FAULTS):
            install_assignment(name)
            benchmark = Benchmark(name, options, resources)
            for interface in [*options.interfaces] * (1 if options.quick else 3):
                getattr(benchmark, f"time_{interface}")()
            columns[name] = benchmark.seconds
    rows = [
        [label, *(f"{median(seconds[label]):.2f}" for seconds in columns.values())]
        for label in benchmark.seconds
    ]
    common.print_table(["CPU seconds" if options.cpu else "Seconds", *columns], rows)


if __name__ == "__main__":
    main()
