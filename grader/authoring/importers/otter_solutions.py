"""Converts otter's solution comments in a code cell into solution regions with prompts."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.authoring.importers.model import get_indentation
from grader.authoring.source_notebook import NO_PROMPT, PROMPT_PREFIX

_SOLUTION_COMMENT = re.compile(r"\s*# ?SOLUTION.*")
_ASSIGNMENT = re.compile(r"\s*(?:[\w.]+(?:\[.*?\])*(?:,\s*)?)++\s*=(?!=)")
_OMITTED_SUFFIXES = ("# SOLUTION NO PROMPT", "# SEED")


class _Line(NamedTuple):
    solution: str | None
    student: str | None


def remove_ignored_lines(lines: list[str]) -> list[str]:
    """Raises ValueError for an unbalanced `# BEGIN IGNORE`."""
    kept, is_ignoring = [], False
    for line in lines:
        is_begin = bool(re.match(r"(?i)\s*#\s*BEGIN\s*IGNORE", line))
        if is_begin or line.rstrip().endswith("# END IGNORE"):
            is_ignoring = _toggle_block("IGNORE", is_ignoring, is_begin)
        elif not (is_ignoring or line.rstrip().endswith("# IGNORE")):
            kept.append(line)
    _require_closed("IGNORE", is_ignoring)
    return kept


def _toggle_block(kind: str, is_open: bool, is_begin: bool) -> bool:
    if is_begin:
        _require_closed(kind, is_open)
    elif not is_open:
        raise ValueError(f"END {kind} has no BEGIN {kind}.")
    return is_begin


def _require_closed(kind: str, is_open: bool) -> None:
    if is_open:
        raise ValueError(f"BEGIN {kind} has no END {kind}.")


def _convert_line(line: str) -> _Line:
    code = _SOLUTION_COMMENT.sub("", line)
    if line.rstrip().endswith(_OMITTED_SUFFIXES):
        return _Line(code, None)
    if code == line:
        return _Line(line, line)
    target = _ASSIGNMENT.match(code)
    return _Line(code, f"{target[0]} ..." if target else f"{get_indentation(line)}...")


def _pair_lines(lines: list[str]) -> Iterator[_Line]:
    is_solution = is_prompt = False
    for line in lines:
        begin = re.match(r"(\s*)# BEGIN SOLUTION( NO PROMPT)?", line)
        if begin or line.rstrip().endswith("# END SOLUTION"):
            is_solution = _toggle_block("SOLUTION", is_solution, bool(begin))
            if begin and not begin[2]:
                yield _Line(None, f"{begin[1]}...")
        elif line.rstrip().endswith(("# BEGIN PROMPT", "# END PROMPT")):
            is_prompt = "BEGIN PROMPT" in line and bool(re.search("\"{3}|'{3}", line))
        elif is_solution:
            yield _Line(line, None)
        else:
            yield _Line(None, line) if is_prompt else _convert_line(line)
    _require_closed("SOLUTION", is_solution)
    _require_closed("PROMPT", is_prompt)


def convert_solution_lines(lines: list[str]) -> list[str]:
    """Raises ValueError for unbalanced delimiters."""
    converted: list[str] = []
    for is_shared, group in itertools.groupby(
        _pair_lines(lines), lambda p: p.solution == p.student
    ):
        pairs = list(group)
        solution = [pair.solution for pair in pairs if pair.solution is not None]
        prompts = [pair.student for pair in pairs if pair.student is not None]
        if is_shared:
            converted += solution
            continue
        indentation = get_indentation(next(filter(str.strip, solution + prompts), ""))
        converted += [
            f"{indentation}# BEGIN SOLUTION" + ("" if prompts else f" {NO_PROMPT}"),
            *(f"{get_indentation(line)}{PROMPT_PREFIX} {line.lstrip()}" for line in prompts),
            *solution,
            f"{indentation}# END SOLUTION",
        ]
    return converted
