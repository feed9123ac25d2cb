"""Assignments made in memory, so that scoring is tested apart from the build."""

import hashlib

from msgspec.structs import replace

from grader.assignment.outline import withhold_result
from grader.assignment.records import FORMAT, Assignment, Case, Cases, Exercise, ExpectedResult
from grader.sandbox.worker.invocation import bind_part, invoke_part
from grader.scoring.orientation import build_arguments
from grader.values.codec import decode_any, encode
from grader.values.sanitising import sanitise_value


def make_assignment(solution, calls, drivers="", hidden_drivers="", **exercise_fields):
    """`calls` holds pairs: a part and, for each of its checks, a list of (driver, inputs)."""
    solution_globals, driver_globals = {}, {}
    exec(solution, solution_globals)
    exec(drivers + hidden_drivers, driver_globals)

    def make_case(part, driver, inputs):
        function = bind_part(part, solution_globals, driver_globals)
        arguments = build_arguments(part, decode_any(encode(inputs)), driver)
        value = sanitise_value(invoke_part(function, arguments), 2**30)
        return Case(inputs, ExpectedResult(decode_any(encode(value))), driver=driver)

    def make_public(part, case):
        is_withheld = part.kind == "variable"
        return replace(case, expected=withhold_result(case.expected)) if is_withheld else case

    public, hidden = {}, {}
    for part, checks in calls:
        hidden[part.name] = [[make_case(part, *call) for call in check] for check in checks]
        public[part.name] = [
            [] if check.is_hidden else [make_public(part, case) for case in cases]
            for check, cases in zip(part.checks, hidden[part.name], strict=True)
        ]
    build = hashlib.sha256(solution.encode()).hexdigest()[:12]
    parts = tuple(part for part, _ in calls)
    exercise = Exercise(
        FORMAT, "work", "Work", build, ("numpy",), ("numpy",), parts, **exercise_fields
    )
    return Assignment(
        exercise,
        Cases(build, public),
        hidden=Cases(build, hidden),
        solution=solution,
        drivers=drivers,
        hidden_drivers=hidden_drivers,
    )


def make_self_check(assignment):
    return replace(assignment, hidden=None, solution=None, hidden_drivers="")
