"""Runs a snippet of student code in a real worker."""

import textwrap

from msgspec import Raw

from grader.sandbox.compilation import compile_program
from grader.sandbox.protocol import Arguments, LoadRequest
from grader.sandbox.session import WorkerSession
from grader.submission.loader import load_program
from grader.values.codec import encode
from tests.support import make_upload


def open_session(worker_pool, exercise, code, modules=()):
    """A session whose part `sigmoid` takes no arguments and has `code` as its body."""
    source = "import os, socket, sys\ndef sigmoid():\n" + textwrap.indent(code, "    ")
    compiled = compile_program(
        load_program(make_upload(source), exercise), ("numpy", "scipy"), ["sigmoid"]
    )
    return WorkerSession(worker_pool, LoadRequest(compiled), 256, modules)


def run_in_worker(worker_pool, exercise, code):
    with open_session(worker_pool, exercise, code) as session:
        return session.call_part("sigmoid", [Raw(encode(Arguments({}, {})))], 20, 2**20)[0]
