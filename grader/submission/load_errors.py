"""Findings for a function that is defined but that Python cannot run as it is."""

import ast
import re

from grader.assignment.records import Part
from grader.results import Finding, attach_location
from grader.submission.parsing import TOO_COMPLEX
from grader.submission.records import LoadError
from grader.submission.statements import TopLevelStatement

_PYTHON_2 = re.compile(r"(?:^|:)\s*print\s+[^\s(=]|^\s*except [\w.]+, *\w+:|^\s*raise \w+, | <> ")
_OCTAVE = re.compile(r"\.[*/^] | \.[*/^]|^\s*end(?:for|if|function)?;?\s*$")


def is_python_2(statement: TopLevelStatement) -> bool:
    return bool(_PYTHON_2.search(_get_error_line(statement)))


def describe_stub(part: Part, name: str, statement: TopLevelStatement) -> LoadError:
    next_step = "Replace this line with your code and return the result."
    line = statement.stub_line or statement.line
    if statement.source.text.split("\n")[line - 1].rstrip().endswith(('"""', "'''")):
        next_step = "Write your code below this line and return the result."
    if part.kind == "variable":
        next_step = "Replace the ... with your code."
    elif part.kind == "class":
        next_step = "Replace the placeholder in each method with your code."
    elif part.example:
        next_step += f" For example, {part.example.rstrip('.')}."
    message = f"{name} is not started yet."
    finding = Finding("not_started", message, next_step, "not started")
    return LoadError("not_started", attach_location(finding, statement.get_location(line)))


def describe_syntax_error(
    name: str, entry: TopLevelStatement, broken: TopLevelStatement
) -> LoadError:
    syntax_error = broken.syntax_error
    assert syntax_error
    subject = "it" if broken is entry else f"{broken.defined_names[0]}, which it uses,"
    message = f"{name} could not be run because {subject} "
    if is_python_2(broken):
        message += "is written in Python 2. This exercise uses Python 3."
        next_step = (
            "Rewrite this line for Python 3, where print needs parentheses, as in print(x), "
            "and hand in the Python 3 version."
        )
        cause = "Python 2"
    elif syntax_error.message == TOO_COMPLEX:
        message += TOO_COMPLEX.removeprefix("it ") + "."
        next_step, cause = "Break its longest expression into several steps.", "syntax error"
    else:
        message += f"has a syntax error.\n\nPython says: {syntax_error.message[:300].rstrip('.')}"
        message += "" if message.endswith("?") else "."
        next_step, cause = (
            _suggest_fix(syntax_error.message, _get_error_line(broken)),
            "syntax error",
        )
    finding = Finding("syntax_error", message, next_step, cause)
    return LoadError("raised", attach_location(finding, broken.get_location(syntax_error.line)))


def describe_unresolved_name(statement: TopLevelStatement, name: str) -> Finding:
    """The finding for `statement`, which reads `name` although its module never imports it."""
    assert statement.node
    lines = (
        node.lineno
        for node in ast.walk(statement.node)
        if isinstance(node, ast.Name) and node.id == name
    )
    location = statement.get_location(
        statement.chunk.offset + min(lines, default=statement.node.lineno)
    )
    message = (
        f"{name} is not defined or imported in {statement.module.path}, so Python raises a "
        f"NameError here. The {name} in another of your files was used instead, which costs the "
        "robustness points."
    )
    next_step = f"Import {name} at the top of {statement.module.path}."
    return attach_location(
        Finding("unresolved_name", message, next_step, "lacks an import"), location
    )


def _suggest_fix(error: str, line: str) -> str:
    if "indent" in error or "outside function" in error:
        return "Line this line up with the others in its block, using spaces only."
    if re.search(r"\blambda\s*[-+*/,)=]", line):
        return "lambda is a word of Python's own, and cannot name a variable. Write lambda_."
    if _OCTAVE.search(line):
        return (
            "This line resembles Octave. In NumPy, *, / and ** already work entry by entry, "
            "and a block ends where its indentation does."
        )
    return "Correct this line. If it looks right, check the brackets and quotes above it."


def _get_error_line(statement: TopLevelStatement) -> str:
    syntax_error = statement.syntax_error
    return (
        statement.chunk.lines[syntax_error.line - statement.chunk.offset - 1][:500]
        if syntax_error and not statement.node
        else ""
    )
