"""The protocol between the grader and a worker: length-prefixed frames of plain data."""

import os
import signal
import zlib
from pathlib import Path
from typing import IO, Any, Literal

from msgspec import Raw, Struct

from grader.assignment.records import Script
from grader.sandbox.scratch import MAX_SCRATCH_BYTES, MAX_SCRATCH_FILE_COUNT

PACKAGE_DIRECTORY = os.path.abspath(Path(__file__).parents[1])
# The checksum detects a protocol that was upgraded on disk while the parent was running.
PACKAGE_IDENTITY = f"{PACKAGE_DIRECTORY!a} (protocol {zlib.crc32(Path(__file__).read_bytes()):08x})"
MAX_REQUEST_BYTES = 2**31
MAX_HANDSHAKE_BYTES = 2**16
MAX_TRACEBACK_LENGTH = 8000
TASK_ERROR_PREFIX = b"\xc1"  # precedes a traceback; no MessagePack value starts with this byte
LOADING_SECONDS = 10.0  # for a part's imports and constants
DRIVERS_NAME, HIDDEN_DRIVERS_NAME = "<drivers>", "<hidden drivers>"  # as file names of code
BATCH_BYTES, BATCH_SECONDS = 2**15, 0.03  # the limits on buffering outcomes


class PartBinding(Struct, frozen=True):
    """How to reach a part that is no plain function."""

    is_variable: bool
    # For each name that it or its drivers read: the module, and the student's spelling.
    locations: dict[str, tuple[str, str]]
    methods: dict[str, tuple[str, ...]]  # by the name of each class part among those
    # Of a variable, as indices into `CompiledProgram.in_order`.
    writes: tuple[int, ...] = ()
    checkpoints: tuple[int, ...] = ()


class NotebookPlan(Struct, frozen=True):
    """Where the tests of questions run. A position is an index into `CompiledProgram.in_order`."""

    module: str
    questions: dict[int, str]  # by position
    cell_starts: tuple[int, ...]
    scripts: tuple[Script, ...]  # of the public tests
    sources: dict[str, str]  # the text of each cell, by the file name of its code


class CompiledProgram(Struct, frozen=True):
    """A program, compiled."""

    code: bytes  # marshalled code objects; they only ever travel towards a worker
    statements: tuple[tuple[str, tuple[str, ...]], ...]  # for each: its module and its parts
    modules: tuple[str, ...]
    entries: dict[str, tuple[str, str]]  # part: (module, name)
    packages: tuple[str, ...]
    data: dict[str, bytes]
    random: bool  # whether it mentions random numbers; seeding is too slow to do for all
    # (source, first line, last line) of each block that handles an ImportError.
    import_guards: tuple[tuple[int, int, int], ...] = ()
    # For an in-order program, every statement: (module, marshalled code, index in `statements`).
    in_order: tuple[tuple[str, bytes, int | None], ...] = ()
    main_modules: tuple[str, ...] = ()
    bindings: dict[str, PartBinding] = {}
    drivers: str = ""  # the source of drivers.py
    files: dict[str, str] = {}  # the course's files: by each path that may be opened, a checksum
    loading_seconds: float = LOADING_SECONDS
    notebook: NotebookPlan | None = None


class StatementReport(Struct, frozen=True):
    """What one statement of an in-order program did."""

    has_raised: bool
    cpu_seconds: float


class LoadRequest(Struct, frozen=True, tag=True):
    program: CompiledProgram
    reference: CompiledProgram | None = None  # the reference's versions of failed helpers
    # A call of each of those helpers whose inner functions other parts use too.
    sample_calls: dict[str, Raw] = {}
    # The parts whose lines are counted, each with the parts inside which they are not.
    counted_parts: dict[str, tuple[str, ...]] = {}


class Arguments(Struct, frozen=True, array_like=True):
    by_position: dict[str, Any]
    by_name: dict[str, Any]
    driver: str | None = None  # the test driver that gets them, in place of the part


class CallRequest(Struct, frozen=True, tag=True):
    """Answered by lists of outcomes: one for loading the part, then one for each call."""

    part: str
    calls: list[Raw]  # encoded Arguments
    reply_bytes: int
    batched: bool  # fast calls may share one reply, which saves context switches
    hidden_drivers: str = ""  # the source of hidden_drivers.py, sent with hidden cases only
    checkpoint: int | None = None  # read a variable as it was there, and not at the end


class TaskRequest(Struct, frozen=True, tag=True):
    """Answered by each value that the generator `function(program, payload)` yields, then None."""

    module: str
    function: str
    payload: Raw
    is_audited: bool = False  # later calls report what the sandbox denied it


class Handshake(Struct, frozen=True):
    """The handshake of a worker or fork server, sent before it receives any student code."""

    pid: int
    package: str  # the sender's PACKAGE_IDENTITY
    error: str = ""  # the traceback, if it failed to start
    sandbox_error: str = ""  # why the fork server cannot sandbox its workers


class StackFrame(Struct, frozen=True, array_like=True):
    source: int  # an index into Program.sources
    line: int
    columns: tuple[int, int] | None = None  # in UTF-8 bytes


Status = Literal["returned", "raised", "timed_out", "out_of_memory", "crashed", "not_run"]
# What the sandbox denied, which plain Python would have allowed.
Denial = Literal["process", "network", "write", "system", "limit", "quota", "disk"]


class CallResult(Struct, frozen=True, omit_defaults=True):
    """What one call did. Student code can forge all of it, so none of it is a verdict."""

    status: Status = "returned"
    value: Any = None
    errors: tuple[str, ...] = ()  # the exception's class, then its bases
    message: str = ""
    frames: tuple[StackFrame, ...] = ()  # the student's own, innermost last
    changed: tuple[str, ...] = ()  # the arguments that it changed
    printed: str = ""
    line_counts: tuple[tuple[int, int, int], ...] = ()  # (source, line, count), if requested
    denial: Denial | None = None
    wrote_files: bool = False  # in this call, or earlier in the same worker
    driver_line: int | None = None  # the line of drivers.py that raised

    @property
    def is_fatal(self) -> bool:
        """Whether the worker must be replaced."""
        return self.status in ("timed_out", "out_of_memory", "crashed")


QUOTA_EXCEEDED = CallResult(
    "raised",
    errors=("ScratchQuotaExceeded",),
    message=f"its files exceed {MAX_SCRATCH_BYTES >> 20} MB or {MAX_SCRATCH_FILE_COUNT:,} entries",
    denial="quota",
    wrote_files=True,
)


def format_exit_code(exit_code: int | None) -> str:
    if exit_code is not None and -exit_code in set(signal.Signals):
        return signal.Signals(-exit_code).name
    return f"exit code {exit_code}"


def format_source_name(index: int) -> str:
    """The file name that a source is compiled under."""
    return f"<source {index}>"


def parse_source_index(file_name: str) -> int | None:
    return int(file_name[8:-1]) if file_name.startswith("<source ") else None


def write_frame(stream: IO[bytes], data: bytes) -> None:
    stream.write(len(data).to_bytes(4, "little") + data)
    stream.flush()


def read_frame(stream: IO[bytes], limit: int) -> bytes:
    """Raises EOFError when the stream ends early or announces more than `limit` bytes."""
    header = stream.read(4)
    size = int.from_bytes(header, "little")
    if len(header) < 4 or size > limit or len(data := stream.read(size)) < size:
        raise EOFError
    return data
