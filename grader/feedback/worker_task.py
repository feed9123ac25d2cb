"""Runs the advice cases and computes the visualisations, with the student's functions."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from typing import Any

import numpy as np
from msgspec import Raw

from grader.assignment.records import AdviceCase, Check, Part
from grader.feedback.messages import Advice, FeedbackRequest
from grader.feedback.visualisation import compute_panel, evaluate_plan
from grader.instrumentation.floating_point import capture_first_floating_point_error
from grader.results import Picture
from grader.sandbox.protocol import Arguments, CompiledProgram
from grader.sandbox.worker.calling import execute_call
from grader.sandbox.worker.invocation import invoke_part
from grader.sandbox.worker.namespace import Function, Namespace
from grader.scoring.case_result import evaluate_case
from grader.scoring.orientation import Orientation, apply_orientation, encode_case_arguments
from grader.values.codec import Decoder, restore_objects

_MAX_RESULT_BYTES = 2**20
_ADVICE_CHECK = Check("advice", "values", 0)


def _wrap_with_orientation(function: Function, part: Part, orientation: Orientation) -> Function:
    def call_oriented(*values: Any, **named: Any) -> Any:
        copies = [np.copy(value) if isinstance(value, np.ndarray) else value for value in values]
        # A class or a part with a driver may take more arguments than `part.parameters` lists.
        names = chain(part.parameters, map(str, count()))
        positional = dict(zip(names, copies, strict=False))
        result = invoke_part(
            function,
            Arguments(
                apply_orientation(positional, orientation), apply_orientation(named, orientation)
            ),
        )
        return np.asarray(result) if isinstance(result, np.ndarray) else result

    return call_oriented


def _run_advice_case(
    function: Function, part: Part, request: FeedbackRequest, advice: AdviceCase
) -> Advice | None:
    orientation = request.orientations[part.name]
    with capture_first_floating_point_error() as event:
        outcome = execute_call(
            function, Raw(encode_case_arguments(part, advice.case, orientation)), _MAX_RESULT_BYTES
        )
    case_result = evaluate_case(
        part, request.judges, _ADVICE_CHECK, advice.case, orientation, outcome
    )
    if case_result.passed:
        return None
    location = outcome.frames[-1] if outcome.frames else event.location
    return Advice(advice.message, location)


def generate_feedback(program: CompiledProgram, payload: Raw) -> Iterator[Advice | Picture]:
    request = Decoder(FeedbackRequest)(payload)
    parts = {part.name: part for part in request.parts}
    functions = {name: Namespace(program).load(name) for name in request.orientations}
    for advice in request.advice:
        if message := _run_advice_case(functions[advice.part], parts[advice.part], request, advice):
            yield message
    oriented = {
        name: _wrap_with_orientation(function, parts[name], request.orientations[name])
        for name, function in functions.items()
    }
    for plan, picture_data in request.pictures:
        with suppress(Exception):  # code that passes its checks may still fail on other data
            names = evaluate_plan(plan, restore_objects(picture_data.data), oriented)
            panels = (
                compute_panel(panel, names, expected)
                for panel, expected in zip(plan.show, picture_data.expected, strict=True)
            )
            yield Picture(plan.title, plan.caption, tuple(panels))
