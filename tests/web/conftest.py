import shutil

import pytest

from tests.web.factories import grade_class


@pytest.fixture(scope="session")
def class_directory(tmp_path_factory):
    """Holds course/ and results/. Tests change copies of the results only."""
    root = tmp_path_factory.mktemp("class")
    grade_class(root)
    return root


@pytest.fixture
def results(class_directory, tmp_path):
    return shutil.copytree(class_directory / "results", tmp_path / "results")
