"""SUBMISSION=FILE pytest with_pytest.py"""

import os
import runpy

import pytest
from checks import CHECKS, check

NAMESPACE = runpy.run_path(os.environ["SUBMISSION"])


@pytest.mark.parametrize("title", CHECKS)
def test(title):
    check(NAMESPACE, title)
