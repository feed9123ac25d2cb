"""How scores and untrusted text are written, the same in every output."""

import re

# Controls other than tab and line feed, characters that hide or reorder text, and surrogates.
_CONTROL_CHARACTERS = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb]"
)


def escape_controls(text: str) -> str:
    """`text`, with whatever a terminal or a browser would act on spelled as a Python escape."""
    if text.isprintable():
        return text
    return _CONTROL_CHARACTERS.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def escape_line(text: str) -> str:
    """`escape_controls`, for a name that must not start a line of its own."""
    return escape_controls(text).replace("\n", r"\n")


def format_score(score: float, *, signed: bool = False) -> str:
    """At most two decimals and no trailing zeros: 79, 12.5, 3.33."""
    rounded = round(score, 2) + 0.0  # adding zero turns -0.0 into 0.0
    return format(rounded, "+.2f" if signed else ".2f").rstrip("0").rstrip(".")


def format_next_step(step: str) -> str:
    """The step as it reads after "Next: ". A name such as NumPy keeps its capital."""
    return re.sub(r"^[A-Z](?=[a-z]*[ ,])", lambda first: first[0].lower(), step)
