"""A cases file. Checks share cases, so each case is stored once and referred to by its index."""

import hashlib

from msgspec import Struct

from grader.assignment.records import AdviceCase, Case, Cases, PictureData
from grader.values.codec import DecodeError, Decoder, encode

_FORMAT = 2  # format 1 has no checksum
_CHECKSUM_BYTES = 32


class StaffData(Struct, frozen=True):
    """What grading needs beside the hidden cases, and students must not get."""

    solution: str | None = None  # solution.ipynb as Python
    rubrics: dict[str, dict[str, float]] = {}  # by manual part
    scripts: str = ""  # Python that assigns `SCRIPTS_NAME`, if there are questions


class _StoredStaffData(Struct):
    staff: StaffData = StaffData()


class _Stored(Struct, omit_defaults=True):
    format: int
    build: str
    cases: list[Case]
    parts: dict[str, list[list[int]]]
    advice: tuple[AdviceCase, ...]
    pictures: tuple[PictureData, ...]
    staff: StaffData | None = None
    checksum: bytes = b""  # the file's last bytes: the SHA-256 of all that precede them


def _with_checksum(data: bytes) -> bytes:
    content = data[:-_CHECKSUM_BYTES]
    return content + hashlib.sha256(content).digest()


def pack_cases(cases: Cases, staff: StaffData | None = None) -> bytes:
    indices: dict[Case, int] = {}
    parts = {
        name: [
            [indices.setdefault(case, len(indices)) for case in check_cases]
            for check_cases in checks
        ]
        for name, checks in cases.parts.items()
    }
    stored = _Stored(
        format=_FORMAT,
        build=cases.build,
        cases=list(indices),
        parts=parts,
        advice=cases.advice,
        pictures=cases.pictures,
        staff=None if staff == StaffData() else staff,
        checksum=bytes(_CHECKSUM_BYTES),
    )
    return _with_checksum(encode(stored))


def unpack_staff_data(data: bytes) -> StaffData:
    """`data` is a cases file that `unpack_cases` has accepted."""
    return Decoder(_StoredStaffData)(data).staff


def unpack_cases(data: bytes) -> Cases:
    """Raises Malformed."""
    stored = Decoder(_Stored)(data)
    if (stored.format != 1 or stored.checksum) and _with_checksum(data) != data:
        raise DecodeError("its checksum does not match its contents")
    try:
        parts = {
            name: tuple(
                tuple(stored.cases[index] for index in case_indices) for case_indices in checks
            )
            for name, checks in stored.parts.items()
        }
    except IndexError as error:
        raise DecodeError(str(error)) from None
    return Cases(stored.build, parts, stored.advice, stored.pictures)
