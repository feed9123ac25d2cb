"""Writes an exercise's README: the instructor's text, then what the build knows."""

import re

from grader.assignment.course import DRIVERS_FILE
from grader.assignment.records import Exercise, Part
from grader.authoring.parts import BuiltPart
from grader.authoring.reference import HANDOUT_FILE, Reference
from grader.authoring.student_cells import StudentCell
from grader.text import format_list

_HIDDEN_CASES_NOTE = (
    "Grading runs the same checks, with hidden test cases that have other numbers and sizes."
)
_ATTACHMENT = re.compile(r"!\[[^\]]*\]\(attachment:[^)]*\)|<img\b[^>]*attachment:[^>]*>")


def _format_rules(built_part: BuiltPart) -> str:
    part = built_part.part
    rules = [f"`{name}` may be rank-1 or a column" for name in part.vectors]
    rules += ["no loops" if rule == "loops" else f"no `{rule}`" for rule in part.forbid]
    if built_part.is_withheld:
        rules.append("the self-check tests only its type and shape, and grading tests its value")
    if hidden_points := sum(check.points for check in part.checks if check.is_hidden):
        rules.append(f"checks that only grading runs earn {hidden_points:g} of its points")
    return "; ".join(rules)


def _format_name(part: Part) -> str:
    if part.kind == "function":
        return f"{part.name}({', '.join(part.parameters)})"
    return f"class {part.name}" if part.kind == "class" else part.name


def read_lesson(reference: Reference) -> str:
    return reference.read_text(HANDOUT_FILE).strip() or f"# {reference.spec.title}"


def describe_support_files(reference: Reference, is_embedded: bool | None = None) -> list[str]:
    """A paragraph about `files`, if there are any. For a notebook, pass `is_embedded`."""
    names = format_list([f"`{entry}`" for entry in reference.spec.files] or [""])
    instruction = {
        None: f"Keep {names} beside your work.",
        True: f"The next cell writes {names} beside this notebook.",
        False: f"Keep {names} beside this notebook. On Colab, upload your copy in the Files pane.",
    }[is_embedded]
    text = f"{instruction} Grading uses the course's copy, so edits have no effect."
    return [text] if reference.spec.files else []


def _format_prose(reference: Reference, cells: list[StudentCell]) -> str:
    """The lesson: handout.md, or else the Markdown of the source notebook."""
    if reference.read_text(HANDOUT_FILE) or not reference.notebook:
        return read_lesson(reference)
    prose = [cell.text for cell in cells if cell.cell_type == "markdown" and not cell.answer_name]
    text = _ATTACHMENT.sub(f"(See the figure in `{reference.name}.ipynb`.)", "\n\n".join(prose))
    return text if text.startswith("#") else f"{read_lesson(reference)}\n\n{text}".strip()


def _format_points(exercise: Exercise, built_parts: list[BuiltPart]) -> list[str]:
    rows = [
        f"| `{_format_name(built.part)}` | {built.part.points:g} | {_format_rules(built)} |"
        for built in built_parts
    ]
    rows += [f"| `{p.name}` | {p.points:g} | its tests score it |" for p in exercise.questions]
    rows += [f"| `{p.name}` | {p.points:g} | staff score it |" for p in exercise.manual_parts]
    has_only_functions = all(part.kind == "function" for part in exercise.parts)
    heading = "Function" if has_only_functions and not exercise.manual_parts else "Part"
    table = "\n".join([f"| {heading} | Points | Rules |", "|---|---|---|", *rows])
    rules = (
        "Where a function works on arrays, 80% of its points are for the right values and 20% for\n"
        "robustness: exact shapes, edge sizes, and leaving its inputs unchanged. You may import\n"
        f"{', '.join(exercise.packages)} and Python's standard library."
    )
    return ["## Points", table, *([rules] if built_parts else [])]


def render_handout(
    reference: Reference, exercise: Exercise, built_parts: list[BuiltPart], cells: list[StudentCell]
) -> str:
    examples = [f"```python\n{text}\n```" for built in built_parts for text in built.examples]
    if reference.read_text(DRIVERS_FILE):
        examples.append(f"`{DRIVERS_FILE}` has the steps by which the checks call your code.")
    prose = _format_prose(reference, cells)
    questions = [
        f"**`{part.name}`**: {part.prompt}"
        for part in exercise.manual_parts
        if part.prompt not in prose
    ]
    sections = [
        prose,
        *(["## Questions", *questions] if questions else []),
        *_format_points(exercise, built_parts),
        *(["## Examples", *examples] if examples else []),
        "## Check your work",
        *describe_support_files(reference),
        f"Fill in `{exercise.name}.py` or `{exercise.name}.ipynb`, and run this in that directory:",
        "```\ngrader check --open\n```",
    ]
    if built_parts:
        sections.append(_HIDDEN_CASES_NOTE)
    return "\n\n".join(sections) + "\n"
