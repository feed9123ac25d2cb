import csv
import runpy
import statistics
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

from grader.assignment.course import load_for_checking, load_for_grading
from grader.errors import UsageError
from tests.support import ROOT

pd = pytest.importorskip("pandas")
REFERENCE = ROOT / "reference" / "data_analysis"


@pytest.fixture
def solution(monkeypatch):
    monkeypatch.chdir(REFERENCE)
    return SimpleNamespace(**runpy.run_path("solution.py"))


def test_the_generator_reproduces_the_csv(solution):
    generate_rides = runpy.run_path("generate_rides.py")["generate_rides"]
    pd.testing.assert_frame_equal(generate_rides(np.random.default_rng(7), 300), solution.rides)


def test_the_variables_agree_with_the_standard_library(solution):
    rows = list(csv.DictReader((REFERENCE / "rides.csv").read_text("utf-8").splitlines()))
    durations = [float(row["minutes"] or 0) for row in rows if row["rider"] == "member"]
    valid_durations = [minutes for minutes in durations if minutes >= 1]
    assert solution.missing_km_share == approx(statistics.fmean(not row["km"] for row in rows))
    assert solution.mean_member_minutes == approx(statistics.fmean(valid_durations))
    assert solution.median_minutes_by_rider["member"] == approx(statistics.median(valid_durations))


def test_the_examples_in_the_handout_hold(solution):
    rides = pd.DataFrame({"hour": [8, 8, 8, 17], "minutes": 30, "km": 5})
    assert solution.add_speed(rides)["speed"].tolist() == [10] * 4
    shares = solution.compute_hourly_share(rides)
    assert shares.tolist() == [{8: 0.75, 17: 0.25}.get(hour, 0) for hour in range(24)]


def test_without_pandas_only_this_assignment_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(UsageError, match="pip install pandas"):
        load_for_checking(ROOT / "exercises" / "data_analysis")
    with pytest.raises(UsageError, match="pip install pandas"):
        load_for_grading(ROOT, "data_analysis")
    assert load_for_grading(ROOT, "one_vs_all").exercise.name == "one_vs_all"
