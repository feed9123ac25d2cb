"""Delimited text files: parsing them as users save them, and encoding them in the same dialect."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct

from grader.errors import UsageError

MAX_FILE_BYTES = 200 * 2**20
_MAX_TITLE_ROW_COUNT = 20  # non-blank rows that are searched for the header
_PLAIN_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,2})?", re.ASCII)
_GROUPED_NUMBER = re.compile(
    r"([-+]?[1-9]\d{0,2}(?:([.,\s'])\d{3})+)(?:(?!\2)[.,](\d+))?", re.ASCII
)


class Row(Struct, frozen=True):
    line: int
    cells: list[str]  # at least as many as the header has

    def join_cells(self, columns: Iterable[int]) -> str:
        """Return the cells at the indices `columns`, stripped and separated by spaces."""
        return " ".join(self.cells[column].strip() for column in columns)


class Spreadsheet(Struct, frozen=True):
    """A header and the rows under it, without title rows and blank rows."""

    path: Path
    header: list[str]
    rows: list[Row]
    encoding: str
    delimiter: str
    newline: str
    quotes_all_cells: bool

    def find_columns(self, *names: str) -> list[int]:
        """Return the indices of the columns whose normalised header is in `names`."""
        return [index for index, cell in enumerate(self.header) if normalise_header(cell) in names]

    def make_error(self, row: Row, message: str) -> UsageError:
        """Return an error that prefixes `message` with the path and the line of `row`."""
        return UsageError(f"{self.path}, line {row.line}: {message}")

    def parse_number(self, row: Row, column: int) -> float | None:
        """Parse the cell of `row` at `column`, which may have a decimal comma. None if blank."""
        text = " ".join(unicodedata.normalize("NFKC", row.cells[column]).split())
        if not text:
            return None
        subject = f'"{text}" under "{self.header[column].strip()}"'
        plain, grouped = _PLAIN_NUMBER.fullmatch(text), _GROUPED_NUMBER.fullmatch(text)
        if plain and grouped and not ("." in text and self.delimiter == ","):
            raise self.make_error(
                row, f"{subject} may be thousands or decimals. Write it with one or two decimals."
            )
        if plain:
            return float(text.replace(",", "."))
        if grouped:
            return float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
        raise self.make_error(row, f"{subject} is not a number.")

    def parse_id(self, row: Row, column: int) -> str:
        """Return the cell of `row` at `column`. Raises UsageError for scientific notation."""
        text = row.cells[column].strip()
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", text):
            raise self.make_error(
                row, f"a spreadsheet has rounded an id to {text}. Format that column as text."
            )
        return text

    def encode_rows(self, rows: Iterable[Sequence[str]]) -> bytes:
        """Encode `rows` with this file's encoding, delimiter, newline and quoting."""
        buffer = io.StringIO()
        csv.writer(
            buffer,
            delimiter=self.delimiter,
            lineterminator=self.newline,
            quoting=csv.QUOTE_ALL if self.quotes_all_cells else csv.QUOTE_MINIMAL,
        ).writerows(rows)
        return buffer.getvalue().encode(self.encoding)


def normalise_header(text: str) -> str:
    """Return the letters and digits of `text` in lower case: "Days late" gives "dayslate"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text).casefold()))


def read_spreadsheet(
    path: Path, is_header: Callable[[list[str]], bool], expected_header: str
) -> Spreadsheet:
    """Parse `path` from the first row whose normalised cells satisfy `is_header`.

    `expected_header` describes that row in the UsageError that is raised if there is none.
    """
    text, encoding = _read_text(path)
    # Moodle puts a whole online text in one cell, which can exceed the default of 128 KiB.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    lines = io.StringIO(text, newline="").readlines()
    for delimiter in ",;\t|":
        for header in islice(_parse_rows(path, lines, delimiter), _MAX_TITLE_ROW_COUNT):
            width = len(header.cells)
            if width > 1 and is_header([normalise_header(cell) for cell in header.cells]):
                header_line = lines[header.line - 1]
                # Without `strict`, an unclosed quotation mark would consume the rows below it.
                _, *rows = _parse_rows(path, lines, delimiter, header.line, strict=True)
                return Spreadsheet(
                    path,
                    header.cells,
                    [Row(row.line, row.cells + [""] * (width - len(row.cells))) for row in rows],
                    encoding,
                    delimiter,
                    newline="\n" if re.search(r"(?<!\r)\n", header_line) else "\r\n",
                    quotes_all_cells=header_line.count('"') >= 2 * width,
                )
    raise UsageError(f"{path} has no header row with {expected_header}.")


def _read_text(path: Path) -> tuple[str, str]:
    """Return the text of `path` and its encoding."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_FILE_BYTES:
        raise UsageError(f"{path} is larger than {MAX_FILE_BYTES >> 20} MB.")
    # Blackboard's tab-separated download is UTF-16. The byte-order mark is written back.
    encodings = {b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16", codecs.BOM_UTF8[:2]: "utf-8-sig"}
    encoding = encodings.get(data[:2], "utf-8")
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        raise UsageError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8".') from error


def _parse_rows(
    path: Path, lines: list[str], delimiter: str, start_line: int = 1, *, strict: bool = False
) -> Iterator[Row]:
    reader = csv.reader(lines[start_line - 1 :], delimiter=delimiter, strict=strict)
    line = start_line
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield Row(line, cells)
            line = reader.line_num + start_line
    except csv.Error as error:
        raise UsageError(f"{path}, line {line}: {error}. Is a quotation mark missing?") from error


def escape_formula(cell: str) -> str:
    """Prefix `cell` with an apostrophe if a spreadsheet would evaluate it as a formula."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def encode_csv(rows: Iterable[Sequence[str]]) -> Iterator[bytes]:
    """Encode `rows` lazily as a new CSV file. Its byte-order mark makes Excel read UTF-8."""
    yield codecs.BOM_UTF8
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    for row in rows:
        writer.writerow(map(escape_formula, row))
        yield buffer.getvalue().encode()
        buffer.seek(0)
        buffer.truncate()
