"""Records the values that the correct solutions pass through, as hashes for ranking patches."""

from msgspec.structs import replace

from grader.assignment.records import Case, Exercise, Part
from grader.authoring.reference_values import add_reference_values
from grader.instrumentation.program import InstrumentedProgram, TestInput, count_input_entries
from grader.instrumentation.syntax import ParsedStatement
from grader.instrumentation.trace import Trace
from grader.instrumentation.value_spectrum import ValueSpectrum
from grader.sandbox.compilation import compile_program, get_required_statements
from grader.submission.loader import load_reference
from grader.submission.records import Program, Upload

_MAX_STEPS = 20_000  # only the first pass through statement line is kept, so a run may be cut short
_MAX_INPUT_ENTRIES = 2000


def _record_hashes(
    program: InstrumentedProgram, part: Part, cases: tuple[tuple[Case, ...], ...]
) -> None:
    distinct = {
        id(case): TestInput(index, case) for index, group in enumerate(cases) for case in group
    }
    for test in distinct.values():
        if test.case.inputs and count_input_entries(test.case) <= _MAX_INPUT_ENTRIES:
            Trace(program, test, _MAX_STEPS, spectrum := ValueSpectrum())
            hashes = test.case.reference_value_hashes
            hashes[:] = sorted(spectrum.compute_hashes().union(hashes))


def _instrument_part(program: Program, exercise: Exercise, part: Part) -> InstrumentedProgram:
    names = (*part.uses, part.name)
    statements = list(map(ParsedStatement, get_required_statements(program, names)))
    compiled = compile_program(program, exercise.packages, names)
    return InstrumentedProgram(compiled, statements, replace(part, judge=None))


def add_reference_value_hashes(
    solutions: list[Upload], exercise: Exercise, public: dict[str, tuple[tuple[Case, ...], ...]]
) -> None:
    programs = [load_reference(upload, exercise) for upload in solutions]
    withheld_parts = {
        name
        for name, cases in public.items()
        if any(case.expected.withheld for group in cases for case in group)
    }
    for part in exercise.parts:
        instrumented = [
            _instrument_part(program, exercise, part)
            for program in programs
            if part.name not in program.load_errors  # `verify` reports those
        ]
        for program in instrumented:
            _record_hashes(program, part, public[part.name])
        if withheld_parts.isdisjoint((*part.uses, part.name)):
            add_reference_values(instrumented, part, public[part.name])
