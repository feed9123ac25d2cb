"""How often the first finding names the line of a fault, and what diagnosis costs.

python benchmarks/diagnosis.py [NAME ...] [--set heldout] [--cpu] [--verbose]
python benchmarks/diagnosis.py --real DIRECTORY

A real corpus holds ASSIGNMENT/ID/ for each submission, and labels.jsonl with one line for each
failing part: assignment, id, part, category, cause, and lines (each a file, cell and line).
"""

import argparse
import json
import random
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import yaml

from grader import pipeline
from grader.assignment.course import load_for_checking, load_for_grading
from grader.sandbox.pool import WorkerPool
from grader.submission.files.upload import read_path
from grader.submission.records import File, Upload

ROOT = Path(__file__).parent.parent
SEEDED_FAULTS = ROOT / "benchmarks/seeded_faults"
FILE_NAME = "work.py"


class Fault(NamedTuple):
    id: str
    category: str
    upload: Upload
    part_name: str | None  # None if the first finding of any part counts
    locations: list[set[tuple[str, int | None, int]]]  # the accepted lines of each cause
    description: str


def make_upload(source):
    return Upload((File(FILE_NAME, source.encode()),))


def read_seeded_faults(directory, set_name):
    entries = yaml.load((directory / f"{set_name}.yaml").read_bytes(), yaml.CSafeLoader)
    for index, entry in enumerate(entries):
        style = directory / "styles" / f"{entry['style']}.py"
        lines = style.read_text(encoding="utf-8").split("\n")
        edits = entry.get("edits", [entry])
        for edit in edits:
            assert lines[edit["line"] - 1] == edit["was"], entry
            lines[edit["line"] - 1] = edit["now"]
        yield Fault(
            id=f"{entry['style']}#{index}",
            category=entry.get("category", "single"),
            upload=make_upload("\n".join(lines)),
            part_name=None,
            locations=[
                {(FILE_NAME, None, line) for line in edit.get("accepted_lines", [edit["line"]])}
                for edit in edits
            ],
            description="".join(
                f"\n    {e['line']}: {e['was']}\n     -> {e['now']}" for e in edits
            ),
        )


def read_real_faults(corpus, name):
    for label in map(json.loads, (corpus / "labels.jsonl").read_bytes().splitlines()):
        if label["assignment"] == name:
            lines = {(line["file"], line["cell"], line["line"]) for line in label["lines"]}
            yield Fault(
                id=f"{label['id']}:{label['part']}",
                category=label["category"],
                upload=read_path(corpus / name / label["id"]),
                part_name=label["part"],
                locations=[lines],
                description=f"\n    {label['cause']} {sorted(lines, key=str)}",
            )


def get_cpu_seconds():
    import resource  # Windows lacks it, and a test imports this module

    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def grade_uploads(assignment, uploads):
    """The result of each distinct upload, and the CPU seconds of all processes."""
    start = get_cpu_seconds()
    with WorkerPool(assignment.exercise.preload) as worker_pool:
        records = {
            upload: pipeline.grade_submission(assignment, upload, worker_pool, id="")
            for upload in dict.fromkeys(uploads)
        }
    for record in records.values():
        if record.traceback:
            print("INTERNAL ERROR", record.traceback)
    return {upload: record.result for upload, record in records.items()}, get_cpu_seconds() - start


def measure_undiagnosed_seconds(assignment, uploads):
    def skip_diagnosis(assignment, program, scores, *_):
        return {name: [] for name in scores}

    with mock.patch.object(pipeline, "diagnose_parts", skip_diagnosis):
        return grade_uploads(assignment, uploads)[1]


def get_findings(fault, result):
    parts = [part for part in result.parts if fault.part_name in (None, part.name)]
    return [finding for part in parts if part.verdict != "blocked" for finding in part.findings]


def classify_findings(fault, findings):
    """Whether the first finding has a right line, and whether every cause has a finding."""
    locations = [(finding.file, finding.cell, finding.line) for finding in findings]
    if not findings or not findings[0].line:
        return ["no line" if findings else "no finding"]
    if not any(locations[0] in accepted for accepted in fault.locations):
        return ["wrong"]
    has_all = all(accepted.intersection(locations) for accepted in fault.locations)
    return ["right", "both"] if has_all and len(fault.locations) > 1 else ["right"]


def print_findings(fault, outcomes, findings):
    print(f"{outcomes[-1]}: {fault.id} ({fault.category}){fault.description}")
    for finding in findings:
        related = [location.line for location in finding.related]
        print(f"  * {finding.kind} at {finding.file}, {finding.cell}, {finding.line} {related}")
        print("   ", " ".join(f"{finding.message} Next: {finding.next_step}".split()))


def print_counts(label, counts):
    total = counts.total() - counts["both"]
    rates = ", ".join(f"{key} {n} ({n / total:.0%})" for key, n in sorted(counts.items()))
    print(f"{label}: {total} faults: {rates}", flush=True)


def select_faults(directory, options):
    if options.real:
        faults = list(read_real_faults(options.real, directory.name))
    else:
        faults = list(read_seeded_faults(directory, options.set))
    faults = [f for f in faults if not options.category or f.category in options.category]
    faults = [f for f in faults if not options.id or any(text in f.id for text in options.id)]
    count = min(options.sample or len(faults), len(faults))
    return random.Random(0).sample(faults, count) if options.sample else faults


def measure_assignment(directory, options, counts_by_category):
    faults = select_faults(directory, options)
    if options.real or options.grade:  # a self-check blocks parts, and withholds variables
        assignment = load_for_grading(ROOT, directory.name)
    else:
        assignment = load_for_checking(ROOT / "exercises" / directory.name)
    uploads = [fault.upload for fault in faults]
    if options.correct:
        styles = [make_upload(p.read_text(encoding="utf-8")) for p in directory.glob("styles/*.py")]
        passed_count = sum(r.passed for r in grade_uploads(assignment, styles)[0].values())
        print(f"{directory.name}: {passed_count} of {len(styles)} correct solutions pass")
    if not faults:
        return
    results, cpu_seconds = grade_uploads(assignment, uploads)
    counts = Counter()
    for fault in faults:
        findings = get_findings(fault, results[fault.upload])
        outcomes = classify_findings(fault, findings)
        counts.update(outcomes)
        counts_by_category[fault.category].update(outcomes)
        is_miss = outcomes[-1] != ("both" if len(fault.locations) > 1 else "right")
        if options.verbose > (not is_miss):
            print_findings(fault, outcomes, findings)
    print_counts(directory.name, counts)
    print(f"  {cpu_seconds / len(results):.3f} s of CPU for each submission")
    if options.cpu:
        added_seconds = cpu_seconds - measure_undiagnosed_seconds(assignment, uploads)
        print(f"  {added_seconds / len(results):.3f} s of that is diagnosis")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"])
    parser.add_argument("--set", default="tuning", help="the stem of a YAML file of faults")
    parser.add_argument("--real", type=Path, help="a corpus of real submissions")
    parser.add_argument("--category", nargs="+", help="such as token, formula or double")
    parser.add_argument("--id", nargs="+", help="only the faults whose id contains one of these")
    parser.add_argument("--sample", type=int, help="this many faults of each assignment")
    parser.add_argument("--correct", action="store_true", help="also check the correct solutions")
    parser.add_argument("--grade", action="store_true", help="grade, and do not self-check")
    parser.add_argument("--cpu", action="store_true", help="also run without diagnosis")
    parser.add_argument(
        "--verbose", "-v", action="count", default=0, help="list the misses; twice, all faults"
    )
    options = parser.parse_args()
    counts_by_category = defaultdict(Counter)
    for name in options.names:
        for directory in sorted(SEEDED_FAULTS.glob(f"{name}/")):
            measure_assignment(directory, options, counts_by_category)
    for category, counts in sorted(counts_by_category.items()):
        print_counts(category, counts)


if __name__ == "__main__":
    main()
