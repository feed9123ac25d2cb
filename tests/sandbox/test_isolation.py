"""Each attempt is aimed at a file, socket or process that the test itself has set up."""

import os
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from grader.sandbox.pool import WorkerPool
from tests.sandbox.workers import run_in_worker
from tests.support import ROOT, needs_sandbox

pytestmark = needs_sandbox


def is_denied(outcome):
    return outcome.status == "raised" and "PermissionError" in outcome.errors


@pytest.mark.parametrize(
    "attempt",
    [
        "open(path).read()",
        "open(path, 'a').write('x')",
        "os.open(path, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(path, 0)",
        "os.remove(path)",
        "os.rename(path, 'mine')",
        "os.link(path, 'mine')",
        "os.symlink(path, 'mine'); open('mine').read()",
        "os.listdir(os.path.dirname(path))",
        "open(path + '.new', 'w')",
        "os.mkdir(path + '.new')",
    ],
)
def test_a_classmates_file_is_inaccessible(run, tmp_path, attempt):
    file = tmp_path / "classmate.py"
    file.write_text("secret", encoding="utf-8")
    before = file.stat()
    assert is_denied(run(f"path = {str(file)!r}\n{attempt}"))
    assert list(tmp_path.iterdir()) == [file]
    assert file.stat() == before


@pytest.mark.parametrize("attempt", ["os.chmod(path, 0o777)", "os.utime(path, (0, 0))"])
def test_changing_a_files_metadata_has_no_effect(run, tmp_path, attempt):
    file = tmp_path / "classmate.py"
    file.touch()
    before = file.stat()
    assert run(f"path = {str(file)!r}\n{attempt}").status == "returned"
    assert file.stat() == before


@pytest.mark.parametrize("name", ["solution.py", "hidden.msgpack"])
def test_the_reference_is_inaccessible(run, name):
    assert is_denied(run(f"open({str(ROOT / 'reference/one_vs_all' / name)!r}, 'rb').read()"))


def test_the_graders_memory_and_environment_are_inaccessible(assignment, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    with WorkerPool(["numpy"]) as worker_pool:
        assert (
            "COURSE_TOKEN"
            not in run_in_worker(worker_pool, assignment.exercise, "return dict(os.environ)").value
        )
        assert is_denied(
            run_in_worker(worker_pool, assignment.exercise, f"open('/proc/{os.getpid()}/environ')")
        )


def test_a_protected_directory_inside_the_installation_is_inaccessible(assignment):
    inside = Path(sysconfig.get_path("stdlib")) / "wsgiref"
    code = f"return open({str(inside / 'util.py')!r}).read(5)"
    for protect, readable in (([], True), ([inside], False)):
        with WorkerPool(["numpy"], protect=protect) as worker_pool:
            assert is_denied(run_in_worker(worker_pool, assignment.exercise, code)) != readable
            assert (
                run_in_worker(worker_pool, assignment.exercise, "import fractions").status
                == "returned"
            )


@pytest.mark.parametrize(
    ("family", "kind"),
    [("AF_INET", "SOCK_STREAM"), ("AF_INET", "SOCK_DGRAM"), ("AF_UNIX", "SOCK_STREAM")],
)
def test_there_is_no_network(run, family, kind):
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as server:
        server.bind(("127.0.0.1", 0) if family == "AF_INET" else f"\0grader-test-{os.getpid()}")
        if kind == "SOCK_STREAM":
            server.listen()
        address = server.getsockname()
        assert is_denied(run(f"socket.socket(socket.{family}, socket.{kind}).connect({address!r})"))


@pytest.mark.parametrize(
    "attempt",
    [
        "os.kill(pid, 9)",
        pytest.param(
            "os.pidfd_open(pid)",
            marks=pytest.mark.skipif(not hasattr(os, "pidfd_open"), reason="not in this Python"),
        ),
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
        "os.sched_setaffinity(pid, {0})",
        "import resource; resource.prlimit(pid, resource.RLIMIT_CPU, (0, 0))",
        "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, pid)",
    ],
)
def test_another_process_is_inaccessible(run, attempt):
    with subprocess.Popen(
        [sys.executable, "-c", "input()"], stdin=subprocess.PIPE
    ) as other_process:
        assert is_denied(run(f"pid = {other_process.pid}\n{attempt}"))
        other_process.communicate(b"\n")
    assert other_process.returncode == 0


@pytest.mark.parametrize(
    "attempt",
    [
        "os.fork()",
        "import subprocess; subprocess.run([sys.executable])",
        "os.execv('/bin/true', ['x'])",
    ],
)
def test_no_process_can_be_started(run, attempt):
    assert is_denied(run(attempt))


def test_a_socket_pair_cannot_reach_another_socket(run):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as server:
        server.bind(address := f"\0grader-test-{os.getpid()}")
        assert is_denied(run("socket.socketpair(type=socket.SOCK_DGRAM)"))
        assert is_denied(run(f"socket.socketpair()[0].connect({address!r})"))
        assert run(f"socket.socketpair()[0].sendto(b'x', {address!r})").status == "raised"


HARMLESS_CODE = {
    "many threads": "import threading\nbarrier = threading.Barrier(64)\n"
    "def work():\n    [bytes(999) for _ in range(99)]\n    barrier.wait()\n"
    "threads = [threading.Thread(target=work) for _ in range(64)]\n"
    "[t.start() for t in threads], [t.join() for t in threads]",
    "recursion in a thread": "from concurrent.futures import ThreadPoolExecutor\n"
    "f = lambda n: n and sum(map(f, [n - 1]))\nThreadPoolExecutor().submit(f, 900).result()",
    "thread pool": "from multiprocessing.pool import ThreadPool\n"
    "with ThreadPool(4) as pool:\n    assert pool.map(abs, [-1, -2]) == [1, 2]",
    "locks": "import multiprocessing as mp\nlock, rlock = mp.Lock(), mp.RLock()\n"
    "with lock, rlock, rlock:\n    assert not lock.acquire(False)\nassert lock.acquire(False)",
    "cpu count": "import multiprocessing\nassert multiprocessing.cpu_count()",
    "asyncio": "import asyncio\nassert asyncio.run(asyncio.to_thread(abs, -1)) == 1",
    "tempfile": "import tempfile\nwith tempfile.TemporaryDirectory() as d:\n"
    "    with tempfile.NamedTemporaryFile(dir=d) as f, tempfile.TemporaryFile() as g:\n"
    "        f.write(b'x'), g.write(b'x')",
    "shutil": "import pathlib, shutil\nos.makedirs(os.path.abspath('a/b'), exist_ok=True)\n"
    "pathlib.Path('a/f').write_text('x'), pathlib.Path('a/f').touch()\n"
    "shutil.copy('a/f', 'g'), shutil.copytree('a', 'c'), shutil.move('c', 'd')\n"
    "shutil.rmtree('a')\nassert open('d/f').read() == open('g').read() == 'x'",
    "memmap": "import numpy as np\nm = np.memmap('m', mode='w+', shape=9)\nm[0] = 1\nm.flush()",
    "sqlite": "import sqlite3\nwith sqlite3.connect('a.db') as c:\n    c.execute('vacuum')",
    "sqlite with a write-ahead log": "import sqlite3\nc = sqlite3.connect('a.db')\n"
    "c.execute('pragma journal_mode = wal')\nc.execute('create table t (x)')",
    "shelve": "import shelve\nwith shelve.open('cache') as s:\n    s['a'] = 1",
    "logging": "import logging\nlogging.basicConfig(filename='log')\nlogging.error('x')",
    "devnull": "open(os.devnull, 'w').write('x')",
    "identity": "import getpass, platform, uuid\nplatform.system(), uuid.uuid4(), os.getppid()",
    "scipy workers": "import scipy.fft, numpy as np\nscipy.fft.fft(np.ones((64, 64)), workers=2)",
}


@pytest.mark.parametrize("code", HARMLESS_CODE.values(), ids=HARMLESS_CODE)
def test_harmless_code_runs_as_in_plain_python(run, code):
    outcome = run(code)
    assert (outcome.status, outcome.denial) == ("returned", None), outcome


@pytest.mark.parametrize(
    ("code", "denial"),
    [
        ("import multiprocessing\nmultiprocessing.Pool(2)", "process"),
        ("import concurrent.futures as f\nf.ProcessPoolExecutor(2).submit(abs, 1)", "process"),
        ("import subprocess\nsubprocess.run([sys.executable, '-V'])", "process"),
        ("os.system('true')", "process"),
        ("try:\n    socket.socket()\nexcept OSError:\n    pass", "network"),
        ("try:\n    open(directory + '/a', 'w')\nexcept OSError:\n    pass", "write"),
        ("os.listdir(directory)", "system"),
        ("[open(os.devnull) for _ in range(300)]", "limit"),
        ("raise PermissionError('mine')", None),
        ("open(directory + '/missing/a', 'w')", None),
        ("open('missing')", None),
    ],
)
def test_an_outcome_records_what_the_sandbox_denied(run, tmp_path, code, denial):
    assert run(f"directory = {str(tmp_path)!r}\n{code}").denial == denial


def test_limits_cannot_be_raised(run):
    outcome = run("import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))")
    assert outcome.status == "raised"


def test_a_file_cannot_pass_its_size_limit(run):
    write = "with open('f', 'wb') as f:\n    f.seek({} - 1)\n    f.write(b'x')"
    assert run(write.format(64 * 2**20)).status == "returned"
    assert "File too large" in run(write.format(64 * 2**20 + 1)).message


def test_correct_code_has_threads_imports_and_a_scratch_directory(run):
    outcome = run(
        "import concurrent.futures, tempfile, scipy.interpolate, numpy as np\n"
        "np.save('a.npy', np.arange(3))\n"
        "tempfile.mkdtemp()\n"
        "with concurrent.futures.ThreadPoolExecutor(2) as pool:\n"
        "    return list(pool.map(abs, np.load('a.npy').tolist()))"
    )
    assert outcome.value == [0, 1, 2], outcome


def test_each_worker_has_a_fresh_directory(run):
    run("open('note', 'w').write('x')")
    assert run("return os.listdir()").value == []
    assert is_denied(run("os.listdir('..')"))


WITHOUT_LANDLOCK = """
import errno, os, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), 444)  # landlock_create_ruleset
rules.load()
os.execv(sys.executable, [sys.executable, "-m", "grader", *sys.argv[1:]])
"""


def test_without_landlock_a_readable_course_is_rejected_with_alternatives(tmp_path):
    command = [sys.executable, "-c", WITHOUT_LANDLOCK, "grade", "one_vs_all", "examples/class"]
    command += ["--out", tmp_path / "out"]
    completed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert completed.returncode == 2
    assert all(
        text in completed.stderr for text in ("no Landlock", "WSL", "container", "--no-sandbox")
    )
    assert subprocess.run([*command, "--no-sandbox"], cwd=ROOT, capture_output=True).returncode == 0
