"""An exercise's public files as one line of text, for a notebook to carry."""

import base64
import zlib
from collections.abc import Mapping

import msgspec

from grader.errors import UsageError

_FORMAT = "1"
MAX_EMBEDDED_BYTES = 3 * 2**20  # as text, more would bring a notebook to the limit on its code


def pack_files(files: Mapping[str, bytes]) -> str:
    packed = zlib.compress(msgspec.msgpack.encode(files, order="sorted"), 9)
    return f"{_FORMAT}:{base64.b64encode(packed).decode()}"


def unpack_files(text: str) -> dict[str, bytes]:
    version, _, packed = text.partition(":")
    if version.isdecimal() and version != _FORMAT:
        raise UsageError("This notebook was built by a newer grader. Upgrade array-grader.")
    try:
        # A submitted notebook is unpacked too, so the output is bounded.
        decompressor = zlib.decompressobj()
        data = decompressor.decompress(base64.b64decode(packed), 2 * MAX_EMBEDDED_BYTES)
        if not decompressor.eof:  # zlib verifies its checksum at the end
            raise ValueError("the stream is truncated or too large")
        return msgspec.msgpack.decode(data, type=dict[str, bytes])
    except (ValueError, zlib.error, msgspec.DecodeError):
        raise UsageError(
            "The cases in this cell are damaged. Copy the cell from a fresh copy of the notebook."
        ) from None
