"""Normalising users' text, and making file names of it that are valid on every system."""

import re
import unicodedata
from collections.abc import Sequence

MAX_FILENAME_BYTES = 100  # file systems allow 255, and a whole path on Windows little more
_UNSAFE_CHARACTER = re.compile(
    r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*#%\u202a-\u202e\u2066-\u2069]|^[-. ~]|[. ]$'
)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def casefold_unicode(text: str) -> str:
    """Return `text` in a form that ignores letter case and the encoding of accents."""
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())


def sanitise_filename(text: str) -> str:
    """Return the last MAX_FILENAME_BYTES of `text`, with unsafe characters replaced."""
    name = _UNSAFE_CHARACTER.sub("_", text.encode()[-MAX_FILENAME_BYTES:].decode(errors="ignore"))
    return "_" + name if not name or _WINDOWS_DEVICE.match(name) else name


def list_common_prefixes(names: Sequence[str], separator: str) -> list[str]:
    """Return each prefix of all `names` that ends with `separator`, the shortest first."""
    first_name = names[0] if names else ""
    ends = (match.end() for match in re.finditer(re.escape(separator), first_name))
    prefixes = (first_name[:end] for end in ends)
    return [prefix for prefix in prefixes if all(name.startswith(prefix) for name in names)]
