"""Time a pandas class with `grader grade`, and with one Python process for each student."""

import argparse
import pickle
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import common

from grader.assignment.course import load_for_grading
from grader.values.codec import restore_objects

NAME = "data_analysis"
TARGET_RATIO = 5
# The baseline has no sandbox and writes no report.
BASELINE_SCRIPT = """
import math, pickle, runpy, sys
from pathlib import Path
import pandas as pd

def is_equal(actual, expected):
    if isinstance(expected, (pd.DataFrame, pd.Series)):
        try:
            pd.testing.assert_frame_equal(
                pd.DataFrame(actual if actual.ndim == 2 else {0: actual}),
                pd.DataFrame(expected if expected.ndim == 2 else {0: expected}),
                check_dtype=False, check_names=False, check_index_type=False,
            )
        except AssertionError:
            return False
        return True
    return actual == expected if isinstance(expected, str) else math.isclose(actual, expected)

submission_path, cases_path, score_path = sys.argv[1:]
namespace = runpy.run_path(submission_path)
passed = []
for name, arguments, expected in pickle.loads(Path(cases_path).read_bytes()):
    answer = namespace[name]
    passed.append(is_equal(answer(*arguments) if callable(answer) else answer, expected))
Path(score_path).write_text(str(sum(passed) / len(passed)))
"""


def export_cases(path: Path) -> int:
    """Pickle the public and hidden cases to `path`, and return their count."""
    assignment = load_for_grading(common.COURSE, NAME)
    cases = [
        (name, restore_objects(list(case.inputs.values())), restore_objects(case.expected.value))
        for case_set in (assignment.public, assignment.hidden)
        for name, checks in case_set.parts.items()
        for check in checks
        for case in check
        # A variable's public case has no value.
        if case.inputs or case_set is assignment.hidden
    ]
    path.write_bytes(pickle.dumps(cases))
    return len(cases)


def run_baseline(submissions: list[common.Submission], directory: Path, job_count: int) -> float:
    """Grade `submissions` in one process each, verify the scores and return the seconds."""

    def grade_submission(submission: common.Submission) -> tuple[str, float]:
        score_path = directory / f"{submission.id}.score"
        paths = (directory / "class" / f"{submission.id}.py", directory / "cases.pickle")
        command = (sys.executable, "-c", BASELINE_SCRIPT, *paths, score_path)
        common.run_command(*command, cwd=common.COURSE / "exercises" / NAME)
        return submission.id, float(score_path.read_text())

    start_time = time.perf_counter()
    with ThreadPoolExecutor(job_count) as pool:
        score_fractions = dict(pool.map(grade_submission, submissions))
    seconds = time.perf_counter() - start_time
    common.verify_scores("The baseline", submissions, score_fractions)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=40)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    common.compile_grader()
    submissions = common.generate_submissions(NAME, options.students)
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        class_directory = common.write_submissions(submissions, directory / "class")
        case_count = export_cases(directory / "cases.pickle")
        grader_seconds = common.run_grade(
            NAME, submissions, class_directory, directory / "results", "--jobs", options.jobs
        ).seconds
        baseline_seconds = run_baseline(submissions, directory, options.jobs)
    ratio = baseline_seconds / grader_seconds
    status = common.format_target_status(ratio >= TARGET_RATIO, f"{TARGET_RATIO}x")
    print(f"{options.students} students, {case_count} cases each, {options.jobs} jobs")
    print(f"grader grade: {grader_seconds:.2f} s")
    print(f"One process for each student: {baseline_seconds:.2f} s")
    print(f"Ratio: {ratio:.1f}x, which {status}")


if __name__ == "__main__":
    main()
