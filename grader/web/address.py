"""Where the app listens, and the host names and origins under which it answers."""

import ipaddress
import re
import socket
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from grader.errors import UsageError

_HOST_HEADER = re.compile(r"(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d{1,5})?", re.ASCII)
_PUBLIC_URL = re.compile(rf"https?://{_HOST_HEADER.pattern}(/[\w.~-]+)*", re.ASCII | re.IGNORECASE)


class Address(NamedTuple):
    host: str
    port: int
    public_url: str = ""  # as `parse_public_url` returns it

    @property
    def is_loopback(self) -> bool:
        return _is_loopback(self.host)

    @property
    def is_wildcard(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def base_url(self) -> str:
        host = socket.gethostname() if self.is_wildcard else self.host
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    @property
    def path_prefix(self) -> str:
        return urlsplit(self.public_url).path

    @property
    def public_origin(self) -> str:
        return self.public_url.removesuffix(self.path_prefix)

    def accepts_host(self, header: str) -> bool:
        """Whether the Host `header` names this server. A tunnel may change the port."""
        match = _HOST_HEADER.fullmatch(header.lower())
        if not match:
            return False
        name = match[1] or match[2]
        if _is_loopback(name) or name in (self.host.lower(), urlsplit(self.public_url).hostname):
            return True
        # DNS rebinding needs a name, so any IP address of the machine is safe.
        return self.is_wildcard and (name == socket.gethostname().lower() or bool(_parse_ip(name)))


def parse_public_url(url: str) -> str:
    """Return `url` as a browser spells it, with no default port and no final slash."""
    url = url.strip().rstrip("/")
    if not _PUBLIC_URL.fullmatch(url):
        raise UsageError(
            f"--public-url {url} is invalid. Give one such as https://grading.example.edu/ex1"
        )
    parts = urlsplit(url)
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(default_port)}{parts.path}"


def _is_loopback(name: str) -> bool:
    ip_address = _parse_ip(name)
    return ip_address.is_loopback if ip_address else name.lower() == "localhost"


def _parse_ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with suppress(ValueError):
        return ipaddress.ip_address(name)
    return None
