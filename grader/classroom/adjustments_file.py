"""adjustments.csv: the instructor's part scores, days late, comments and choice of attempt."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec.structs import replace

from grader.classroom.models import RunRecord, ScoreOverride
from grader.errors import UsageError, find_nearest, format_suggestion
from grader.lms.id_index import IdIndex
from grader.lms.spreadsheet import Row, Spreadsheet, encode_csv, normalise_header, read_spreadsheet

FILE_NAME = "adjustments.csv"
_COLUMN_SPELLINGS = {
    "id": ("id", "student", "studentid"),
    "part": ("part", "function"),
    "mark": ("mark", "score", "points"),
    "days_late": ("dayslate", "latedays", "late"),
    "comment": ("comment", "comments", "reason"),
    "attempt": ("attempt", "attemptnumber"),
}
_DEFAULT_HEADER = ("id", "part", "mark", "days_late", "comment")
_IGNORED_COLUMNS = ("name", "fullname", "email", "section")


def create_overrides_file(directory: Path) -> None:
    """Write the header into `directory`'s file, unless that file has content."""
    path = directory / FILE_NAME
    if not path.exists() or not path.stat().st_size:
        with path.open("ab") as file:
            file.write(b"".join(encode_csv([_DEFAULT_HEADER])))


def read_overrides(
    directory: Path, run: RunRecord, student_ids: Iterable[str]
) -> dict[str, list[ScoreOverride]]:
    """Return the rows by student id. Raises UsageError at the first row that is invalid."""
    path = directory / FILE_NAME
    if not path.exists() or not path.stat().st_size:
        return {}
    sheet = read_spreadsheet(
        path,
        lambda cells: any(name in cells for name in _COLUMN_SPELLINGS["id"]),
        ", ".join(_DEFAULT_HEADER),
    )
    columns = _find_columns(sheet)
    _reject_unknown_columns(sheet, columns)
    known_ids = list(student_ids) if sheet.rows else []
    id_index = IdIndex((student_id, student_id) for student_id in known_ids)
    overrides: dict[str, list[ScoreOverride]] = {}
    for row in sheet.rows:
        typed_id = sheet.parse_id(row, columns["id"])
        matches = id_index.find_matches(typed_id) or id_index.find_matches(
            typed_id.removeprefix("'")
        )
        if len(matches) != 1:
            raise sheet.make_error(row, _describe_unmatched_id(typed_id, matches, known_ids))
        previous_rows = overrides.setdefault(matches.pop(), [])
        override = _parse_row(sheet, row, columns, run)
        for previous in previous_rows:
            if conflict := _describe_conflict(previous, override, typed_id):
                raise sheet.make_error(row, f"line {previous.line} {conflict}.")
            if previous.days_late is not None:
                override = replace(override, days_late=None)
        previous_rows.append(override)
    return overrides


def _describe_unmatched_id(typed_id: str, matches: set[str], known_ids: list[str]) -> str:
    if matches:
        return f'"{typed_id}" could be {" or ".join(sorted(matches))}. Write the id exactly.'
    # A number that is one digit off is most likely another student's, so none is suggested.
    hint = " Only work that was handed in can be adjusted."
    hint = hint if typed_id.isdigit() else format_suggestion(typed_id, known_ids)
    return f'no student has the id "{typed_id}".{hint}'


def _describe_conflict(first: ScoreOverride, second: ScoreOverride, student_id: str) -> str:
    if first.part == second.part and None not in (first.score, second.score):
        return f"already scores {student_id}'s {first.part}"
    if len({first.days_late, second.days_late} - {None}) > 1:
        return f"gives {student_id} other days late"
    if len({first.attempt_number, second.attempt_number} - {None}) > 1:
        return f"chooses another attempt of {student_id}"
    return ""


def _find_columns(sheet: Spreadsheet) -> dict[str, int]:
    columns = {}
    for name, spellings in _COLUMN_SPELLINGS.items():
        indices = sheet.find_columns(*spellings)
        if len(indices) > 1:
            titles = " and ".join(f'"{sheet.header[index]}"' for index in indices)
            raise UsageError(f"{sheet.path} has two columns for the {name}: {titles}. Keep one.")
        if indices:
            columns[name] = indices[0]
    return columns


def _reject_unknown_columns(sheet: Spreadsheet, columns: Mapping[str, int]) -> None:
    """Other columns may hold names and private notes, but nothing that was meant to count."""
    known_indices = {*columns.values(), *sheet.find_columns(*_IGNORED_COLUMNS)}
    absent_columns = set(_DEFAULT_HEADER) - columns.keys()
    for row in sheet.rows:
        for index, cell in enumerate(map(str.strip, row.cells)):
            title = sheet.header[index].strip() if index < len(sheet.header) else ""
            if not cell or index in known_indices:
                continue
            if not title:
                raise sheet.make_error(
                    row,
                    f'"{cell}" is in a column with no name. '
                    f'Put quotation marks around a cell that holds "{sheet.delimiter}".',
                )
            if re.fullmatch(r"[-+\d.,% ]+", cell) or find_nearest(title, absent_columns):
                raise sheet.make_error(
                    row, f'"{title}" is not one of the columns {", ".join(_COLUMN_SPELLINGS)}.'
                )


def _match_part(sheet: Spreadsheet, row: Row, typed_part: str, run: RunRecord) -> str:
    """Case and punctuation are ignored, unless they tell parts apart, as q1_1 from q11."""
    for normalise in (str, str.casefold, normalise_header):
        names = [name for name in run.points if normalise(name) == normalise(typed_part)]
        if len(names) > 1:
            message = f'"{typed_part}" could be {" or ".join(names)}. Write the part exactly.'
            raise sheet.make_error(row, message)
        if names:
            return names[0]
    hint = format_suggestion(typed_part, run.points) or f" Its parts are {', '.join(run.points)}."
    raise sheet.make_error(row, f'{run.assignment} has no part "{typed_part}".{hint}')


def _parse_row(
    sheet: Spreadsheet, row: Row, columns: Mapping[str, int], run: RunRecord
) -> ScoreOverride:
    def get_text(name: str) -> str:
        return row.cells[columns[name]].strip() if name in columns else ""

    score, days_late, attempt_number = (
        sheet.parse_number(row, columns[name]) if name in columns else None
        for name in ("mark", "days_late", "attempt")
    )
    typed_part = get_text("part")
    part = _match_part(sheet, row, typed_part, run) if typed_part else ""
    if score is not None and not part:
        raise sheet.make_error(row, f"a score needs a part: one of {', '.join(run.points)}.")
    if get_text("mark").startswith("+"):
        raise sheet.make_error(
            row, f"a score replaces that of {part}, and adds nothing. Drop the +."
        )
    if score is not None and not 0 <= score <= run.points[part]:
        raise sheet.make_error(
            row, f"{part} is scored from 0 to {run.points[part]:g}, not {score:g}."
        )
    if days_late and days_late < 0:
        raise sheet.make_error(row, f"days late cannot be {days_late:g}.")
    if days_late and not run.late_policy:
        raise sheet.make_error(
            row,
            f"{run.assignment} has no late policy. Add one, such as "
            "late: {percent_per_day: 10}, to its assignment.yaml and build it again.",
        )
    if attempt_number is not None and not (attempt_number >= 1 and attempt_number.is_integer()):
        raise sheet.make_error(
            row, f"attempt must be a whole number from 1, not {attempt_number:g}."
        )
    return ScoreOverride(
        line=row.line,
        part=part,
        score=score,
        days_late=days_late,
        comment=get_text("comment").replace("\r\n", "\n"),
        attempt_number=None if attempt_number is None else int(attempt_number),
    )
