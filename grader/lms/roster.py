"""Indexes of a gradebook's students and teams. A lookup returns every entry that matches."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from grader.errors import UsageError
from grader.lms.filenames import casefold_unicode, list_common_prefixes
from grader.lms.gradebook import RosterEntry
from grader.lms.id_index import IdIndex
from grader.lms.records import PLAIN_ORIGIN, Student
from grader.lms.spreadsheet import read_spreadsheet

_TEAM_HEADERS = ("team", "group", "groupname", "teamname")
_ID_HEADERS = ("canvasuserid", "id", "username", "loginid")  # in order of preference


class Roster:
    def __init__(self, entries: Sequence[RosterEntry], student_ids: Iterable[str] = ()) -> None:
        """Index `entries`. `student_ids` are the download's, and may share a repository prefix."""
        logins = [(login, entry) for entry in entries for login in entry.logins]
        self._by_id = IdIndex((entry.id, entry) for entry in entries)
        self._by_login = IdIndex(logins)
        self._by_mailbox = IdIndex(
            (login.partition("@")[0], entry) for login, entry in logins if "@" in login
        )
        self._by_name = IdIndex((_normalise_name(entry.name), entry) for entry in entries)
        self._teams: dict[str, set[RosterEntry]] = {}
        self._teammates: dict[RosterEntry, set[RosterEntry]] = {}
        for entry in entries:
            for team_name in entry.team_names:
                self._add_team_member(team_name, entry)
        # A cloned repository is named hw1-apark: the login follows a prefix that all share.
        repositories = [student_id for student_id in student_ids if "-" in student_id]
        self._repository_prefixes = list_common_prefixes(repositories, "-")

    def find_by_id(self, student_id: str) -> set[RosterEntry]:
        return self._by_id.find_matches(student_id)

    def find_by_login(self, login: str) -> set[RosterEntry]:
        return self._by_login.find_matches(login)

    def find_by_name(self, name: str) -> set[RosterEntry]:
        """Return the entries that have the words of `name`, in any order."""
        return self._by_name.find_matches(_normalise_name(name))

    def find_team(self, team_name: str) -> set[RosterEntry]:
        return set(self._teams.get(normalise_team_name(team_name), ()))

    def get_teammates(self, entry: RosterEntry) -> set[RosterEntry]:
        """Return the team of `entry` in the teams file, with `entry` itself."""
        return self._teammates.get(entry, {entry})

    def find_external_student(self, student: Student) -> set[RosterEntry]:
        """Match `student`, whose download did not come from this gradebook's LMS."""
        matches = self.find_by_login(student.id)
        matches |= self.find_by_login(student.email)
        if student.origin != PLAIN_ORIGIN:
            return matches or self.find_by_login(student.email.partition("@")[0])
        return (
            matches | self.find_by_id(student.id)
            or self._by_mailbox.find_matches(student.id)
            or self.find_by_name(student.id)
            or self._find_repository_owner(student.id)
        )

    def _find_repository_owner(self, repository: str) -> set[RosterEntry]:
        matches: set[RosterEntry] = set()
        for prefix in filter(repository.startswith, self._repository_prefixes):
            login = repository.removeprefix(prefix)
            matches |= self.find_by_login(login) or self._by_mailbox.find_matches(login)
        return matches

    def load_teams(self, path: Path) -> None:
        """Add the teams in the spreadsheet at `path`, which has a team column and an id column."""
        spreadsheet = read_spreadsheet(
            path,
            lambda cells: all(set(cells) & set(names) for names in (_TEAM_HEADERS, _ID_HEADERS)),
            "team and id",
        )
        team_column = spreadsheet.find_columns(*_TEAM_HEADERS)[0]
        id_column = next(filter(None, map(spreadsheet.find_columns, _ID_HEADERS)))[0]
        for row in spreadsheet.rows:
            student_id = spreadsheet.parse_id(row, id_column)
            matches = self.find_by_id(student_id) or self.find_by_login(student_id)
            if len(matches) != 1:
                raise spreadsheet.make_error(
                    row, f'"{student_id}" is not one student of the gradebook.'
                )
            team = self._add_team_member(row.cells[team_column], entry := matches.pop())
            if team and self._teammates.setdefault(entry, team) is not team:
                raise spreadsheet.make_error(row, f'"{student_id}" is already in another team.')
        if not self._teammates:
            raise UsageError(f"{path} puts no student in a team.")

    def _add_team_member(self, team_name: str, entry: RosterEntry) -> set[RosterEntry] | None:
        """Return the team that `entry` joined, or None if `team_name` is blank."""
        if not (key := normalise_team_name(team_name)):
            return None
        self._teams.setdefault(key, set()).add(entry)
        return self._teams[key]


def normalise_team_name(name: str) -> str:
    """Fold the case of `name`, and drop the characters that an LMS omits from a directory name."""
    name = re.sub(r"""[&<>"`|':\\/\x00]""", "", casefold_unicode(name))
    return " ".join(name.replace("_", " ").split()).rstrip(".")


def split_name(name: str) -> list[str]:
    """Return the sorted words of `name`, which are equal for "Park, Ada" and "ada_park"."""
    return sorted(re.findall(r"[^\s,._-]+", normalise_team_name(name)))


def _normalise_name(name: str) -> str:
    return " ".join(split_name(name))
