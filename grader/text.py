"""Text formatting that every package needs."""

from collections.abc import Iterable


def format_list(items: Iterable[str], max_count: int = 6) -> str:
    """Such as "a", "a, b and c", or "a, b and 5 more"."""
    labels = list(dict.fromkeys(items))
    if len(labels) > max_count:
        labels[max_count:] = [f"{len(labels) - max_count} more"]
    return " and ".join(filter(None, [", ".join(labels[:-1]), *labels[-1:]]))


def format_count(count: int, noun: str) -> str:
    """Such as "1 check" or "3 checks"."""
    return f"{count} {noun}{'s' * (count != 1)}"


def replace_surrogates(text: str) -> str:
    """`text` as an exact `str` that UTF-8 can encode."""
    return str.encode(text, errors="replace").decode()
