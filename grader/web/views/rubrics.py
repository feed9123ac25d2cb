"""Grading one manual part across the class. No URL here names a student."""

from typing import Any

from flask import Blueprint, request, url_for
from werkzeug import Response

from grader.errors import UsageError
from grader.web.context import get_member, get_service
from grader.web.forms import (
    parse_integer,
    read_edit,
    read_integer_argument,
    read_number,
    read_optional_number,
    read_page,
    read_text,
)
from grader.web.responses import redirect_after_edit
from grader.web.templating import render_page

blueprint = Blueprint("rubrics", __name__, url_prefix="/rubrics")


@blueprint.get("")
def list_parts() -> str:
    return render_page("rubrics.html", progress_list=get_service().rubrics.list_progress())


@blueprint.get("/part")
def show_part() -> str:
    rubrics, part, page = get_service().rubrics, request.args["part"], read_page()
    return _render_part_page(
        "rubric.html",
        rows=rubrics.list_answers(part, page.offset, page.size),
        page=page,
        item_use_counts=rubrics.count_item_uses(part),
    )


@blueprint.get("/answer")
def show_answer() -> str:
    answer = get_service().rubrics.get_answer(request.args["part"], request.args["key"])
    return _render_part_page("answer.html", answer=answer)


@blueprint.post("/next")
def claim_next_answer() -> Response:
    """With a `key`, this skips that answer."""
    key = get_service().rubrics.claim_answer(
        request.args["part"], get_member().name, after=request.args.get("key", "")
    )
    return _redirect_to_answer(key)


@blueprint.post("/previous")
def open_previous_answer() -> Response:
    key = get_service().rubrics.get_previous_answer(
        request.args["part"], get_member().name, before=request.args["key"]
    )
    if not key:
        raise UsageError("You have scored no earlier answer.")
    return _redirect_to_answer(key)


@blueprint.post("/score")
def score_answer() -> Response:
    rubrics, part, key = get_service().rubrics, request.args["part"], request.args["key"]
    item_ids = [parse_integer("item", text) for text in request.form.getlist("item")]
    extra_points = read_optional_number("points")
    if not item_ids and extra_points is None:  # a stray Enter must not give 0
        raise UsageError("Select a rubric item, or type the points. For no credit, type 0.")
    rubrics.score_answer(
        part,
        key,
        item_ids=item_ids,
        extra_points=extra_points or 0,
        edit=read_edit(),
        version=read_text("version"),
    )
    return _redirect_to_answer(rubrics.claim_answer(part, get_member().name))


@blueprint.post("/items/add")
def add_item() -> Response:
    get_service().rubrics.add_item(
        request.args["part"], read_text("description"), read_number("points"), get_member().name
    )
    return _redirect_to_answer(request.args.get("key"))


@blueprint.post("/items/update")
def update_item() -> Response:
    get_service().rubrics.update_item(
        read_integer_argument("item"),
        read_text("description"),
        read_number("points"),
        get_member().name,
        read_text("version"),
    )
    return _redirect_to_answer(request.args.get("key"))


@blueprint.post("/items/remove")
def remove_item() -> Response:
    get_service().rubrics.remove_item(
        read_integer_argument("item"), get_member().name, read_text("version")
    )
    return _redirect_to_answer(request.args.get("key"))


def _render_part_page(template_name: str, **variables: Any) -> str:
    service, part_name = get_service(), request.args["part"]
    progress = service.rubrics.get_progress(part_name)
    return render_page(
        template_name,
        part=next(part for part in service.run.manual_parts if part.name == part_name),
        progress=progress,
        items=service.rubrics.list_items(part_name),
        names=request.args.get("names"),
        **variables,
    )


def _redirect_to_answer(key: str | None) -> Response:
    """Without a `key`, this leads to the part's own page."""
    endpoint = "rubrics.show_answer" if key else "rubrics.show_part"
    return redirect_after_edit(
        url_for(endpoint, part=request.args["part"], key=key, names=request.args.get("names"))
    )
