import textwrap

import pytest

from grader.assignment.course import load_for_grading
from grader.authoring.build import build
from grader.pipeline import grade_submission
from tests.support import make_upload

HEAD = "title: Demo\nseed: 0123456789abcdef\n"


@pytest.fixture
def write_reference(tmp_path):
    """Writes reference/demo/ in a new course, and returns that course."""

    def write_reference(spec, solution, **others):
        directory = tmp_path / "reference/demo"
        directory.mkdir(parents=True, exist_ok=True)
        files = {f"{name}.py": text for name, text in {"solution": solution, **others}.items()}
        for name, text in files.items():
            (directory / name).write_text(textwrap.dedent(text).lstrip(), encoding="utf-8")
        text = HEAD + textwrap.dedent(spec).lstrip()
        (directory / "assignment.yaml").write_text(text, encoding="utf-8")
        return tmp_path

    return write_reference


@pytest.fixture
def build_grader(write_reference, worker_pool):
    """Builds such an assignment, and returns a function that grades source text against it."""

    def build_grader(*arguments, **others):
        course = write_reference(*arguments, **others)
        build("demo", course)
        assignment = load_for_grading(course, "demo")
        return lambda source: (
            grade_submission(
                assignment, make_upload(textwrap.dedent(source)), worker_pool, id="ada"
            ).result
        )

    return build_grader
