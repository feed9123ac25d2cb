"""Collects exercise directories. Every pytest run loads this plugin, so its imports are lazy."""

from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    directory = file_path.parent
    if file_path.name != "exercise.json" or not (directory / "cases.msgpack").is_file():
        return None
    # A course's exercises/ directory holds stubs, which its own test run must not collect.
    is_original = (
        directory.parent.name == "exercises" and (directory.parents[1] / "reference").is_dir()
    )
    if is_original and not any(map(parent.session.isinitpath, (directory, file_path))):
        return None
    from grader.integrations.pytest_items import ExerciseFile

    return ExerciseFile.from_parent(parent, path=file_path)
