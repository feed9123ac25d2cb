"""Grading on a Dask cluster. Workers get the assignment and each upload over the network."""

import asyncio
import atexit
import concurrent.futures
import logging
import pickle
import threading
import uuid
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from grader.assignment.records import Assignment
from grader.classroom.executors import GradingExecutor
from grader.classroom.hashing import compute_hash
from grader.classroom.version import get_versions
from grader.errors import UsageError
from grader.results import GradingRecord
from grader.sandbox.pool import WorkerPool
from grader.submission.records import Upload

_Course = tuple[Assignment, dict[str, bytes]]  # with the content of each of its files
CONNECT_TIMEOUT_SECONDS = 10
WORKER_TIMEOUT_SECONDS = 30  # to wait for a first worker
_CLUSTER_LOST_MESSAGE = (
    "The Dask cluster was lost. Run the same command again: it resumes where it stopped."
)


@contextmanager
def open_cluster_executor(address: str, jobs: int | None) -> Iterator[GradingExecutor]:
    try:
        import distributed
    except ImportError:
        raise UsageError("--scheduler needs Dask. Run: pip install distributed") from None
    dask: Any = distributed
    with ExitStack() as stack:
        stack.enter_context(warnings.catch_warnings())
        warnings.filterwarnings("ignore", "Sending large graph")  # expected for a large upload
        stack.enter_context(dask.utils.silence_logging_cmgr(logging.CRITICAL))  # reported once
        try:
            # On a thread, since a notebook's own thread already runs an event loop.
            with concurrent.futures.ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, _check_scheduler_connection(dask, address)).result()
            client = dask.Client(address, set_as_default=False, timeout=CONNECT_TIMEOUT_SECONDS)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise UsageError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
        stack.callback(_close_client, client)
        try:
            client.wait_for_workers(1, timeout=WORKER_TIMEOUT_SECONDS)
        except TimeoutError:
            raise UsageError(f"The Dask scheduler at {address} has no workers.") from None
        yield _ClusterExecutor(client, jobs or sum(client.nthreads().values()))


async def _check_scheduler_connection(dask: Any, address: str) -> None:
    """A Client that fails on a bad address or certificate then hangs as it is collected."""
    credentials = dask.Security().get_connection_args("client")
    connection = await dask.comm.connect(address, timeout=CONNECT_TIMEOUT_SECONDS, **credentials)
    await connection.close()


def _close_client(client: Any) -> None:
    with suppress(OSError):  # the scheduler may be gone
        client.close()


class _CourseRequest(Struct):
    """A task's result on a worker that has not been sent the assignment yet."""

    worker_address: str


class _ClusterExecutor:
    def __init__(self, client: Any, jobs: int) -> None:
        self._client, self.jobs = client, jobs

    def prepare(self, assignment: Assignment, *, pictures: bool) -> None:
        exercise = assignment.exercise
        self._pictures = pictures
        self._versions = get_versions(exercise.packages)
        # Before any worker is sent the course. One that joins later is checked by its first task.
        responses = self._client.run(
            _prepare_worker, exercise.preload, exercise.packages, self._versions, on_error="return"
        )
        for worker, response in responses.items():
            if isinstance(response, UsageError):
                raise response
            if response is not None and not isinstance(response, OSError):  # OSError: it died
                raise UsageError(
                    f"The worker at {worker} cannot grade ({response}). "
                    "Install the same array-grader there as here."
                )
        self._assignment = assignment
        identity = (exercise, assignment.neighbours, assignment.checksum)
        self._assignment_hash = compute_hash(repr(identity).encode())

    @cached_property
    def _remote_course(self) -> Any:
        """The assignment and its files, for a task that follows a `_CourseRequest`.

        As an input of every task, it would draw them all to the worker that holds it.
        """
        directory, names = self._assignment.files_directory, self._assignment.exercise.files
        files = {name: Path(directory, name).read_bytes() for name in names}
        # A task, so that the scheduler can run it again when the worker that held it dies.
        return self._client.submit(
            pickle.loads, pickle.dumps((self._assignment, files)), key=f"course-{uuid.uuid4().hex}"
        )

    def submit(self, upload: Upload, student_id: str) -> concurrent.futures.Future[GradingRecord]:
        future: concurrent.futures.Future[GradingRecord] = concurrent.futures.Future()

        def start_task(course: Any = None, **options: Any) -> None:
            self._client.submit(
                _grade_upload, self._assignment_hash, payload, course, pure=False, **options
            ).add_done_callback(resolve_future)

        def resolve_future(task: Any) -> None:
            try:
                if isinstance(result := task.result(), _CourseRequest):
                    workers = [result.worker_address]
                    start_task(self._remote_course, workers=workers, allow_other_workers=True)
                else:
                    future.set_result(result)
            except BaseException as error:
                is_cancelled = isinstance(error, concurrent.futures.CancelledError)
                is_connected = self._client.status == "running"
                is_task_error = is_connected and not is_cancelled
                future.set_exception(error if is_task_error else UsageError(_CLUSTER_LOST_MESSAGE))

        if self._client.status != "running":
            raise UsageError(_CLUSTER_LOST_MESSAGE)
        # Pickled, since Dask would take a string that equals a task's key for that task.
        payload = pickle.dumps((upload, student_id, self._pictures, self._versions))
        start_task()
        return future


# The rest runs on the workers.

_lock = threading.Lock()
_worker_pools: dict[tuple[str, ...], WorkerPool] = {}  # by the modules that it has imported
_assignments: dict[tuple[str, str], Assignment] = {}  # by worker address and assignment hash
_worker_versions: dict[tuple[str, ...], dict[str, str]] = {}


def _store_course(course: _Course, directory: Path) -> Assignment:
    """Write the files of `course` into `directory`, and point its assignment at them."""
    assignment, files = course
    for name, data in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(data)
    return replace(assignment, files_directory=str(directory))


def _grade_upload(
    assignment_hash: str, payload: bytes, course: _Course | None
) -> GradingRecord | _CourseRequest:
    from distributed import get_worker

    from grader.pipeline import grade_submission

    worker = get_worker()
    key = (worker.address, assignment_hash)
    with _lock:
        if course and key not in _assignments:
            directory = Path(worker.local_directory, f"grader-files-{assignment_hash}")
            _assignments[key] = _store_course(course, directory)
        if not (assignment := _assignments.get(key)):
            return _CourseRequest(worker.address)
    exercise = assignment.exercise
    upload, student_id, pictures, expected_versions = pickle.loads(payload)
    worker_pool = _get_worker_pool(exercise.preload, exercise.packages, expected_versions, worker)
    return grade_submission(assignment, upload, worker_pool, id=student_id, with_feedback=pictures)


async def _prepare_worker(
    preload: tuple[str, ...],
    packages: tuple[str, ...],
    expected_versions: dict[str, str],
    dask_worker: Any,
) -> None:
    await asyncio.to_thread(_get_worker_pool, preload, packages, expected_versions, dask_worker)


def _get_worker_pool(
    preload: tuple[str, ...],
    packages: tuple[str, ...],
    expected_versions: dict[str, str],
    worker: Any,
) -> WorkerPool:
    with _lock:
        if packages not in _worker_versions:
            _worker_versions[packages] = get_versions(packages)
        for name, version in expected_versions.items():
            if (worker_version := _worker_versions[packages].get(name)) != version:
                raise UsageError(
                    f"The worker at {worker.address} has {name} {worker_version}, and this machine "
                    f"has {version}. Install the same on both, so that scores cannot differ."
                )
        if preload not in _worker_pools:
            _worker_pools[preload] = WorkerPool(preload, protect=[Path(worker.local_directory)])
            atexit.register(_worker_pools[preload].close)
    try:
        _worker_pools[preload].wait_ready()
    except UsageError as error:
        cause = str(error).partition(". ")[0]
        raise UsageError(f"The worker at {worker.address} refuses to grade. {cause}.") from None
    return _worker_pools[preload]
