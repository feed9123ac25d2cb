"""Where a Canvas student's files define the same function, the higher attachment id wins."""

import msgspec
import pytest

from grader.lms.download import open_download
from grader.submission.loader import load_program
from grader.submission.records import File
from tests.classroom.factories import write_zip
from tests.lms.factories import EXERCISE

EARLIER_SOURCE = "def solve(x):\n    return x + 1\n"
LATER_SOURCE = "def solve(x):\n    return x + 2\n"


def load_attachments(directory, sources_by_filename):
    """Load the files as one student's attachments, with ascending ids from 99."""
    files = {}
    for attachment_id, (filename, source) in enumerate(sources_by_filename.items(), 99):
        if filename.endswith(".zip"):
            source = write_zip(directory / filename, {"a/b.py": source}).read_bytes()
        files[f"parkada_4021_{attachment_id}_{filename}"] = source
    with open_download(write_zip(directory / "download.zip", files), EXERCISE) as download:
        (attempt,) = download.attempts
        return load_program(attempt.read_files()[1], EXERCISE, ())


def get_graded_code(program):
    return "".join(statement.code for statement in program.statements)


@pytest.mark.parametrize(
    ("earlier_name", "later_name"),
    [
        ("hw.py", "answers.py"),
        ("solve.py", "hw.py"),
        ("a.py", "a_resubmit.py"),
        ("hw_final.py", "hw copy.py"),
        ("hw-2.py", "hw-1.py"),
        ("hw.py", "work.zip"),
    ],
)
def test_the_later_attachment_is_graded_and_staff_are_told(tmp_path, earlier_name, later_name):
    program = load_attachments(tmp_path, {earlier_name: EARLIER_SOURCE, later_name: LATER_SOURCE})
    assert "x + 2" in get_graded_code(program)
    assert "x + 1" not in get_graded_code(program)
    (note,) = [note for note in program.notes if note.for_staff]
    assert "it was uploaded later" in note.message


def test_a_later_stub_does_not_replace_an_implementation(tmp_path):
    stub = "def solve(x):\n    raise NotImplementedError\n"
    program = load_attachments(tmp_path, {"part-1.py": EARLIER_SOURCE, "part-2.py": stub})
    assert "x + 1" in get_graded_code(program)


def test_a_file_without_an_upload_index_is_encoded_as_in_version_1():
    encoded = msgspec.msgpack.encode(File("hw.py", b"x"))
    assert encoded == msgspec.msgpack.encode({"name": "hw.py", "data": b"x"})
