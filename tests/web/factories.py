"""A small course with a manual part, and a class that hands it in."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import yaml

from grader.assignment.course import load_for_checking
from grader.classroom import batch
from tests.classroom.factories import (
    CORRECT_SOURCE,
    SPEC,
    SQUARES,
    USE_SANDBOX,
    read_csv,
    write_course,
    write_directory,
)
from tests.support import ROOT

PNG = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJR"
    "U5ErkJggg=="
)
# Every URL is a path on the server under test.
ACTIVE_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'width="40" height="40" onload="window.executed = 1"><script>window.executed = 1</script>'
    '<style>@import "/requested";</style><circle id="dot" cx="20" cy="20" r="9" '
    'style="fill: url(/requested)"/><use xlink:href="#dot"/><image href="/requested"/>'
    "<foreignObject><p>text</p></foreignObject></svg>"
)
ACTIVE_HTML = r"""
<script>window.executed = 1</script>
<img src="/requested" srcset="/requested 2x" onerror="window.executed = 1">
<a href="javascript:window.executed = 1">link</a> [link](javascript:window.executed=1)
<iframe src="/requested"></iframe><object data="/requested"></object><video poster="/requested">
<link rel="stylesheet" href="/requested"><style>@import "/requested";</style>
<div id="error" class="card" style="background: url(/requested)"><b>visible</b></div>
<meta http-equiv="refresh" content="0; url=/requested"><base href="/requested">
<form action="/requested"><input name="csrf_token" autofocus><button>Save</button></form>
<img src="data:text/html;base64,PGI+">
![plot](/requested) $\href{/requested}{x}$ $\text{<img src=/requested>}$
"""
MANUAL_SPEC = f"""{SPEC}\
  discussion:
    points: 5
    manual: true
    prompt: Why does the rounding error of `total` grow with $n$?
    rubric: {{Names the rounding of each addition: 3, Gives a bound in n: 2}}
"""
UNUSUAL_ID = "../2024/Łukasz №7?&#."
FORMULA_ANSWER = r"""Each addition **rounds**, with a relative error of at most $\epsilon$. So

$$|\hat{s} - s| \le (n - 1)\,\epsilon \sum_{i=1}^{n} |x_i|$$

Pairwise summation needs only $\log_2 n$ levels, which is why `np.sum` does better than a loop."""
RARE_SOURCE = CORRECT_SOURCE.replace(
    "    return np.sum(x)",
    """\
    ordered = np.sort(np.ravel(x))[::-1]
    weights = np.linspace(0.5, 1.5, ordered.size) ** 2
    steps = np.diff(np.cumsum(ordered * weights), prepend=0.25)
    shift = np.tanh(steps).max() - np.median(np.abs(steps)) / 7
    scale = np.hypot(np.ptp(weights), np.log1p(np.square(shift))) % 3
    return float(np.dot(np.clip(steps, -9, 9), np.flip(weights)) * scale + np.sign(shift))""",
)


def add_answer(source, answer):
    lines = "".join(f"# {line}\n" for line in answer.splitlines())
    return f"{source}\n# BEGIN ANSWER discussion\n{lines}# END ANSWER\n"


def make_notebook():
    """A correct notebook, whose answer and outputs are full of active content."""
    bundles = [{"text/html": ACTIVE_HTML}, {"image/svg+xml": ACTIVE_SVG}, {"image/png": PNG}]
    outputs = [{"output_type": "display_data", "data": data, "metadata": {}} for data in bundles]
    answer_metadata = {"tags": ["answer:discussion"]}
    cells = [
        {"cell_type": "code", "source": CORRECT_SOURCE, "metadata": {}, "outputs": outputs},
        {"cell_type": "markdown", "source": f"$x^2$\n{ACTIVE_HTML}", "metadata": answer_metadata},
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def make_overfitted_source(course):
    """Source that is right on the public cases only."""
    checks = load_for_checking(course / "exercises/sums").public.parts["total"]
    sums = sorted({round(float(case.inputs["x"].sum()), 3) for cases in checks for case in cases})
    return CORRECT_SOURCE.replace(
        "np.sum(x)", f"np.sum(x) * (1 if round(float(np.sum(x)), 3) in {sums} else -2)"
    )


def write_download(directory, submissions):
    """Write a Gradescope export. Each of `submissions` is (id, name, file name, text)."""
    files, metadata = {}, {}
    for number, (student_id, name, file_name, text) in enumerate(submissions):
        files[f"submission_{number}/{file_name}"] = text
        metadata[f"submission_{number}"] = {":submitters": [{":sid": student_id, ":name": name}]}
    return write_directory(directory, files | {"submission_metadata.yml": yaml.dump(metadata)})


def grade_download(course, download, results, **options):
    summary = batch.grade(
        "sums", download, out=results, course=course, sandbox=USE_SANDBOX, jobs=2, **options
    )
    assert not summary.grader_errors


def grade_class(root):
    """Write the course into `root`, and grade two downloads into `root`/results."""
    course = write_course(root / "course", MANUAL_SPEC)
    copied_source = RARE_SOURCE.replace("steps", "deltas").replace("weights", "w")
    submissions = [
        ("s-ada", "Ada Okafor", "sums.py", add_answer(CORRECT_SOURCE, FORMULA_ANSWER)),
        ("s-bo", "Bo Lindqvist", "sums.py", add_answer(SQUARES, "Each step rounds.")),
        ("s-cy", "Cy Nakamura", "sums.py", add_answer(SQUARES, "Each step rounds.")),
        ("s-dee", "Dee Rahman", "notes.txt", "I ran out of time."),
        ("s-eve", "Eve <b>Moreau</b>", "sums.ipynb", make_notebook()),
        ("s-fay", "Fay Costa", "sums.py", add_answer(RARE_SOURCE, "The array is longer.")),
        ("s-gus", "Gus Petrov", "sums.py", add_answer(copied_source, "It overflows.")),
        (UNUSUAL_ID, "Łukasz Wójcik", "sums.py", CORRECT_SOURCE),
    ]
    resubmission = (UNUSUAL_ID, "Łukasz Wójcik", "zażółć.py", make_overfitted_source(course))
    for name, entries in {"first": submissions, "second": [resubmission]}.items():
        grade_download(course, write_download(root / name, entries), root / "results")


def read_grades(results):
    """Return the rows of grades.csv by name."""
    header, *rows = read_csv(results / "grades.csv")
    return {row[1]: dict(zip(header, row, strict=True)) for row in rows}


class RunningServer(NamedTuple):
    process: subprocess.Popen
    sign_in_url: str

    @property
    def url(self):
        return self.sign_in_url.partition("/sign-in")[0]

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])


@contextmanager
def run_server(results, *options, port=0, program=(sys.executable, "-m", "grader")):
    command = [*program, "serve", results, "--port", str(port), *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        try:
            line = process.stdout.readline()
            match = re.search(r"http\S+", line)
            assert match, line + process.stdout.read()
            yield RunningServer(process, match[0])
        finally:
            process.kill()
