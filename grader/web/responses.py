"""Responses that several views give."""

from io import BytesIO

from flask import redirect, request, send_file
from werkzeug import Response

from grader.lms.filenames import sanitise_filename


def is_script_request() -> bool:
    """Whether app.js made the request, and so the page that made it is still open."""
    return request.headers.get("X-Requested-With") == "fetch"


def redirect_after_edit(url: str) -> Response:
    """app.js navigates to `url` itself, since `fetch` would load it a second time."""
    if is_script_request():
        return Response(status=204, headers={"Location": url})
    return redirect(url, 303)


def send_attachment(data: bytes, name: str) -> Response:
    """Offer `data` as a download, in a media type that no browser renders."""
    return send_file(
        BytesIO(data),
        mimetype="application/octet-stream",
        as_attachment=True,
        download_name=sanitise_filename(name.rpartition("/")[2]),
    )
