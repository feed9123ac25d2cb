"""Keeps compiled templates in `__pycache__`, since compiling takes longer than a typical check."""

import zlib
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket


class TemplateCache(jinja2.FileSystemBytecodeCache):
    def __init__(self, module_path: Path) -> None:
        """`module_path` configures the environment. Jinja itself checks only a template's text."""
        checksum = zlib.crc32(module_path.read_bytes() + jinja2.__version__.encode())
        super().__init__(str(module_path.with_name("__pycache__")), f"%s.{checksum:08x}.jinja")

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # the installation may be read-only
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)
