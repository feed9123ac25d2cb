"""Mistake groups, and credit or a comment for everyone in one."""

from flask import Blueprint, request, url_for
from werkzeug import Response

from grader.web.context import get_service
from grader.web.forms import read_edit, read_integer_argument, read_optional_number, read_text
from grader.web.responses import redirect_after_edit
from grader.web.templating import render_page

blueprint = Blueprint("mistakes", __name__, url_prefix="/mistakes")


@blueprint.get("")
def list_groups() -> str:
    return render_page("mistakes.html", overview=get_service().get_overview())


@blueprint.get("/group")
def show_group() -> str:
    """With a `part`, this also previews the credit."""
    mistakes, key = get_service().mistakes, request.args["key"]
    part, score = request.args.get("part"), read_optional_number("score")
    return render_page(
        "group.html",
        group=mistakes.get_group(key),
        credits=mistakes.list_credits(key),
        part=part,
        score=score,
        preview=None if part is None else mistakes.preview_credit(key, part, score),
    )


@blueprint.post("/apply")
def apply_credit() -> Response:
    get_service().mistakes.apply_credit(
        request.args["key"],
        read_text("part"),
        read_optional_number("score"),
        read_edit(),
        read_text("version"),
    )
    return _redirect_to_group()


@blueprint.post("/undo")
def undo_credit() -> Response:
    get_service().overrides.undo_decision(read_integer_argument("decision"), read_edit())
    return _redirect_to_group()


def _redirect_to_group() -> Response:
    return redirect_after_edit(url_for("mistakes.show_group", key=request.args["key"]))
