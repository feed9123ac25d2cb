"""Assignments with each library's values, built and then graded in real workers."""

import textwrap

import pytest

from grader.assignment.course import load_for_grading
from grader.authoring.build import build
from grader.report.terminal import explain_part
from grader.sandbox.pool import WorkerPool
from tests.support import PORTABLE, get_scores, make_grader, replace_once
from tests.values.results import import_torch

TABLE_SPEC = """
packages: [numpy, pandas, scipy]
parts:
  sum_by_city: {points: 10, recipe: make_sales}
  list_edges: {points: 10, recipe: make_graph}
  add_noise: {points: 10, recipe: make_signal}
"""
TABLE_SOLUTION = """
import numpy as np
import pandas as pd
import scipy.sparse

def sum_by_city(sales):
    totals = sales.groupby("city")[["units", "price"]].sum()
    return totals

def list_edges(graph, names):
    assert isinstance(names, tuple)
    return {(names[i], names[j]) for i, j in zip(*graph.nonzero())}, graph @ graph

def add_noise(x, rng):
    return x + rng.normal(size=x.shape)
"""
TABLE_RECIPES = """
import pandas as pd
import scipy.sparse

def make_sales(rng, n):
    cities = rng.choice(["Oslo", "Lima", "Pune"], n + 3)
    columns = {"city": cities, "units": rng.integers(1, 9, n + 3), "price": rng.random(n + 3)}
    return {"sales": pd.DataFrame(columns).assign(day=pd.date_range("2024", periods=n + 3))}

def make_graph(rng, n):
    graph = scipy.sparse.csr_array(rng.integers(0, 2, (n, n)))
    return {"graph": graph, "names": tuple("abcdefgh"[:n])}

def make_signal(rng, n):
    return {"x": rng.normal(size=n), "rng": rng}
"""
TENSOR_SPEC = """
packages: [numpy, torch]
parts:
  get_gradient: {points: 10, recipe: make_point}
  fit_line: {points: 10, recipe: make_data}
"""
TENSOR_SOLUTION = """
import torch

def get_gradient(x):
    loss = (x**3).sum()
    loss.backward()
    return x.grad

def fit_line(X, y):
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(X.shape[1], 1))
    optimiser = torch.optim.Adam(model.parameters(), lr=0.1)
    for _ in range(5):
        optimiser.zero_grad()
        torch.nn.functional.mse_loss(model(X)[:, 0], y).backward()
        optimiser.step()
    return model(X)
"""
TENSOR_RECIPES = """
import torch

def make_point(rng, n):
    return {"x": torch.tensor(rng.normal(size=n), requires_grad=True)}

def make_data(rng, m, n):
    X, y = rng.normal(size=(m, n)), rng.normal(size=m)
    return {"X": torch.tensor(X).float(), "y": torch.tensor(y).float()}
"""
MODULE_SPEC = """
packages: [numpy, torch]
parts:
  Network: {points: 10, recipe: make_data, driver: train_once}
"""
MODULE_SOLUTION = """
import torch

class Network(torch.nn.Module):
    def __init__(self, size):
        super().__init__()
        self.layer = torch.nn.Linear(size, 1)

    def forward(self, X):
        return torch.tanh(self.layer(X))[:, 0]
"""
MODULE_DRIVERS = """
import torch

def train_once(submission, X, y):
    model = submission.Network(X.shape[1])
    for parameter in model.parameters():
        torch.nn.init.constant_(parameter, 0.1)
    ((model(X) - y) ** 2).mean().backward()
    torch.optim.SGD(model.parameters(), lr=0.1).step()
    return model(X)
"""


@pytest.fixture
def build_grader(tmp_path):
    worker_pools = []

    def build_grader(spec, solution, recipes, drivers=""):
        directory = tmp_path / "reference/demo"
        directory.mkdir(parents=True)
        spec = f"title: Demo\nseed: 0123456789abcdef{spec}"
        files = {"assignment.yaml": spec, "solution.py": solution, "cases.py": recipes}
        for name, text in (files | ({"drivers.py": drivers} if drivers else {})).items():
            (directory / name).write_text(textwrap.dedent(text), encoding="utf-8")
        build("demo", tmp_path)
        assignment = load_for_grading(tmp_path, "demo")
        worker_pools.append(WorkerPool(assignment.exercise.preload, sandbox=not PORTABLE))
        return make_grader(assignment, worker_pools[-1])

    yield build_grader
    for worker_pool in worker_pools:
        worker_pool.close()


def test_tables_matrices_sets_and_generators_are_graded(build_grader):
    grade = build_grader(TABLE_SPEC, TABLE_SOLUTION, TABLE_RECIPES)
    assert get_scores(
        grade(replace_once('"units", "price"', '"price", "units"', TABLE_SOLUTION))
    ) == [10, 10, 10]

    source = replace_once(".sum()", ".mean()", TABLE_SOLUTION)
    result = grade(replace_once("names[i], names[j]", "names[j], names[i]", source))
    assert [part.verdict for part in result.parts] == ["wrong", "wrong", "passed"]
    assert "units" in explain_part(result, result.parts[0])
    assert "a set without the member" in explain_part(result, result.parts[1])


def test_autograd_modules_and_optimisers_run_in_a_worker(build_grader):
    import_torch()
    grade = build_grader(TENSOR_SPEC, TENSOR_SOLUTION, TENSOR_RECIPES)
    assert get_scores(grade(TENSOR_SOLUTION)) == [10, 10]

    result = grade(replace_once("x**3", "x**2", TENSOR_SOLUTION))
    assert [part.verdict for part in result.parts] == ["wrong", "passed"]
    assert result.parts[0].findings[0].line == 5


def test_a_module_is_graded_through_a_driver(build_grader):
    import_torch()
    grade = build_grader(MODULE_SPEC, MODULE_SOLUTION, TENSOR_RECIPES, MODULE_DRIVERS)
    assert get_scores(grade(MODULE_SOLUTION.replace("self.layer", "self.linear"))) == [10]
    assert grade(replace_once("tanh", "sigmoid", MODULE_SOLUTION)).parts[0].verdict == "wrong"
