"""Scores a submission as sliced and, where that can matter, as Python imports it."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from grader.assignment.records import Exercise
from grader.results import Note, PartResult
from grader.sandbox.compilation import STATEMENT_TIMEOUT_SECONDS, get_timeout_factor
from grader.sandbox.protocol import CallResult, CompiledProgram
from grader.sandbox.trial_import import TrialImport, TrialImporter
from grader.scoring.scorer import PartScore
from grader.submission.loader import Loader
from grader.submission.records import Program
from grader.text import format_list
from grader.values.codec import encode

_SLOW_STATEMENT_SECONDS = 0.005
_RESOLUTION_ERRORS = frozenset({"NameError", "AttributeError", "ImportError"})


class ScoredVersion(NamedTuple):
    program: Program
    compiled: CompiledProgram
    scores: dict[str, PartScore]

    @property
    def score(self) -> float:
        return round(sum(map(self._get_part_score, self.scores)), 2)

    @property
    def passed(self) -> bool:
        unresolved = self.program.unresolved_names
        return all(score.passed and part not in unresolved for part, score in self.scores.items())

    def _get_part_score(self, part: str) -> float:
        run = self.scores[part].final
        if part not in self.program.unresolved_names:
            return run.score
        checks = enumerate(run.part.checks)
        return sum(
            c.points for n, c in checks if run.is_earned(n) and (c.group == "values" or c.is_waived)
        )

    def get_failed_outcomes(self) -> Iterator[CallResult]:
        """On public cases only: a hidden case may affect the report through its verdict alone."""
        for score in self.scores.values():
            for _, case_result in score.unaided.get_failures():
                yield case_result.outcome


Scorer = Callable[[Program], ScoredVersion]


def select_version(
    loader: Loader, exercise: Exercise, importer: TrialImporter, score_program: Scorer
) -> ScoredVersion:
    """The version of the submission in `loader` to which `score_program` gives most points."""
    if exercise.has_variables:  # their values are whatever running the top-level code gives
        program = loader.build_in_order_program()
        trial = importer.run_trial(program) if program else None
        if trial is None:
            return score_program(loader.program)
        program = _apply_trial(trial, sliced=loader.program)
        return score_program(
            program if trial.removed else replace(program, notes=trial.program.notes)
        )
    best = score_program(loader.program)
    if loader.program.alternative and not best.passed:
        alternative = score_program(loader.program.alternative)
        best = alternative if alternative.score > best.score else best
    program = loader.build_in_order_program() if _may_differ_in_order(loader, best) else None
    trial = importer.run_trial(program) if program else None
    if trial is None or (best.passed and not trial.is_clean):
        return best
    in_order = score_program(_apply_trial(trial, sliced=loader.program))
    if _is_preferred(in_order, best, trial.is_clean):
        return in_order if in_order.passed else _prune_for_diagnosis(in_order, trial, score_program)
    if trial.is_clean and in_order.score < best.score:
        return _flag_for_review(best, in_order)
    return best


def deduct_unresolved_name(program: Program, result: PartResult) -> PartResult:
    """`result` without its robustness points, if its part of `program` lacks an import."""
    finding = program.unresolved_names.get(result.name)
    if finding is None:
        return result
    lost = [c for c in result.checks if c.group == "robustness" and c.status == "passed"]
    return replace(
        result,
        score=round(result.score - sum(check.points for check in lost), 2),
        verdict="wrong" if lost and result.verdict == "passed" else result.verdict,
        findings=(*result.findings, finding),
        checks=tuple(replace(c, status="failed") if c in lost else c for c in result.checks),
    )


def _may_differ_in_order(loader: Loader, sliced: ScoredVersion) -> bool:
    if sliced.passed:
        return sliced.program is loader.program and loader.may_have_dropped_write()
    errors = {error for outcome in sliced.get_failed_outcomes() for error in outcome.errors}
    return bool(errors & _RESOLUTION_ERRORS) or not loader.is_slice_exact()


def _apply_trial(trial: TrialImport, sliced: Program) -> Program:
    """The program of `trial`, with the load errors of `sliced` for the parts that it lacks."""
    program = trial.program
    errors = {p: e for p, e in sliced.load_errors.items() if p not in trial.defined_parts}
    message = "Your work was run from top to bottom, as importing it does."
    if trial.removed:
        timeout_seconds = STATEMENT_TIMEOUT_SECONDS * get_timeout_factor(program)
        locations = format_list([str(program.get_location(s)) for s in trial.removed])
        message += (
            f" Code that ended Python or ran for too long (the limit is "
            f"{timeout_seconds:g} s for a statement) was skipped: {locations}."
        )
    notes = (*program.notes, Note("in_order", message))
    return replace(program, load_errors=errors | program.load_errors, notes=notes)


def _is_preferred(in_order: ScoredVersion, sliced: ScoredVersion, is_clean: bool) -> bool:
    """On equal scores, a failure that only slicing causes must not be the one to be diagnosed."""
    if in_order.score != sliced.score:
        return in_order.score > sliced.score
    if in_order.program.load_errors.keys() != sliced.program.load_errors.keys():
        return is_clean and not any(outcome.errors for outcome in in_order.get_failed_outcomes())
    outcomes = [list(version.get_failed_outcomes()) for version in (in_order, sliced)]
    if is_clean:
        return _encode_results(outcomes[0]) != _encode_results(outcomes[1])
    error_counts = [sum(outcome.status != "returned" for outcome in group) for group in outcomes]
    return error_counts[0] < error_counts[1]


def _encode_results(outcomes: list[CallResult]) -> bytes:
    return encode([(outcome.status, outcome.errors, outcome.value) for outcome in outcomes])


def _prune_for_diagnosis(
    version: ScoredVersion, trial: TrialImport, score_program: Scorer
) -> ScoredVersion:
    """`version` without its trial runs and slow statements, if no result depends on them.

    Diagnosis loads the program again for each patch that it compiles.
    """
    program = version.program
    calls_part = re.compile("|".join(rf"\b{entry.name}\(" for entry in program.entries.values()))
    statements = tuple(
        statement
        for statement, report in zip(program.statements, trial.reports, strict=True)
        if statement.parts
        or statement.code.startswith(("def ", "import ", "from "))
        or not (report.cpu_seconds > _SLOW_STATEMENT_SECONDS or calls_part.search(statement.code))
    )
    if len(statements) == len(program.statements):
        return version
    pruned = score_program(replace(program, statements=statements))
    results = [_encode_results(list(v.get_failed_outcomes())) for v in (pruned, version)]
    return pruned if pruned.score == version.score and results[0] == results[1] else version


def _flag_for_review(best: ScoredVersion, in_order: ScoredVersion) -> ScoredVersion:
    parts = [
        p for p, score in in_order.scores.items() if score.final.score < best.scores[p].final.score
    ]
    message = (
        f"Top-level code that was left out changes the results of {format_list(parts)}: importing "
        "the work as it is scores less. The score without that code counts."
    )
    notes = (*best.program.notes, Note("import_differs", message, for_staff=True))
    return best._replace(program=replace(best.program, notes=notes))
