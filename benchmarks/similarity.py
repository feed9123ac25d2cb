"""Plants disguised copies among distinct solutions, and counts who is flagged, beside copydetect.

pip install copydetect && python benchmarks/similarity.py [--seed N] [--students N]
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from benchmarks.disguises import disguise_source  # noqa: E402
from grader.assignment.course import read_exercise  # noqa: E402
from grader.results import PartResult, Result, Source  # noqa: E402
from grader.similarity.pairs import SimilarityIndex  # noqa: E402

COPY_SUFFIX = "+copy"
COPIED_FRACTION = 0.25
COPYDETECT_THRESHOLDS = (0.33, 0.5, 0.7)  # the first is its default


def read_styles(name):
    paths = sorted((ROOT / "benchmarks/seeded_faults" / name / "styles").glob("*.py"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}


def make_result(id, source, part_names):
    parts = tuple(PartResult(name, 0, 0, "passed") for name in part_names)
    return Result(id, "", "", "", 0, 0, 0, parts, False, sources=(Source("work.py", source),))


def find_our_pairs(sources, part_names, stub_path):
    results = (make_result(id, source, part_names) for id, source in sources.items())
    index = SimilarityIndex(results, stub_path.read_text(encoding="utf-8"))
    return [pair.ids for pair in index.find_pairs()]


def find_copydetect_overlaps(sources, stub_path):
    """The larger of its two overlaps for each pair, with the stub as boilerplate."""
    from copydetect import CopyDetector

    detector = CopyDetector(silent=True, autoopen=False)
    with tempfile.TemporaryDirectory() as directory:
        for id, source in sources.items():
            Path(directory, f"{id}.py").write_text(source, encoding="utf-8")
            detector.add_file(str(Path(directory, f"{id}.py")))
        detector.add_file(str(stub_path), "boilerplate")
        detector.run()
    return {
        (Path(first).stem, Path(second).stem): detector.similarity_matrix[row, column].max()
        for row, first in enumerate(detector.test_files)
        for column, second in enumerate(detector.ref_files)
        if first != second
    }


def count_flagged(pairs, sources):
    """A student is independent if nobody copied them."""
    copies = {id for id in sources if id.endswith(COPY_SUFFIX)}
    independent = {id for id in sources.keys() - copies if id + COPY_SUFFIX not in copies}
    found = {max(pair) for pair in pairs if min(pair) + COPY_SUFFIX == max(pair)}
    flagged = independent.intersection(id for pair in pairs for id in pair)
    return Counter(
        copies=len(copies), found=len(found), others=len(independent), false=len(flagged)
    )


def measure_accuracy(rng):
    totals = {}
    for directory in sorted((ROOT / "benchmarks/seeded_faults").iterdir()):
        name, sources = directory.name, read_styles(directory.name)
        if len(sources) < 20:
            continue
        part_names = [part.name for part in read_exercise(ROOT / "exercises" / name).parts]
        for id in rng.sample(sorted(sources), int(COPIED_FRACTION * len(sources))):
            sources[id + COPY_SUFFIX] = disguise_source(sources[id], rng, part_names)
        stub_path = ROOT / "exercises" / name / f"{name}.py"
        overlaps = find_copydetect_overlaps(sources, stub_path)
        pairs_by_tool = {"array-grader": find_our_pairs(sources, part_names, stub_path)} | {
            f"copydetect at {threshold}": [p for p, value in overlaps.items() if value > threshold]
            for threshold in COPYDETECT_THRESHOLDS
        }
        for tool, pairs in pairs_by_tool.items():
            totals.setdefault(tool, Counter()).update(count_flagged(pairs, sources))
    for tool, counts in totals.items():
        print(
            f"{tool}: {counts['found']} of {counts['copies']} copies, "
            f"{counts['false']} of {counts['others']} independent students"
        )


def measure_speed(student_count, rng):
    """Each student gets a style with other constants, so that no two are the same."""
    styles = list(read_styles("one_vs_all").values())
    part_names = [part.name for part in read_exercise(ROOT / "exercises/one_vs_all").parts]
    sources = {str(n): rng.choice(styles).replace("(1 ", f"({n} ") for n in range(student_count)}
    start = time.perf_counter()
    find_our_pairs(sources, part_names, ROOT / "exercises/one_vs_all/one_vs_all.py")
    print(f"{student_count:,} submissions: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--students", type=int, default=10_000)
    options = parser.parse_args()
    measure_accuracy(random.Random(options.seed))
    measure_speed(options.students, random.Random(options.seed))
