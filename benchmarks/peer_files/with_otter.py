"""Grades through otter's API, which saves starting otter for each submission.

python with_otter.py AUTOGRADER.zip OUT SUBMISSION.py ...
"""

import sys
from pathlib import Path

from otter.api import grade_submission

autograder, output_directory, *files = sys.argv[1:]
for file in files:
    result = grade_submission(file, autograder, quiet=True)
    Path(output_directory, Path(file).stem).write_text(str(result.total), encoding="utf-8")
