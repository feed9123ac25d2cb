"""Each public check of an exercise as a pytest test."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest
from msgspec.structs import replace

from grader.assignment import course
from grader.errors import UsageError
from grader.report.terminal import explain_part
from grader.report.view_model import describe_dependencies, is_earned
from grader.results import GradingRecord, PartResult
from grader.student.check import Checker, get_submission_id
from grader.student.reading import read_submission


class ExerciseFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            exercise = course.read_exercise(self.path.parent)
        except UsageError as error:
            raise self.CollectError(str(error)) from None
        name_counts: Counter[str] = Counter()
        for part in exercise.parts:
            for index, check in enumerate(part.checks):
                # In a test's id, pytest gives "::" and "[" meanings of their own.
                name = re.sub(":+", ":", f"{part.name}: {check.title}")
                name = name.replace("[", "(").replace("]", ")")
                name_counts[name] += 1
                name += f" ({name_counts[name]})" if name_counts[name] > 1 else ""
                yield CheckItem.from_parent(
                    self, name=name, file=self, part_name=part.name, index=index
                )
        for manual_part in exercise.manual_parts:
            yield AnswerItem.from_parent(
                self,
                name=f"{manual_part.name}: Is filled in",
                file=self,
                part_name=manual_part.name,
            )

    @cached_property
    def grading_record(self) -> GradingRecord | UsageError:
        """One run serves every test, so that they agree with `grader check`."""
        directory = self.path.parent
        try:
            with Checker.for_exercise(directory) as checker:
                return checker.check(
                    read_submission(directory), get_submission_id(directory), with_feedback=False
                )
        except UsageError as error:
            return error


class _PartItem(pytest.Item):
    def __init__(self, *, file: ExerciseFile, part_name: str, **node_options: Any) -> None:
        super().__init__(**node_options)
        self._file, self._part_name = file, part_name

    def get_results(self) -> tuple[GradingRecord, PartResult]:
        record = self._file.grading_record
        if isinstance(record, UsageError):
            pytest.fail(str(record), pytrace=False)
        return record, next(part for part in record.result.parts if part.name == self._part_name)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class AnswerItem(_PartItem):
    def runtest(self) -> None:
        _, part = self.get_results()
        if not part.answer:
            pytest.skip(f"No answer was found for {part.name}, which staff score.")


class CheckItem(_PartItem):
    def __init__(self, *, index: int, **node_options: Any) -> None:
        super().__init__(**node_options)
        self._index = index

    def runtest(self) -> None:
        record, part = self.get_results()
        check_results = part.checks[self._index : self._index + 1]  # empty if the part did not run
        if any(map(is_earned, check_results)):
            return
        if part.verdict == "blocked":
            pytest.skip(" ".join(describe_dependencies(part)))
        explanation = explain_part(record.result, replace(part, checks=check_results))
        pytest.fail(f"{explanation}\n{record.traceback}".rstrip(), pytrace=False)
