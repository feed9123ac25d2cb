"""`grader grade` beside other graders, on the same submissions, checks and number of jobs.

    python benchmarks/peers.py [--count N] [--repeats N] [--slow-sample N] [--peers NAME ...]

The others are installed into an environment of their own, which is kept. Our time includes
start-up, sandboxing, diagnosis and reports. The others make every call of every check. The floor
is the students' code alone, on the calls that we make. Exits 1 on a wrong score or a missed target.
"""

import argparse
import json
import os
import resource
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from common import (
    COURSE,
    GRADER_COMMAND,
    Submission,
    compile_grader,
    format_target_status,
    generate_submissions,
    list_styles,
    run_command,
    run_grade,
    verify_scores,
    write_submissions,
)
from peer_graders import PEERS, PeerEnvironment, install_peers

ASSIGNMENT_NAME = "one_vs_all"
TARGET_SPEEDUPS = {"correct": 6, "half-wrong": 3}  # times as fast as the fastest other grader
MAX_FLOOR_RATIO, MAX_COLD_CHECK_RATIO = 1.25, 1.3
COLD_CHECK_COUNT = 9


class TableRow(NamedTuple):
    label: str
    ratio: float
    target: float
    is_upper_bound: bool = False

    @property
    def meets_target(self) -> bool:
        return self.ratio <= self.target if self.is_upper_bound else self.ratio >= self.target


class Timing(NamedTuple):
    """For each submission. CPU time varies less with the machine's load."""

    seconds: float
    cpu_seconds: float


def get_children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_graders(
    peer_environment: PeerEnvironment,
    submissions: list[Submission],
    directory: Path,
    sample_sizes: dict[str, int],
) -> tuple[dict[str, Timing], float]:
    """Return each grader's timing, and our peak memory in megabytes."""
    start_cpu_seconds = get_children_cpu_seconds()
    with tempfile.TemporaryDirectory() as temporary_directory:
        measurement = run_grade(
            ASSIGNMENT_NAME,
            submissions,
            directory,
            Path(temporary_directory, "ours"),
            "--jobs",
            peer_environment.jobs,
        )
        cpu_seconds, count = get_children_cpu_seconds() - start_cpu_seconds, len(submissions)
        timings = {"grader": Timing(measurement.seconds / count, cpu_seconds / count)}
        for peer, size in sample_sizes.items():
            sample, output_directory = submissions[:size], Path(temporary_directory, peer)
            output_directory.mkdir()
            start_cpu_seconds = get_children_cpu_seconds()
            seconds, score_fractions = PEERS[peer].grade(
                peer_environment,
                [directory / f"{submission.id}.py" for submission in sample],
                output_directory,
            )
            verify_scores(peer, sample, score_fractions)
            cpu_seconds = get_children_cpu_seconds() - start_cpu_seconds
            timings[peer] = Timing(seconds / size, cpu_seconds / size)
    return timings, measurement.megabytes


def measure_floor(
    peer_environment: PeerEnvironment, submissions: list[Submission], directory: Path
) -> float:
    """Return the mean CPU seconds of the students' code alone, divided by the number of jobs."""
    result = peer_environment.directory / "floor.json"
    peer_environment.run_command(
        "python", "floor.py", directory, result, cwd=peer_environment.directory
    )
    seconds, by_style = json.loads(result.read_bytes()), defaultdict(list)
    for submission in submissions:
        by_style[submission.style].append(seconds[submission.id])
    cpu_seconds = mean(seconds.values())
    floor_seconds = cpu_seconds / peer_environment.jobs
    print(f"  {'floor':9} {len(submissions):6} {floor_seconds:8.4f} {cpu_seconds:8.4f}")
    slowest = sorted(by_style.items(), key=lambda item: -mean(item[1]))[:5]
    print(
        "  The slowest styles alone, in ms:",
        ", ".join(f"{style} {mean(times) * 1000:.0f}" for style, times in slowest),
    )
    return floor_seconds


def measure_cold_check(directory: Path) -> TableRow:
    """Time `check` of a correct file in a new process, against importing what that file does."""
    exercise_directory = shutil.copytree(COURSE / "exercises" / ASSIGNMENT_NAME, directory)
    [submission] = generate_submissions(ASSIGNMENT_NAME, 1, styles=["terse"])
    (exercise_directory / f"{ASSIGNMENT_NAME}.py").write_text(submission.source, encoding="utf-8")
    commands = [(*GRADER_COMMAND, "check"), (sys.executable, "-c", "import numpy, scipy.optimize")]
    rounds = [
        [run_command(*command, cwd=exercise_directory).seconds for command in commands]
        for _ in range(COLD_CHECK_COUNT)
    ]
    check_seconds, import_seconds = map(median, zip(*rounds, strict=True))
    label = "A cold check of a correct file, against its own imports"
    return TableRow(label, check_seconds / import_seconds, MAX_COLD_CHECK_RATIO, True)


def compare_graders(
    peer_environment: PeerEnvironment, kind: str, options: argparse.Namespace
) -> list[TableRow]:
    submissions = generate_submissions(
        ASSIGNMENT_NAME, options.count, half_wrong=kind != "correct", styles=options.styles
    )
    directory = write_submissions(submissions, peer_environment.directory.parent / kind)
    sample_size = min(options.slow_sample, len(submissions))
    sample_sizes = {
        peer: sample_size if PEERS[peer].is_slow else len(submissions) for peer in options.peers
    }
    faulty_count, style_count = (
        sum(bool(submission.fault) for submission in submissions),
        len({submission.style for submission in submissions}),
    )
    print(
        f"\n{len(submissions)} submissions in {style_count} styles, {faulty_count} wrong",
        flush=True,
    )
    # The graders are interleaved, so that a change in the machine's speed affects all of them.
    rounds = [
        time_graders(peer_environment, submissions, directory, sample_sizes)
        for _ in range(options.repeats)
    ]
    print(f"  {'':9} {'graded':>6} {'s each':>8} {'CPU s':>8}  range")
    seconds = {}
    for name in rounds[0][0]:
        times, cpu_times = zip(*(timings[name] for timings, _ in rounds), strict=True)
        seconds[name] = median(times)
        print(
            f"  {name:9} {sample_sizes.get(name, len(submissions)):6} {seconds[name]:8.4f} "
            f"{median(cpu_times):8.4f}  {min(times):.4f}-{max(times):.4f}"
        )
    our_seconds, rows = seconds.pop("grader"), []
    if kind == "correct":
        ratio = our_seconds / measure_floor(peer_environment, submissions, directory)
        label = "Correct class, against the students' code alone on the same calls"
        rows.append(TableRow(label, ratio, MAX_FLOOR_RATIO, True))
    print(f"  Our peak memory: {max(peak for _, peak in rounds):.0f} MB (PSS, all processes)")
    label = f"{kind.capitalize()} class, against the fastest peer making every call"
    return [*rows, TableRow(label, min(seconds.values()) / our_seconds, TARGET_SPEEDUPS[kind])]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--count", type=int, default=200, help="submissions in a class (200)")
    add("--slow-sample", type=int, default=30, help="how many otter and nbgrader grade (30)")
    add("--repeats", type=int, default=3, help="runs to take the median of (3)")
    add("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    add("--styles", nargs="+", choices=list_styles(ASSIGNMENT_NAME), default=())
    add("--peers", nargs="+", choices=PEERS, default=list(PEERS))
    add("--classes", nargs="+", choices=TARGET_SPEEDUPS, default=list(TARGET_SPEEDUPS))
    add("--environment", type=Path, default=Path.home() / ".cache/array-grader/peers")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    compile_grader()
    environment = options.environment.resolve()
    packages = [PEERS[peer].package for peer in options.peers]
    print(f"Installing into {environment}", flush=True)
    versions = install_peers(environment, packages)
    print(", ".join(f"{name} {versions[name]}" for name in ("numpy", "scipy", *packages)))
    with tempfile.TemporaryDirectory() as temporary_directory:
        peer_environment = PeerEnvironment(
            environment, Path(temporary_directory, "checks"), ASSIGNMENT_NAME, options.jobs
        )
        call_counts = peer_environment.checks.values()
        print(
            f"Peers make {sum(call_counts)} calls in {len(call_counts)} tests, and we make "
            f"{peer_environment.grader_call_count} of correct code; {options.jobs} jobs; "
            f"medians of {options.repeats}",
            flush=True,
        )
        # A warm-up round, so that no timing includes a cold disk cache or bytecode compilation.
        first = generate_submissions(ASSIGNMENT_NAME, 1, styles=options.styles)
        time_graders(
            peer_environment,
            first,
            write_submissions(first, Path(temporary_directory, "1")),
            dict.fromkeys(options.peers, 1),
        )
        rows = [
            row
            for kind in options.classes
            for row in compare_graders(peer_environment, kind, options)
        ]
        rows.append(measure_cold_check(Path(temporary_directory, ASSIGNMENT_NAME)))
    print()
    for row in rows:
        target = f"{'at most ' * row.is_upper_bound}{row.target}x"
        print(f"{row.label:66} {row.ratio:5.2f}x  {format_target_status(row.meets_target, target)}")
    return 0 if all(row.meets_target for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
