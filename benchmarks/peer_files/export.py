"""Writes the calls of an assignment for `checks.py` and `floor.py`.

    python export.py COURSE NAME OUTPUT_DIRECTORY

`cases.pickle` has each check with all its public and hidden cases, as a hand-written test suite
would. A combined case is the grader's shortcut, which no check needs, so it is omitted.
`floor.pickle` has the calls that the grader makes when it grades the reference solution.
"""

import json
import pickle
import sys
from pathlib import Path
from unittest import mock

from grader.assignment.course import SOLUTION_FILE, load_for_grading
from grader.pipeline import grade_submission
from grader.sandbox.pool import WorkerPool
from grader.sandbox.protocol import Arguments
from grader.sandbox.session import WorkerSession
from grader.scoring.orientation import build_arguments
from grader.submission.records import File, Upload
from grader.values.codec import Decoder


def describe_checks(assignment):
    checks = {}
    for part in assignment.exercise.parts:
        public, hidden = assignment.public.parts[part.name], assignment.hidden.parts[part.name]
        for check, public_cases, hidden_cases in zip(part.checks, public, hidden, strict=True):
            if not check.is_waived:
                checks[f"{part.name}: {check.title}"] = [
                    {
                        "function": part.name,
                        "arguments": list(build_arguments(part, case.inputs).by_position.values()),
                        "has_multiple_outputs": len(part.returns) > 1,
                        "expected": case.expected.value,
                        "rtol": part.tolerance.relative,
                        "atol": part.tolerance.absolute,
                        "exact_shapes": check.exact_shapes,
                        "forbids_input_mutation": check.forbids_input_mutation,
                    }
                    for case in (*public_cases, *hidden_cases)
                    if not case.is_combined
                ]
    return checks


def record_grader_calls(assignment):
    """Return (function name, arguments) for each call that grading the solution makes."""
    upload = Upload((File(SOLUTION_FILE, assignment.solution.encode()),))
    with (
        WorkerPool(assignment.exercise.preload) as worker_pool,
        mock.patch.object(
            WorkerSession, "call_part", autospec=True, side_effect=WorkerSession.call_part
        ) as call_part,
    ):
        assert grade_submission(assignment, upload, worker_pool, id="solution").result.passed
    decode_arguments = Decoder(Arguments)
    return [
        (request.args[1], list(decode_arguments(bytes(call)).by_position.values()))
        for request in call_part.mock_calls
        for call in request.args[2]
    ]


def main(course: str, name: str, output_directory: str) -> None:
    assignment = load_for_grading(Path(course), name)
    checks, grader_calls = describe_checks(assignment), record_grader_calls(assignment)
    Path(output_directory, "cases.pickle").write_bytes(pickle.dumps(checks))
    Path(output_directory, "floor.pickle").write_bytes(pickle.dumps(grader_calls))
    call_counts = {
        "checks": {title: len(calls) for title, calls in checks.items()},
        "grader": len(grader_calls),
    }
    Path(output_directory, "counts.json").write_text(json.dumps(call_counts), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
