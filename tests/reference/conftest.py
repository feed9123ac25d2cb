import runpy
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support import ROOT


@pytest.fixture(scope="module")
def solution(request):
    """The reference solution of the assignment that the test file is named after."""
    name = request.path.stem.removeprefix("test_")
    return SimpleNamespace(**runpy.run_path(str(ROOT / "reference" / name / "solution.py")))


@pytest.fixture(params=range(3))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture
def estimate_gradient():
    """A function that estimates the gradient of `function` at `point` by central differences."""

    def estimate(function, point, step=1e-6):
        perturbations = step * np.eye(np.size(point)).reshape(-1, *np.shape(point))
        differences = [
            function(point + perturbation) - function(point - perturbation)
            for perturbation in perturbations
        ]
        return np.reshape(differences, np.shape(point)) / (2 * step)

    return estimate
