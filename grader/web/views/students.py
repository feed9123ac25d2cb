"""The class's table, and its files."""

from flask import Blueprint, abort, request
from werkzeug import Response

from grader.classroom.output_directory import SUMMARY_FILES
from grader.web.context import get_service, get_workspace
from grader.web.forms import read_page
from grader.web.responses import is_script_request, send_attachment
from grader.web.templating import render_page

blueprint = Blueprint("students", __name__)


@blueprint.get("/")
def show_table() -> str:
    service, page = get_service(), read_page()
    filters = {
        "query": request.args.get("query", ""),
        "subset": request.args.get("subset", ""),
        "sort": request.args.get("sort", "id"),
    }
    descending = "descending" in request.args
    students = service.list_students(
        **filters, descending=descending, offset=page.offset, limit=page.size
    )
    variables = {**filters, "descending": descending, "students": students, "page": page}
    if is_script_request():  # the search box replaces only the table
        return render_page("student_table.html", **variables)
    return render_page("students.html", overview=service.get_overview(), **variables)


@blueprint.get("/download/<name>")
def download_class_file(name: str) -> Response:
    if name not in SUMMARY_FILES:
        abort(404)
    workspace = get_workspace()
    workspace.flush()
    return send_attachment((workspace.root / name).read_bytes(), name)
