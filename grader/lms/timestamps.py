"""Parsing a localised date and time in a file name, such as "Feb 2, 2027 900 AM"."""

import re
from datetime import datetime

from grader.lms.filenames import casefold_unicode

# A file name cannot hold a colon, so it is dropped or replaced.
_TIME = r"(\d{1,2})\s?[:_.h]?\s?(\d\d)(?:\s?([AaPp])\.?\s?[Mm]\.?)?"
_YEAR = r"(?<!\d)20\d\d(?!\d)"
_DAY = r"(?<!\d)\d{1,2}(?!\d)"
_TEXT = r"(?:(?!- )[^/]){0,20}?"
# Also matches a date whose language or field order `parse_timestamp` does not know.
TIMESTAMP_PATTERN = rf"{_TEXT}(?:{_DAY}{_TEXT}{_YEAR}|{_YEAR}{_TEXT}{_DAY}){_TEXT}\s{_TIME}"
# English, Dutch, French, German, Portuguese and Spanish, without accents.
_MONTH_NAMES = (
    "january januari janvier janeiro enero",
    "february februari fevrier fevereiro febrero",
    "march maart mrt mars marz marco marzo",
    "april avril abril",
    "may mei mai maio mayo",
    "june juni juin junho junio",
    "july juli juillet julho julio",
    "august augustus aout agosto",
    "september septembre setembro septiembre",
    "october oktober octobre outubro octubre",
    "november novembre novembro noviembre",
    "december decembre dezember dezembro diciembre",
)


def parse_timestamp(text: str) -> str:
    """Return `text` in ISO format, which sorts as text; or "" if it is invalid or ambiguous."""
    if not (match := re.fullmatch(rf"(.*?{_YEAR}.*?)\s{_TIME}", text)):
        return ""
    date, hour, minute, meridiem = match.groups()
    if meridiem:
        hour = int(hour) % 12 + 12 * (meridiem.lower() == "p")
    try:
        return datetime(*_parse_date(date), int(hour), int(minute)).isoformat(timespec="minutes")
    except ValueError:
        return ""


def _parse_date(text: str) -> tuple[int, int, int]:
    """Return (year, month, day). Raises ValueError for `text` such as "01-02-2027"."""
    if match := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d),?", text):
        return int(match[1]), int(match[2]), int(match[3])
    words = re.findall(r"[^\W\d]{3,}", re.sub("[\u0300-\u036f]", "", casefold_unicode(text)))
    (month,) = {
        number
        for number, names in enumerate(_MONTH_NAMES, 1)
        if any(name.startswith(tuple(words)) for name in names.split())
    }
    day, year = sorted(map(int, re.findall(r"\d+", text)))
    return year, month, day
