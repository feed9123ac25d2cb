"""Shared helpers: generate submissions, time a command and sample its memory."""

import ast
import compileall
import itertools
import json
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import yaml

COURSE = Path(__file__).resolve().parent.parent
SEEDED_FAULTS_DIRECTORY = COURSE / "benchmarks" / "seeded_faults"
ASSIGNMENTS_DIRECTORY = COURSE / "benchmarks" / "assignments"
GRADER_COMMAND = (sys.executable, "-m", "grader")
SAMPLE_INTERVAL_SECONDS = 0.25  # sampling takes CPU from the command that it measures


class Submission(NamedTuple):
    id: str
    style: str
    source: str
    fault: str = ""  # the seeded fault's description, or "" if the submission is correct


class Measurement(NamedTuple):
    seconds: float
    megabytes: float  # 0 unless sampled


def compile_grader() -> None:
    """Write bytecode, as pip does. PYTHONDONTWRITEBYTECODE would recompile at every start."""
    compileall.compile_dir(COURSE / "grader", quiet=1)


def list_styles(name: str) -> list[str]:
    return sorted(file.stem for file in (SEEDED_FAULTS_DIRECTORY / name / "styles").glob("*.py"))


def _load_faults(name: str) -> dict[str, list[dict[str, Any]]]:
    """Return the faults of `name` by style, without infinite loops, which hang other graders."""
    files = sorted((SEEDED_FAULTS_DIRECTORY / name).glob("single_*.yaml"))
    faults = [fault for file in files for fault in yaml.safe_load(file.read_bytes())]
    random.Random(0).shuffle(faults)
    by_style: dict[str, list[dict[str, Any]]] = {}
    for fault in faults:
        if "never ends" not in fault["note"]:
            by_style.setdefault(fault["style"], []).append(fault)
    return by_style


def _rename_locals(source: str, suffix: str) -> str:
    """Append `suffix` to the local variables of `source`, so that submissions are distinct."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    names = {
        node for function in functions for node in ast.walk(function) if isinstance(node, ast.Name)
    }
    local_names = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    local_names -= {node.arg for node in nodes if isinstance(node, ast.arg)}
    local_names -= {node.id for node in nodes if isinstance(node, ast.Name) and node not in names}
    lines = source.encode().split(b"\n")
    ends = ((name.lineno - 1, name.end_col_offset) for name in names if name.id in local_names)
    for row, column in sorted(ends, reverse=True):
        lines[row] = lines[row][:column] + suffix.encode() + lines[row][column:]
    return b"\n".join(lines).decode()


def generate_submissions(
    name: str, count: int, *, half_wrong: bool = False, styles: Sequence[str] = ()
) -> list[Submission]:
    """Return `count` submissions. Styles and faults alternate, so any prefix is representative."""
    faults = {
        style: itertools.cycle(style_faults) for style, style_faults in _load_faults(name).items()
    }
    styles = [style for style in styles or list_styles(name) if style in faults or not half_wrong]
    directory = SEEDED_FAULTS_DIRECTORY / name / "styles"
    sources = {style: (directory / f"{style}.py").read_text(encoding="utf-8") for style in styles}
    submissions = []
    for number in range(count):
        round_index, style_index = divmod(number, len(styles))
        style, note = styles[style_index], ""
        lines = sources[style].split("\n")
        if half_wrong and (round_index + style_index) % 2:
            fault = next(faults[style])
            lines[fault["line"] - 1], note = fault["now"], fault["note"]
        source = _rename_locals("\n".join(lines), f"_{number}")
        submissions.append(Submission(f"s{number:05}", style, source, note))
    assert len({submission.source for submission in submissions}) == count, (
        "two students have the same code"
    )
    return submissions


def write_submissions(submissions: Iterable[Submission], directory: Path) -> Path:
    directory.mkdir(parents=True)
    for submission in submissions:
        (directory / f"{submission.id}.py").write_text(submission.source, encoding="utf-8")
    return directory


def _measure_pss_megabytes(process: psutil.Process) -> float:
    """Proportional set size, which counts a page once however many forks share it. Linux only."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for member in (process, *process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += member.memory_full_info().pss
    return total / 2**20


def run_command(
    *command: object,
    exit_codes: Sequence[int] = (0,),
    sample_memory: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> Measurement:
    """Time `command`, killing it after `timeout`. `sample_memory` measures its process tree."""
    arguments, finished, peak_megabytes = list(map(str, command)), threading.Event(), 0.0

    def monitor_process() -> None:
        nonlocal peak_megabytes
        while sample_memory and not finished.wait(SAMPLE_INTERVAL_SECONDS):
            peak_megabytes = max(peak_megabytes, _measure_pss_megabytes(process))
        if not finished.wait(timeout):
            process.kill()

    with tempfile.TemporaryFile() as output, ThreadPoolExecutor(1) as pool:
        start_time = time.perf_counter()
        process = psutil.Popen(arguments, stdout=output, stderr=subprocess.STDOUT, **options)
        monitor_future = pool.submit(monitor_process)
        try:
            process.communicate()  # psutil's own wait() polls, which would blur the time
            seconds = time.perf_counter() - start_time
        finally:
            finished.set()
        monitor_future.result()
        if process.returncode not in exit_codes:
            output.seek(0)
            output_tail = output.read().decode(errors="replace")[-3000:]
            sys.exit(f"{' '.join(arguments)} exited with {process.returncode}:\n{output_tail}")
    return Measurement(seconds, peak_megabytes)


def verify_scores(
    grader_name: str, submissions: Iterable[Submission], score_fractions: dict[str, float]
) -> None:
    """Exit unless `score_fractions` is 1 for each correct submission, and less for the others."""
    errors = [
        f"  {submission.id} ({submission.style}, {submission.fault or 'correct'}): "
        f"{score_fractions.get(submission.id, 'no score')}"
        for submission in submissions
        if submission.id not in score_fractions
        or (score_fractions[submission.id] < 1) != bool(submission.fault)
    ]
    if errors:
        sys.exit("\n".join([f"{grader_name} scored these incorrectly:", *errors[:20]]))


def run_grade(
    name: str,
    submissions: list[Submission],
    submissions_path: Path,
    output_directory: Path,
    *options: object,
    course: Path = COURSE,
) -> Measurement:
    """Time `grader grade` on `submissions_path`, and verify every score and report."""
    arguments = (name, submissions_path, "--course", course, "--out", output_directory, *options)
    measurement = run_command(*GRADER_COMMAND, "grade", *arguments, sample_memory=True)
    entries = json.loads((output_directory / "results.json").read_bytes())["submissions"]
    reported = (entry for entry in entries if (output_directory / entry["report"]).is_file())
    verify_scores(
        "grader",
        submissions,
        {entry["id"]: entry["score"] / entry["max_score"] for entry in reported},
    )
    return measurement


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """As Markdown, with aligned columns."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, ["-" * width for width in widths], *rows):
        print("|", " | ".join(map(str.ljust, row, widths)), "|")


def format_target_status(is_met: bool, target: str) -> str:
    return f"{'meets' if is_met else 'MISSES'} the target of {target}"
