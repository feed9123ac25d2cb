"""A worker's main loop: send the handshake, load a program, then serve requests."""

import importlib
import os
import signal
import sys
import tempfile
import warnings
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from time import monotonic
from types import FrameType
from typing import IO, NoReturn

import numpy as np
from msgspec import Raw
from msgspec.structs import replace

from grader.sandbox import protocol
from grader.sandbox.worker.audit import Auditor
from grader.sandbox.worker.calling import describe_error, execute_call, get_student_stack
from grader.sandbox.worker.course_files import link_course_files
from grader.sandbox.worker.internal_errors import is_internal_error
from grader.sandbox.worker.line_counter import LineCounter
from grader.sandbox.worker.namespace import Namespace
from grader.sandbox.worker.output import OutputCapture
from grader.sandbox.worker.seeding import seed_generators
from grader.sandbox.worker.substitution import ReferenceSubstitution
from grader.values.codec import Decoder, encode
from grader.values.registry import preload_value_types

_decode_load = Decoder(protocol.LoadRequest)
_decode_request: Decoder[protocol.CallRequest | protocol.TaskRequest] = Decoder(
    protocol.CallRequest | protocol.TaskRequest
)


def preload_modules(modules: list[str]) -> None:
    """Import `modules`, and do the other setup that all submissions share, before forking."""
    warnings.simplefilter("ignore")
    for module in modules:
        importlib.import_module(module)
    preload_value_types()
    np.seterr(all="ignore")
    seed_generators()


def encode_handshake(error: BaseException | None = None, sandbox_error: str = "") -> bytes:
    traceback = _format_traceback(error) if error else ""
    return encode(
        protocol.Handshake(os.getpid(), protocol.PACKAGE_IDENTITY, traceback, sandbox_error)
    )


def _format_traceback(error: BaseException) -> str:
    import traceback

    text = "".join(traceback.format_exception(error))[-protocol.MAX_TRACEBACK_LENGTH :]
    return text.encode(errors="replace").decode()


def run_worker(
    requests: IO[bytes],
    replies: IO[bytes],
    scratch_directory: str,
    set_up: Callable[[], None],
    *,
    is_sandboxed: bool,
    files_directory: str,
) -> NoReturn:
    """`set_up` runs before the handshake, which reports any exception that it raises."""
    try:
        try:
            os.makedirs(scratch_directory, 0o700, exist_ok=True)
            os.chdir(scratch_directory)
            os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = scratch_directory
            output = OutputCapture(scratch_directory)
            set_up()
        except Exception as error:
            protocol.write_frame(replies, encode_handshake(error))
        else:
            protocol.write_frame(replies, encode_handshake())
            try:
                worker = _Worker(
                    requests, replies, output, Auditor(scratch_directory, is_sandboxed)
                )
                link_course_files(worker.load.program.files, files_directory, is_sandboxed)
                request = worker.read_request()
            except Exception as error:
                protocol.write_frame(
                    replies, protocol.TASK_ERROR_PREFIX + _format_traceback(error).encode()
                )
            else:
                # This frame precedes all student code, so it cannot be forged.
                protocol.write_frame(replies, b"")
                worker.serve(request)
    finally:
        os._exit(0)


class _Worker:
    def __init__(
        self, requests: IO[bytes], replies: IO[bytes], output: OutputCapture, auditor: Auditor
    ) -> None:
        self.requests, self.replies, self.output, self.auditor = requests, replies, output, auditor
        self.buffered: list[Raw] = []
        self.load = _decode_load(protocol.read_frame(requests, protocol.MAX_REQUEST_BYTES))

    def read_request(self) -> protocol.CallRequest | protocol.TaskRequest:
        return _decode_request(protocol.read_frame(self.requests, protocol.MAX_REQUEST_BYTES))

    def serve(self, request: protocol.CallRequest | protocol.TaskRequest) -> None:
        signal.signal(signal.SIGTERM, self._report_stack_and_exit)
        self._write_data_files()
        while True:
            if isinstance(request, protocol.CallRequest):
                self._run_calls(request)
            else:
                self._run_task(request)
            request = self.read_request()

    def _write_data_files(self) -> None:
        for name, data in self.load.program.data.items():
            try:
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                Path(name).write_bytes(data)
            except OSError:  # an invalid name, or a full disk, which the parent then checks for
                self.auditor.wrote_files = True

    def _run_task(self, request: protocol.TaskRequest) -> None:
        last_reply = encode(None)
        if request.is_audited:
            self.auditor.install_hook()
        try:
            task = getattr(sys.modules[request.module], request.function)
            for value in task(self.load.program, request.payload):
                protocol.write_frame(self.replies, encode(value))
        except BaseException as error:
            if is_internal_error(error):
                last_reply = protocol.TASK_ERROR_PREFIX + _format_traceback(error).encode()
        protocol.write_frame(self.replies, last_reply)

    def _send_outcome(self, outcome: protocol.CallResult, may_buffer: bool = False) -> None:
        outcome = self.auditor.annotate_outcome(outcome)
        if printed := self.output.drain():
            outcome = replace(outcome, printed=printed)
        self.buffered.append(Raw(encode(outcome)))
        is_last = outcome.is_fatal or outcome.denial == "quota"
        if not may_buffer or is_last or sum(map(len, self.buffered)) > protocol.BATCH_BYTES:
            outcomes, self.buffered = self.buffered, []
            protocol.write_frame(self.replies, encode(outcomes))

    def _report_stack_and_exit(self, _: int, frame: FrameType | None) -> None:
        try:
            self.auditor.wrote_files |= self.auditor.measure_usage().exceeds_quota
            self._send_outcome(protocol.CallResult("timed_out", frames=get_student_stack(frame)))
        finally:
            os._exit(0)

    def _run_calls(self, request: protocol.CallRequest) -> None:
        program = self.load.program
        self.auditor.install_hook()
        if not program.in_order:  # whose top-level code runs once, on behalf of every part
            self.auditor.denial = None
        exempt_parts = self.load.counted_parts.get(request.part)
        counter = None if exempt_parts is None else LineCounter(exempt_parts)
        try:
            substitution = ReferenceSubstitution(self.load) if self.load.reference else None
            namespace = Namespace(program, counter.builtins if counter else None, substitution)
            function = namespace.load(
                request.part, hidden_drivers=request.hidden_drivers, checkpoint=request.checkpoint
            )
        except BaseException as error:
            self._send_outcome(describe_error(error))
            return
        self._send_outcome(protocol.CallResult())
        loading_denial = self.auditor.denial
        for call_count, arguments in enumerate(request.calls, 1):
            self.auditor.denial = loading_denial
            if not self.buffered:
                deadline = monotonic() + protocol.BATCH_SECONDS
            if program.random:
                seed_generators()
            with counter.count_lines() if counter else nullcontext():
                outcome = execute_call(function, arguments, request.reply_bytes)
            if counter:
                outcome = replace(outcome, line_counts=counter.get_counts())
            self._send_outcome(
                outcome,
                request.batched and call_count < len(request.calls) and monotonic() < deadline,
            )
        self.auditor.denial = loading_denial
