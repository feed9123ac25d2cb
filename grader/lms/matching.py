"""Matching submissions to gradebook rows. An ambiguous match is reported, never guessed."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from grader.lms.adapter import LmsAdapter
from grader.lms.gradebook import Gradebook, RosterEntry
from grader.lms.records import PLAIN_ORIGIN, Student
from grader.lms.registry import ADAPTERS, load_adapter
from grader.lms.roster import Roster

NOT_IN_GRADEBOOK = "is not in the gradebook"
NO_SUBMISSION = "has no submission"
_AMBIGUOUS_ROW = "may have a submission, which fits another row too"


class SkippedStudent(Struct, frozen=True):
    """A submission or a gradebook row for which no score was exported."""

    id: str
    name: str
    reason: str


def match_students(
    adapter: LmsAdapter, students: Sequence[Student], gradebook: Gradebook, teams_path: Path | None
) -> tuple[dict[RosterEntry, Student], list[SkippedStudent]]:
    """Pair the entries of `gradebook` with `students`, and list whoever has no single match.

    `teams_path` is a spreadsheet of teams, in which every member gets the submitter's score.
    """
    roster = Roster(gradebook.entries, (student.id for student in students))
    if teams_path:
        roster.load_teams(teams_path)
    candidates: dict[RosterEntry, list[Student]] = {}
    ambiguous_entries: set[RosterEntry] = set()
    skipped = []
    for student in students:
        entries, is_team = _find_entries(adapter, student, roster)
        if is_team or len(entries) == 1:
            for entry in set().union(*map(roster.get_teammates, entries)):
                candidates.setdefault(entry, []).append(student)
        else:
            ambiguous_entries |= entries
            lines = " and ".join(map(str, sorted(entry.row.line for entry in entries)))
            reason = f"fits lines {lines} of the gradebook" if lines else NOT_IN_GRADEBOOK
            skipped.append(SkippedStudent(student.id, student.name, reason))
    matches, absent = {}, []
    for entry in gradebook.entries:
        if entry not in candidates:
            reason = _AMBIGUOUS_ROW if entry in ambiguous_entries else NO_SUBMISSION
            absent.append(SkippedStudent(entry.id, entry.name, reason))
        elif len(candidates[entry]) == 1:
            matches[entry] = candidates[entry][0]
        else:
            ids = ", ".join(student.id for student in candidates[entry])
            skipped.append(SkippedStudent(entry.id, entry.name, f"has several submissions: {ids}"))
    return matches, sorted(skipped, key=lambda student: student.id) + absent


def _find_entries(
    adapter: LmsAdapter, student: Student, roster: Roster
) -> tuple[set[RosterEntry], bool]:
    """Return the entries that match `student`, and whether they are the members of a team."""
    if student.origin == adapter.name:
        team = adapter.match_team(student, roster)
        return team or adapter.match_student(student, roster), bool(team)
    if student.origin in ADAPTERS and load_adapter(student.origin).has_internal_ids:
        return set(), False
    team = roster.find_team(student.id) if student.origin == PLAIN_ORIGIN else set()
    return team or roster.find_external_student(student), bool(team)
