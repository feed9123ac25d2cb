"""Time a cold `grader check` of a correct file against the imports that the file needs.

    python benchmarks/startup.py [REPEATS]

Exits 1 if a check misses the target.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import common
from common import GRADER_COMMAND, run_command

import grader
from grader.assignment.course import read_exercise

STYLES = {"one_vs_all": "terse", "data_analysis": "method_chains", "linear_regression": "terse"}
MAX_RATIO = 1.3


def time_check(directory: Path) -> tuple[float, float]:
    """The seconds until the score is printed, and until the report is written and Python exits."""
    start_time = time.perf_counter()
    command = [*GRADER_COMMAND, "check"]
    with subprocess.Popen(command, cwd=directory, stdout=subprocess.PIPE) as process:
        next(line for line in process.stdout if b"100 / 100" in line)
        score_seconds = time.perf_counter() - start_time
        process.communicate()
    assert process.returncode == 0
    return score_seconds, time.perf_counter() - start_time


def main(repeat_count: int = 5) -> int:
    common.compile_grader()
    rows, ratios = [], []
    with tempfile.TemporaryDirectory() as temporary_directory:
        for name, style in STYLES.items():
            directory = grader.start(name, Path(temporary_directory, name)).folder
            [submission] = common.generate_submissions(name, 1, styles=[style])
            (directory / f"{name}.py").write_text(submission.source, encoding="utf-8")
            code = f"import {', '.join(read_exercise(directory).preload)}"
            samples = [
                (run_command(sys.executable, "-c", code).seconds, *time_check(directory))
                for _ in range(repeat_count)
            ]
            import_seconds, *check_seconds = map(median, zip(*samples, strict=True))
            cells = (
                f"{seconds:.2f} ({seconds / import_seconds:.1f}x)" for seconds in check_seconds
            )
            rows.append([name, f"{import_seconds:.2f}", *cells])
            ratios.append(check_seconds[-1] / import_seconds)
    common.print_table(["Seconds", "Its imports", "Score printed", "Report written"], rows)
    help_seconds = median(run_command(*GRADER_COMMAND, "-h").seconds for _ in range(repeat_count))
    print(f"grader --help: {help_seconds:.2f} s")
    is_met = max(ratios) <= MAX_RATIO
    print(f"A cold check {common.format_target_status(is_met, f'{MAX_RATIO}x')}")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
