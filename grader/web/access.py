"""Who may make a request, and what a browser may do with the response."""

import hmac
import secrets
import socket
from datetime import timedelta
from functools import cache
from pathlib import Path

from flask import Blueprint, abort, g, redirect, request, url_for
from werkzeug import Response

from grader.classroom.hashing import compute_hash
from grader.web.context import get_address, get_service, get_workspace
from grader.web.responses import redirect_after_edit

blueprint = Blueprint("access", __name__)

COOKIE_LIFETIME = timedelta(days=30)
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; "
    "style-src-attr 'unsafe-inline'; img-src data:; connect-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with no-referrer, a form sends `Origin: null`
    "X-Content-Type-Options": "nosniff",
}


def check_host() -> None:
    if not get_address().accepts_host(request.headers.get("Host", "")):
        abort(400, "The Host header is not this server's. Behind a proxy, set --public-url.")


def authenticate_request() -> None:
    """Require a session, and for an edit also proof that one of the app's pages sent it."""
    if request.endpoint == "access.sign_in":
        return
    session_secret = _get_session_secret()
    member = get_service().staff.get_session_member(session_secret) if session_secret else None
    if not member:
        abort(
            403,
            "You are not signed in, or your link has been revoked or replaced. Open the link "
            "that grader serve printed, or ask for a new one.",
        )
    g.member = member
    g.csrf_token = hmac.new(session_secret.encode(), b"csrf", "sha256").hexdigest()
    if request.method in ("GET", "HEAD"):
        return
    # Every port of a host is the same site, so SameSite does not keep local servers out.
    origins = (f"http://{request.host}", f"https://{request.host}", get_address().public_origin)
    is_same_origin = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if not is_same_origin or (request.origin and request.origin not in origins):
        abort(403, "The request came from another site. Behind a proxy, set --public-url.")
    token = request.form.get("csrf_token", "")
    if not hmac.compare_digest(token.encode(), get_csrf_token().encode()):
        abort(403, "The form is from an earlier session. Reload the page, and save again.")


def get_csrf_token() -> str:
    return str(g.csrf_token)


def get_nonce() -> str:
    """Return the value that allows this response's own <style> and <script> elements."""
    return str(g.setdefault("nonce", secrets.token_urlsafe(16)))


@blueprint.after_app_request
def add_security_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY.format(nonce=get_nonce())
    response.headers.update(_HEADERS)
    if request.endpoint == "access.sign_in":
        response.headers["Referrer-Policy"] = "no-referrer"
    return response


@blueprint.get("/sign-in")
def sign_in() -> Response:
    """Always redirects, so that the link's secret leaves the address bar."""
    staff, address = get_service().staff, get_address()
    session_secret = staff.create_session(request.args.get("token", ""))
    if not session_secret:
        return redirect(url_for("access.refuse_link"), 303)
    response = redirect(url_for("students.show_table"), 303)
    response.set_cookie(
        _get_cookie_name(),
        session_secret,
        max_age=COOKIE_LIFETIME,
        path=address.path_prefix or "/",
        secure=address.public_url.startswith("https:"),
        httponly=True,
        samesite="Lax",  # Strict would drop it after a click on the link in webmail
    )
    return response


@blueprint.get("/invalid-link")
def refuse_link() -> Response:
    abort(403, "That link has been revoked or replaced. You are still signed in as before.")


@blueprint.post("/sign-out")
def sign_out() -> Response:
    get_service().staff.delete_session(_get_session_secret())
    response = redirect_after_edit(url_for("students.show_table"))
    response.delete_cookie(_get_cookie_name(), path=get_address().path_prefix or "/")
    return response


def _get_session_secret() -> str:
    return request.cookies.get(_get_cookie_name(), "")


def _get_cookie_name() -> str:
    return _build_cookie_name(get_workspace().root)


@cache
def _build_cookie_name(results_directory: Path) -> str:
    """Ports share cookies, and tunnels put other machines on this host, so each has its own."""
    identity = repr((socket.gethostname(), results_directory.resolve()))
    return f"grader-{compute_hash(identity.encode())[:12]}"
