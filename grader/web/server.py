"""Runs the app on waitress, until SIGINT or SIGTERM."""

import errno
import getpass
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from waitress.server import create_server

from grader.classroom.review.workspace import Workspace, open_workspace
from grader.errors import UsageError
from grader.web.address import Address
from grader.web.app import MAX_REQUEST_BYTES, create_app

THREAD_COUNT = 8
# A request waits this long for the interpreter lock after each query, if another thread computes.
SWITCH_INTERVAL_SECONDS = 0.001


class Server(NamedTuple):
    port: int
    sign_in_url: str  # of the first staff member
    run: Callable[[], None]


@contextmanager
def open_server(results_directory: Path, address: Address) -> Iterator[Server]:
    """Listen on `address`, whose port may be 0. Call it in the main thread."""
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        # waitress catches SystemExit, and waits for the requests in progress.
        signal.signal(signal_number, lambda *_: sys.exit(0))
    sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with open_workspace(results_directory) as workspace, _listen(address) as listener:
        address = address._replace(port=listener.getsockname()[1])
        server = create_server(
            create_app(workspace, address),
            sockets=[listener],
            threads=THREAD_COUNT,
            url_prefix=address.path_prefix,
            connection_limit=400,  # a browser keeps up to six open
            max_request_body_size=4 * MAX_REQUEST_BYTES,  # below this, the app explains the limit
        )
        query = urlencode({"token": _issue_terminal_link(workspace)})
        yield Server(address.port, f"{address.base_url}/sign-in?{query}", server.run)


def _listen(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    if not address.host:  # to `bind`, that means every interface
        raise UsageError("--host is empty. Give an address, such as 127.0.0.1.")
    try:
        return socket.create_server((address.host, address.port), family=family)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise UsageError(
                f"Port {address.port} is in use. Choose another --port, or 0 for a free one."
            ) from error
        reason = getattr(error, "strerror", None) or str(error)
        raise UsageError(
            f"Cannot listen on --host {address.host} --port {address.port}: "
            f"{reason.partition(' (while')[0]}."
        ) from error


def _issue_terminal_link(workspace: Workspace) -> str:
    """Return a new secret for the first member, who is named after the user at first."""
    with workspace.open_service() as service:
        members = service.staff.list_members()
        return service.staff.issue_link(
            members[0].name if members else _get_user_name(), is_admin=True
        )


def _get_user_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "Instructor"
