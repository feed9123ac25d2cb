"""What a handed-out file records of its build, and a saved notebook of its last check."""

import re
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from grader.assignment import course, embedded_cases
from grader.errors import UsageError

CHECK_RECORD_KEY = "array_grader"  # in the metadata of the report that a notebook displays
_CHECK_RECORD = re.compile(rb'"%s":\s*+(\{[^{}]*+\{[^{}]*+\}[^{}]*+\})' % CHECK_RECORD_KEY.encode())
_EMBEDDED_CASES = re.compile(rb'grader\.use_cases\(\\?"(\d+:[\w+/=]++)')
_BUILD_COMMENT = "# Exercise {}, build {}"

_Build = Annotated[str, Meta(pattern=r"^[0-9a-f]{12}\Z")]
_Version = Annotated[str, Meta(pattern=r"^[!-~]{1,60}\Z")]


class CheckRecord(Struct, frozen=True):
    """A student can edit this, so it may send work to review but never changes a score."""

    format: int
    assignment: str
    build: _Build
    versions: dict[str, _Version]
    passed_parts: tuple[str, ...]


def format_build_comment(name: str, build: str) -> str:
    """The last line of the stub of the exercise `name`."""
    return _BUILD_COMMENT.format(name, build)


def find_check_records(data: bytes, name: str) -> list[CheckRecord]:
    """The checks of the exercise `name` whose reports are saved in the notebook `data`."""
    records = []
    for match in _CHECK_RECORD.finditer(data):
        with suppress(ValueError, msgspec.DecodeError):
            records.append(msgspec.json.decode(match[1], type=CheckRecord))
    return [record for record in records if record.assignment == name]


def find_handed_out_build(data: bytes, name: str) -> str | None:
    """The build of the exercise `name` that the stub or notebook `data` came from."""
    if match := _EMBEDDED_CASES.search(data):
        with suppress(UsageError, KeyError, ValueError):
            files = embedded_cases.unpack_files(match[1].decode())
            exercise = course.parse_exercise(files[course.EXERCISE_FILE], course.EXERCISE_FILE)
            if exercise.name == name:
                return msgspec.convert(exercise.build, _Build)
    match = re.search(format_build_comment(re.escape(name), "([0-9a-f]{12})").encode(), data)
    return match[1].decode() if match else None
