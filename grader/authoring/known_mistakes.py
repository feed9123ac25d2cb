"""Reads the known mistakes of `mistakes.py`, and computes their results."""

import inspect
import re
from collections.abc import Callable
from typing import Any

from grader.assignment.course import SOLUTION_FILE
from grader.assignment.records import ExpectedResult, Mistake, Part
from grader.authoring.inputs import Inputs
from grader.authoring.invocation import Implementation
from grader.authoring.reference import MISTAKES_SOURCE, Reference
from grader.errors import format_suggestion


def find_known_mistakes(reference: Reference, part_name: str) -> list[Callable[..., Any]]:
    """The functions and classes that `@mistake` marks as wrong versions of `part_name`."""
    mistakes = [
        value
        for value in reference.get_globals(MISTAKES_SOURCE).values()
        if (inspect.isfunction(value) or inspect.isclass(value)) and "mistake" in vars(value)
    ]
    for mistake in mistakes:
        if (name := vars(mistake)["mistake"][0]) not in reference.spec.autograded_parts:
            hint = format_suggestion(name, reference.spec.autograded_parts)
            raise reference.create_error(mistake, f"{name} is not a part.{hint}")
    return [mistake for mistake in mistakes if vars(mistake)["mistake"][0] == part_name]


def describe_mistake(reference: Reference, mistake: Callable[..., Any]) -> Mistake:
    if not mistake.__doc__:
        raise reference.create_error(mistake, "A known mistake needs a docstring that explains it.")
    explanation, _, next_step = re.sub(r"\s+", " ", mistake.__doc__).partition("Next:")
    cause = vars(mistake)["mistake"][1]
    return Mistake(mistake.__name__, cause, explanation.strip(), next_step.strip())


def compute_mistake_result(
    reference: Reference,
    mistake: Callable[..., Any],
    part: Part,
    inputs: Inputs,
    driver: str | None,
) -> ExpectedResult:
    """The result of the solution with `mistake` as `part`. For a variable, it returns the value."""
    with reference.translate_errors():
        try:
            replacement = {part.name: mistake() if part.kind == "variable" else mistake}
            module_globals = reference.get_globals(SOLUTION_FILE) | replacement
            return Implementation(reference, part, module_globals).compute_result(inputs, driver)
        except Exception as error:
            return ExpectedResult(raises=type(error).__name__, message=str(error)[:500])
