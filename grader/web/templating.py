"""The Jinja environment: the app's templates, over those of the class page and the report."""

from functools import cache
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import urlencode

from flask import g, request, url_for
from jinja2 import ChoiceLoader, Environment, FileSystemLoader

from grader.classroom.class_page import get_class_environment
from grader.web.access import get_csrf_token, get_nonce
from grader.web.context import get_workspace
from grader.web.rendering.blocks import render_block, render_source
from grader.web.rendering.files import render_file
from grader.web.rendering.markdown import render_markdown


class _Student(Protocol):
    id: str


class AppLinks:
    """The URLs that the sections shared with the static class page link to."""

    def get_report_url(self, student: _Student, part_number: int | None = None) -> str:
        anchor = f"part-{part_number}" if part_number else None
        return url_for("student.show_student", id=student.id, _anchor=anchor)

    def get_files_url(self, student: _Student) -> str:
        return url_for("student.show_student", id=student.id, _anchor="source")

    def get_subset_url(self, key: str) -> str:
        return url_for("students.show_table", subset=key)

    def get_group_url(self, key: str) -> str:
        return url_for("mistakes.show_group", key=key)

    def get_download_url(self, name: str) -> str:
        return url_for("students.download_class_file", name=name)


def render_page(template_name: str, **variables: Any) -> str:
    template = _get_environment().get_template(template_name)
    return template.render(
        member=g.get("member"),
        service=g.get("service"),
        publish_error=get_workspace().publish_error,
        section=request.blueprint,
        **variables,
    )


def _build_variant_url(**changes: object) -> str:
    """Return the current URL with `changes` to its query. An empty value removes a parameter."""
    arguments = {**request.args, **changes}
    query = urlencode({name: value for name, value in arguments.items() if value})
    return url_for(request.endpoint or "") + (f"?{query}" if query else "")


@cache
def _get_environment() -> Environment:
    base = get_class_environment()
    app_loader = FileSystemLoader(Path(__file__).with_name("templates"))
    environment = base.overlay(loader=ChoiceLoader([app_loader, *filter(None, [base.loader])]))
    environment.globals = base.globals | {
        "build_variant_url": _build_variant_url,
        "get_csrf_token": get_csrf_token,
        "get_nonce": get_nonce,
        "links": AppLinks(),
        "render_block": render_block,
        "render_file": render_file,
        "render_markdown": render_markdown,
        "render_source": render_source,
        "url_for": url_for,
    }
    return environment
