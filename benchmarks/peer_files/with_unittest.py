"""SUBMISSION=FILE python with_unittest.py RESULT.json"""

import os
import runpy
import sys
import unittest

from checks import CHECKS, check
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner


class Tests(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.namespace = runpy.run_path(os.environ["SUBMISSION"])


def make_test(title):
    @weight(1)
    def test(self):
        check(self.namespace, title)

    test.__doc__ = title
    return test


for number, title in enumerate(CHECKS):
    setattr(Tests, f"test_{number:02}", make_test(title))

with open(sys.argv[1], "w", encoding="utf-8") as result:
    JSONTestRunner(stream=result).run(unittest.defaultTestLoader.loadTestsFromTestCase(Tests))
