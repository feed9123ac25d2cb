"""What a view can reach during a request, with types."""

from typing import cast

from flask import current_app, g

from grader.classroom.review.service import ReviewService
from grader.classroom.review.staff import StaffMember
from grader.classroom.review.workspace import Workspace
from grader.web.address import Address


def get_workspace() -> Workspace:
    return cast(Workspace, current_app.config["WORKSPACE"])


def get_address() -> Address:
    return cast(Address, current_app.config["ADDRESS"])


def get_service() -> ReviewService:
    return cast(ReviewService, g.service)


def get_member() -> StaffMember:
    """Return the staff member who is signed in."""
    return cast(StaffMember, g.member)
