"""A worker's scratch space is limited, on the fork server and on the portable path."""

import pytest

from grader.sandbox.pool import WorkerPool
from grader.sandbox.scratch import MAX_SCRATCH_FILE_COUNT
from tests.support import needs_sandbox

# Sparse files count in full, so these tests need little real disk space.
PRELUDE = """\
import tempfile, time
def grow(file, megabytes=50):
    file.truncate(megabytes * 2**20)
    return file
"""
OVER_QUOTA = {
    "bytes": "for n in range(3):\n    grow(open(str(n), 'wb')).close()",
    "subdirectory": "os.makedirs('a/b')\nfor n in range(3):\n    grow(open(f'a/b/{n}', 'wb'))",
    "file count": f"for n in range({MAX_SCRATCH_FILE_COUNT + 1}):\n    open(str(n), 'w').close()",
    "unlinked files": "sys.files = [grow(tempfile.TemporaryFile()) for _ in range(3)]",
    "captured output": "os.ftruncate(1, 50 * 2**20)\ngrow(open('a', 'wb')), grow(open('b', 'wb'))",
    "without returning": "files = [grow(tempfile.TemporaryFile()) for _ in range(3)]\n"
    "import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\ntime.sleep(99)",
}


@pytest.fixture(scope="module", params=["default", "portable"])
def worker_pool(request):
    with pytest.MonkeyPatch.context() as monkeypatch:
        if request.param == "portable":
            monkeypatch.setenv("GRADER_PORTABLE", "1")
        with WorkerPool(["numpy"], sandbox=None) as worker_pool:
            yield worker_pool


@pytest.mark.parametrize("code", OVER_QUOTA.values(), ids=OVER_QUOTA)
def test_exceeding_the_quota_fails_the_call(run, code):
    outcome = run(PRELUDE + code)
    assert outcome.denial == "quota" and outcome.status != "returned"


def test_usage_below_the_quota_is_allowed(run):
    code = "import mmap\na = grow(open('a', 'wb'))\nb = grow(tempfile.TemporaryFile())\n"
    outcome = run(PRELUDE + code + "m = mmap.mmap(b.fileno(), 1)\ntime.sleep(0.6)\nreturn 1")
    assert (outcome.value, outcome.denial) == (1, None)


@needs_sandbox
def test_files_that_only_a_memory_mapping_keeps_alive_are_counted(run):
    code = (
        "import ctypes\nfor _ in range(3):\n    with grow(tempfile.TemporaryFile()) as file:\n"
        "        ctypes.CDLL(None).mmap(None, 4096, 1, 1, file.fileno(), ctypes.c_long(0))\n"
        "time.sleep(99)"
    )
    assert run(PRELUDE + code).denial == "quota"


def test_the_portable_worker_enforces_the_quota_without_proc(run, monkeypatch, request):
    if request.node.callspec.params["worker_pool"] != "portable":
        pytest.skip("the fork server always has /proc")
    monkeypatch.setattr("grader.sandbox.scratch.stat_open_files", lambda pid: ())
    code = OVER_QUOTA["unlinked files"] + "\nwhile True:\n    pass"
    outcome = run(PRELUDE + code)
    assert (outcome.status, outcome.denial) == ("raised", "quota")
