"""Canvas: a flat zip of each student's current attachments, and a gradebook CSV."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import UsageError
from grader.lms.adapter import AttributedFile, FeedbackFile, Listing, LmsAdapter
from grader.lms.gradebook import (
    ColumnQuery,
    Gradebook,
    RosterEntry,
    detect_decimal_separator,
    get_excused_reason,
    parse_entries,
    parse_max_score,
    select_column,
)
from grader.lms.records import Student
from grader.lms.roster import Roster
from grader.lms.spreadsheet import normalise_header, read_spreadsheet
from grader.submission import limits
from grader.submission.files.filenames import get_base_name, is_code
from grader.submission.files.upload import Member

_FILE_PATTERN = r"(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_ANONYMOUS_NAME = re.compile(
    r"(?P<name>)(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]{5})_" + _FILE_PATTERN, re.ASCII
)
# Canvas keeps the underscore of a group called "team_1": the 1 is too short to be a user id.
_NUMBERED_GROUP_NAME = re.compile(
    r"(?P<name>(?:(?!_\d+_)[^/])*_(?:\d{1,2}(?=_\d{3,}_\d{3,}_)|\d+(?=_LATE_)))(?P<late>_LATE)?"
    r"_(?P<id>\d+)_(?P<attachment>\d+)_(?P<file>.+)",
    re.ASCII,
)
_STUDENT_NAME = re.compile(
    r"(?P<name>[^/]*?)(?P<late>_LATE)?_(?P<id>\d+)_" + _FILE_PATTERN, re.ASCII
)
# Canvas numbers a file name that the student has used before: hw1.py, hw1-1.py, hw1-2.py.
_CLASH_SUFFIX = re.compile(r"-(\d{1,3}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.\w+$)")
_MIN_UNIQUE_ID_FRACTION = 0.8
_NOT_ASSIGNED_REASON = "is N/A: not assigned, or graded anonymously and not yet posted"


class _Attachment(Struct, frozen=True):
    member: Member
    user_id: str
    user_name: str
    is_late: bool
    id: int  # 0 for a text or link entry
    filename: str


class CanvasAdapter(LmsAdapter):
    has_ambiguous_filenames = True
    has_internal_ids = True
    accepts_extra_credit = True

    def parse_download(self, listing: Listing) -> list[AttributedFile]:
        attachments = [
            _Attachment(
                member,
                user_id=match["id"],
                user_name=match["name"],
                is_late=bool(match["late"]),
                id=int(match["attachment"] or 0),
                filename=match["file"] or match["entry"],
            )
            for path, member in listing
            if (match := _match_filename(path))
        ]
        if not _has_unique_ids(attachments):
            return []
        attachments_by_user: dict[str, list[_Attachment]] = {}
        for attachment in attachments:
            attachments_by_user.setdefault(attachment.user_id, []).append(attachment)
        return [
            file for group in attachments_by_user.values() for file in self._attribute_files(group)
        ]

    def _attribute_files(self, attachments: list[_Attachment]) -> Iterator[AttributedFile]:
        """A zip holds no earlier attempt, so all of one user's `attachments` are one attempt."""
        attachments = sorted(attachments, key=lambda attachment: attachment.id, reverse=True)
        newest = attachments[0]
        attempt_key = str(newest.id).zfill(20) if newest.id else ""
        upload_indices = {
            attachment.id: index for index, attachment in enumerate(reversed(attachments))
        }
        for attachment, filename in _restore_filenames(attachments):
            student = Student(
                newest.user_id,
                self.name,
                attachment.user_name,
                late=newest.is_late,
                attempt_key=attempt_key,
            )
            member = replace(attachment.member, upload_index=upload_indices[attachment.id])
            yield AttributedFile(member, (student,), filename)

    def read_gradebook(self, path: Path, query: ColumnQuery) -> Gradebook:
        spreadsheet = read_spreadsheet(
            path,
            lambda cells: "id" in cells and ("student" in cells or "lastname" in cells),
            "Student and ID. Export the gradebook from Canvas's Grades page",
        )
        id_column = spreadsheet.find_columns("id")[0]
        name_columns = spreadsheet.find_columns("student", "lastname", "firstname")
        login_columns = spreadsheet.find_columns("sisuserid", "sisloginid", "integrationid")
        identity_columns = [id_column, *name_columns, *login_columns]
        identity_columns += spreadsheet.find_columns("section", "rootaccount")
        points_rows = [
            row
            for row in spreadsheet.rows
            if normalise_header(row.join_cells(name_columns)) == "pointspossible"
        ]
        if not points_rows:
            raise UsageError(f"{path} has no Points Possible row, so scores cannot be scaled.")
        points_row = points_rows[0]
        excluded_columns = {*identity_columns, *spreadsheet.find_columns("notes")}
        titles = {
            index: re.sub(r"\s*\(\d+\)\s*$", "", title)
            for index, title in enumerate(spreadsheet.header)
            if index not in excluded_columns and title.strip()
            if "(" not in points_row.cells[index]  # a total has "(read only)"
        }
        score_column = select_column(spreadsheet, titles, query)
        entries = parse_entries(
            spreadsheet,
            (row for row in spreadsheet.rows if row is not points_row),
            id_columns=[id_column],
            name_columns=name_columns,
            login_columns=login_columns,
            score_column=score_column,
            max_score=parse_max_score(spreadsheet, points_row, score_column),
            get_skip_reason=_get_skip_reason,
        )
        # A custom column holds free text, and has no Points Possible.
        numeric_columns = [index for index in titles if points_row.cells[index].strip()]
        return Gradebook(
            spreadsheet,
            score_column,
            entries,
            identity_columns,
            metadata_rows=[points_row],
            decimal_separator=detect_decimal_separator(
                row.cells[column] for row in spreadsheet.rows for column in numeric_columns
            ),
        )

    def match_student(self, student: Student, roster: Roster) -> set[RosterEntry]:
        # An anonymous id can be five digits, which must not be taken for a user id.
        return set() if _is_anonymous(student) else roster.find_by_id(student.id)

    def explain_mismatch(self, students: Sequence[Student]) -> str:
        if not any(map(_is_anonymous, students)):
            return super().explain_mismatch(students)
        return (
            "The submissions were downloaded under anonymous grading, so they have anonymous ids "
            "that the gradebook lacks, and Canvas refuses an import until the grades are posted. "
            "Enter the scores of grades.csv in SpeedGrader. Or post the grades, download the "
            "submissions and the gradebook again, and grade into a new --out."
        )

    def build_feedback_file(
        self, student: Student, entry: RosterEntry, gradebook: Gradebook
    ) -> FeedbackFile | None:
        """Canvas accepts only an attachment's name, so the report takes that file's format."""
        from grader.lms.feedback import get_renderer

        if student.origin != self.name or student.id != entry.id:
            return None
        filenames = [get_base_name(file.file) for file in student.files if file.status == "graded"]
        for filename in sorted(filenames, key=is_code, reverse=True):
            match, render = _match_filename(filename), get_renderer(filename)
            if render and match and match["attachment"]:
                return FeedbackFile(filename, render)
        return None


def _match_filename(path: str) -> re.Match[str] | None:
    return (
        _ANONYMOUS_NAME.fullmatch(path)
        or _NUMBERED_GROUP_NAME.fullmatch(path)
        or _STUDENT_NAME.fullmatch(path)
    )


def _has_unique_ids(attachments: Sequence[_Attachment]) -> bool:
    """Names such as ada_2027_01_hw.py match the pattern too, but their numbers repeat."""
    users = {(attachment.user_id, attachment.user_name) for attachment in attachments}
    uploads = {(attachment.id, attachment.user_id) for attachment in attachments if attachment.id}
    return all(
        len({key for key, _ in pairs}) >= _MIN_UNIQUE_ID_FRACTION * len(pairs)
        for pairs in (users, uploads)
    )


def _restore_filenames(attachments: Sequence[_Attachment]) -> Iterator[tuple[_Attachment, str]]:
    """Undo the clash suffixes of `attachments`, newest first, so that imports find the files.

    part-1.py and part-2.py keep their names, unless one is a later version of the other.
    """
    groups: dict[str, list[_Attachment]] = {}
    for attachment in attachments:
        groups.setdefault(_CLASH_SUFFIX.sub("", attachment.filename), []).append(attachment)
    for original_name, (newest, *older) in groups.items():
        if all(_is_later_version(newest, attachment) for attachment in older):
            yield newest, original_name
            for attachment in older:
                yield attachment, f"old_{attachment.id}_{attachment.filename}"
        else:
            yield from ((attachment, attachment.filename) for attachment in (newest, *older))


def _is_later_version(newer: _Attachment, older: _Attachment) -> bool:
    if (
        not is_code(older.filename)
        or max(newer.member.size, older.member.size) > limits.MAX_TOTAL_BYTES
    ):
        return False
    newer_names, older_names = _find_function_names(newer), _find_function_names(older)
    return older_names <= newer_names and bool(older_names) == bool(newer_names)


def _find_function_names(attachment: _Attachment) -> set[bytes]:
    try:
        return set(re.findall(rb"def +(\w+)", attachment.member.read()))
    except OSError:
        return set()


def _is_anonymous(student: Student) -> bool:
    return any(_ANONYMOUS_NAME.fullmatch(get_base_name(file.file)) for file in student.files)


def _get_skip_reason(score_cell: str) -> str:
    is_not_assigned = normalise_header(score_cell) == "na"
    return _NOT_ASSIGNED_REASON if is_not_assigned else get_excused_reason(score_cell)
