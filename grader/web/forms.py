"""Typed values from a form or a query string. An invalid one raises UsageError."""

import re
from typing import NamedTuple

from flask import request

from grader.classroom.models import Edit
from grader.errors import UsageError
from grader.web.context import get_member

PAGE_SIZE = 100
_NUMBER = re.compile(r"[-+]?(?:\d{1,9}(?:\.\d*|,\d{1,2})?|\.\d+)", re.ASCII)
_INTEGER = re.compile(r"\d{1,9}", re.ASCII)


class Page(NamedTuple):
    number: int  # from 1

    @property
    def offset(self) -> int:
        return (self.number - 1) * PAGE_SIZE

    @property
    def size(self) -> int:
        return PAGE_SIZE


def read_text(name: str) -> str:
    fields = request.form if request.method == "POST" else request.args
    return fields.get(name, "").replace("\r\n", "\n").strip()


def read_optional_number(name: str) -> float | None:
    """Return None if the field `name` is empty. A decimal comma is accepted."""
    return read_number(name) if read_text(name) else None


def read_number(name: str) -> float:
    text = read_text(name).replace("\N{MINUS SIGN}", "-")
    if not _NUMBER.fullmatch(text):
        raise UsageError(f'{name.capitalize()} must be a number such as 2.5, not "{text[:40]}".')
    return float(text.replace(",", "."))


def parse_integer(name: str, text: str) -> int:
    if not _INTEGER.fullmatch(text):
        raise UsageError(f'{name} must be a whole number, not "{text[:40]}".')
    return int(text)


def read_integer_argument(name: str, default: int | None = None) -> int:
    """Read the query parameter `name`, which is required unless it has a `default`."""
    if default is not None and name not in request.args:
        return default
    return parse_integer(name, request.args.get(name, ""))


def read_page() -> Page:
    return Page(max(1, read_integer_argument("page", 1)))


def read_edit() -> Edit:
    return Edit(author=get_member().name, reason=read_text("reason"), comment=read_text("comment"))
