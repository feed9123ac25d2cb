"""Brightspace (D2L): a zip of every attempt, named by student and time, and a grades export."""

import re
from collections.abc import Sequence
from pathlib import Path

from grader.errors import UsageError
from grader.lms.adapter import AttributedFile, Listing, LmsAdapter
from grader.lms.gradebook import (
    ColumnQuery,
    Gradebook,
    RosterEntry,
    detect_decimal_separator,
    match_header_suffixes,
    parse_entries,
    parse_header_max_score,
    select_column,
)
from grader.lms.records import Student
from grader.lms.roster import Roster, split_name
from grader.lms.spreadsheet import Spreadsheet, read_spreadsheet
from grader.lms.timestamps import TIMESTAMP_PATTERN, parse_timestamp

# "101-500 - Ada Park - Feb 2, 2027 900 AM", then "/hw.py" or " - hw.py". The name ends at the
# first timestamp, since both it and the file name may hold the separator.
_PATH = re.compile(
    rf"(?P<user>\d+)-\d+ - (?P<name>[^/]+?) ?- (?P<time>{TIMESTAMP_PATTERN})(?:/| ?- )(?P<file>.+)"
)
_NAME_SEPARATOR = " - "
_INDEX_FILENAME = "index.html"
# "Lab 4 Points Grade <Numeric MaxPoints:10 Weight:16.67 Category:Labs>"
_POINTS_SUFFIX = re.compile(r"\s+Points\s+Grade\s*(?:<(?P<properties>.*)>)?\s*$", re.IGNORECASE)
_MAX_POINTS = re.compile(
    r"\s*Numeric\s+Max ?Points:\s*(\d(?:[\d.,]|[\s'](?=\d{3}))*)", re.IGNORECASE
)
_KEY_HEADERS = ("orgdefinedid", "username")


class BrightspaceAdapter(LmsAdapter):
    has_internal_ids = True

    def parse_download(self, listing: Listing) -> list[AttributedFile]:
        matches = [(match, member) for path, member in listing if (match := _PATH.fullmatch(path))]
        matches_by_user: dict[str, list[re.Match[str]]] = {}
        for match, _ in matches:
            matches_by_user.setdefault(match["user"], []).append(match)
        students = {
            match.string: student
            for group in matches_by_user.values()
            for match, student in zip(group, self._identify_students(group), strict=True)
        }
        files = [
            AttributedFile(member, (students[match.string],), match["file"])
            for match, member in matches
        ]
        return files and files + [
            AttributedFile(member, (), "") for path, member in listing if path == _INDEX_FILENAME
        ]

    def _identify_students(self, matches: Sequence[re.Match[str]]) -> list[Student]:
        """Return the student and attempt of each of `matches`, which share a user number."""
        attempt_keys = {match["time"]: parse_timestamp(match["time"]) for match in matches}
        if len(attempt_keys) > 1 and not all(attempt_keys.values()):
            time = min(attempt_keys, key=attempt_keys.__getitem__)
            raise UsageError(
                f'Cannot order the attempts of {matches[0]["name"]}: the date "{time}" is invalid, '
                "ambiguous or in an unknown language. Set your Brightspace account's language to "
                "English, and download the submissions again."
            )
        # The number is undocumented, so it alone never makes one student of two names.
        owners = [match["name"].partition(_NAME_SEPARATOR)[0] for match in matches]
        is_shared = len({tuple(split_name(owner)) for owner in owners}) > 1
        flags = (f"Another name in the download has the number {matches[0]['user']}.",)
        return [
            Student(
                f"{match['user']} {owner}" if is_shared else match["user"],
                self.name,
                match["name"],
                attempt_key=attempt_keys[match["time"]],
                review_flags=flags if is_shared else (),
            )
            for match, owner in zip(matches, owners, strict=True)
        ]

    def read_gradebook(self, path: Path, query: ColumnQuery) -> Gradebook:
        spreadsheet = read_spreadsheet(
            path,
            lambda cells: any(header in cells for header in _KEY_HEADERS),
            "OrgDefinedId or Username. Export the grades from Brightspace as CSV",
        )
        titles, suffixes = match_header_suffixes(spreadsheet, _POINTS_SUFFIX)
        if not suffixes:
            raise UsageError(
                f'{path} has no "Points Grade" column. Export the grades from Brightspace in '
                'English, with "Points grade" selected under Grade Values.'
            )
        score_column = select_column(spreadsheet, titles, query)
        key_columns = [index for name in _KEY_HEADERS for index in spreadsheet.find_columns(name)]
        entries = parse_entries(
            spreadsheet,
            spreadsheet.rows,
            id_columns=key_columns,
            name_columns=spreadsheet.find_columns("firstname", "lastname"),
            login_columns=[*key_columns, *spreadsheet.find_columns("email")],
            score_column=score_column,
            max_score=_parse_max_points(spreadsheet, score_column, suffixes[score_column]),
            id_prefix="#",
        )
        return Gradebook(
            spreadsheet,
            score_column,
            entries,
            # D2L says to import no names or emails.
            identity_columns=[*key_columns, *spreadsheet.find_columns("endoflineindicator")],
            decimal_separator=detect_decimal_separator(
                row.cells[column] for row in spreadsheet.rows for column in suffixes
            ),
        )

    def match_student(self, student: Student, roster: Roster) -> set[RosterEntry]:
        """Match by name, and by the student number that some institutions put in the name.

        `student.id` is in no column of the gradebook, so an equal value there is a coincidence.
        """
        words = split_name(student.name)
        # The 7 of "Group 7" is too short to be a student number.
        numbers = [word for word in words if len(word) > 2 and any(map(str.isdigit, word))]
        name_words = [word for word in words if word not in numbers]
        entries_by_number = {
            entry
            for number in numbers
            for entry in roster.find_by_login(number)
            if not (entry.name and name_words) or set(name_words) & set(split_name(entry.name))
        }
        # A namesake whose own number has the same format is somebody else.
        formats = set(map(_mask_digits, numbers))
        namesakes = {
            entry
            for entry in roster.find_by_name(" ".join(name_words))
            if formats.isdisjoint(map(_mask_digits, entry.logins))
        }
        return entries_by_number or roster.find_by_name(student.name) or namesakes

    def match_team(self, student: Student, roster: Roster) -> set[RosterEntry]:
        first_part = student.name.partition(_NAME_SEPARATOR)[0]
        return roster.find_team(student.name) or roster.find_team(first_part)

    def explain_mismatch(self, students: Sequence[Student]) -> str:
        if students[0].origin != self.name:
            return super().explain_mismatch(students)
        return (
            f'The submissions have names such as "{students[0].name}", and are matched by name. '
            "Export the grades of the same course with Last Name and First Name selected under "
            "User Details. Group submissions need --teams."
        )


def _mask_digits(identifier: str) -> str:
    return re.sub(r"\d+", "0", identifier.casefold())


def _parse_max_points(spreadsheet: Spreadsheet, column: int, suffix: re.Match[str]) -> float:
    """Parse the maximum in the header `suffix` of `column`, which must be a numeric item."""
    if not (match := _MAX_POINTS.match(suffix["properties"] or "")):
        raise UsageError(
            f'{spreadsheet.path}: "{spreadsheet.header[column].strip()}" has no '
            '"<Numeric MaxPoints:N>" in its header, so scores cannot be scaled. Choose a numeric '
            "grade item, and keep the header that Brightspace exported."
        )
    return parse_header_max_score(spreadsheet, match[1], column)
