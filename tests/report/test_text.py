import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.report.text import escape_controls, escape_line, format_score
from grader.text import format_list


@pytest.mark.parametrize(
    ("score", "text"),
    [(100.0, "100"), (0, "0"), (-0.0, "0"), (12.5, "12.5"), (28 / 3, "9.33"), (1e6, "1000000")],
)
def test_scores_have_no_trailing_zeros(score, text):
    assert format_score(score) == text


def test_a_change_has_its_sign():
    assert [format_score(change, signed=True) for change in (10, -2.5)] == ["+10", "-2.5"]


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("\x1b[2J", r"\x1b[2J"),
        ("0\r100", r"0\r100"),
        ("a\u202eb\u2066", r"a\u202eb\u2066"),
        ("\udc80", r"\udc80"),
        ("one\r\n\ttwo", "one\n\ttwo"),
        ("Zoë 李 θ می\u200cشود", "Zoë 李 θ می\u200cشود"),
    ],
)
def test_only_control_characters_are_escaped(text, escaped):
    assert escape_controls(text) == escaped


@settings(derandomize=True)
@given(st.text(st.characters(categories=["Cc", "Cs", "Cf", "Zl", "Zp", "Ll"])))
def test_escaping_is_idempotent_and_leaves_no_controls(text):
    escaped = escape_controls(text)
    assert escape_controls(escaped) == escaped
    for character in set(escaped) - set("\n\t"):
        assert unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")
        assert unicodedata.bidirectional(character) not in ("RLO", "LRO", "RLE", "RLI", "FSI")


def test_a_name_stays_on_its_line():
    assert escape_line("ada\n100 / 100") == r"ada\n100 / 100"


def test_names_are_listed_as_in_a_sentence():
    assert [format_list(names) for names in ("a", "ab", "abc")] == ["a", "a and b", "a, b and c"]
