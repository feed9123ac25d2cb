"""One program in a worker, which is replaced whenever it exits."""

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Self, TypeVar

from msgspec import Raw
from msgspec.structs import replace

from grader.log import LazyLogger
from grader.sandbox import protocol
from grader.sandbox.errors import TaskError, WorkerSetupError
from grader.sandbox.pool import WorkerPool, WorkerProcess
from grader.sandbox.protocol import CallResult
from grader.values.codec import DecodeError, Decoder, encode

T = TypeVar("T")
logger = LazyLogger(__name__)
# For printed text, an error, frames and earlier outcomes.
_OVERHEAD_BYTES = 2**16 + protocol.BATCH_BYTES
_MAX_TASK_REPLY_BYTES = 2**20
_DISK_FULL_MESSAGES = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT))
_decode_outcomes = Decoder(list[CallResult])


class WorkerSession:
    def __init__(
        self,
        worker_pool: WorkerPool,
        load: protocol.LoadRequest,
        memory_mb: int,
        modules: Sequence[str] = (),
    ) -> None:
        self._worker_pool, self._memory_mb, self._modules = worker_pool, memory_mb, modules
        self.program, self._load_request = load.program, encode(load)
        self._worker: WorkerProcess | None = None
        self.parts_run: set[str] = set()  # in the current worker
        worker_pool.disk.job.data_bytes = max(
            worker_pool.disk.job.data_bytes, sum(map(len, load.program.data.values()))
        )

    def _prepare_requests(
        self, request: protocol.CallRequest | protocol.TaskRequest
    ) -> tuple[WorkerProcess, list[bytes]]:
        if self._worker:
            return self._worker, [encode(request)]
        self._worker = self._worker_pool.spawn(self._memory_mb, self._modules)
        reply, _ = self._worker.send_requests(
            [self._load_request, encode(request)],
            protocol.LOADING_SECONDS,
            protocol.MAX_HANDSHAKE_BYTES,
        )
        if reply:  # the first frame precedes all student code, and is empty unless setup failed
            self.close()
            raise WorkerSetupError(reply.removeprefix(protocol.TASK_ERROR_PREFIX).decode())
        return self._worker, []

    def call_part(
        self,
        part: str,
        calls: list[Raw],
        timeout_seconds: float,
        reply_bytes: int,
        batched: bool = True,
        **options: Any,
    ) -> list[CallResult]:
        """One outcome for each of `calls`. Calls after one that ends the worker are not run.

        `options` are the optional fields of `CallRequest`.
        """
        if not calls:
            return []
        worker, requests = self._prepare_requests(
            protocol.CallRequest(part, calls, reply_bytes, batched, **options)
        )
        logger.debug("Calling %r %d times in worker pid=%d", part, len(calls), worker.pid)
        self.parts_run.add(part)
        loading = self._read_outcomes(
            worker, requests, self.program.loading_seconds, _OVERHEAD_BYTES
        )[0][-1]
        if loading.status != "returned":
            return [loading] * len(calls)
        outcomes: list[CallResult] = []
        while self._worker and len(outcomes) < len(calls):
            batch, replied = self._read_outcomes(
                worker, [], timeout_seconds, reply_bytes + _OVERHEAD_BYTES
            )
            if batched and not replied and len(calls) - len(outcomes) > 1:
                # Buffered outcomes may be lost, so the call that ended the worker is unknown.
                return self.call_part(
                    part, calls, timeout_seconds, reply_bytes, batched=False, **options
                )
            outcomes += batch
        return (outcomes + [CallResult("not_run")] * len(calls))[: len(calls)]

    def _read_outcomes(
        self, worker: WorkerProcess, requests: list[bytes], timeout_seconds: float, max_bytes: int
    ) -> tuple[list[CallResult], bool]:
        """At least one outcome, and whether the worker sent any. A violation marks the last."""
        reply, violation = worker.send_requests(requests, timeout_seconds, max_bytes)
        received: list[CallResult] = []
        with suppress(DecodeError):
            received = _decode_outcomes(reply)
        self._record_disk_use(received)
        *earlier, last = received or [CallResult()]
        if worker.exceeded_quota and not received:
            last = protocol.QUOTA_EXCEEDED
        elif violation:
            status: protocol.Status = "out_of_memory" if violation == "memory" else "timed_out"
            last = replace(last, status=status, message=violation, value=None)
        elif not received:
            last = CallResult("crashed", message=protocol.format_exit_code(self.close(wait=True)))
        if last.is_fatal or last.denial == "quota":
            logger.info("Worker pid=%d stopped: %s %r", worker.pid, last.status, last.message)
            self.close()
        return [*earlier, last], bool(received)

    def _record_disk_use(self, outcomes: list[CallResult]) -> None:
        job = self._worker_pool.disk.job
        if not outcomes or any(outcome.wrote_files for outcome in outcomes):
            job.wrote_files = True
            self._worker_pool.disk.sample_free_space()
        errors = (outcome.message for outcome in outcomes if outcome.message)
        if any(text in message for message in errors for text in _DISK_FULL_MESSAGES):
            job.write_failed = True

    def run_task(
        self,
        module: str,
        function: str,
        payload: Any,
        decode_reply: Decoder[T | None],
        timeout_seconds: float,
        *,
        is_audited: bool = False,
    ) -> Iterator[T]:
        """Yield what the generator `module.function` yields in the worker, via `decode_reply`.

        Ends early if student code raises an exception, exceeds a limit or ends the worker.
        Raises TaskError if the grader's own code raises one.
        """
        name = f"{module}.{function}"
        worker, requests = self._prepare_requests(
            protocol.TaskRequest(module, function, Raw(encode(payload)), is_audited)
        )
        logger.debug("Running task %s in worker pid=%d", name, worker.pid)
        while True:
            reply, violation = worker.send_requests(
                requests, timeout_seconds, _MAX_TASK_REPLY_BYTES
            )
            requests = []
            if reply.startswith(protocol.TASK_ERROR_PREFIX):
                self.close()
                traceback = reply.removeprefix(protocol.TASK_ERROR_PREFIX).decode(errors="replace")
                raise TaskError(name, traceback[-protocol.MAX_TRACEBACK_LENGTH :])
            try:
                value = decode_reply(b"" if violation else reply)
            except DecodeError as error:
                logger.info("Task %s ended early: %r", name, violation or str(error))
                self.close(wait=True)
                return
            if value is None:
                return
            yield value

    def close(self, wait: bool = False) -> int | None:
        """Terminate the current worker. The next request starts a new one."""
        worker, self._worker = self._worker, None
        self.parts_run.clear()
        return worker.close(wait) if worker else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
