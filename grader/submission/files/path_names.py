"""Decodes the paths in a directory or zip, and makes them safe and distinct."""

import os
import re
import struct
import unicodedata
import zipfile
import zlib
from collections import Counter
from pathlib import Path

from grader.submission import limits

_SPECIAL_COMPONENTS = ("", ".", "..")
_UTF8_FLAG = 0x800
_UNIX_SYSTEM = 3
_UNICODE_PATH_FIELD = 0x7075


def name_zip_entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Give each entry of `archive` a distinct, safe name. A directory's ends with a slash."""
    namer = PathNamer()
    # Of entries with one name, the last keeps it, as it would if the zip were extracted.
    paths = [(_decode_zip_name(info), info) for info in reversed(archive.infolist())]
    paths.sort(key=lambda pair: is_altered(pair[0]))
    return {name: info for path, info in paths if (name := namer.assign_name(path))}


def _decode_zip_name(info: zipfile.ZipInfo) -> str:
    # `filename` would depend on the Python version: 3.12 began to apply the Unicode Path field.
    if info.flag_bits & _UTF8_FLAG:
        return info.orig_filename
    encoded = info.orig_filename.encode("cp437")
    if unicode_path := _find_unicode_path(info.extra, encoded):
        return _decode_name(unicode_path)
    # macOS and other Unix tools write UTF-8 without setting the flag.
    return _decode_name(encoded) if info.create_system == _UNIX_SYSTEM else info.orig_filename


def _find_unicode_path(extra: bytes, encoded_name: bytes) -> bytes:
    """Return the name in the Unicode Path field of `extra`, if it belongs to `encoded_name`."""
    header, offset = struct.pack("<BI", 1, zlib.crc32(encoded_name)), 0
    while offset + 4 <= len(extra):
        field_id, size = struct.unpack_from("<HH", extra, offset)
        offset += 4 + size
        if field_id == _UNICODE_PATH_FIELD and extra.startswith(header, offset - size):
            return extra[offset - size + len(header) : offset]
    return b""


def _decode_name(encoded: bytes) -> str:
    """Decode `encoded` as UTF-8. An invalid byte becomes %XX, so that names stay distinct."""
    text = encoded.decode("utf-8", "surrogateescape")
    return re.sub("[\udc80-\udcff]", lambda match: f"%{ord(match[0]) & 0xFF:02X}", text)


def decode_disk_name(name: str) -> str:
    return _decode_name(os.fsencode(name))


def get_display_name(path: Path) -> str:
    return PathNamer().assign_name(decode_disk_name(path.name)) or "_"


def _normalise_component(component: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "_", unicodedata.normalize("NFC", component))


def is_altered(path: str) -> bool:
    return _normalise_component(path) != path


class PathNamer:
    """Normalises paths, and adds a copy suffix where two would otherwise become one."""

    def __init__(self) -> None:
        self._directories: dict[tuple[str, str], str] = {}  # by parent and original name
        self._use_counts: Counter[str] = Counter()

    def assign_name(self, path: str) -> str:
        """Return a relative name for `path`. `..` is dropped, so it cannot reach a classmate."""
        *directories, filename = re.split(r"[/\\]", re.sub(r"^[A-Za-z]:", "", path))
        directories = [name for name in directories if name not in _SPECIAL_COMPONENTS]
        parent = ""
        for directory in directories[: limits.MAX_DIRECTORY_DEPTH]:
            if (parent, directory) not in self._directories:
                self._directories[parent, directory] = self._reserve_name(parent, directory, "/")
            parent = self._directories[parent, directory]
        # A deeper path is rejected later. Tracking its prefixes would take quadratic memory.
        parent += "".join(name + "/" for name in directories[limits.MAX_DIRECTORY_DEPTH :])
        if filename in _SPECIAL_COMPONENTS:
            return _normalise_component(parent)
        return self._reserve_name(_normalise_component(parent), *os.path.splitext(filename))

    def _reserve_name(self, parent: str, stem: str, suffix: str) -> str:
        stem, suffix = parent + _normalise_component(stem), _normalise_component(suffix)
        name = stem + suffix
        while self._use_counts[name]:
            count = self._use_counts[stem + suffix]
            self._use_counts[stem + suffix] += 1
            name = f"{stem} - copy{f' ({count})' if count > 1 else ''}{suffix}"
        self._use_counts[name] += 1
        return name
