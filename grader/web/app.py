"""Builds the Flask app, and turns exceptions into error pages."""

from typing import Any

from flask import Flask, g, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from grader.classroom.review.errors import ConflictError, NotFoundError
from grader.classroom.review.workspace import Workspace
from grader.errors import UsageError
from grader.web import access
from grader.web.address import Address
from grader.web.responses import is_script_request
from grader.web.templating import render_page
from grader.web.views import mistakes, overrides, rubrics, similarity, staff, student, students

MAX_REQUEST_BYTES = 250_000
_STATUS_CODES = {ConflictError: 409, NotFoundError: 404}


class _ReviewApp(Flask):
    def dispatch_request(self) -> Any:
        """Every request passes the access checks, whether or not a view matches its URL."""
        access.check_host()
        with self.config["WORKSPACE"].open_service() as g.service:
            access.authenticate_request()
            return super().dispatch_request()


def create_app(workspace: Workspace, address: Address) -> Flask:
    app = _ReviewApp(__name__, static_folder=None)
    app.config.update(WORKSPACE=workspace, ADDRESS=address, MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    for module in (access, students, student, overrides, rubrics, mistakes, similarity, staff):
        app.register_blueprint(module.blueprint)
    app.register_error_handler(UsageError, _handle_usage_error)
    app.register_error_handler(HTTPException, _handle_http_error)
    return app


def _handle_usage_error(error: UsageError) -> Response:
    return _render_error(str(error), _STATUS_CODES.get(type(error), 400))


def _handle_http_error(error: HTTPException) -> Response:
    if isinstance(error, RequestEntityTooLarge):
        return _render_error(f"The form exceeds {MAX_REQUEST_BYTES:,} bytes. Shorten it.", 413)
    return _render_error(error.description or error.name, error.code or 500)


def _render_error(message: str, status_code: int) -> Response:
    if is_script_request():
        return Response(message, status_code, mimetype="text/plain")
    # Without JavaScript the form has been left, so the page repeats what was typed.
    has_form = "member" in g and status_code not in (403, 413)
    typed_texts = (
        request.form.getlist("comment") + request.form.getlist("reason") if has_form else []
    )
    page = render_page("error.html", message=message, typed_texts=list(filter(None, typed_texts)))
    return Response(page, status_code, mimetype="text/html")
