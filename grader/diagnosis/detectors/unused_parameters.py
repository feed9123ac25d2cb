"""Detects a parameter that is never read, and the global or constant that is read in its place."""

import ast
from collections.abc import Iterator

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.trace_context import MAX_TRACE_STEPS, TraceContext
from grader.diagnosis.diagnostics import OUTPUT_RELATION_PRIORITY, Diagnostic, DiagnosticKind
from grader.diagnosis.syntax_queries import list_parameters, list_variables
from grader.instrumentation.program import replace_expression
from grader.instrumentation.syntax import ExpressionNode
from grader.instrumentation.trace import Trace
from grader.mutation.inspection import is_data_value
from grader.values.codec import encode

SHADOWED_PARAMETER = DiagnosticKind(
    "shadowed_parameter",
    35,
    location_priority=3,
    supersedes=("wrong", "ignored_argument", "zero_argument"),
    is_own_fault=True,
)
UNUSED_PARAMETER = DiagnosticKind(
    "unused_parameter",
    175,
    supplements=(OUTPUT_RELATION_PRIORITY, 169),  # "ignored_argument" says the same
)


def _list_varying_parameters(context: TraceContext, function: ast.FunctionDef) -> list[str]:
    """The student's names for the inputs that differ between cases."""
    pairs = zip(list_parameters(function), context.trace.program.part.parameters, strict=False)
    return [
        parameter
        for parameter, name in pairs
        if len({encode(test.case.inputs.get(name)) for test in context.results}) > 1
    ]


def _group_global_reads(trace: Trace, function: ast.FunctionDef) -> dict[str, list[ExpressionNode]]:
    """By name, the reads in `function` of global variables, without functions and modules."""
    local_names = {*list_parameters(function), *(n.id for n in list_variables(function, ast.Store))}
    reads: dict[str, list[ExpressionNode]] = {}
    for name in list_variables(function, ast.Load):
        value, expression = trace.get_value(name), trace.get_expression(name)
        is_data = value is not None and is_data_value(value)
        if expression and name.id not in local_names and (is_data or name.id in reads):
            reads.setdefault(name.id, []).append(expression)
    return reads


def _find_overwrite(trace: Trace, function: ast.FunctionDef, name: str) -> ExpressionNode | None:
    """The constant that is assigned to the parameter `name` before anything reads it."""
    for statement in function.body:
        if any(variable.id == name for variable in list_variables(statement, ast.Load)):
            break
        match statement:
            case ast.Assign([ast.Name(target)], ast.Constant() as value) if target == name:
                return trace.get_expression(value)
    return None


def _is_repaired_by(context: TraceContext, reads: list[ExpressionNode], parameter: str) -> bool:
    """Whether the failed tests pass once `reads` are replaced by `parameter`."""
    program = context.trace.program
    with program.activate_edits([replace_expression(read, parameter) for read in reads]) as patched:
        return patched is not None and all(
            program.run_test(patched, test, MAX_TRACE_STEPS).passed for test in context.failed_tests
        )


def _diagnose_parameter(
    context: TraceContext, function: ast.FunctionDef, parameter: str
) -> Diagnostic | None:
    step = f"Use the value of {parameter} that the caller passes."
    if overwrite := _find_overwrite(context.trace, function, parameter):
        text = f"This line overwrites the parameter {parameter}, so the caller's value is lost."
        cause = f"overwrites the parameter {parameter}"
        return Diagnostic(SHADOWED_PARAMETER, text, step, cause, overwrite.location)
    if any(variable.id == parameter for variable in list_variables(function, ast.Load)):
        return None
    for name, reads in _group_global_reads(context.trace, function).items():
        if _is_repaired_by(context, reads, parameter):
            text = f"It reads the global {name} here, and never uses its parameter {parameter}."
            cause = "reads a global in place of an argument"
            return Diagnostic(SHADOWED_PARAMETER, text, step, cause, reads[0].location)
    text = f"It never uses its parameter {parameter}."
    return Diagnostic(UNUSED_PARAMETER, text, step, f"never uses {parameter}")


class UnusedParameterDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        program = context.trace.program
        definition = program.find_definition()
        is_value_failure = program.is_value_test(context.trace.test)
        if definition and is_value_failure and program.part.is_plain_function:
            _, function = definition
            parameters = _list_varying_parameters(context, function)
            diagnostics = (_diagnose_parameter(context, function, name) for name in parameters)
            yield from sorted(filter(None, diagnostics), key=lambda d: d.kind.priority)[:1]
