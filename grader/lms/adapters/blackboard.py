"""Blackboard: a flat zip of every attempt, each with a receipt, and the Grade Center's download."""

import re
from collections import Counter
from pathlib import Path

from grader.errors import UsageError
from grader.lms.adapter import AttributedFile, Listing, LmsAdapter
from grader.lms.filenames import list_common_prefixes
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
from grader.lms.roster import Roster
from grader.lms.spreadsheet import Spreadsheet, normalise_header, read_spreadsheet
from grader.submission.files.upload import Member

# `prefix` is TITLE_USERNAME, and `keyword` is "attempt" in the course's language.
_FILENAME = re.compile(
    r"(?P<prefix>[^/]+?)_(?P<keyword>[^_/]+)_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
_RECEIPT_NAME = re.compile(r"[^:\n]*: *(?P<name>.*?) *\((?P<id>[^()\n]+)\)\s*$", re.MULTILINE)
_MAX_RECEIPT_BYTES = 1_000_000
# "[Total Pts: 20 Score] |123". A calculated column has a qualifier: "Total Pts: up to 20 Score".
_COLUMN_SUFFIX = re.compile(
    r"\s*\[(?:(?P<label>[^\[\]:\d]*):)?(?P<qualifier>[^\[\]\d]*)"
    r"(?P<points>\d(?:[\d.,]|[\s'](?=\d{3}))*)?(?P<display>[^\[\]]*)\]\s*\|\s*\w+\s*$"
)
_PERCENTAGE = re.compile(r"pro[cz]ent|p(er|or|our)cent|%", re.IGNORECASE)


class BlackboardAdapter(LmsAdapter):
    def parse_download(self, listing: Listing) -> list[AttributedFile]:
        matches = [
            (match, member) for path, member in listing if (match := _FILENAME.fullmatch(path))
        ]
        # Both the title and the username may hold underscores. A receipt shows where they meet.
        identities: dict[str, tuple[str, str]] = {}
        keywords = {"attempt"}
        for match, member in matches:
            receipt = None if match["file"] else _parse_receipt(member)
            if receipt and match["prefix"].endswith("_" + receipt["id"]):
                identities[match["prefix"]] = (receipt["id"], receipt["name"])
                keywords.add(match["keyword"])
        matches = [(match, member) for match, member in matches if match["keyword"] in keywords]
        titles = Counter(prefix.removesuffix(id) for prefix, (id, _) in identities.items())
        common_prefixes = list_common_prefixes([match["prefix"] for match, _ in matches], "_")
        title = titles.most_common(1)[0][0] if titles else max(common_prefixes, default="")
        files = []
        for match, member in matches:
            prefix = match["prefix"]
            username, name = identities.get(prefix, (prefix.removeprefix(title), ""))
            student = Student(username, self.name, name, attempt_key=match["time"])
            files.append(AttributedFile(member, (student,), match["file"] or ""))
        return files

    def read_gradebook(self, path: Path, query: ColumnQuery) -> Gradebook:
        spreadsheet = read_spreadsheet(
            path,
            lambda cells: "username" in cells,
            "Username. Download the Grade Center from Blackboard with Work Offline",
        )
        titles, suffixes = match_header_suffixes(spreadsheet, _COLUMN_SUFFIX)
        calculated_columns = [index for index in suffixes if _is_calculated(suffixes[index])]
        score_column = select_column(spreadsheet, titles, query, calculated_columns)
        max_score = _parse_total_points(spreadsheet, score_column, suffixes[score_column])
        id_column = spreadsheet.find_columns("username")[0]
        name_columns = spreadsheet.find_columns("firstname", "lastname")
        login_columns = [id_column, *spreadsheet.find_columns("studentid")]
        entries = parse_entries(
            spreadsheet,
            (row for row in spreadsheet.rows if row.cells[id_column].strip()),
            id_columns=[id_column],
            name_columns=name_columns,
            login_columns=login_columns,
            score_column=score_column,
            max_score=max_score,
        )
        numeric_cells = [suffix["points"] or "" for suffix in suffixes.values()] + [
            row.cells[index]
            for index, suffix in suffixes.items()
            if _holds_points(suffix)
            for row in spreadsheet.rows
        ]
        return Gradebook(
            spreadsheet,
            score_column,
            entries,
            identity_columns=[*name_columns, *login_columns],
            decimal_separator=detect_decimal_separator(numeric_cells),
            file_suffix=".xls" if spreadsheet.delimiter == "\t" else ".csv",
        )

    def match_team(self, student: Student, roster: Roster) -> set[RosterEntry]:
        return roster.find_team(student.name) or roster.find_team(student.id)


def _parse_receipt(member: Member) -> re.Match[str] | None:
    if member.size > _MAX_RECEIPT_BYTES:
        return None
    try:
        return _RECEIPT_NAME.search(member.read().decode("utf-8-sig", errors="replace"))
    except OSError:
        return None


def _is_english(suffix: re.Match[str]) -> bool:
    return normalise_header(suffix["label"] or "") == "totalpts"


def _is_calculated(suffix: re.Match[str]) -> bool:
    return bool(suffix["label"] and suffix["points"] and suffix["qualifier"].strip())


def _holds_points(suffix: re.Match[str]) -> bool:
    if _is_english(suffix):
        return normalise_header(suffix["display"]) in ("score", "") and "%" not in suffix["display"]
    return not _PERCENTAGE.search(suffix["display"])


def _parse_total_points(spreadsheet: Spreadsheet, column: int, suffix: re.Match[str]) -> float:
    """Parse the maximum in the header `suffix` of `column`, which must accept points."""
    subject = f'{spreadsheet.path}: "{spreadsheet.header[column].strip()}"'
    if _is_calculated(suffix):
        raise UsageError(
            f"{subject} is a calculated column, which Blackboard does not import. "
            "Choose the assignment's own column with --column."
        )
    if not _holds_points(suffix):
        raise UsageError(
            f"{subject} is displayed as {suffix['display'].strip()}, not as points. Set its "
            "Primary Display to Score in Blackboard, and download the Grade Center again."
        )
    points = suffix["points"] or ""
    if _is_english(suffix) and re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", points):
        points = points.replace(",", "")
    elif not _is_english(suffix) and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", points):
        raise UsageError(
            f"{subject} has a total that may be thousands or decimals. "
            "Write it without a thousands separator, or with two decimals."
        )
    return parse_header_max_score(spreadsheet, points, column)
