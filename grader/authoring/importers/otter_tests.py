"""Converts otter's test cells, and shares a question's points among them as otter does."""

import ast
import re
import textwrap
from typing import Annotated, NamedTuple

import msgspec
import yaml
from msgspec import Meta, Struct

from grader.authoring.importers.model import Cell, parse_code, to_python
from grader.authoring.importers.otter_solutions import remove_ignored_lines

Points = Annotated[float, Meta(ge=0, lt=1e9)]
QuestionPoints = Points | list[Points] | dict[str, Points] | None
_BEGIN_CONFIG = re.compile(r'(?i)(?:.\s*=\s*)?"{1,3}\s*#\s*BEGIN\s*TEST\s*CONFIG')
_END_CONFIG = re.compile(r'(?i)"{1,3};?\s*#\s*END\s*TEST\s*CONFIG')


class TestConfig(Struct):
    name: str | int | None = None
    points: Points | None = None
    hidden: bool = False
    failure_message: str | None = None


class TestCell(NamedTuple):
    cell: Cell
    config: TestConfig
    code: str


def read_test_cell(cell: Cell) -> TestCell:
    """Raises ValueError or YAMLError."""
    lines = cell.text.strip("\n").split("\n")
    is_hidden = bool(re.match(r"(?i)\s*#.*\bhidden\b", lines[0]))
    start, values = int(is_hidden), {}
    if _BEGIN_CONFIG.match(lines[0]):
        start = next((n for n, line in enumerate(lines, 1) if _END_CONFIG.match(line)), 0)
        if not start:
            raise ValueError("BEGIN TEST CONFIG has no END TEST CONFIG.")
        values = msgspec.convert(yaml.safe_load("\n".join(lines[1 : start - 1])) or {}, dict)
    config = msgspec.convert({"hidden": is_hidden} | values, TestConfig)
    return TestCell(cell, config, "\n".join(remove_ignored_lines(lines[start:])))


def distribute_points(total: QuestionPoints, tests: list[TestCell]) -> list[float]:
    """The points of each of `tests`, in a question with `total`. Raises ValueError."""
    if isinstance(total, list):
        if len(total) != len(tests):
            raise ValueError(f"points has {len(total)} entries, for {len(tests)} tests.")
        return total
    if isinstance(total, dict):
        total = total.get("each", 1) * len(tests)
    declared = [test.config.points for test in tests]
    declared_total = sum(filter(None, declared))
    if total is None:
        total = declared_total or 1
    if declared_total > total + 1e-9:
        raise ValueError(f"Its tests have {declared_total:g} points, but it has points={total:g}.")
    share = max(0, total - declared_total) / max(1, declared.count(None))
    return [share if points is None else points for points in declared]


def _get_saved_output(cell: Cell) -> str:
    texts = (
        "".join(text)
        for output in cell.outputs
        for text in (output.get("text", ""), output.get("data", {}).get("text/plain", ""))
    )
    return re.sub(
        r"\bnp\.(True|False)_|\bnp\.(?:float|u?int)\d+\(([^()]*)\)", r"\1\2", "".join(texts)
    ).rstrip("\n")


def convert_doctest(test: TestCell) -> str:
    """The test's statements, with assertions that they print what the cell's saved output has."""
    code, output = to_python(test.code).rstrip(), _get_saved_output(test.cell)
    message = f", {test.config.failure_message.strip()!r}" if test.config.failure_message else ""
    statements = ast.parse(code).body
    is_silenced = code.endswith(";") and not output  # as in Jupyter
    if statements and isinstance(last := statements[-1], ast.Expr) and not is_silenced:
        expression = ast.get_source_segment(code, last) or ""
        *lines, line = code.split("\n")[: last.lineno]
        head = "\n".join([*lines, line.encode()[: last.col_offset].decode()])
        if isinstance(last.value, ast.Tuple):
            expression = f"({expression})"
        is_statement = re.match(r"(print|[\w.]*assert\w*)\(", expression)
        if output == "True" and not is_statement:
            code, output = f"{head}assert grader.testing.is_true({expression}){message}", ""
        elif not is_statement:
            code = f"{head}grader.testing.show({expression})"
    return (
        f"{code}\nassert grader.testing.get_printed() == {output!r}{message * bool(output)}".lstrip(
            "\n"
        )
    )


def convert_test_function(test: TestCell) -> str:
    """An exception-based test is a function whose parameters are the notebook's names."""
    code = to_python(test.code)
    function = next(iter(ast.parse(code).body), None)
    if not isinstance(function, ast.FunctionDef):
        raise ValueError("With ok_format=false, a test cell must begin with a function.")
    parameters = [parameter.arg for parameter in function.args.args]
    prefix = "env = globals()\n" * ("env" in parameters)
    if any(isinstance(node, ast.Return | ast.Nonlocal) for node in ast.walk(function)):
        call = f"{function.name}({', '.join(parameters)})"
        return f"{prefix}{ast.get_source_segment(code, function)}\n{call}"
    body = textwrap.dedent(
        "\n".join(code.split("\n")[function.body[0].lineno - 1 : function.end_lineno])
    )
    tree, exact = parse_code(body), ast.unparse(ast.Module(function.body, []))
    return prefix + (body if tree and ast.unparse(tree) == exact else exact)
