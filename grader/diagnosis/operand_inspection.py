"""Reruns a call that failed to convert a value to a number, and inspects that value."""

import ast
import itertools
import re
from collections.abc import Iterator
from types import TracebackType

import numpy as np
from msgspec import Raw

from grader.diagnosis.diagnostics import LOWEST_PRIORITY, Diagnostic, DiagnosticKind
from grader.diagnosis.messages import CheckDiagnostic
from grader.sandbox.protocol import CompiledProgram, parse_source_index
from grader.sandbox.worker.calling import decode_arguments
from grader.sandbox.worker.invocation import invoke_part
from grader.sandbox.worker.namespace import Namespace
from grader.values.codec import Decoder

_ASSIGNED_VALUE = re.compile(r"\s*[-+*/]?=(.*)")


def rule_out_size_one(program: CompiledProgram, payload: Raw) -> Iterator[CheckDiagnostic]:
    """Yields only if no operand of the failing operation is an array of one element.

    `payload` holds the part's name, its encoded arguments and the text of the failing source.
    """
    part, call, source = Decoder(tuple[str, bytes, str])(payload)
    arguments = decode_arguments(call)
    try:
        invoke_part(Namespace(program).load(part), arguments)
    except Exception as error:
        traceback = _list_student_tracebacks(error.__traceback__)[-1]
        names = traceback.tb_frame.f_globals | dict(traceback.tb_frame.f_locals)
        values = [eval(ast.unparse(node), names) for node in _parse_operands(traceback, source)]
        if not any(
            isinstance(value, np.ndarray) and value.ndim and value.size == 1 for value in values
        ):
            yield CheckDiagnostic(
                part, 0, Diagnostic(DiagnosticKind("not_size_one", LOWEST_PRIORITY))
            )


def _list_student_tracebacks(traceback: TracebackType | None) -> list[TracebackType]:
    tracebacks = []
    while traceback:
        if parse_source_index(traceback.tb_frame.f_code.co_filename) is not None:
            tracebacks.append(traceback)
        traceback = traceback.tb_next
    return tracebacks


def _parse_operands(traceback: TracebackType, source: str) -> list[ast.expr]:
    positions = traceback.tb_frame.f_code.co_positions()
    first_line, last_line, start, end = next(
        itertools.islice(positions, traceback.tb_lasti // 2, None)
    )
    lines = source.encode().split(b"\n")[(first_line or 1) - 1 : last_line]
    operation = b"\n".join([*lines[:-1], lines[-1][:end]])[start:].decode()
    # A failed store is located at its target.
    if assigned := _ASSIGNED_VALUE.match(lines[-1][end:].decode()):
        return [ast.parse(assigned[1].strip(), mode="eval").body]
    if re.match(r"(raise|assert)\b", operation):
        return []  # the student's own statement raised, so no operand is at fault
    match ast.parse(f"({operation})", mode="eval").body:
        case ast.Call(args=operands) | ast.BinOp(right=ast.Tuple(elts=operands)):
            return operands
        case ast.BinOp(right=operand) | operand:
            return [operand]
