"""A parsed gradebook, and the parsing steps that adapters share."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from msgspec import Struct

from grader.errors import UsageError, format_suggestion
from grader.lms.spreadsheet import Row, Spreadsheet, normalise_header


class RosterEntry(Struct, frozen=True, eq=False):
    """One student's row in a gradebook."""

    row: Row
    id: str  # as in the same LMS's download
    name: str
    max_score: float
    logins: tuple[str, ...] = ()  # other identifiers: username, email, student number
    team_names: tuple[str, ...] = ()  # the cells that may name the student's team
    skip_reason: str = ""  # why the score cell must not change, such as "is locked"


class Gradebook(Struct, frozen=True):
    spreadsheet: Spreadsheet
    score_column: int
    entries: list[RosterEntry]
    # The upload holds these columns, `score_column`, `metadata_rows` and the scored rows, so a
    # stale download cannot revert other grades. With None, it holds the whole spreadsheet.
    identity_columns: Sequence[int] | None
    metadata_rows: Sequence[Row] = ()
    decimal_separator: str = "."
    file_suffix: str = ".csv"
    has_team_submissions: bool = False

    def encode_upload(self, score_cells: Mapping[RosterEntry, str]) -> bytes:
        """Encode the file to upload, with each entry's text from `score_cells` as its score."""
        spreadsheet = self.spreadsheet
        cells_by_line = {}
        for entry, score_cell in score_cells.items():
            cells_by_line[entry.row.line] = cells = list(entry.row.cells)
            cells[self.score_column] = score_cell
        if self.identity_columns is None:
            rows = [cells_by_line.get(row.line, row.cells) for row in spreadsheet.rows]
            return spreadsheet.encode_rows([spreadsheet.header, *rows])
        columns = sorted({*self.identity_columns, self.score_column})
        rows = [spreadsheet.header, *(row.cells for row in self.metadata_rows)]
        rows += cells_by_line.values()
        return spreadsheet.encode_rows([cells[column] for column in columns] for cells in rows)


class ColumnQuery(Struct, frozen=True):
    """What identifies the score column."""

    assignment_names: tuple[str, ...]
    column_name: str | None = None  # the value of --column, which takes precedence


def select_column(
    spreadsheet: Spreadsheet,
    titles: Mapping[int, str],
    query: ColumnQuery,
    read_only_columns: Collection[int] = (),
) -> int:
    """Return the index in `titles` whose title equals a name in `query`, or else contains one.

    One of `read_only_columns` is returned only if no other column matches as closely.
    """
    headers = {index: spreadsheet.header[index].strip() for index in titles}
    names = [query.column_name] if query.column_name else query.assignment_names
    keys = set(map(normalise_header, names))
    matches = (
        [index for index in titles if headers[index] == (query.column_name or "").strip()]
        or [
            index
            for index, title in titles.items()
            if keys & {normalise_header(title), normalise_header(headers[index])}
        ]
        or [
            index
            for index, title in titles.items()
            if not query.column_name and _contains_words(title, names)
        ]
    )
    matches = [index for index in matches if index not in read_only_columns] or matches
    if len(matches) == 1:
        return matches[0]
    choices = ", ".join(f'"{headers[index]}"' for index in matches or titles) or "none"
    if matches:
        raise UsageError(
            f"Several columns of {spreadsheet.path} match {names[0]}. "
            f"Give --column one of {choices}."
        )
    raise UsageError(
        f'{spreadsheet.path} has no column named like "{names[0]}".'
        f"{format_suggestion(names[0], titles.values())} "
        f"Choose one with --column. It has {choices}."
    )


def match_header_suffixes(
    spreadsheet: Spreadsheet, pattern: re.Pattern[str]
) -> tuple[dict[int, str], dict[int, re.Match[str]]]:
    """For the headers that end in `pattern`, return each title and each match, by column."""
    suffixes = {
        index: suffix
        for index, header in enumerate(spreadsheet.header)
        if (suffix := pattern.search(header))
    }
    return {index: suffix.string[: suffix.start()] for index, suffix in suffixes.items()}, suffixes


def _contains_words(title: str, names: Sequence[str]) -> bool:
    """Match whole words: "HW 3: K-means" contains k_means, and "Lab 12" does not contain lab_1."""

    def join_words(text: str) -> str:
        return " " + " ".join(re.findall(r"[^\W_]+", text.casefold())) + " "

    return any(join_words(name) in join_words(title) for name in names)


def parse_max_score(spreadsheet: Spreadsheet, row: Row, column: int) -> float:
    """Parse the cell of `row` at `column`. Raises UsageError unless it is positive."""
    max_score = spreadsheet.parse_number(row, column)
    if not max_score or max_score < 0:
        title = spreadsheet.header[column].strip()
        raise spreadsheet.make_error(
            row, f'"{title}" has no maximum above zero to scale the scores to.'
        )
    return max_score


def parse_header_max_score(spreadsheet: Spreadsheet, text: str, column: int) -> float:
    """As `parse_max_score`, for `text` from the header of `column`."""
    return parse_max_score(spreadsheet, Row(1, [text] * len(spreadsheet.header)), column)


def detect_decimal_separator(numeric_cells: Iterable[str]) -> str:
    """Return "," if one of `numeric_cells` has a decimal comma, and "." otherwise."""
    decimal_comma = re.compile(r"[\d.\s]+,(\d\d?|\d{4,})\s*")
    return "," if any(map(decimal_comma.fullmatch, numeric_cells)) else "."


def get_excused_reason(score_cell: str) -> str:
    """Return a `RosterEntry.skip_reason` if `score_cell` excuses the student, and "" otherwise."""
    is_excused = normalise_header(score_cell) in ("ex", "excused", "exempt", "exempted", "na")
    return f"is excused ({score_cell.strip()})" if is_excused else ""


def parse_entries(
    spreadsheet: Spreadsheet,
    rows: Iterable[Row],
    *,
    id_columns: Sequence[int],
    name_columns: Sequence[int],
    login_columns: Sequence[int],
    score_column: int,
    max_score: float,
    id_prefix: str = "",
    get_skip_reason: Callable[[str], str] = get_excused_reason,
) -> list[RosterEntry]:
    """Return an entry for each of `rows` that has an id or a login.

    The id is the first non-blank cell of `id_columns`. Ids and logins lose `id_prefix`.
    `get_skip_reason` takes the cell of `score_column`.
    """
    entries = []
    for row in rows:
        ids = [spreadsheet.parse_id(row, column).removeprefix(id_prefix) for column in id_columns]
        logins = [row.cells[column].strip().removeprefix(id_prefix) for column in login_columns]
        if any(ids + logins):
            entry = RosterEntry(
                row,
                id=next(filter(None, ids), ""),
                name=row.join_cells(name_columns).strip(),
                max_score=max_score,
                logins=tuple(logins),
                skip_reason=get_skip_reason(row.cells[score_column]),
            )
            entries.append(entry)
    return entries
