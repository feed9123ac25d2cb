"""Grouping a download's files into attempts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from grader.lms.adapter import AttributedFile
from grader.lms.filenames import casefold_unicode
from grader.lms.records import LMS_RECORD_REASON, FileStatus, Student
from grader.submission.files.upload import Member, read_members
from grader.submission.records import Upload


class Attempt(Struct, frozen=True, eq=False):
    """What one student, or one team, submitted at one time."""

    students: tuple[Student, ...]  # each with this attempt's `attempt_key` and `files`
    members: tuple[Member, ...]  # parallel to the start of `Student.files`; may be empty

    @property
    def order_key(self) -> str:
        """The LMS's own order, comparable across its downloads. Empty if it gives none."""
        return self.students[0].attempt_key

    def read_files(self) -> tuple[list[Student], Upload]:
        """Read the files, while the download is open. The students list each unreadable one."""
        upload = read_members(self.members)
        read_errors = dict(upload.skipped)
        reasons = [
            upload.rejection_reason or read_errors.pop(member.name, "") for member in self.members
        ]
        students = []
        for student in self.students:
            files = [
                FileStatus(status.file, "skipped", reason) if reason else status
                for status, reason in zip_longest(student.files, reasons)
            ]
            files += [FileStatus(name, "skipped", reason) for name, reason in read_errors.items()]
            students.append(replace(student, files=tuple(files)))
        return students, upload


def group_attempts(files: Iterable[AttributedFile], *, flag_similar_ids: bool) -> list[Attempt]:
    """Group `files` by student and attempt key. Students with the same files share an attempt.

    With `flag_similar_ids`, ids such as `Ada`, `ada` and `ada (1)` get a review flag.
    """
    groups: dict[tuple[str, str], list[tuple[Student, AttributedFile]]] = {}
    names_by_id: dict[str, set[str]] = {}
    for file in files:
        for student in file.students:
            groups.setdefault((student.id, student.attempt_key), []).append((student, file))
            names_by_id.setdefault(student.id, set()).add(student.name)
    similar_ids: dict[str, list[str]] = {}
    for student_id in names_by_id if flag_similar_ids else ():
        similar_ids.setdefault(_strip_copy_suffix(student_id), []).append(student_id)
    attempts: dict[object, Attempt] = {}
    for key, group in groups.items():
        student = group[0][0]
        submitted_files = [file for _, file in group if file.name]
        statuses = [FileStatus(file.member.name, "graded") for file in submitted_files] + [
            FileStatus(file.member.name, "ignored", LMS_RECORD_REASON)
            for _, file in group
            if not file.name
        ]
        flags = _flag_identity(
            student.id, names_by_id[student.id], similar_ids.get(_strip_copy_suffix(student.id), [])
        )
        student = replace(
            student, review_flags=(*student.review_flags, *flags), files=tuple(statuses)
        )
        team_key = tuple(file.member.name for file in submitted_files) or key
        teammates = attempts[team_key].students if team_key in attempts else ()
        attempts[team_key] = Attempt((*teammates, student), tuple(_rename_members(submitted_files)))
    return list(attempts.values())


def _strip_copy_suffix(student_id: str) -> str:
    return re.sub(r"( - copy)?( ?\(\d+\))?$", "", casefold_unicode(student_id)).strip()


def _flag_identity(student_id: str, names: set[str], similar_ids: list[str]) -> Iterator[str]:
    if len(distinct_names := sorted(names - {""})) > 1:
        yield f"This id has several names in the download: {', '.join(distinct_names)}."
    if other_ids := [other_id for other_id in similar_ids[:4] if other_id != student_id]:
        yield f"Graded apart from {' and '.join(other_ids)}, who may be the same person."


def _rename_members(files: Sequence[AttributedFile]) -> Iterator[Member]:
    """Give `files` the student's own names. A repeated name goes in a numbered directory."""
    name_counts: Counter[str] = Counter()
    for file in files:
        name_counts[file.name] += 1
        directory = f"{name_counts[file.name]}/" if name_counts[file.name] > 1 else ""
        yield replace(file.member, name=directory + file.name)
