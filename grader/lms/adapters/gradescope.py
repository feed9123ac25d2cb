"""Gradescope: one directory for each submission, beside a YAML file of their submitters."""

import re
from collections import Counter
from datetime import UTC, datetime

from msgspec import Struct

from grader.errors import UsageError
from grader.lms.adapter import AttributedFile, Listing, LmsAdapter
from grader.lms.records import Student
from grader.submission.files.upload import Member

_METADATA_FILENAME = "submission_metadata.yml"


class _Submitter(Struct, frozen=True):
    directory: str
    created_at: str
    student_number: str
    email: str
    name: str


class GradescopeAdapter(LmsAdapter):
    def parse_download(self, listing: Listing) -> list[AttributedFile]:
        metadata = next((member for path, member in listing if path == _METADATA_FILENAME), None)
        if metadata is None:
            return []
        teams = self._group_teams(_parse_submitters(metadata))
        # The metadata file stands for a submission that has no files.
        files = [AttributedFile(metadata, team, "") for team in teams.values()]
        for path, member in listing:
            directory, _, name = path.partition("/")
            if team := teams.get(directory) or teams.get(directory.partition(".")[0]):
                files.append(AttributedFile(member, team, name or directory))
        return files

    def _group_teams(self, submitters: list[_Submitter]) -> dict[str, tuple[Student, ...]]:
        """Group `submitters` by directory. A student number that two people share is no id."""
        people = {(person.student_number, person.email or person.name) for person in submitters}
        owner_counts = Counter(student_number for student_number, _ in people)
        teams: dict[str, tuple[Student, ...]] = {}
        for person in submitters:
            number = person.student_number if owner_counts[person.student_number] == 1 else ""
            student = Student(
                number or person.email or f"{person.name} {person.directory}".strip(),
                self.name,
                person.name,
                person.email,
                attempt_key=_convert_to_utc(person.created_at),
            )
            teams[person.directory] = (*teams.get(person.directory, ()), student)
        return teams


def _parse_submitters(metadata: Member) -> list[_Submitter]:
    import yaml

    try:
        text = re.sub(rb"(?m)^(\.\.\.|---) *\r?$", b"", metadata.read())
        # The base loader leaves every value as text, so that an id keeps its leading zeros.
        submissions = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return [
            _Submitter(
                directory,
                created_at=_get_text(submission, ":created_at"),
                student_number=_get_text(person, ":sid"),
                email=_get_text(person, ":email"),
                name=_get_text(person, ":name"),
            )
            for directory, submission in submissions.items()
            for person in submission[":submitters"]
        ]
    except (OSError, yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        cause = " ".join(str(error).split())
        raise UsageError(
            f"{metadata.name} is not as Gradescope writes it ({cause}). "
            "Export the submissions again."
        ) from error


def _get_text(mapping: dict[str, str], key: str) -> str:
    value = mapping.get(key, "").strip()
    return "" if value in ("~", "null") else value


def _convert_to_utc(timestamp: str) -> str:
    """Return `timestamp` in ISO format and UTC, which sorts as text; or "" if it is invalid."""
    try:
        parsed = datetime.fromisoformat(re.sub(r" +(?=Z|[-+]\d)", "", timestamp))
    except ValueError:
        return ""
    return parsed.replace(tzinfo=parsed.tzinfo or UTC).astimezone(UTC).isoformat()
