"""Formats a public case as an example for the stub and the handout."""

import textwrap

from grader.assignment.records import Case, Part
from grader.authoring.drivers import Driver
from grader.scoring.orientation import build_arguments
from grader.values.codec import restore_objects
from grader.values.formatting import format_literal

_MAX_EXAMPLE_LINE_COUNT = 24
_MAX_LINE_LENGTH = 200


def _format_call(part: Part, case: Case, inline_values: bool) -> str:
    arguments = build_arguments(part, case.inputs)
    texts = {
        name: format_literal(value) if inline_values else name
        for name, value in restore_objects(case.inputs).items()
    }
    keywords = [f"{name}={texts[name]}" for name in arguments.by_name]
    return f"{part.name}({', '.join([*(texts[n] for n in arguments.by_position), *keywords])})"


def format_worked_example(part: Part, case: Case, driver: Driver | None, is_noisy: bool) -> str:
    """Python that can be pasted, with the result in comments.

    If that would be too long, it has only the steps of `driver`, if there is one.
    """
    names = part.returns or ("result",)
    target = ", ".join(names)
    steps = driver.format_steps(target) if driver else ""
    if case.expected.withheld or part.kind == "variable" or not (case.inputs or driver):
        return steps
    defaults = {
        name: parameter.default
        for name, parameter in (driver.parameters.items() if driver else ())
        if name not in case.inputs
    }
    lines = [
        f"{name} = {format_literal(value, len(name) + 3)}"
        for name, value in (restore_objects(case.inputs) | defaults).items()
    ]
    lines.append(steps or f"{target} = {_format_call(part, case, inline_values=False)}")
    if case.expected.raises:
        lines.append(f"# raises {case.expected.raises}")
    else:
        values = case.expected.value if len(names) > 1 else [case.expected.value]
        for name, value in zip(names, restore_objects(values), strict=True):
            prefix = f"{name} is about " if is_noisy else f"{name} is "
            lines.append(textwrap.indent(prefix + format_literal(value, len(prefix), 5), "# "))
    text = "\n".join(lines)
    is_short = text.count("\n") - steps.count("\n") < _MAX_EXAMPLE_LINE_COUNT
    is_short &= max(map(len, text.split("\n"))) <= _MAX_LINE_LENGTH
    if is_noisy:  # any seed gives about the same result
        text = text.replace("default_rng(...)", "default_rng()")
    return text if is_short and "..." not in text else steps


def format_short_example(part: Part, case: Case) -> str:
    if not case.inputs or case.driver or case.expected.raises:
        return ""
    expected = format_literal(restore_objects(case.expected.value), 0, 4)
    text = f"{_format_call(part, case, inline_values=True)} should give {expected}"
    return text if len(text) <= 100 and "\n" not in text and "..." not in text else ""
