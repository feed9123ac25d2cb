import os
import struct
import zipfile
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UsageError
from grader.lms.download import open_download
from grader.lms.records import FileStatus, Student
from tests.classroom.factories import write_directory, write_zip
from tests.lms.factories import EXERCISE, group_by_student


def read_download(path):
    """Return the download at `path`, and by id the student and files of the last attempt."""
    students, contents = {}, {}
    with open_download(path, EXERCISE) as download:
        for student_id, attempts in group_by_student(download).items():
            team, upload = attempts[-1].read_files()
            students[student_id] = next(student for student in team if student.id == student_id)
            contents[student_id] = {file.name: file.data.decode() for file in upload.files}
    return download, students, contents


@pytest.fixture(params=["directory", "zip", "zip of a directory"])
def parse_files(request, tmp_path):
    def parse_files(files):
        prefix = "submissions/" if request.param == "zip of a directory" else ""
        files = {prefix + name: text for name, text in files.items()}
        write_download = write_directory if request.param == "directory" else write_zip
        download, students, contents = read_download(write_download(tmp_path / "download", files))
        statuses = [file for attempt in download.attempts for file in attempt.students[0].files]
        listed_names = {status.file for status in (*statuses, *download.unmatched_files)}
        assert listed_names == {name for name in files if not name.endswith("/")}
        return download, students, contents

    return parse_files


def test_each_plain_file_or_directory_is_one_student(parse_files):
    files = {"ada.park.py": "a", "007.ipynb.json": "b", "李雷/hw.py": "c", "李雷/lib/u.py": "d"}
    download, _, contents = parse_files(files | {".DS_Store": "", "essay.pdf": "e", "nothing/": ""})
    assert download.origin == "plain"
    assert contents == {
        "ada.park": {"ada.park.py": "a"},
        "007": {"007.ipynb.json": "b"},
        "李雷": {"hw.py": "c", "lib/u.py": "d"},
        "essay": {"essay.pdf": "e"},
        "nothing": {},
    }


def test_canvas(parse_files):
    download, students, contents = parse_files(
        {
            "parkada_LATE_4021_88113_hw-2.py": "new",
            "parkada_LATE_4021_88114_utils-1.py": "helper",
            "parkada_4021_88001_first_try.py": "old",
            "parkada_4022_88115_2027_hw.py": "namesake",
            "o_néill_4023_88116_hw.py": "def solve(): 1",
            "o_néill_4023_88120_hw-1.py": "def solve(): 2",
            "team_1_4024_88117_part-1.py": "def a(): 1",
            "team_1_4024_88118_part-2.py": "def b(): 1",
            "team_2027_LATE_4026_88119_hw.py": "team",
            "lee_4025_text.html": "typed",
            "notes.txt": "",
        }
    )
    assert download.origin == "canvas"
    assert contents == {
        "4021": {"hw.py": "new", "utils.py": "helper", "first_try.py": "old"},
        "4022": {"2027_hw.py": "namesake"},
        "4023": {"hw.py": "def solve(): 2", "old_88116_hw.py": "def solve(): 1"},
        "4024": {"part-1.py": "def a(): 1", "part-2.py": "def b(): 1"},
        "4025": {"text.html": "typed"},
        "4026": {"hw.py": "team"},
    }
    assert {id for id, student in students.items() if student.late} == {"4021", "4026"}
    assert [file.status for file in students["4023"].files] == ["graded", "graded"]
    assert [(Path(file.file).name, file.status) for file in download.unmatched_files] == [
        ("notes.txt", "skipped")
    ]


def test_canvas_files_are_one_attempt_ordered_by_the_highest_attachment_id(parse_files):
    shared_helper = "def helper(): 0\n"
    download, _, contents = parse_files(
        {
            "parkada_4021_99_part-1.py": shared_helper + "def first(): 1",
            "parkada_4021_100_part-2.py": shared_helper + "def second(): 2",
            "parkada_4021_97_data.csv": "1",
            "parkada_4021_98_data-1.csv": "2",
            "leeben_4022_96_hw.py": "",
        }
    )
    assert set(contents["4021"]) == {"part-1.py", "part-2.py", "data.csv", "data-1.csv"}
    attempts = group_by_student(download)
    assert [int(attempt.order_key) for attempt in attempts["4021"]] == [100]
    assert attempts["4021"][0].order_key > attempts["4022"][0].order_key


def test_anonymous_canvas_ids_keep_their_case(tmp_path):
    files = {"anon_x7Qp2_88114_hw.py": "a", "LATE_anon_X7qP2_88115_hw.py": "b"}
    _, students, contents = read_download(write_zip(tmp_path / "d.zip", files))
    assert contents == {"x7Qp2": {"hw.py": "a"}, "X7qP2": {"hw.py": "b"}}
    assert students["X7qP2"].late


@pytest.mark.parametrize(
    "names",
    [
        ["ada_2027_01_hw", "bob_2027_02_hw"],
        ["hw_1001_2027_final", "hw_1002_2027_final"],
        ["ada", "bob_12_345_hw"],
        ["ada_hw_2027-02-01-10-00-00_x", "bob_hw_2027-02-01-10-00-00_x"],
    ],
)
def test_plain_names_that_resemble_an_lms_stay_plain(parse_files, names):
    assert list(parse_files({f"{name}.py": name for name in names})[2]) == names


def test_moodle(parse_files):
    download, students, contents = parse_files(
        {
            "Zoë O'Néill_9041_assignsubmission_file/hw.py": "a",
            "Zoë O'Néill_9041_assignsubmission_onlinetext/onlinetext.html": "hi",
            "Ada Park_9042_assignsubmission_file_/hw.py": "b",
            "Ada Park_9043_assignsubmission_file_my_hw.py": "c",
            "Default group_assignsubmission_file/hw.py": "d",
        }
    )
    assert (download.origin, students["9041"].name) == ("moodle", "Zoë O'Néill")
    assert contents == {
        "9041": {"hw.py": "a", "onlinetext.html": "hi"},
        "9042": {"hw.py": "b"},
        "9043": {"my_hw.py": "c"},
        "Default group": {"hw.py": "d"},
    }


def test_blackboard(parse_files):
    download, students, contents = parse_files(
        {
            "HW_1_a_park_attempt_2027-02-01-10-00-00.txt": "Name: Ada (Ade) Park (a_park)\r\n",
            "HW_1_a_park_attempt_2027-02-01-10-00-00_old.py": "old",
            "HW_1_a_park_attempt_2027-02-02-09-00-00_hw.py": "new",
            "HW_1_park_attempt_2027-02-01-10-00-00_hw.py": "other",
            "HW_1_park_attempt_2027-02-03-10-00-00.txt": "Name: Bo Park (park)\n",
            "HW_1_0042_attempt_2027-02-01-10-00-00.txt": "Name: Cy (0042)\n",
        }
    )
    assert (download.origin, students["a_park"].name) == ("blackboard", "Ada (Ade) Park")
    assert contents == {"a_park": {"hw.py": "new"}, "park": {}, "0042": {}}
    assert [
        (attempt.order_key, [member.name for member in attempt.members])
        for attempt in group_by_student(download)["a_park"]
    ] == [("2027-02-01-10-00-00", ["old.py"]), ("2027-02-02-09-00-00", ["hw.py"])]
    assert [len(attempt.members) for attempt in group_by_student(download)["park"]] == [1, 0]


GRADESCOPE = """\
---
submission_1:
  :submitters:
  - {':name': Ada Park, ':sid': '0042', ':email': ada@example.edu}
  - :name: Bo
    :sid:
    :email: bo@example.edu
  :created_at: 2027-02-01 10:00:00.000000000 -08:00
...
submission_2:
  :submitters:
  - :name: Ada Park
    :sid: 0042
    :email: ada@example.edu
  :created_at: 2027-02-01 17:00:00.000000000 Z
submission_3:
  :submitters:
  - {':name': Cy, ':sid': none, ':email': cy@example.edu}
submission_4:
  :submitters:
  - {':name': Di, ':sid': none, ':email': di@example.edu}
"""


def test_gradescope(parse_files):
    files = {f"export/submission_{n}/hw.py": str(n) for n in (1, 2, 3)}
    download, _, contents = parse_files(files | {"export/submission_metadata.yml": GRADESCOPE})
    assert contents == {
        "0042": {"hw.py": "1"},
        "bo@example.edu": {"hw.py": "1"},
        "cy@example.edu": {"hw.py": "3"},
        "di@example.edu": {},
    }
    assert [attempt.order_key for attempt in group_by_student(download)["0042"]] == [
        "2027-02-01T17:00:00+00:00",
        "2027-02-01T18:00:00+00:00",
    ]
    assert sorted(len(attempt.students) for attempt in download.attempts) == [1, 1, 1, 2]


def test_broken_gradescope_index_is_named(parse_files):
    with pytest.raises(UsageError, match=r"submission_metadata\.yml is not as Gradescope"):
        parse_files({"submission_metadata.yml": "- [", "submission_1/hw.py": ""})


def test_cloned_repositories(tmp_path):
    files = {"hw-ada/hw.py": "a", "hw-ada/.git/HEAD": "", "hw-bo/.git/HEAD": "", ".git/HEAD": ""}
    clones = write_directory(tmp_path / "hw-submissions", files)
    assert (
        read_download(clones)[2]
        == read_download(tmp_path)[2]
        == {"hw-ada": {"hw.py": "a"}, "hw-bo": {}}
    )


@pytest.mark.parametrize("write_download", [write_directory, write_zip])
def test_a_single_directory_of_code_is_one_student(tmp_path, write_download):
    contents = read_download(
        write_download(tmp_path / "late", {"ada/hw.py": "a", "ada/utils.py": "b"})
    )[2]
    assert list(contents) == ["ada"]


def test_one_name_on_two_entries_is_one_student_and_is_flagged(tmp_path):
    directory = write_directory(tmp_path / "d", {"ada.py": "a", "bo.py": "c"})
    write_zip(directory / "ada.zip", {"hw.py": "b"})
    _, students, contents = read_download(directory)
    assert contents["ada"] == {"ada.py": "a", "ada.zip/hw.py": "b"}
    assert students["ada"].review_flags == (
        "ada.py and ada.zip were graded as one student's work.",
    )
    assert not students["bo"].review_flags


def test_two_encodings_of_an_accent_are_flagged(tmp_path):
    if len(os.listdir(write_directory(tmp_path / "probe", {"\u00e9": "", "e\u0301": ""}))) == 1:
        pytest.skip("this file system holds them as one name")
    files = {"zo\u00e9.py": "a", "zoe\u0301.py": "b", "bo.py": ""}
    for path in (write_directory(tmp_path / "d", files), write_zip(tmp_path / "d.zip", files)):
        students = read_download(path)[1]
        assert set(students) == {"zo\u00e9", "zo\u00e9 - copy", "bo"}
        assert "may be the same person" in students["zo\u00e9"].review_flags[0]


def write_raw_zip(path, entries):
    """Write (encoded name, extra field) `entries` as a Unix tool does, without the UTF-8 flag."""
    replacements = {}
    with zipfile.ZipFile(path, "w") as archive:
        for index, (encoded_name, extra) in enumerate(entries):
            info = zipfile.ZipInfo(chr(ord("Q") + index) * len(encoded_name))
            info.create_system, info.extra = 3, extra
            archive.writestr(info, str(index))
            replacements[info.filename.encode()] = encoded_name
    data = path.read_bytes()
    for placeholder, encoded_name in replacements.items():
        data = data.replace(placeholder, encoded_name)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("suffix", [b".py", b"/hw.py"])
@pytest.mark.parametrize(
    "names",
    [
        [name.encode("cp1251") for name in ("Иван", "Анна", "Олег")],
        [name.encode("gbk") for name in ("张伟", "王芳", "李娜")],
        [b"ren\xe9", b"ren\xe8", b"ren"],
        [b"ada\x01", b"ada\x02", b"ada_"],
        ["zo\u00e9".encode(), "zoe\u0301".encode(), "zo\u00e9 - copy".encode()],
    ],
)
def test_zip_names_that_decode_alike_stay_separate_students(tmp_path, names, suffix):
    path = write_raw_zip(tmp_path / "d.zip", [(name + suffix, b"") for name in names])
    contents = read_download(path)[2]
    assert sorted(list(files.values()) for files in contents.values()) == [["0"], ["1"], ["2"]]


def test_zip_entries_with_one_name_stay_separate_and_are_flagged(tmp_path):
    _, students, contents = read_download(write_raw_zip(tmp_path / "d.zip", [(b"??.py", b"")] * 3))
    assert contents["??"] == {"??.py": "2"}
    assert len(contents) == 3
    assert all(student.review_flags for student in students.values())


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_the_unicode_path_field_names_the_student(tmp_path, encoding):
    entries = []
    for name in ("张伟.py", "王芳.py", "李娜娜/"):
        field = struct.pack("<BI", 1, zlib.crc32(name.encode(encoding))) + name.encode()
        entries.append((name.encode(encoding), struct.pack("<HH", 0x7075, len(field)) + field))
    contents = read_download(write_raw_zip(tmp_path / "d.zip", entries))[2]
    assert contents == {"张伟": {"张伟.py": "0"}, "王芳": {"王芳.py": "1"}, "李娜娜": {}}


def test_similar_ids_stay_separate_and_are_flagged(tmp_path):
    files = {"Ada.py": "a", "ada.py": "b", "ada (1).py": "c"}
    _, students, contents = read_download(write_zip(tmp_path / "d.zip", files))
    assert len(contents) == 3
    assert all("may be the same person" in student.review_flags[0] for student in students.values())


def test_an_unreadable_file_is_listed_with_its_reason(tmp_path):
    students = read_download(write_directory(tmp_path / "d", {"ada.zip": "not a zip"}))[1]
    (file,) = students["ada"].files
    assert (file.status, file.reason) == ("skipped", "it is damaged, or is not a zip file")


def test_unusable_paths(tmp_path):
    write_directory(tmp_path / "class", {"ada.py": ""})
    (tmp_path / "empty").mkdir()
    zipfile.ZipFile(tmp_path / "empty.zip", "w").close()
    for name, message in {
        "clas": "Did you mean class?",
        "empty": "holds no submissions",
        "empty.zip": "holds no submissions",
        "class/ada.py": "is one file",
    }.items():
        with pytest.raises(UsageError, match=message):
            read_download(tmp_path / name)


WORDS = st.from_regex(r"[a-zé李ß]{1,4}(_[a-zø]{1,3})?", fullmatch=True)
FILES = st.from_regex(r"([0-9]{1,4}_)?[a-z_ ]{0,4}[a-z]\.py", fullmatch=True)
PATTERNS = [
    "{name}_{id}_8{id}_{file}",
    "{name}_LATE_{id}_8{id}_{file}",
    "{name}_{id}_assignsubmission_file/{file}",
    "{name}_{id}_assignsubmission_file_{file}",
    "HW_1_{id}_attempt_2027-02-01-10-00-00_{file}",
]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.sampled_from(PATTERNS),
    st.dictionaries(
        st.from_regex(r"[0-9]{3,6}", fullmatch=True), st.tuples(WORDS, FILES), min_size=1
    ),
)
def test_any_lms_name_yields_its_id_and_file(pattern, submitters):
    files = {
        pattern.format(id=id, name=name, file=file): id for id, (name, file) in submitters.items()
    }
    with TemporaryDirectory() as directory:
        contents = read_download(write_zip(Path(directory, "d.zip"), files))[2]
    assert contents == {id: {file: id} for id, (_, file) in submitters.items()}


def test_stored_field_names_are_those_of_version_1():
    student = Student("7", attempt_key="3", review_flags=("a",), files=(FileStatus("f", "graded"),))
    assert msgspec.to_builtins(student) == {
        "id": "7",
        "origin": "plain",
        "name": "",
        "email": "",
        "late": False,
        "attempt": "3",
        "doubts": ("a",),
        "files": ({"file": "f", "status": "graded", "reason": ""},),
    }
