"""Sends a failure to human review if other versions, or another build, can explain it.

The student's versions are usually unknown, so the evidence is the failure itself, or what the
submitted file records. A wrong value is never put down to a version without such a record.
"""

import itertools
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping

from grader.assignment.provenance import CheckRecord, find_check_records, find_handed_out_build
from grader.assignment.records import Exercise, Part
from grader.assignment.versions import (
    PYTHON,
    find_differences,
    get_installed_versions,
    parse_release,
)
from grader.diagnosis import version_changes as changes
from grader.results import Finding, Note, Result, Source
from grader.scoring.case_result import CaseResult
from grader.scoring.orientation import encode_case_arguments
from grader.scoring.scorer import PartScore
from grader.submission.records import Upload
from grader.text import format_list

# Runs a task in a worker, given its module, its function, a timeout and a payload.
TaskRunner = Callable[[str, str, float, object], Iterable[object]]

_PROBE_TIMEOUT_SECONDS = 2.0
_MAX_LINE_LENGTH = 300
_CONTEXT_LINE_COUNT = 3  # Python reports an error in an f-string where the expression ends
_DISPLAY_NAMES = {"numpy": "NumPy", "scipy": "SciPy"}


def find_version_notes(
    exercise: Exercise,
    upload: Upload,
    result: Result,
    scores: Mapping[str, PartScore],
    run_task: TaskRunner,
) -> list[Note]:
    """Notes for `result`. They rest on public cases only, since the student reads them."""
    failed_parts = [
        part for part in result.parts if part.verdict not in ("passed", "not_started", "pending")
    ]
    if not failed_parts:
        return []
    explainer = _Explainer(exercise, result.sources, run_task)
    parts_by_reason: dict[str, list[str]] = {}
    graded_names = {source.file for source in result.sources}
    files = [file.data for file in upload.files if file.name in graded_names]
    records = [record for data in files for record in find_check_records(data, exercise.name)]
    for part in failed_parts:
        reasons = explainer.explain_part(scores[part.name], part.findings, records)
        if reason := next(reasons, None):
            parts_by_reason.setdefault(reason, []).append(part.name)
    notes = [
        Note(
            "version_skew",
            f"A version difference may explain {format_list(names)}: {reason}.",
            True,
        )
        for reason, names in parts_by_reason.items()
    ]
    # A self-check has just used the current build, whichever one the file came from.
    return notes if result.public_only else [*notes, *_note_other_build(exercise, files, records)]


def _note_other_build(
    exercise: Exercise, files: list[bytes], records: list[CheckRecord]
) -> Iterator[Note]:
    builds = {record.build for record in records} or {
        build for data in files if (build := find_handed_out_build(data, exercise.name))
    }
    if builds and exercise.build not in builds:
        message = (
            f"This work {'was checked against' if records else 'was started from'} build "
            f"{min(builds)} of {exercise.name}, and was graded with build {exercise.build}. "
            "A change to the exercise may explain the lost points."
        )
        yield Note("other_build", message, for_staff=True)


def _format_versions(versions: Mapping[str, str], names: Iterable[str]) -> str:
    return format_list([f"{_DISPLAY_NAMES.get(name, name)} {versions[name]}" for name in names])


class _Explainer:
    def __init__(
        self, exercise: Exercise, sources: tuple[Source, ...], run_task: TaskRunner
    ) -> None:
        self.exercise, self.sources, self.run_task = exercise, sources, run_task

    @property
    def installed(self) -> dict[str, str]:
        return get_installed_versions(self.exercise.packages)

    def explain_part(
        self, score: PartScore, findings: tuple[Finding, ...], records: list[CheckRecord]
    ) -> Iterator[str]:
        """Reasons why other versions might pass the part, the most specific first."""
        part = score.unaided.part
        for finding in findings:
            if finding.kind == "syntax_error":
                yield from self._explain_syntax(finding)
        failures = [case_result for _, case_result in score.unaided.get_failures()]
        raised = {
            failure.outcome.message: failure
            for failure in reversed(failures)
            if failure.outcome.status == "raised"
        }
        for case_result in reversed(raised.values()):
            yield from self._explain_exception(part, case_result)
        for record in records if failures or score.load_error else ():
            names = find_differences(record.versions, self.installed)
            if names and part.name in record.passed_parts:
                yield (
                    f"the notebook's own check passed with "
                    f"{_format_versions(record.versions, names)}, and this run used "
                    f"{_format_versions(self.installed, names)}"
                )

    def _format_change(self, package: str, description: str) -> str:
        used = _format_versions(self.installed, [package])
        return f"this run used {used}, and the code uses {description}"

    def _explain_syntax(self, finding: Finding) -> Iterator[str]:
        location, line = (finding.file, finding.cell), finding.line or 0
        text = next(
            (source.text for source in self.sources if (source.file, source.cell) == location), ""
        )
        lines = text.split("\n")[
            max(0, line - 1 - _CONTEXT_LINE_COUNT) : line + _CONTEXT_LINE_COUNT
        ]
        excerpt = "\n".join(text[:_MAX_LINE_LENGTH] for text in lines)
        for release, additions in changes.SYNTAX.items():
            for change in additions if sys.version_info < release else ():
                if re.search(change.pattern, excerpt):
                    required = "{}, which needs Python {}.{}".format(change.description, *release)
                    yield self._format_change(PYTHON, required)

    def _explain_exception(self, part: Part, case_result: CaseResult) -> Iterator[str]:
        message = case_result.outcome.message
        for change in changes.ERRORS:
            match = re.search(change.pattern, message)
            if match and (
                change is not changes.SIZE_ONE_CONVERSION
                or self._may_have_size_one(part, case_result)
            ):
                description = change.description.format(*filter(None, match.groups()))
                yield self._format_change(change.package, description)
        if changes.MISSING_NAME.search(message) and (names := self._find_unlisted_differences()):
            yield (
                f"a name or keyword was not found with {_format_versions(self.installed, names)}, "
                f"and the exercise was built with {_format_versions(self.exercise.versions, names)}"
            )

    def _find_unlisted_differences(self) -> list[str]:
        """The packages that differ from the build's in ways that `version_changes` cannot list."""
        built, installed = self.exercise.versions, self.installed
        return [
            name
            for name in find_differences(built, installed)
            if max(parse_release(built[name]), parse_release(installed[name]))
            > changes.LATEST_KNOWN_RELEASES.get(name, ())
        ]

    def _may_have_size_one(self, part: Part, case_result: CaseResult) -> bool:
        """Every NumPy refuses a larger array, with the same message."""
        frame = case_result.outcome.frames[-1] if case_result.outcome.frames else None
        if frame is None or not 0 <= frame.source < len(self.sources):
            return False
        call = encode_case_arguments(part, case_result.case, case_result.orientation)
        payload = (part.name, call, self.sources[frame.source].text)
        answers = self.run_task(
            "grader.diagnosis.operand_inspection",
            "rule_out_size_one",
            _PROBE_TIMEOUT_SECONDS,
            payload,
        )
        return not list(itertools.islice(answers, 2))
