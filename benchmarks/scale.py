"""Time and memory of `grader grade` on 1,000 and 10,000 distinct correct submissions.

    python benchmarks/scale.py [COUNT ...] [--jobs N] [--styles STYLE ...]

Exits 1 if a submission takes over 10% longer than in the smallest class, or past 500 MB in all.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from common import (
    compile_grader,
    format_target_status,
    generate_submissions,
    list_styles,
    run_grade,
    write_submissions,
)

ASSIGNMENT_NAME = "one_vs_all"
MAX_GROWTH, MAX_MEGABYTES = 1.1, 500


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[1000, 10_000])
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--styles", nargs="+", choices=list_styles(ASSIGNMENT_NAME), default=())
    options = parser.parse_args()
    compile_grader()
    seconds_per_submission, peaks = [], []
    for count in sorted(options.counts):
        submissions = generate_submissions(ASSIGNMENT_NAME, count, styles=options.styles)
        with tempfile.TemporaryDirectory() as temporary_directory:
            directory = write_submissions(submissions, Path(temporary_directory, "class"))
            seconds, peak = run_grade(
                ASSIGNMENT_NAME,
                submissions,
                directory,
                Path(temporary_directory, "out"),
                "--jobs",
                options.jobs,
            )
        seconds_per_submission.append(seconds / count)
        peaks.append(peak)
        figures = f"{seconds:7.1f} s, {seconds_per_submission[-1]:.4f} s each, peak {peak:.0f} MB"
        print(f"{count:7,} submissions, {options.jobs} jobs: {figures}", flush=True)
    growth = max(seconds_per_submission) / seconds_per_submission[0]
    is_linear, is_within_memory = growth <= MAX_GROWTH, max(peaks) < MAX_MEGABYTES
    change = (
        f"{seconds_per_submission[-1] / seconds_per_submission[0]:.2f}x that of the smallest class"
    )
    print(f"Time a submission: {change}, {format_target_status(is_linear, f'{MAX_GROWTH}x')}")
    print(
        f"Memory (PSS, all processes): "
        f"{format_target_status(is_within_memory, f'{MAX_MEGABYTES} MB')}"
    )
    return 0 if is_linear and is_within_memory else 1


if __name__ == "__main__":
    sys.exit(main())
