"""A download from no LMS, in which each top-level file, directory or zip is one student."""

import re

from grader.lms.adapter import AttributedFile, Listing
from grader.lms.records import Student
from grader.submission.files.filenames import get_stem, is_code

_EXTENSION = re.compile(r"(\.tar)?\.[A-Za-z0-9]+$")


def get_top_level_entry(path: str) -> str:
    """Return the first component of `path`, with a trailing slash if it is a directory."""
    entry, slash, _ = path.partition("/")
    return entry + slash


def parse_plain_download(listing: Listing) -> list[AttributedFile]:
    """Attribute each file of `listing` that is not hidden to the student its path names."""
    files_by_id: dict[str, list[AttributedFile]] = {}
    for path, member in listing:
        if not path.startswith("."):
            student_id = _parse_student_id(get_top_level_entry(path))
            files_by_id.setdefault(student_id, []).append(AttributedFile(member, (), path))
    files = []
    for student_id, student_files in files_by_id.items():
        entries = sorted({get_top_level_entry(file.name) for file in student_files})
        flag = f"{' and '.join(entries)} were graded as one student's work."
        student = Student(student_id, review_flags=(flag,) if len(entries) > 1 else ())
        prefix = entries[0] if len(entries) == 1 and entries[0].endswith("/") else ""
        files += [
            AttributedFile(file.member, (student,), file.name.removeprefix(prefix))
            for file in student_files
        ]
    return files


def _parse_student_id(entry: str) -> str:
    if entry.endswith("/"):
        return entry[:-1]
    return (get_stem(entry) if is_code(entry) else _EXTENSION.sub("", entry)) or entry
