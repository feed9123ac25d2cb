"""Time the student's loop on a correct file, from a save to its score.

    python benchmarks/watch.py

Exits 1 if a median save takes over 0.2 s.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from common import GRADER_COMMAND, compile_grader

import grader

SAVE_COUNT, MAX_SECONDS_PER_SAVE = 15, 0.2
CORRECT = (Path(__file__).parent.parent / "examples/class/ada.py").read_text(encoding="utf-8")


@contextmanager
def open_watcher(directory: Path) -> Iterator[Callable[[bytes], None]]:
    """Run `check --watch` in `directory`, and yield a function that waits for a text from it."""
    command = [*GRADER_COMMAND, "check", "--watch"]
    with subprocess.Popen(command, cwd=directory, stdout=subprocess.PIPE) as process:

        def wait_for_output(text: bytes) -> None:
            next(line for line in process.stdout or () if text in line)

        try:
            wait_for_output(b"Watching")
            yield wait_for_output
        finally:
            process.terminate()


def time_saves(submission_path: Path, *, rename: bool, interrupt: bool) -> list[float]:
    """Time each save. With `interrupt`, save again while the visualisations are being rendered."""
    times = []
    with open_watcher(submission_path.parent) as wait_for_output:
        for number in range(SAVE_COUNT):
            write_path = submission_path.with_suffix(".tmp") if rename else submission_path
            start_time = time.perf_counter()
            write_path.write_text(f"{CORRECT}\n# save {number}\n", encoding="utf-8")
            if rename:
                write_path.replace(submission_path)
            wait_for_output(b"100 / 100")
            times.append(time.perf_counter() - start_time)
            if not interrupt:
                wait_for_output(b"Watching")
    return times


def main() -> int:
    compile_grader()
    targets_met = True
    with tempfile.TemporaryDirectory() as temporary_directory:
        submission_path = grader.start("one_vs_all", temporary_directory).folder / "one_vs_all.py"
        submission_path.write_text(CORRECT, encoding="utf-8")
        for label, rename, interrupt in (
            ("saved in place", False, False),
            ("saved by renaming", True, False),
            ("saved in quick succession", True, True),
        ):
            times = time_saves(submission_path, rename=rename, interrupt=interrupt)
            median = statistics.median(times)
            print(f"{label:26} median {median:.3f} s, slowest {max(times):.3f} s")
            targets_met &= median < MAX_SECONDS_PER_SAVE
    return 0 if targets_met else 1


if __name__ == "__main__":
    sys.exit(main())
