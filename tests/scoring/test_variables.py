import json

import msgspec
import pytest

from grader.assignment.records import Check, Part
from tests.scoring.factories import make_assignment, make_self_check
from tests.support import get_part, get_scores, make_grader, make_upload, replace_once

SOLUTION = """\
import numpy as np

prices = np.array([3.5, 1.25, 8.0, 4.125])

mean_price = prices.mean()

deviations = prices - mean_price

is_skewed = bool(np.median(prices) < prices.mean())

choice = 3
"""
FULL_SCORES = [1, 1, 1, 1]


@pytest.fixture(scope="module")
def answers():
    uses = {"mean_price": (), "deviations": ("mean_price",), "is_skewed": (), "choice": ()}
    checks = (Check("value", "values", 1),)
    parts = [Part(name, 1, (), 0, checks, uses=uses[name], kind="variable") for name in uses]
    return make_assignment(SOLUTION, [(part, [[(None, {})]]) for part in parts])


@pytest.fixture(scope="module")
def grade(answers, worker_pool):
    return make_grader(answers, worker_pool)


@pytest.fixture(scope="module")
def check(answers, worker_pool):
    return make_grader(make_self_check(answers), worker_pool)


def edit(old, new):
    return replace_once(old, new, SOLUTION)


def make_notebook(source):
    cells = [{"cell_type": "code", "source": text} for text in source.split("\n\n")]
    return make_upload(json.dumps({"cells": cells, "nbformat": 4}), "work.ipynb")


@pytest.mark.parametrize("convert", [str, make_notebook])
@pytest.mark.parametrize(
    "source",
    [
        SOLUTION,
        SOLUTION + "\nmean_price = 0\n",
        SOLUTION + "\nmean_price = mean_price * 2\n\nfor mean_price in 'ab': pass\n",
        SOLUTION + "\ndeviations[0] = 99\n",
        SOLUTION + "\ndel mean_price\n\n1 / 0\n",
        SOLUTION + "\nis_skewed = 'done'\n",
        edit("mean_price = p", "mean_price = prices.max()\n\nmean_price = p"),
        edit("= prices.mean()\n", "= 0\nfor price in prices:\n    mean_price += price / 4\n"),
        SOLUTION.replace("mean_price", "meanPrice"),
        SOLUTION + "\nmean_price = prices.max()\n\nmean_price = prices.min()\n",
        SOLUTION + "\nchoice = 0\n\nchoice = 'done'\n",
        edit("is_skewed = b", "mean_price = np.median(prices)\nis_skewed = b"),
        edit(
            "mean_price = prices.mean()", "choice = len(prices)\nmean_price = sum(prices) / choice"
        ),
        edit("prices = np", "mean_price = None\ndeviations = []\nchoice = 0\n\nprices = np"),
        edit("= prices.mean()\n", "= prices.sum()\n\nprint(mean_price)\n\nmean_price /= 4\n"),
        edit("= prices - mean_price", "= prices.copy()\n\ndeviations.__isub__(mean_price)"),
        edit("< prices", "> prices") + "\n# Fixed:\nis_skewed = np.median(prices) < mean_price\n",
        edit("choice = 3", "choice = 2\n\nchoice = 3"),
    ],
)
def test_correct_answers_pass_whatever_follows_them(grade, convert, source):
    assert get_scores(grade(convert(source))) == FULL_SCORES


@pytest.mark.parametrize("convert", [str, make_notebook])
@pytest.mark.parametrize(
    "template",
    [
        edit("mean_price = prices.mean()", "mean_price = {}; mean_price = {}; mean_price = {}"),
        edit("mean_price = prices.mean()", "\n\n".join(["mean_price = {}"] * 3)),
        edit("= prices.mean()\n", "= {}\n") + "\nmean_price = {}\n\nmean_price = {}\n",
        edit("= prices.mean()\n", "= {}\n") + "\nmean_price = {}  # fixed\n" * 2,
    ],
)
def test_only_one_of_several_guesses_counts(grade, convert, template):
    guesses = ["prices.mean()", "prices.max()", "prices.min()"]
    sources = (template.format(*guesses[shift:], *guesses[:shift]) for shift in range(3))
    assert sum(get_scores(grade(convert(source)))[0] for source in sources) == 1


@pytest.mark.parametrize("test_cell", ["assert choice in range(5)", "grader.check('q4')"])
def test_the_last_test_cell_ends_a_section(grade, test_cell):
    cells = ["choice = 1", test_cell, "choice = 3", test_cell, "choice = 2"]
    assert get_scores(grade(make_notebook(edit("choice = 3", "\n\n".join(cells))))) == FULL_SCORES


def test_sections_follow_the_document_and_values_the_execution_order(grade):
    sources = [*SOLUTION.split("\n\n"), "mean_price = prices.max()"]
    cells = [
        {"cell_type": "code", "source": source, "execution_count": count}
        for source, count in zip(sources, [1, 2, 6, 7, 4, 5, 3], strict=True)
    ]
    notebook = make_upload(json.dumps({"cells": cells, "nbformat": 4}), "work.ipynb")
    assert get_scores(grade(notebook)) == FULL_SCORES


def test_a_wrong_variable_is_charged_once_where_the_solution_does_not_use_it(grade):
    source = edit("< prices.mean()", "< mean_price").replace("= prices.mean()", "= prices.min()")
    assert get_scores(grade(source)) == [0, 1, 1, 1]


@pytest.mark.parametrize("answer", ["prices.max()", "...", "prices.average()", "prices.mean("])
def test_a_wrong_variable_is_charged_once_and_its_value_is_withheld(grade, answer):
    result = grade(edit("= prices.mean()", f"= {answer}"))
    assert get_scores(result) == [0, 1, 1, 1]
    assert b"4.21" not in msgspec.json.encode(result)


def test_an_untouched_variable_is_not_started(check):
    result = check(edit("= prices.mean()", "= ..."))
    assert get_part(result, "mean_price").verdict == "not_started"
    assert get_part(result, "deviations").verdict == "blocked"


def test_an_exception_is_traced_to_the_statement_that_raised_it(check):
    source = edit("mean_price = prices.mean()", "total = prices.summ()\nmean_price = total / 4")
    finding = get_part(check(source), "mean_price").findings[0]
    assert (finding.line, "summ" in finding.message) == (5, True)


def test_a_self_check_verifies_type_and_shape_only(check):
    assert check(edit("= prices.mean()", "= prices.max()")).passed
    result = check(edit("= prices.mean()", "= prices"))
    finding = get_part(result, "mean_price").findings[0]
    assert (finding.line, finding.message.endswith("where a number was expected.")) == (5, True)
    assert b"4.21" not in msgspec.json.encode(result)
