"""The one view of stored results that every command and output uses.

It selects the attempt that counts, applies the overrides, and collects the review flags.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.classroom import flags
from grader.classroom.adjustments_sync import sync_adjustments
from grader.classroom.decisions import (
    convert_decision,
    flag_overruled_decision,
    merge_overrides,
    select_current_decisions,
)
from grader.classroom.manual_parts import apply_rubric_scores, get_answer_keys
from grader.classroom.mistake_groups import list_group_keys
from grader.classroom.models import Attempt, Decision, RunRecord, ScoreOverride, StudentRecord
from grader.classroom.output_directory import OutputDirectory, open_output_directory
from grader.classroom.overrides import apply_overrides, get_attempt_choice
from grader.classroom.selection import select_attempt
from grader.classroom.summary import ScoreChange
from grader.errors import UsageError
from grader.results import GradingRecord, Result


class StudentView(Struct, frozen=True):
    """A student's current score, and all that it follows from."""

    record: StudentRecord
    attempts: list[Attempt]  # in order of arrival
    attempt_results: Mapping[int, GradingRecord]  # by attempt number, before overrides
    counted_attempt: Attempt
    result: Result  # of `counted_attempt`, after rubric scores and overrides
    overrides: Sequence[ScoreOverride]  # those in force, from both sources
    overridden_parts: tuple[str, ...]  # whose score was set for this student alone
    answer_keys: dict[str, str]  # by manual part
    review_flags: tuple[str, ...]  # without those that staff have resolved
    version: str  # changes with every decision on this student, and with their work

    @property
    def counted_record(self) -> GradingRecord:
        return self.attempt_results[self.counted_attempt.number]

    @property
    def score_so_far(self) -> float | None:
        """None after a grader error, until staff have set the scores that it affects."""
        has_error = any(
            part.verdict == "grader_error" and part.adjusted_score is None
            for part in self.result.parts
        )
        return None if has_error and not self.result.is_total_overridden else self.result.score

    @property
    def score(self) -> float | None:
        """The final score. None if a part is pending, or after a grader error."""
        return None if self.result.pending_points else self.score_so_far

    @property
    def days_late(self) -> float | None:
        return next((row.days_late for row in self.overrides if row.days_late is not None), None)


class ResultService:
    def __init__(self, directory: OutputDirectory) -> None:
        self.directory, self.store = directory, directory.store
        self.run = self._read_run()

    def refresh_run(self) -> None:
        """Read `run` again if another process has started or finished one."""
        state = self.store.database.select_tuples("number, is_finished FROM run")
        if state != [(self.run.number, self.run.is_finished)]:
            self.run = self._read_run()

    def _read_run(self) -> RunRecord:
        if run := self.store.get_run():
            return run
        raise _make_unfinished_error(self.directory.root)

    def get_student(self, student_id: str) -> StudentView:
        """Raises KeyError for an unknown `student_id`. Attempts that await grading are left out."""
        with self.store.transaction(read_only=True):
            self.refresh_run()
            record = self.store.get_student(student_id)
            results = self.store.get_results(student_id)
            attempts = [a for a in self.store.list_attempts(student_id) if a.number in results]
            if not attempts:
                raise _make_unfinished_error(self.directory.root)
            return self._build_view(record, attempts, results)

    def _build_view(
        self, record: StudentRecord, attempts: list[Attempt], results: dict[int, GradingRecord]
    ) -> StudentView:
        rows = self.store.decisions.list_file_rows(record.id)
        log = self.store.decisions.list_student_decisions(record.id)
        decisions = select_current_decisions(log)
        chosen_number = get_attempt_choice([*rows, *map(convert_decision, decisions)])
        counted = select_attempt(attempts, results, chosen_number)
        graded = replace(results[counted.number].result, id=record.id, name=counted.student.name)
        answer_keys = get_answer_keys(graded)
        graded, rubric_scores = apply_rubric_scores(graded, answer_keys, self.store)
        mistakes = list_group_keys(results[counted.number])
        merged = merge_overrides(graded, counted, rows, decisions, dict(mistakes))
        result = apply_overrides(graded, merged.overrides, self.run.late_policy)
        review_flags = (
            *(
                flags.flag_outdated_choice(counted, attempts, decisions)
                if chosen_number
                else flags.flag_withheld_attempts(counted, attempts, results)
            ),
            *counted.student.review_flags,
            *flags.flag_outdated_overrides(counted, graded, rows),
            *flags.flag_changed_answers(counted, attempts, results, rows),
            *flags.flag_dropped_answers(counted, results, merged.overridden_parts),
            *flags.flag_changed_points(
                self.run, [*merged.overrides, *_list_extra_points(rubric_scores)]
            ),
            *merged.flags,
            *_flag_overruled_rubric_scores(graded, rubric_scores, rows),
            *flags.flag_missed_credits(result, self._list_credits(mistakes), decisions),
            *flags.flag_result(result),
        )
        resolved_flags = {
            decision.subject
            for decision in decisions
            if decision.kind == "resolution" and decision.upload_hash == counted.upload_hash
        }
        last_id = max((d.id for d in (*log, *rubric_scores.values())), default=0)
        return StudentView(
            record=record,
            attempts=attempts,
            attempt_results=results,
            counted_attempt=counted,
            result=result,
            overrides=merged.overrides,
            overridden_parts=merged.overridden_parts,
            answer_keys=answer_keys,
            review_flags=tuple(f for f in dict.fromkeys(review_flags) if f not in resolved_flags),
            version=f"{last_id}-{attempts[-1].number}-{counted.number}-{graded.raw_score:g}",
        )

    def _list_credits(self, mistakes: list[tuple[str, str]]) -> list[Decision]:
        """Return the credit that anybody has for `mistakes`, each a group key and a part."""
        return [
            decision
            for key, part in mistakes
            for decision in self.store.decisions.list_subject_decisions(key, part)
            if decision.kind == "credit" and not decision.is_undone
        ]

    def get_result(self, student_id: str) -> Result:
        return self.get_student(student_id).result

    def iterate_students(self) -> Iterator[StudentView]:
        """Yield every student, one at a time, in order of id."""
        return map(self.get_student, self.store.get_file_stems())

    def report_scores(
        self, scores: Mapping[str, float | None], *, exported: bool
    ) -> tuple[ScoreChange, ...]:
        """Record `scores`, by student id, and return those that differ from the last report.

        If they are `exported`, a difference from the last export comes first: the LMS has that.
        """
        known_scores = {id: score for id, score in scores.items() if score is not None}
        changes = []
        with self.store.transaction():
            for student_id, (reported, last_export) in self.store.get_reported_scores().items():
                if (score := known_scores.get(student_id)) is None:
                    continue
                baselines = (last_export, reported) if exported else (reported,)
                differing = [old for old in baselines if old is not None and old != score]
                changes += [ScoreChange(student_id, old, score) for old in differing[:1]]
            self.store.save_reported_scores(known_scores, exported=exported)
        return tuple(changes)


def _list_extra_points(rubric_scores: Mapping[str, Decision]) -> Iterator[ScoreOverride]:
    """The typed points in `rubric_scores`. Unlike its items, they do not follow assignment.yaml."""
    for part, decision in rubric_scores.items():
        yield ScoreOverride(part=part, score=decision.value, created_at=decision.created_at)


def _flag_overruled_rubric_scores(
    result: Result, rubric_scores: Mapping[str, Decision], rows: Sequence[ScoreOverride]
) -> Iterator[str]:
    for row in rows:
        if row.score is not None and row.part in rubric_scores:
            score = next(part.score for part in result.parts if part.name == row.part)
            override = ScoreOverride(part=row.part, score=score)
            yield from flag_overruled_decision(f"rubric score {score:g}", override, row)


@contextmanager
def open_results(root: Path, *, publish: bool = False) -> Iterator[ResultService]:
    """Open the results in `root`, under adjustments.csv as it now stands.

    Reading is allowed during a run. To `publish` needs a finished run, and locks out other runs.
    """
    with open_output_directory(root, lock=publish) as directory:
        service = ResultService(directory)
        if publish and not service.run.is_finished:
            raise _make_unfinished_error(root)
        sync_adjustments(directory, service.run)
        yield service


def _make_unfinished_error(root: Path) -> UsageError:
    return UsageError(f"Grading into {root} did not finish. Run grader grade again.")
