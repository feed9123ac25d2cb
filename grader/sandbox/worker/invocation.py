"""The one call site of student and reference code."""

from collections.abc import Callable, Mapping
from typing import Any

from grader.assignment.records import Part
from grader.sandbox.protocol import Arguments
from grader.sandbox.worker.submission_view import Scope, SubmissionView, restore_names


class BoundPart:
    """A loaded part that is no plain function: a class, a variable, or one with test drivers."""

    def __init__(
        self,
        name: str,
        submission: SubmissionView,
        drivers: Mapping[str, Any],
        *,
        is_variable: bool,
    ) -> None:
        """`submission` has the top-level names as attributes, and `drivers` holds the drivers."""
        self.name, self.submission, self.drivers = name, submission, drivers
        self.is_variable = is_variable

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        """The default driver: read the variable, or call the function or class."""
        value = getattr(self.submission, self.name)
        return value if self.is_variable else value(*arguments, **keywords)


def bind_part(part: Part, module_globals: Scope, drivers: Mapping[str, Any]) -> BoundPart:
    """Bind `part` of a trusted module for `invoke_part`. This is how a build computes a result:

        function = bind_part(part, vars(solution), vars(drivers) | vars(hidden_drivers))
        value = invoke_part(function, build_arguments(part, inputs, driver_name))

    With `driver_name=None`, that calls a function or reads a variable. For a known mistake,
    pass `vars(solution) | {part.name: mistake}` as `module_globals`.
    """

    def resolve_name(name: str) -> Any:
        if name not in module_globals:
            raise AttributeError(f"the solution does not define {name}")
        return module_globals[name]

    submission = SubmissionView(resolve_name, [module_globals])
    return BoundPart(part.name, submission, drivers, is_variable=part.kind == "variable")


def invoke_part(function: Callable[..., Any], arguments: Arguments) -> Any:
    """Return what `function`, a loaded part, returns for `arguments`. Exceptions propagate."""
    if arguments.driver is None:
        return function(*arguments.by_position.values(), **arguments.by_name)
    assert isinstance(function, BoundPart)
    try:
        return function.drivers[arguments.driver](function.submission, **arguments.by_name)
    finally:
        restore_names(function.submission)
