import re
from typing import get_args

import pytest
from msgspec.structs import replace

from grader.report.terminal import (
    explain_failure,
    explain_part,
    render_supplementary_feedback,
    render_terminal,
)
from grader.results import (
    CheckResult,
    Comparison,
    Failure,
    Finding,
    PartResult,
    Place,
    Shown,
    Verdict,
)
from tests.report import samples
from tests.report.samples import ALL_SECTIONS, FAILED, NOT_STARTED, PASSED, make_result


def collapse_whitespace(text):
    return " ".join(text.split())


def test_the_score_precedes_the_primary_finding():
    assert (
        render_terminal(FAILED)
        == """\
Ridge regression: 37.5 / 100

  + squash    25 / 25  passed
  x ridge   12.5 / 50  not right yet
  x centre     0 / 25  raised an error

Fix this first: ridge

ridge returned the wrong value in 1 of 2 entries.

  ada.py, line 16
    grad = X.T @ (h.ravel() - y) / m + lam / m * w
                                       ^^^^^^^^^^^

  ridge(w, X, y, lam)
    w = [2, 1]   shape (2,)
    X = [[1, 0], [1, 1], [1, 2]]   shape (3, 2)
    y = [1, 2, 3]   shape (3,)
    lam = 3

           yours  expected
  grad[0]  3.0    1.0       <- differs
  grad[1]  2.0    2.0

Your result matches what happens when the penalty also covers w[0], the bias.

Next: check which entries of w your penalty term uses.

Build 3fa9c1d2"""
    )


def test_a_pass_is_short():
    assert len(render_terminal(PASSED).splitlines()) == 8


def test_a_stub_gets_instructions_and_no_error_styling():
    text = render_terminal(NOT_STARTED, colour=True)
    for phrase in (
        "at least 0 / 75",
        "Start here",
        "ridge uses squash",
        "Only the public cases ran",
    ):
        assert phrase in text
    assert "\x1b[31m" not in text
    assert "centre(X)" not in text


def test_colour_adds_only_ansi_codes():
    coloured = render_terminal(ALL_SECTIONS, colour=True)
    assert "\x1b[31mx" in coloured
    assert re.sub("\x1b\\[\\d+m", "", coloured) == render_terminal(ALL_SECTIONS)


def test_a_blocked_part_is_not_the_one_to_fix_first():
    text = render_terminal(make_result(samples.BLOCKED, samples.CENTRE))
    assert "Fix this first: centre" in text
    assert "  X      has shape (2, 3)\n  means  has shape (2,)" in text


def test_a_grader_error_is_not_attributed_to_the_student():
    result = make_result(samples.RIDGE, samples.GRADER_ERROR)
    assert "You are not at fault" in collapse_whitespace(render_terminal(result))
    assert "You are not at fault" in collapse_whitespace(explain_part(result, samples.GRADER_ERROR))


@pytest.mark.parametrize("verdict", sorted(set(get_args(Verdict)) - {"pending", "scored"}))
def test_a_part_with_no_finding_has_a_summary(verdict):
    part = PartResult("ridge", 0, 5, verdict)
    assert re.match(r"ridge [\w ]+\.", explain_part(make_result(part), part))


def test_a_hidden_case_and_reference_substitution_are_explained():
    check = CheckResult("Many", "values", 5, "failed_hidden")
    part = PartResult("ridge", 0, 5, "wrong", checks=(check,), marked_with=("squash",))
    text = collapse_whitespace(explain_part(make_result(part), part))
    assert "a hidden test case failed" in text
    assert "scored with a correct squash in place of yours" in text


def test_a_part_is_explained_by_all_its_findings_and_one_case():
    text = explain_part(FAILED, samples.RIDGE)
    assert [text.count(phrase) for phrase in ("Next:", "ridge(w, X, y, lam)", "| m is 3")] == [
        2,
        1,
        1,
    ]


def test_candidate_lines_are_not_named_as_the_cause():
    finding = Finding("search", "Two lines.", related=(Place("ada.py", 13), Place("ada.py", 21)))
    part = replace(samples.RIDGE, findings=(finding,))
    assert "Candidate lines:\n  ada.py, line 13\n    m = len(y)\n  ada.py, line 21" in explain_part(
        FAILED, part
    )


def test_a_wrong_shape_gives_both_shapes():
    actual = Shown("p", "shape (2, 1)", (("1",), ("2",)))
    expected = Shown("p", "shape (2,)", (("1", "2"),))
    failure = Failure("f()", "Wrong shape.", outputs=(Comparison(actual, expected, False),))
    assert explain_failure(failure).endswith(
        "  your p: shape (2, 1)\n    1\n    2\n  expected p: shape (2,)\n    1  2"
    )


def test_a_large_output_lists_only_entries_that_differ():
    actual = Shown("W", "shape (10, 10)", (("0.5",) * 10,) * 10, differing=((7, 2),))
    expected = replace(actual, rows=(("1.5",) * 10,) * 10)
    failure = Failure("f()", "Wrong.", outputs=(Comparison(actual, expected, False),))
    assert explain_failure(failure).endswith(
        "expected\n  W[7, 2]  0.5    1.5       <- differs\n  (other entries are left out)"
    )


def test_long_printed_output_is_truncated():
    text = explain_failure(Failure("f()", "Wrong.", printed=("x" * 999 + "\n") * 999))
    assert len(text) < 1000
    assert "(shortened)" in text


def test_adjustments_notes_and_supplementary_feedback():
    text = render_terminal(ALL_SECTIONS)
    assert "Before adjustments: 37.5 / 100\n  2 days late (-7.5): 10% for each day." in text
    assert "Note: Cell 4" in text
    feedback = render_supplementary_feedback(ALL_SECTIONS)
    assert "squash overflows" not in feedback  # advice is shown only when every part passes
    assert "squash overflows" in render_supplementary_feedback(replace(ALL_SECTIONS, parts=()))
    assert "Held-out accuracy  96.4%" in feedback
    assert (text + feedback).isascii()
    assert render_supplementary_feedback(FAILED) == ""


def test_control_characters_in_student_text_are_escaped():
    result = samples.make_hostile_text()
    parts = [explain_part(result, part) for part in result.parts]
    for text in (render_terminal(result), render_supplementary_feedback(result), *parts):
        assert text.replace("\n", "").isprintable()
        assert r"\x1b[2J" in text
