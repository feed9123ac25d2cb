"""A real scheduler and real worker processes, on loopback."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from distributed import Client, LocalCluster

from grader.classroom.batch import grade
from grader.errors import UsageError
from tests.classroom.factories import (
    CORRECT_SOURCE,
    ODD_TOTAL,
    SPEC,
    SQUARES,
    USE_SANDBOX,
    read_published_files,
    write_course,
    write_directory,
)


@contextmanager
def start_cluster(directory, worker_count, **environment):
    """Yield the scheduler's address, and the workers' processes."""
    dashboard_options = {
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with LocalCluster(n_workers=0, host="127.0.0.1", **dashboard_options) as scheduler:
        address = scheduler.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += ["--host", "127.0.0.1", "--nthreads", "1", "--no-dashboard"]
        processes = [
            subprocess.Popen(
                [*command, "--local-directory", directory],
                cwd=directory,
                env=os.environ | environment,
                stderr=subprocess.DEVNULL,
            )
            for _ in range(worker_count)
        ]
        try:
            with Client(address, set_as_default=False) as client:
                client.wait_for_workers(worker_count, timeout=120)
            yield address, processes
        finally:
            for process in processes:
                process.kill()
                process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    if not USE_SANDBOX:
        pytest.skip("workers must sandbox student code")
    with start_cluster(tmp_path_factory.mktemp("workers"), 2) as address_and_workers:
        yield address_and_workers


def count_course_transfers(address):
    """For each worker, how many times the course arrived, from the client or from a peer."""

    def count_arrivals(dask_worker):
        events = (entry[:2] for entry in dask_worker.state.log)
        return sum(
            str(key).startswith("course-") and kind == "put-in-memory" for key, kind in events
        )

    with Client(address, set_as_default=False) as client:
        return list(client.run(count_arrivals).values())


def test_course_files_reach_each_worker_once(cluster, tmp_path):
    address, workers = cluster
    write_directory(tmp_path / "reference/sums", {"factor.txt": "2" + " " * 2**20})
    course = write_course(tmp_path, SPEC + "files: [factor.txt]\n")
    source = CORRECT_SOURCE.replace("2 * x", "int(open('factor.txt').read()) * x")
    download = write_directory(tmp_path / "class", {f"s{n}.py": f"{source}# {n}" for n in range(8)})
    for name in ("first", "second"):
        summary = grade("sums", download, course=course, out=tmp_path / name, scheduler=address)
        assert list(summary.scores.values()) == [30] * 8
    assert count_course_transfers(address) == [1] * len(workers)


@pytest.mark.slow
def test_scores_equal_a_local_runs_though_a_worker_is_killed(cluster, grade_sums, tmp_path):
    files = {f"s{n:02}.py": (CORRECT_SOURCE, SQUARES, ODD_TOTAL)[n % 3] for n in range(20)}
    spy = f"open({str(tmp_path / 'class' / 's00.py')!r}).read() and 2 * x"
    download = write_directory(
        tmp_path / "class", files | {"spy.py": CORRECT_SOURCE.replace("2 * x", spy)}
    )
    address, workers = cluster

    def kill_one_worker(done, total):
        if done == 4:
            workers[0].kill()

    summary = grade_sums(download, tmp_path / "remote", scheduler=address, progress=kill_one_worker)
    assert workers[0].poll() is not None
    assert summary.scores["spy"] == 20
    assert read_published_files(summary.out) == read_published_files(
        grade_sums(download, tmp_path / "local").out
    )


def test_a_worker_that_cannot_sandbox_refuses(grade_sums, tmp_path):
    download = write_directory(tmp_path / "class", {"ada.py": CORRECT_SOURCE})
    with (
        start_cluster(tmp_path, 1, GRADER_PORTABLE="1") as (address, _),
        pytest.raises(UsageError, match=r"refuses to grade\. The sandbox is unavailable"),
    ):
        grade_sums(download, tmp_path / "out", scheduler=address, sandbox=True)
    assert not (tmp_path / "out").exists()


def test_a_bad_address_is_named(grade_sums, tmp_path):
    with pytest.raises(UsageError, match="Cannot reach a Dask scheduler at pigeon://"):
        grade_sums(tmp_path, tmp_path / "out", scheduler="pigeon://127.0.0.1", sandbox=True)


def test_a_cluster_never_runs_code_without_a_sandbox(grade_sums, tmp_path):
    with pytest.raises(UsageError, match="always sandbox"):
        grade_sums(tmp_path, tmp_path / "out", scheduler="unused", sandbox=False)
