"""The edits on a student's page. The query names the student, and the form has the rest."""

from flask import Blueprint, request, url_for
from werkzeug import Response

from grader.classroom.hashing import compute_hash
from grader.classroom.review.errors import ConflictError
from grader.web.context import get_service
from grader.web.forms import read_edit, read_integer_argument, read_number, read_text
from grader.web.responses import redirect_after_edit

blueprint = Blueprint("overrides", __name__, url_prefix="/student")


@blueprint.post("/part-score")
def set_part_score() -> Response:
    get_service().overrides.set_part_score(
        request.args["id"], read_text("part"), read_number("score"), read_edit(), _read_version()
    )
    return _redirect_to_student()


@blueprint.post("/total")
def set_total() -> Response:
    overrides = get_service().overrides
    overrides.set_total(request.args["id"], read_number("total"), read_edit(), _read_version())
    return _redirect_to_student()


@blueprint.post("/bonus")
def add_bonus() -> Response:
    overrides = get_service().overrides
    overrides.add_bonus(request.args["id"], read_number("points"), read_edit(), _read_version())
    return _redirect_to_student()


@blueprint.post("/days-late")
def set_days_late() -> Response:
    overrides = get_service().overrides
    overrides.set_days_late(request.args["id"], read_number("days"), read_edit(), _read_version())
    return _redirect_to_student()


@blueprint.post("/comment")
def add_comment() -> Response:
    overrides = get_service().overrides
    overrides.add_comment(request.args["id"], read_text("part"), read_edit(), _read_version())
    return _redirect_to_student()


@blueprint.post("/attempt")
def choose_attempt() -> Response:
    get_service().overrides.choose_attempt(
        request.args["id"], read_integer_argument("attempt"), read_edit(), _read_version()
    )
    return _redirect_to_student()


@blueprint.post("/resolve")
def resolve_flag() -> Response:
    service, student_id = get_service(), request.args["id"]
    # A form changes line breaks and control characters, so it carries the flag's hash.
    for flag in service.get_student(student_id).review_flags:
        if compute_hash(flag.encode()) == request.args["flag"]:
            service.overrides.resolve_flag(student_id, flag, read_edit(), _read_version())
            return _redirect_to_student()
    raise ConflictError("The item is no longer under review.")


@blueprint.post("/undo")
def undo_decision() -> Response:
    get_service().overrides.undo_decision(read_integer_argument("decision"), read_edit())
    return _redirect_to_student()


def _read_version() -> str:
    return read_text("version")


def _redirect_to_student() -> Response:
    return redirect_after_edit(url_for("student.show_student", id=request.args["id"]))
