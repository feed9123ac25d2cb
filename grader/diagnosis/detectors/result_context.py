"""What a detector in the grader's process receives."""

from dataclasses import dataclass, field
from functools import cached_property

from grader.assignment.records import Assignment, Check
from grader.diagnosis.diagnostics import Diagnostic
from grader.diagnosis.syntax_queries import Definition, parse_definition
from grader.scoring.case_result import CaseResult
from grader.scoring.scorer import PartRun
from grader.submission.records import Program


@dataclass
class ResultContext:
    assignment: Assignment
    program: Program
    run: PartRun
    check_index: int | None  # None in the "source" stage
    diagnostics: list[Diagnostic] = field(default_factory=list)  # from earlier detectors

    @cached_property
    def definition(self) -> Definition | None:
        """The part's `def`, if the part is a function that the cases call directly."""
        part = self.run.part
        return parse_definition(self.program, part.name) if part.is_plain_function else None

    @property
    def check(self) -> Check:
        assert self.check_index is not None
        return self.run.part.checks[self.check_index]

    @property
    def check_results(self) -> list[CaseResult]:
        assert self.check_index is not None
        return self.run.public[self.check_index]

    @property
    def first_failure(self) -> CaseResult:
        return next(
            result for index, result in self.run.get_failures() if index == self.check_index
        )

    @property
    def value_results(self) -> list[CaseResult]:
        """One for each distinct call of the public value checks."""
        return list(
            {id(result.outcome): result for result in self.run.get_public_value_results()}.values()
        )
