import pandas as pd

from grader.assignment.records import Case, ExpectedResult
from grader.scoring.case_result import call_judge
from tests.values.results import import_torch, send_result


def collect_judge_types(value):
    types = []

    def judge(actual, expected, inputs):
        types.extend(map(type, (actual, expected, inputs["x"])))
        return True

    stored = send_result(value)
    assert call_judge(judge, stored, Case({"x": stored}, ExpectedResult(stored))) == ""
    return types


def test_a_judge_receives_data_frames():
    assert collect_judge_types(pd.DataFrame({"a": [1.5]})) == [pd.DataFrame] * 3


def test_a_judge_receives_tensors():
    torch = import_torch()
    assert collect_judge_types(torch.ones(2)) == [torch.Tensor] * 3
