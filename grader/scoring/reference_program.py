"""Compiles the reference solution for reference substitution."""

from collections.abc import Sequence

from msgspec.structs import replace

from grader.assignment.course import SOLUTION_FILE
from grader.assignment.records import Exercise
from grader.sandbox.compilation import compile_program
from grader.sandbox.protocol import CompiledProgram
from grader.submission.loader import load_reference
from grader.submission.records import File, Program, Upload

_programs_by_build: dict[str, Program] = {}


def compile_reference(solution: str, exercise: Exercise, parts: Sequence[str]) -> CompiledProgram:
    """The version of `parts` in `solution`, and nothing else of it."""
    if exercise.build not in _programs_by_build:
        upload = Upload((File(SOLUTION_FILE, solution.encode()),))
        # What a part's drivers read may be the very part that is being scored.
        undriven = tuple(replace(part, referenced_names=()) for part in exercise.parts)
        _programs_by_build[exercise.build] = load_reference(
            upload, replace(exercise, parts=undriven)
        )
    return compile_program(_programs_by_build[exercise.build], exercise.packages, parts)
