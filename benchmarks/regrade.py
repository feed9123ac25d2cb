"""Time `grader grade` on a class, then again after one file changes.

python benchmarks/regrade.py [STUDENTS]
"""

import sys
import tempfile
from pathlib import Path

from common import (
    compile_grader,
    format_target_status,
    generate_submissions,
    run_grade,
    write_submissions,
)

ASSIGNMENT_NAME = "one_vs_all"
TARGET_SECONDS = 3.0  # for each 1,000 students
FAULTY_FUNCTION = "\n\ndef predict_one_vs_all(all_theta, X):\n    return [0] * len(X)\n"


def main(student_count: int = 1000) -> int:
    compile_grader()
    first, *others = generate_submissions(ASSIGNMENT_NAME, student_count)
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory, output_directory = (
            write_submissions([first, *others], Path(temporary_directory, "class")),
            Path(temporary_directory, "out"),
        )
        seconds, peak = run_grade(ASSIGNMENT_NAME, [first, *others], directory, output_directory)
        print(f"Grading {student_count:,} students: {seconds:.2f} s, {peak:.0f} MB")

        changed = first._replace(source=first.source + FAULTY_FUNCTION, fault="always predicts 0")
        (directory / f"{changed.id}.py").write_text(changed.source, encoding="utf-8")
        seconds, _ = run_grade(ASSIGNMENT_NAME, [changed, *others], directory, output_directory)
    limit = TARGET_SECONDS * max(1, student_count / 1000)
    print(
        f"With one file changed: {seconds:.2f} s, "
        f"{format_target_status(seconds <= limit, f'{limit:g} s')}"
    )
    return 0 if seconds <= limit else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
