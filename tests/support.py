"""What many tests need: the course, the command, and submissions made from text."""

import ast
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from grader.pipeline import grade_submission
from grader.submission.records import File, Upload

ROOT = Path(__file__).parent.parent
PORTABLE = sys.platform != "linux" or bool(os.environ.get("GRADER_PORTABLE"))
SANDBOX_FLAGS = ["--no-sandbox"] if PORTABLE else []
needs_sandbox = pytest.mark.skipif(PORTABLE, reason="confinement needs Linux")

CORRECT = (ROOT / "examples/class/ada.py").read_text(encoding="utf-8")


def run_grader(*arguments, cwd=ROOT, **options):
    command = [sys.executable, "-m", "grader", *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", **options
    )


def make_upload(source, name="work.py"):
    return Upload((File(name, source.encode()),))


def make_grader(assignment, worker_pool):
    def grade(work, **options):
        upload = make_upload(work) if isinstance(work, str) else work
        graded = grade_submission(assignment, upload, worker_pool, id="student", **options)
        assert not graded.traceback, graded.traceback
        return graded.result

    return grade


def replace_once(old, new, source=CORRECT):
    assert source.count(old) == 1, old
    return source.replace(old, new)


def replace_function_body(function, body, source=CORRECT):
    """The source, with that function's body replaced."""
    node = next(n for n in ast.parse(source).body if getattr(n, "name", "") == function)
    lines = source.split("\n")
    lines[node.lineno : node.end_lineno] = [textwrap.indent(textwrap.dedent(body).strip(), "    ")]
    return "\n".join(lines)


def find_line_number(text, source):
    return source[: source.index(text)].count("\n") + 1


def get_part(result, name):
    return next(part for part in result.parts if part.name == name)


def get_findings(result):
    return [
        finding for part in result.parts if part.verdict != "blocked" for finding in part.findings
    ]


def get_scores(result):
    return [part.score for part in result.parts]
