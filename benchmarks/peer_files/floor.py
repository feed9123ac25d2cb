"""The CPU seconds that each submission's functions take on the grader's calls, in one process.

python floor.py SUBMISSIONS RESULT.json
"""

import copy
import json
import pickle
import runpy
import sys
import time
from pathlib import Path

from checks import get_function

CALLS = pickle.loads(Path(__file__).with_name("floor.pickle").read_bytes())


def measure_cpu_seconds(namespace):
    prepared_calls = [
        (get_function(namespace, name), copy.deepcopy(arguments)) for name, arguments in CALLS
    ]
    start_time = time.process_time()
    for function, arguments in prepared_calls:
        function(*arguments)
    return time.process_time() - start_time


if __name__ == "__main__":
    namespaces = {
        file.stem: runpy.run_path(file) for file in sorted(Path(sys.argv[1]).glob("*.py"))
    }
    measure_cpu_seconds(next(iter(namespaces.values())))  # to warm up
    seconds = {id: measure_cpu_seconds(namespace) for id, namespace in namespaces.items()}
    Path(sys.argv[2]).write_text(json.dumps(seconds), encoding="utf-8")
