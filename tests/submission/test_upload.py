import io
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.errors import UsageError
from grader.submission import limits
from grader.submission.files.upload import Member, list_members, read_members, read_path

IGNORED_FILES = [
    "__MACOSX/hw/._work.py",
    "hw/._work.py",
    "hw/.DS_Store",
    "hw/.git/hooks/a.py",
    "hw/.ipynb_checkpoints/work-checkpoint.ipynb",
    "hw/anything/pyvenv.cfg",
    "hw/anything/bin/activate_this.py",
    "hw/conda/conda-meta/history",
    "hw/conda/lib/os.py",
]


def build_zip(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def write_files(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def read_zip(tmp_path, data):
    return read_path(write_files(tmp_path, {"ada.zip": data}) / "ada.zip")


def list_filenames(upload):
    return [file.name for file in upload.files]


def make_forbidden_member(name, size=0):
    return Member(name, size, lambda: pytest.fail(f"{name} was read"))


def test_a_directory_and_its_zip_give_the_same_upload_without_ignored_files(tmp_path):
    files = dict.fromkeys(["hw/work.py", "hw/data/a.txt", *IGNORED_FILES], b"x")
    upload = read_path(write_files(tmp_path / "folder", files))
    assert list_filenames(upload) == ["hw/data/a.txt", "hw/work.py"]
    assert read_zip(tmp_path, build_zip(dict(reversed(files.items())))) == upload


def test_names_never_lead_outside(tmp_path):
    files = ["hw\\a.py", "../b.py", "/c.py", "C:\\d.py", "ada/../../bob/e.py", "f\x1b.py"]
    upload = read_zip(tmp_path, build_zip(dict.fromkeys(files, b"")))
    assert list_filenames(upload) == ["ada/bob/e.py", "b.py", "c.py", "d.py", "f_.py", "hw/a.py"]


def test_a_name_from_macos_without_the_utf8_flag(tmp_path):
    info = zipfile.ZipInfo("eXX.py")
    info.create_system = 3
    data = build_zip({info: b""}).replace(b"eXX", "e\u0301".encode())
    assert list_filenames(read_zip(tmp_path, data)) == ["\u00e9.py"]


@pytest.mark.skipif(os.name == "nt", reason="needs symlinks and FIFOs")
def test_links_and_pipes_are_never_opened(tmp_path):
    write_files(tmp_path, {"bob/work.py": b"secret", "ada/own.py": b""})
    (tmp_path / "ada/work.py").symlink_to(tmp_path / "bob/work.py")
    (tmp_path / "ada/more").symlink_to(tmp_path / "bob")
    os.mkfifo(tmp_path / "ada/pipe.py")
    upload = read_path(tmp_path / "ada")
    assert list_filenames(upload) == ["own.py"]
    assert [name for name, _ in upload.skipped] == ["more", "pipe.py", "work.py"]
    assert not read_path(tmp_path / "ada/pipe.py").files


def test_a_link_in_a_zip_is_skipped(tmp_path):
    info = zipfile.ZipInfo("work.py")
    info.external_attr = 0o120777 << 16
    upload = read_zip(tmp_path, build_zip({info: b"../bob/work.py"}))
    assert not upload.files
    assert "link" in upload.skipped[0][1]


def test_nested_zips_are_unpacked_up_to_the_limit():
    def nested(depth):
        name, data = "work.py", b"x"
        for _ in range(depth):
            name, data = "in.zip", build_zip({name: data})
        return read_members([Member(name, len(data), lambda: data)])

    assert list_filenames(nested(2)) == ["in.zip/in.zip/work.py"]
    assert "zips are nested" in nested(limits.MAX_ZIP_DEPTH + 1).rejection_reason


def test_a_large_file_that_is_not_code_is_skipped_unread():
    upload = read_members(
        [make_forbidden_member("talk.mp4", 10**10), Member("work.py", 1, lambda: b"x")]
    )
    assert (list_filenames(upload), upload.skipped[0][0]) == (["work.py"], "talk.mp4")


@pytest.mark.parametrize(
    ("members", "words"),
    [
        (
            lambda: [
                make_forbidden_member("a.py"),
                make_forbidden_member("b.py", limits.MAX_SOURCE_BYTES + 1),
            ],
            "b.py is larger",
        ),
        (
            lambda: [make_forbidden_member("a.ipynb", limits.MAX_TOTAL_BYTES + 1)],
            "more than 512 MB",
        ),
        (
            lambda: (make_forbidden_member(f"{n}.png") for n in range(10**9)),
            "more than 20,000 files",
        ),
        (
            lambda: (make_forbidden_member(f"{n}.py") for n in range(10**9)),
            "more than 2,000 code files",
        ),
        (lambda: [make_forbidden_member("a/" * 50 + "a.py")], "directories are nested"),
    ],
)
def test_past_a_limit_nothing_is_read(members, words):
    assert words in read_members(members()).rejection_reason


def test_bad_archives_never_raise(tmp_path):
    good = build_zip({"work.py": b"print(1)"}, zipfile.ZIP_STORED)
    assert "damaged" in read_zip(tmp_path, good[:30]).rejection_reason
    assert "damaged" in read_zip(tmp_path, good.replace(b"(1)", b"(2)")).skipped[0][1]
    assert "damaged" in read_zip(tmp_path, build_zip({"in.zip": b"no"})).skipped[0][1]
    assert (
        "compression"
        in read_zip(tmp_path, build_zip({"a.py": b""}, zipfile.ZIP_BZIP2)).skipped[0][1]
    )
    assert "gone.py" in read_path(tmp_path / "gone.py").rejection_reason
    for position in range(len(good)):
        upload = read_zip(tmp_path, good[:position] + b"\xff" + good[position + 1 :])
        assert all(file.data in (b"print(1)", b"") for file in upload.files)


def test_a_class_download_has_no_limits_and_is_read_from_threads(tmp_path):
    files = {f"s{n:04}/work.py": b"%d" % n for n in range(limits.MAX_CODE_FILE_COUNT + 1)}
    write_files(tmp_path, {"class.zip": build_zip(files), "bad.zip": b"no"})
    with list_members(tmp_path / "class.zip") as members, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda member: member.read(), members)) == list(files.values())
    with pytest.raises(UsageError, match=r"bad\.zip"), list_members(tmp_path / "bad.zip"):
        pass
