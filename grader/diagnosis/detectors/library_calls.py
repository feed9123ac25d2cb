"""Detects misuse of a library: a call that another version accepts, or a misordered callback."""

import ast
import re
from collections.abc import Iterator

from grader.diagnosis import version_changes
from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import Diagnostic, DiagnosticKind
from grader.diagnosis.syntax_queries import list_parameters
from grader.sandbox.protocol import StackFrame
from grader.scoring.reachability import walk_reached_nodes
from grader.submission.ast_queries import get_called_name
from grader.submission.records import normalise_identifier

LIBRARY_CHANGE = DiagnosticKind(
    "library_change", 32, location_priority=3, supersedes=("wrong",), is_own_fault=True
)
CALLBACK_ORDER = DiagnosticKind(
    "callback_order", 33, location_priority=3, supersedes=("wrong",), is_own_fault=True
)
_OPTIMISER_NAME = re.compile(r"minimize|fmin\w*|least_squares|root|fsolve")


class LibraryChangeDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        outcome = context.first_failure.outcome
        for change in version_changes.ERRORS if outcome.status == "raised" else ():
            # Every version rejects a larger array as a number, with the same message.
            is_ambiguous = change is version_changes.SIZE_ONE_CONVERSION
            if not is_ambiguous and (match := re.search(change.pattern, outcome.message)):
                description = change.description.format(*filter(None, match.groups()))
                yield Diagnostic(
                    LIBRARY_CHANGE,
                    f"This line needs another version of {change.package}: it uses {description}.",
                    f"Look up its replacement in the documentation of {change.package}.",
                    f"needs another version of {change.package}",
                    outcome.frames[-1] if outcome.frames else None,
                )
                return


def _is_misordered(call: ast.Call, callback: ast.FunctionDef) -> bool:
    """Whether the first parameter of `callback` is named like one of the `args` of `call`."""
    extras = next((keyword.value for keyword in call.keywords if keyword.arg == "args"), None)
    names = [normalise_identifier(getattr(node, "id", "")) for node in getattr(extras, "elts", ())]
    parameters = [normalise_identifier(name) for name in list_parameters(callback)]
    return len(parameters) > 1 and bool(parameters[0]) and parameters[0] in names


class CallbackOrderDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        if context.check.group != "values":
            return
        reached = list(walk_reached_nodes(context.program, context.run.part.name))
        functions = {node.name: node for _, node in reached if isinstance(node, ast.FunctionDef)}
        for statement, call in reached:
            if not isinstance(call, ast.Call) or not _OPTIMISER_NAME.fullmatch(
                get_called_name(call)
            ):
                continue
            arguments = (*call.args, *(keyword.value for keyword in call.keywords))
            callbacks = filter(None, (functions.get(getattr(node, "id", "")) for node in arguments))
            if callback := next((node for node in callbacks if _is_misordered(call, node)), None):
                yield Diagnostic(
                    CALLBACK_ORDER,
                    f"{get_called_name(call)} passes the values that it varies first, and args "
                    f"after them. So {list_parameters(callback)[0]}, the first parameter of "
                    f"{callback.name}, receives those values.",
                    f"Compare the parameters of {callback.name} with that order.",
                    "gives the optimiser a function with its parameters in another order",
                    StackFrame(statement.source, call.lineno),
                )
                return
