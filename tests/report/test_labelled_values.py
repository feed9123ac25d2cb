"""Tables, sets and dicts in the report, from real comparisons."""

import pandas as pd

from grader.report.html import render_report
from grader.report.terminal import explain_failure
from grader.results import CheckResult, Failure, PartResult
from grader.values.formatting import format_comparison, format_inputs
from tests.browser import page  # noqa: F401
from tests.report.samples import make_result
from tests.values.results import compare_results

EXPECTED = pd.DataFrame({"<b>city": ["Oslo", "Lima"], "units": [3, 5]}, index=["a", "b\x1b"])


def make_failure(actual, expected, **inputs):
    outputs = tuple(map(format_comparison, compare_results(actual, expected)))
    return Failure("f()", "Wrong.", tuple(format_inputs(inputs)), outputs)


def test_the_terminal_shows_labels_and_marks_differing_cells():
    assert explain_failure(make_failure(EXPECTED.assign(units=[3, 6]), EXPECTED)).endswith(
        r"""
  your result: a DataFrame of 2 rows and 2 columns (* differs)
           <b>city  units
        a   'Oslo'      3
    b\x1b   'Lima'     *6
  expected result: a DataFrame of 2 rows and 2 columns (* differs)
           <b>city  units
        a   'Oslo'      3
    b\x1b   'Lima'     *5"""
    )


def test_the_terminal_shows_sets_of_different_sizes_and_a_dict_input():
    assert explain_failure(make_failure({1}, {1, 2}, edges={(0, 1): "a"})).endswith(
        """
    edges: a dict of 1 key
      (0, 1)  'a'

  your result: a set of 1 member
    1
  expected result: a set of 2 members (* differs)
     1
    *2"""
    )


def test_the_page_shows_labels_as_text_and_marks_differing_cells(page):  # noqa: F811
    failure = make_failure(EXPECTED.assign(units=[3, 6]), EXPECTED)
    check = CheckResult("Totals", "values", 5, "failed", failure)
    page.set_content(render_report(make_result(PartResult("f", 0, 5, "wrong", (), (check,)))))
    assert page.locator(".values .bad th").all_inner_texts() == ["<b>city", "units", "a", r"b\x1b"]
    assert page.locator(".values .differs").all_text_contents() == ["6 differs", "5 differs"]
