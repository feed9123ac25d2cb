from grader.results import Curves, Figure, Images
from tests.support import CORRECT, ROOT, find_line_number, replace_function_body, replace_once


def test_working_code_reads_the_digits(check):
    curve, digits = check(CORRECT, with_feedback=True).pictures
    assert curve.panels[0].yours == curve.panels[0].expected
    assert [type(panel) for panel in digits.panels] == [Figure, Figure, Images, Images]
    trained, held_out = (float(panel.text.rstrip("%")) for panel in digits.panels[:2])
    assert 90 < held_out < trained
    assert len(digits.panels[3].tiles) == 10


def test_a_wrong_sigmoid_is_drawn_over_the_true_one(check):
    (picture,) = check(replace_once("np.exp(-z)", "np.exp(z)"), with_feedback=True).pictures
    (curves,) = picture.panels
    assert type(curves) is Curves
    assert curves.yours == curves.expected[::-1]


def test_advice_names_its_line_and_costs_nothing(check):
    result = check(CORRECT, with_feedback=True)
    assert result.score == 100
    assert [advice.line for advice in result.advice] == [find_line_number("loss =", CORRECT), None]
    assert "score of 40" in result.advice[0].message


def test_a_loop_gets_advice_only_where_the_reference_needs_none(check):
    source = (ROOT / "examples/class/ben.py").read_text(encoding="utf-8")
    looping = [
        advice.message.split()[0]
        for advice in check(source, with_feedback=True).advice
        if advice.kind == "loop"
    ]
    assert looping == ["sigmoid", "lr_cost_function", "predict_one_vs_all"]


def test_scores_come_first_and_a_slow_picture_is_dropped(check):
    slow = replace_once(
        "    m, n = X.shape\n", "    m, n = X.shape\n    while n > 50:\n        pass\n"
    )
    shown = []
    result = check(slow, with_feedback=True, on_scored=shown.append)
    assert [(early.score, early.pictures) for early in shown] == [(100, ())]
    assert [picture.title for picture in result.pictures] == ["Your sigmoid"]


def test_grading_draws_nothing_unless_asked(grade):
    result = grade(replace_function_body("sigmoid", "return 1 / (1 + np.exp(-z))"))
    assert (result.advice, result.pictures) == ((), ())
