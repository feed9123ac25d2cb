"""Measures coverage inside workers. `.ci/coverage` installs it into its own environment.

A worker can create no file outside its scratch directory, and is killed without notice. So
before each reply it appends its new lines to a file that the fork server opened.
"""

import os
import sys
from pathlib import Path

import coverage

DATA_DIRECTORY = Path(sys.prefix) / "worker-coverage"


def start_measuring():
    if "grader.sandbox.worker" not in " ".join(sys.orig_argv):
        return
    descriptor = os.open(DATA_DIRECTORY / str(os.getpid()), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    measurement = coverage.Coverage(data_file=None, config_file=False, include="*/grader/*")
    measurement.start()
    from grader.sandbox import protocol

    write_frame = protocol.write_frame

    def save_and_write_frame(stream, frame):
        data = measurement.get_data()
        os.write(descriptor, data.dumps().hex().encode() + b"\n")
        data.erase()
        write_frame(stream, frame)

    protocol.write_frame = save_and_write_frame


def merge_measurements():
    merged = coverage.CoverageData(suffix="workers")
    for path in DATA_DIRECTORY.iterdir():
        for line in path.read_text().split("\n")[:-1]:
            data = coverage.CoverageData(no_disk=True)
            data.loads(bytes.fromhex(line))
            merged.update(data)
    merged.write()


if __name__ == "__main__":
    merge_measurements()
