import base64
import random
import shutil
import zlib

import msgspec
import pytest

import grader
from grader.assignment import course, embedded_cases
from grader.assignment.case_files import pack_cases, unpack_cases
from grader.assignment.records import Case, Cases, ExpectedResult
from grader.values.codec import DecodeError
from tests.support import ROOT

NAME = "softmax_regression"
PUBLIC_CASES = f"exercises/{NAME}/cases.msgpack"
HIDDEN_CASES = f"reference/{NAME}/hidden.msgpack"


@pytest.fixture
def course_directory(tmp_path):
    for parent in ("exercises", "reference"):
        shutil.copytree(ROOT / parent / NAME, tmp_path / parent / NAME)
    for file in (tmp_path / PUBLIC_CASES, tmp_path / HIDDEN_CASES):
        file.write_bytes(pack_cases(unpack_cases(file.read_bytes())))
    return tmp_path


def flip_bit(data, index, bit=0):
    return data[:index] + bytes([data[index] ^ 1 << bit]) + data[index + 1 :]


def test_every_flipped_bit_and_truncation_is_detected():
    data = pack_cases(Cases("build", {"f": ((Case({"x": 1.5}, ExpectedResult(2.5)),),)}))
    assert unpack_cases(data).parts["f"][0][0].expected.value == 2.5
    for index in range(len(data)):
        for damaged in (data[:index], *(flip_bit(data, index, bit) for bit in range(8))):
            with pytest.raises(DecodeError):
                unpack_cases(damaged)


@pytest.mark.parametrize("path", [PUBLIC_CASES, HIDDEN_CASES])
def test_damage_names_the_file(course_directory, path):
    file = course_directory / path
    data = file.read_bytes()
    for index in random.Random(0).sample(range(len(data)), 5):
        file.write_bytes(flip_bit(data, index))
        with pytest.raises(grader.UsageError, match=f"{file.name} of {NAME} is .*damaged"):
            course.load_for_grading(course_directory, NAME)


@pytest.mark.parametrize("path", [PUBLIC_CASES, HIDDEN_CASES])
def test_format_1_opens_and_is_covered_by_the_assignment_checksum(course_directory, path):
    file = course_directory / path
    stored = msgspec.msgpack.decode(file.read_bytes()) | {"format": 1}
    del stored["checksum"]
    checksums = set()
    for _ in range(2):
        stored["cases"].reverse()
        file.write_bytes(msgspec.msgpack.encode(stored))
        checksums.add(course.load_for_grading(course_directory, NAME).checksum)
    assert len(checksums) == 2


def test_the_assignment_checksum_covers_the_judges(course_directory):
    before = course.load_for_grading(course_directory, NAME).checksum
    judges = course_directory / f"exercises/{NAME}/judges.py"
    judges.write_bytes(judges.read_bytes() + b"LIMIT = 1\n")
    assert course.load_for_grading(course_directory, NAME).checksum != before


def test_embedded_cases_need_their_checksum_and_a_bounded_size():
    stream = zlib.compress(msgspec.msgpack.encode({"a": b"123"}), 0)
    too_large = zlib.compress(
        msgspec.msgpack.encode({"a": bytes(3 * embedded_cases.MAX_EMBEDDED_BYTES)})
    )
    for damaged in (stream.replace(b"123", b"124"), stream[:-4], too_large):
        with pytest.raises(grader.UsageError, match="damaged"):
            embedded_cases.unpack_files("1:" + base64.b64encode(damaged).decode())
