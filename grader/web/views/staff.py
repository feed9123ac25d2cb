"""Staff members and their links."""

from flask import Blueprint, abort, request, url_for
from werkzeug import Response

from grader.classroom.review.errors import NotFoundError
from grader.classroom.review.staff import StaffMember
from grader.errors import UsageError
from grader.web.context import get_address, get_member, get_service
from grader.web.forms import read_text
from grader.web.responses import redirect_after_edit
from grader.web.templating import render_page

blueprint = Blueprint("staff", __name__, url_prefix="/staff")


@blueprint.get("")
def list_members() -> str:
    return render_page("staff.html", members=get_service().staff.list_members())


@blueprint.post("/rename")
def rename_member() -> Response:
    _require_admin()  # the history identifies authors by name
    get_service().staff.rename_member(get_member().name, read_text("name"))
    return redirect_after_edit(url_for("staff.list_members"))


@blueprint.post("/add")
def add_member() -> str:
    _require_admin()
    name = read_text("name")
    secret = get_service().staff.add_member(name, is_admin="is_admin" in request.form)
    return _render_link(name, secret)


@blueprint.post("/link")
def replace_link() -> str:
    """The old link may have leaked, so the sessions that it started end too."""
    staff, member = get_service().staff, _find_managed_member()
    if not member.is_revoked:
        staff.revoke_member(member.name)
    return _render_link(member.name, staff.issue_link(member.name, is_admin=member.is_admin))


@blueprint.post("/revoke")
def revoke_member() -> Response:
    get_service().staff.revoke_member(_find_managed_member().name)
    return redirect_after_edit(url_for("staff.list_members"))


def _require_admin() -> None:
    if not get_member().is_admin:
        abort(403, "Only an administrator can manage staff.")


def _find_managed_member() -> StaffMember:
    _require_admin()
    members, name = get_service().staff.list_members(), request.args["name"]
    if name in (members[0].name, get_member().name):
        raise UsageError("Neither your own link nor that of the first member can be revoked here.")
    for member in members:
        if member.name == name:
            return member
    raise NotFoundError(f"No staff member is named {name}.")


def _render_link(name: str, secret: str) -> str:
    base_url = get_address().public_origin or request.origin or f"http://{request.host}"
    link = base_url + url_for("access.sign_in", token=secret)
    return render_page("staff_link.html", name=name, link=link)
