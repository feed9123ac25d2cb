"""Manual parts, and autograded parts whose score staff replaced."""

import pytest
from msgspec.structs import replace

from grader.lms.feedback import get_renderer
from grader.report.html import render_report
from grader.report.json import build_submission_entry
from grader.report.terminal import render_terminal
from grader.results import Adjustment, AnswerBlock, PartResult
from tests.report.samples import FAILED, PASSED

ANSWER = (AnswerBlock("text/markdown", "It <b>overfits</b>."), AnswerBlock("image/png", "AAAA"))
PENDING = PartResult("discussion", 0, 10, "pending", answer=ANSWER)


def add_part(result, part):
    score = result.score + part.score
    return replace(
        result,
        parts=(*result.parts, part),
        score=score,
        raw_score=score,
        max_score=result.max_score + part.max_score,
    )


def test_a_pending_part_is_neither_a_zero_nor_a_fault():
    result = add_part(PASSED, PENDING)
    text, page = render_terminal(result), render_report(result)
    assert "100 / 100 so far" in text
    assert "? / 10  filled in, not scored yet" in text
    assert "Staff will score discussion, for up to 10 more." in " ".join(text.split())
    assert "Fix this first" not in text + page
    assert "Nothing to fix" in page


def test_json_gives_a_pending_part_no_score():
    entry = build_submission_entry(add_part(PASSED, PENDING), None)
    assert (entry["pending_points"], entry["parts"][-1]["score"]) == (10, None)
    assert entry["parts"][-1]["is_answered"]


def test_the_report_shows_the_answer_as_text():
    page = render_report(add_part(PASSED, PENDING))
    assert "It &lt;b&gt;overfits&lt;/b&gt;." in page
    assert 'src="data:image/png;base64,AAAA"' in page


def test_a_missing_answer_is_named():
    result = add_part(PASSED, replace(PENDING, answer=()))
    assert "? / 10  no answer found" in render_terminal(result)
    page = render_report(result)
    assert "No answer was found for discussion." in page
    assert "Nothing to fix" not in page


def test_a_scored_part_lists_its_rubric_items():
    rubric = (Adjustment("Names overfitting", 6),)
    result = add_part(PASSED, replace(PENDING, verdict="scored", score=6, rubric=rubric))
    assert "106 / 110\n" in render_terminal(result)
    assert "Names overfitting" in render_report(result)


def test_a_part_adjusted_to_its_maximum_is_no_longer_shown_as_failed():
    parts = tuple(
        part if part.verdict == "passed" else replace(part, adjusted_score=part.max_score)
        for part in FAILED.parts
    )
    result = replace(FAILED, parts=parts, score=100)
    text, page = render_terminal(result), render_report(result)
    assert "+ ridge   50 / 50  scored by staff" in text
    assert "Fix this first" not in text + page
    assert "Every check passed" not in page
    assert "card part bad" not in page
    assert "The checks below gave 12.5. Staff changed that to 50." in page


@pytest.mark.parametrize("filename", ["work.py", "work.ipynb", "work.html"])
def test_every_feedback_format_has_the_rubric_and_names_a_missing_answer(filename):
    def render_feedback(answer):
        rubric = (Adjustment("Names overfitting", 6), Adjustment("Comment", 0, "Cite a figure."))
        part = replace(PENDING, verdict="scored", score=6, rubric=rubric, answer=answer)
        return get_renderer(filename)(add_part(PASSED, part)).decode()

    text = render_feedback(ANSWER)
    assert "Names overfitting" in text and "Cite a figure." in text
    assert "No answer was found" not in text
    assert "No answer was found" in render_feedback(())
