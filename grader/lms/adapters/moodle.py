"""Moodle: one directory for each participant or group, and an offline grading worksheet."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from grader.errors import UsageError
from grader.lms.adapter import AttributedFile, FeedbackFile, Listing, LmsAdapter
from grader.lms.filenames import sanitise_filename
from grader.lms.gradebook import (
    ColumnQuery,
    Gradebook,
    RosterEntry,
    detect_decimal_separator,
    get_excused_reason,
    parse_max_score,
)
from grader.lms.records import Student
from grader.lms.roster import Roster, normalise_team_name, split_name
from grader.lms.spreadsheet import Row, Spreadsheet, normalise_header, read_spreadsheet

_FILENAME = re.compile(
    r"(?P<name>[^/]*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.*)", re.ASCII
)
# "Grade can be changed" is "No" for a locked grade, in the worksheet's language.
_TRANSLATIONS_OF_NO = re.compile(
    "no|nein|non|não|nee|nej|nei|nie|ne|nem|nu|ei|ez|hayır|tidak|không|нет|ні|не|όχι|否|いいえ"  # noqa: RUF001
    "|아니오|아니요|לא|لا"
)


class _Columns(Struct, frozen=True):
    """Column indices of a worksheet."""

    identifier: int
    max_score: int
    names: list[int]
    logins: list[int]
    teams: list[int]  # those that may hold the group
    editable: list[int]  # those that may hold "Grade can be changed"
    has_team_submissions: bool


class MoodleAdapter(LmsAdapter):
    has_internal_ids = True

    def parse_download(self, listing: Listing) -> list[AttributedFile]:
        return [
            AttributedFile(
                member,
                (Student(match["id"] or match["name"], self.name, match["name"]),),
                match["file"],
            )
            for path, member in listing
            if (match := _FILENAME.fullmatch(path))
        ]

    def read_gradebook(self, path: Path, query: ColumnQuery) -> Gradebook:
        score_header = normalise_header(query.column_name or "grade")
        spreadsheet = read_spreadsheet(
            path,
            lambda cells: {"identifier", "grade"} <= set(cells) or score_header in cells[1:-1],
            "Identifier and Grade. Download the assignment's grading worksheet from Moodle; "
            "if it is in another language, name its grade column with --column",
        )
        if not (score_columns := spreadsheet.find_columns(score_header)):
            raise UsageError(
                f'{path} has no column "{query.column_name}". Scores go under "Grade".'
            )
        score_column = score_columns[0]
        columns = (
            _find_english_columns(spreadsheet)
            if spreadsheet.find_columns("identifier")
            else _infer_translated_columns(spreadsheet, score_column)
        )
        entries = [
            RosterEntry(
                row,
                id=number[0],
                name=row.join_cells(columns.names),
                max_score=parse_max_score(spreadsheet, row, columns.max_score),
                logins=tuple(row.cells[column].strip() for column in columns.logins),
                team_names=tuple(row.cells[column] for column in columns.teams),
                skip_reason=_get_lock_reason(row, columns)
                or get_excused_reason(row.cells[score_column]),
            )
            for row in spreadsheet.rows
            if (number := re.search(r"\d+$", row.cells[columns.identifier].strip()))
        ]
        return Gradebook(
            spreadsheet,
            score_column,
            entries,
            identity_columns=None,  # Moodle detects stale rows itself, from the other cells
            decimal_separator=detect_decimal_separator(
                entry.row.cells[column]
                for entry in entries
                for column in (score_column, columns.max_score)
            ),
            has_team_submissions=columns.has_team_submissions,
        )

    def match_student(self, student: Student, roster: Roster) -> set[RosterEntry]:
        # A group's id can equal a participant's, so the name has to agree too.
        return {entry for entry in roster.find_by_id(student.id) if _names_agree(student, entry)}

    def explain_mismatch(self, students: Sequence[Student]) -> str:
        example = f"{students[0].name} {students[0].id}".strip()
        return (
            f'The submissions have names such as "{example}". Is this the worksheet of the same '
            "assignment? Group submissions need its Group column, or --teams."
        )

    def build_feedback_file(
        self, student: Student, entry: RosterEntry, gradebook: Gradebook
    ) -> FeedbackFile | None:
        """Moodle reads the number as a group's id for team submissions, else a participant's."""
        from grader.lms.feedback import render_html

        name, number = entry.name, entry.id
        is_team = normalise_team_name(student.name) in map(normalise_team_name, entry.team_names)
        if gradebook.has_team_submissions or (student.origin == self.name and is_team):
            if student.origin != self.name or not student.id.isdigit():
                return None  # only Moodle's own download gives a group's id
            name, number = student.name, student.id
        name = sanitise_filename(name or "Participant").replace("_", " ").strip()
        return FeedbackFile(f"{name}_{number}_assignsubmission_file/feedback.html", render_html)


def _find_english_columns(spreadsheet: Spreadsheet) -> _Columns:
    if not (max_score_columns := spreadsheet.find_columns("maximumgrade")):
        raise UsageError(
            f"{spreadsheet.path} has no Maximum grade column. Scores need a grade in points."
        )
    return _Columns(
        identifier=spreadsheet.find_columns("identifier")[0],
        max_score=max_score_columns[0],
        names=spreadsheet.find_columns("fullname"),
        logins=spreadsheet.find_columns("emailaddress", "email", "idnumber", "username"),
        teams=spreadsheet.find_columns("group"),
        editable=spreadsheet.find_columns("gradecanbechanged"),
        has_team_submissions=bool(spreadsheet.find_columns("group")),
    )


def _infer_translated_columns(spreadsheet: Spreadsheet, score_column: int) -> _Columns:
    """Infer the columns from their order around `score_column`. Those in brackets are optional.

    Identifier, [full name], [email], status, [group], [marker], grade, maximum grade,
    [workflow state], grade can be changed.
    """
    identifier = next(index for index, cell in enumerate(spreadsheet.header) if cell.strip())
    between = range(identifier + 2, score_column)
    emails = [
        index for index in between if any("@" in row.cells[index] for row in spreadsheet.rows)
    ]
    teams = [index for index in between if index > max(emails, default=0)]
    teams = [index for index in teams if not _is_marker_column(spreadsheet, index, identifier + 1)]
    return _Columns(
        identifier=identifier,
        max_score=score_column + 1,
        names=[identifier + 1] if identifier + 1 < score_column else [],
        logins=emails,
        teams=teams,
        editable=list(range(len(spreadsheet.header))[score_column + 2 : score_column + 4]),
        has_team_submissions=len(teams) > 1,  # more than the status
    )


def _is_marker_column(spreadsheet: Spreadsheet, column: int, name_column: int) -> bool:
    """Whether `column` names a participant who would not be in the group of that name."""
    cells_by_name = {row.cells[name_column]: row.cells[column] for row in spreadsheet.rows}
    cells = (row.cells[column] for row in spreadsheet.rows)
    return any(cell and cells_by_name.get(cell, cell) != cell for cell in cells)


def _get_lock_reason(row: Row, columns: _Columns) -> str:
    cells = (normalise_header(row.cells[column]) for column in columns.editable)
    is_locked = any(map(_TRANSLATIONS_OF_NO.fullmatch, cells))
    return "is locked in Moodle, so the grade cannot be changed" if is_locked else ""


def _names_agree(student: Student, entry: RosterEntry) -> bool:
    # Under blind marking, the directory is named like the row's identifier: "Participant 7".
    identifier = normalise_header(student.name + student.id)
    return (
        not entry.name
        or not set(split_name(student.name)).isdisjoint(split_name(entry.name))
        or normalise_header(student.name) in (normalise_header(entry.name), "participant")
        or any(normalise_header(cell) == identifier for cell in entry.row.cells[:2])
    )
