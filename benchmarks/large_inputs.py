"""Time large inputs: notebooks, every build, a large class, and an assignment that trains for long.

    python benchmarks/large_inputs.py [SECTION ...] [--repeats N] [--students N]

Exits 1 on a wrong outcome or a missed target.
"""

import argparse
import base64
import json
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import chdir
from pathlib import Path
from statistics import median

import common
from common import (
    COURSE,
    GRADER_COMMAND,
    Measurement,
    Submission,
    format_target_status,
    generate_submissions,
    run_command,
    write_submissions,
)

import grader
from grader.assignment.course import list_reference_names

ASSIGNMENT_NAME = "one_vs_all"
MAX_BUILD_SECONDS, MAX_VERIFY_SECONDS = 3, 30
missed_targets: list[str] = []


def print_timing(
    label: str, measurements: Iterable[Measurement], limit: float | None = None
) -> None:
    times, peaks = zip(*measurements, strict=True)
    median_seconds = median(times)
    line = f"  {label:48} {median_seconds:7.3f} s, slowest of {len(times)} {max(times):7.3f} s"
    if max(peaks):
        line += f", {max(peaks):.0f} MB"
    if limit:
        line += f", {format_target_status(median_seconds <= limit, f'{limit} s')}"
        missed_targets.extend([label] * (median_seconds > limit))
    print(line, flush=True)


def time_call(function: Callable[..., object], *arguments: object) -> Measurement:
    start_time = time.perf_counter()
    function(*arguments)
    return Measurement(time.perf_counter() - start_time, 0)


def make_submissions_by_kind(name: str, count: int) -> dict[str, list[Submission]]:
    """Return `count` correct and `count` faulty submissions, which vary in style and fault."""
    submissions = generate_submissions(name, 2 * count + 2, half_wrong=True)
    correct, faulty = (
        [submission for submission in submissions if bool(submission.fault) == is_faulty][:count]
        for is_faulty in (False, True)
    )
    return {"correct": correct, "wrong": faulty}


def save_submission(name: str, submission: Submission) -> Path:
    """Write `submission` into a started copy of the exercise `name`, and return its directory."""
    directory = grader.start(name).folder
    (directory / f"{name}.py").write_text(submission.source, encoding="utf-8")
    return directory


def run_in_exercise(
    name: str, submission: Submission, *command: object, sample_memory: bool = False
) -> Measurement:
    return run_command(
        *command,
        cwd=save_submission(name, submission),
        exit_codes=[bool(submission.fault)],
        sample_memory=sample_memory,
    )


def write_notebook(path: Path, source: str, megabytes: int = 0) -> Path:
    """A cell for each function, and four plots to the megabyte."""
    image = base64.b64encode(random.Random(0).randbytes(187_500)).decode()
    plot = {"output_type": "display_data", "data": {"image/png": image}, "metadata": {}}
    contents = [(code, []) for code in source.split("\n\n\n")]
    contents += [("plt.show()", [plot])] * (4 * megabytes)
    cells = [
        {"cell_type": "code", "metadata": {}, "source": code, "outputs": outputs}
        for code, outputs in contents
    ]
    path.write_text(json.dumps({"nbformat": 4, "metadata": {}, "cells": cells}), encoding="utf-8")
    return path


def create_zip(directory: Path) -> Path:
    return Path(shutil.make_archive(str(directory), "zip", directory))


def benchmark_files(options: argparse.Namespace) -> None:
    writers: dict[str, Callable[[Submission], Path]] = {
        "notebook": lambda submission: write_notebook(Path("small.ipynb"), submission.source),
        "50 MB notebook": lambda submission: write_notebook(
            Path("large.ipynb"), submission.source, 50
        ),
        "zip": lambda submission: create_zip(write_submissions([submission], Path(submission.id))),
    }
    for file_format, write in writers.items():
        for kind, submissions in make_submissions_by_kind(ASSIGNMENT_NAME, options.repeats).items():
            command = (*GRADER_COMMAND, "check", "--assignment", ASSIGNMENT_NAME)
            print_timing(
                f"{file_format}, {kind}",
                (
                    run_command(*command, write(submission), exit_codes=[bool(submission.fault)])
                    for submission in submissions
                ),
            )


def benchmark_authoring(options: argparse.Namespace) -> None:
    shutil.copytree(COURSE / "reference", "reference")
    for name in list_reference_names(COURSE):
        builds = (run_command(*GRADER_COMMAND, "build", name) for _ in range(options.repeats))
        print_timing(f"build {name}", builds, MAX_BUILD_SECONDS)
        print_timing(
            f"verify {name}", [run_command(*GRADER_COMMAND, "verify", name)], MAX_VERIFY_SECONDS
        )


def time_page_load(page: Path, student_count: int, repeats: int) -> list[Measurement]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def load_page() -> None:
            tab = browser.new_page()
            tab.goto(page.resolve().as_uri())
            assert f"of {student_count} shown" in tab.inner_text(
                "body"
            )  # which waits for the layout

        return [time_call(load_page) for _ in range(repeats)]


def benchmark_classroom(options: argparse.Namespace) -> None:
    rows = ["Student,ID,SIS User ID,SIS Login ID,Section,one_vs_all (1)", "Points Possible,,,,,100"]
    for count in (10, options.students):
        # A Canvas download, so that exporting writes the feedback zip too.
        generated = generate_submissions(ASSIGNMENT_NAME, count, half_wrong=True)
        submissions = [
            submission._replace(id=str(100_000 + n)) for n, submission in enumerate(generated)
        ]
        renamed = (
            submission._replace(id=f"student_{submission.id}_{submission.id}_{ASSIGNMENT_NAME}")
            for submission in submissions
        )
        download, output_directory = (
            create_zip(write_submissions(renamed, Path(f"class{count}"))),
            Path(f"out{count}"),
        )
        label, page = f"{count:,} students", output_directory / "index.html"
        print_timing(
            f"{label}: grade a zip, half wrong",
            [common.run_grade(ASSIGNMENT_NAME, submissions, download, output_directory)],
        )

        page.unlink()
        print_timing(
            f"{label}: write the class page again",
            [common.run_grade(ASSIGNMENT_NAME, submissions, download, output_directory)],
        )
        page_label = f"{label}: open its {page.stat().st_size / 1e6:.2f} MB in Chromium"
        print_timing(page_label, time_page_load(page, count, options.repeats))

        student_rows = (
            f"Student {submission.id},{submission.id},,,A," for submission in submissions
        )
        Path("roster.csv").write_text("\n".join([*rows, *student_rows]), encoding="utf-8")
        command = (
            *GRADER_COMMAND,
            "export",
            "canvas",
            output_directory,
            "--roster",
            "roster.csv",
            "--out",
        )
        exports = (run_command(*command, f"upload{count}-{n}") for n in range(options.repeats))
        print_timing(f"{label}: export", exports)
        exported = Path(f"upload{count}-0/{ASSIGNMENT_NAME}-canvas.csv").read_text(encoding="utf-8")
        scores = [line.rpartition(",")[2] for line in exported.splitlines()[len(rows) :]]
        score_fractions = {
            submission.id: float(score) / 100
            for submission, score in zip(submissions, scores, strict=True)
        }
        common.verify_scores("grader export", submissions, score_fractions)


def benchmark_heavy(options: argparse.Namespace) -> None:
    """Trains on 5000 x 400. Each step is slow, and is timed once."""
    reference = shutil.copytree(common.ASSIGNMENTS_DIRECTORY / "heavy", Path("reference/heavy"))
    solution = Path(shutil.copy(COURSE / "reference" / ASSIGNMENT_NAME / "solution.py", reference))
    source = solution.read_text(encoding="utf-8")
    faults = {
        "": ("", ""),
        "wrong gradient": ("grad[1:] += lambda_ / m", "grad[1:] += lambda_ / (2 * m)"),
        "wrong training": ("is_label, lambda_)", "is_label, 1.0)"),
        "wrong prediction": ("all_theta[:, 0] + ", ""),
    }
    submissions = [
        Submission(f"s{n}", "", source.replace(*faults[fault]), fault)
        for n, fault in enumerate(faults)
    ]
    print_timing("build", [run_command(*GRADER_COMMAND, "build", "heavy", sample_memory=True)])
    for submission in submissions:
        check_measurement = run_in_exercise(
            "heavy", submission, *GRADER_COMMAND, "check", sample_memory=True
        )
        print_timing(f"check, {submission.fault or 'correct'}", [check_measurement])
    grade_measurement = common.run_grade(
        "heavy",
        submissions,
        write_submissions(submissions, Path("class")),
        Path("out"),
        course=Path(),
    )
    print_timing(f"grade those {len(submissions)}", [grade_measurement])


SECTIONS = {
    function.__name__.removeprefix("benchmark_"): function
    for function in (
        benchmark_files,
        benchmark_authoring,
        benchmark_classroom,
        benchmark_heavy,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)} (all)")
    parser.add_argument("--repeats", type=int, default=5, help="runs to take the median of (5)")
    parser.add_argument("--students", type=int, default=1000, help="in the large class (1000)")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"There is no section named {', '.join(unknown)}.")
    common.compile_grader()
    for name in options.sections or SECTIONS:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as temporary_directory, chdir(temporary_directory):
            SECTIONS[name](options)
    if missed_targets:
        print(f"Missed: {'; '.join(missed_targets)}")
    return 1 if missed_targets else 0


if __name__ == "__main__":
    sys.exit(main())
