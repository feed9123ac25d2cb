"""The worker's side of a trial import: runs an in-order program and reports each statement."""

from collections.abc import Iterator
from time import process_time

from msgspec import Raw

from grader.sandbox.protocol import CompiledProgram, StatementReport
from grader.sandbox.worker.namespace import Namespace
from grader.sandbox.worker.unavailable import UnavailablePackage


def probe_import(program: CompiledProgram, _: Raw) -> Iterator[StatementReport | list[str]]:
    """Yields a report for each statement of `program`, then the parts that are defined."""
    namespace = Namespace(program)
    start_time = process_time()
    for has_raised in namespace.import_program():
        yield StatementReport(has_raised, cpu_seconds=process_time() - start_time)
        start_time = process_time()
    values = {
        part: getattr(namespace.modules[module], name, ...)
        for part, (module, name) in program.entries.items()
    }
    variables = {part for part, binding in program.bindings.items() if binding.is_variable}
    yield [
        part
        for part, value in values.items()
        if (value is not ... if part in variables else callable(value))
        and not isinstance(value, UnavailablePackage)
    ]
