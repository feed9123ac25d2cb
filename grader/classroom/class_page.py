"""index.html: the class's scores, its common mistakes, and who needs review."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import ChoiceLoader, Environment, FileSystemLoader
from markupsafe import Markup

from grader.classroom.models import RunRecord, StudentRow
from grader.classroom.overview import ClassOverview, Example
from grader.report.html import get_environment


class StaticLinks:
    """The URLs in index.html. The review app passes its own to the same templates."""

    def get_report_url(self, student: StudentRow | Example, part_number: int | None = None) -> str:
        anchor = f"#part-{part_number}" if part_number else ""
        return f"reports/{quote(student.file_stem)}.html{anchor}"

    def get_files_url(self, student: StudentRow) -> str:
        return f"staff/{quote(student.file_stem)}/"

    def get_subset_url(self, key: str) -> str:
        return ""  # class.js filters the table

    def get_group_url(self, key: str) -> str:
        return ""

    def get_download_url(self, name: str) -> str:
        return name


@cache
def get_class_environment() -> Environment:
    """The reports' Jinja environment, with this package's templates added."""
    jinja = get_environment()
    class_loader = FileSystemLoader(Path(__file__).with_name("templates"))
    return jinja.overlay(loader=ChoiceLoader([class_loader, *filter(None, [jinja.loader])]))


def render_student_row(row: StudentRow) -> str:
    sections: Any = get_class_environment().get_template("class_sections.html").module
    return str(sections.student_row(row, StaticLinks()))


def render_class_page(
    run: RunRecord, overview: ClassOverview, row_chunks: Iterable[bytes]
) -> Iterator[bytes]:
    """`row_chunks` holds rendered rows. The page shows the first chunk, and defers the others."""
    texts = (
        get_class_environment()
        .get_template("class.html")
        .generate(
            run=run,
            overview=overview,
            links=StaticLinks(),
            row_chunks=(Markup(chunk.decode()) for chunk in row_chunks),
        )
    )
    return (text.encode() for text in texts)
