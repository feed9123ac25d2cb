"""The regions of solution.py between `# BEGIN SOLUTION` and `# END SOLUTION`."""

import ast
import io
import re
import tokenize

from grader.assignment.course import SOLUTION_FILE
from grader.authoring.reference import Reference

_MARKER = re.compile(r"#[#\s]*(BEGIN|END)[ _]+SOLUTION\b", re.IGNORECASE)


def find_solution_regions(reference: Reference) -> list[range]:
    """The line numbers of each region, with its two markers."""
    if reference.notebook:
        return [region for cell in reference.notebook.cells for region in cell.solution_regions]
    regions, start = [], None
    for token in tokenize.generate_tokens(io.StringIO(reference.read_text(SOLUTION_FILE)).readline):
        if token.type != tokenize.COMMENT or not (match := _MARKER.match(token.string)):
            continue
        line, is_begin = token.start[0], match[1].upper() == "BEGIN"
        if token.line[: token.start[1]].strip():
            message = f"{token.string} must be on a line of its own."
            raise reference.create_line_error(SOLUTION_FILE, line, message)
        if is_begin and start is not None:
            break
        if is_begin:
            start = line
        elif start is None:
            message = "This END SOLUTION has no BEGIN SOLUTION."
            raise reference.create_line_error(SOLUTION_FILE, line, message)
        else:
            regions.append(range(start, line + 1))
            start = None
    if start is not None:
        message = "This BEGIN SOLUTION has no END SOLUTION."
        raise reference.create_line_error(SOLUTION_FILE, start, message)
    return regions


def get_line_range(node: ast.stmt) -> range:
    """The line numbers of `node`, with its decorators."""
    first = min(child.lineno for child in (node, *getattr(node, "decorator_list", ())))
    return range(first, (node.end_lineno or first) + 1)


def select_inner_regions(regions: list[range], node: ast.stmt) -> list[range]:
    """Those of `regions` that begin in `node`. The last may end after its last statement."""
    return [region for region in regions if region.start in get_line_range(node)]


def is_in_region(regions: list[range], line: int) -> bool:
    return any(line in region for region in regions)
