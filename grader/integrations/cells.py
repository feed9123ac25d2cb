"""Rebuilds, from a kernel's input history, the notebook that the student would save."""

import json
import re
from collections.abc import Hashable, Mapping, Sequence

from grader.submission.records import File

_DEFINITION_PATTERN = re.compile(r"^(?:def|class) +(\w+)", re.MULTILINE)
_IMPORTS_ONLY_PATTERN = re.compile(r"(?:(?:import |from |%matplotlib|#).*+\s*+)++")


def build_notebook(history: Sequence[str], cell_ids: Mapping[int, str]) -> File:
    """Return a notebook whose cell n is execution n of `history`, or empty if it was rerun.

    `cell_ids` maps an execution count to the editor's id for that cell.
    """
    cells = []
    later_keys: set[Hashable] = set()
    for execution_count, code in reversed(list(enumerate(history, 1))):
        cell_id, content_key = cell_ids.get(execution_count), _compute_content_key(code)
        # The cells between two runs of the same imports needed the first run.
        is_repeated_import = content_key in later_keys and _IMPORTS_ONLY_PATTERN.fullmatch(
            code.strip()
        )
        is_replaced = (cell_id or content_key) in later_keys and not is_repeated_import
        cells.append({"cell_type": "code", "source": "" if is_replaced else code})
        later_keys |= {cell_id, content_key}
    return File("notebook.ipynb", json.dumps({"cells": cells[::-1]}).encode())


def _compute_content_key(code: str) -> Hashable:
    """Return a key that identifies the cell of `code` across edits, for editors with no ids."""
    if defined_names := frozenset(_DEFINITION_PATTERN.findall(code)):
        return code.lstrip().partition("\n")[0].partition("(")[0], defined_names
    # A statement such as `rate /= 2` is in the notebook once, however often it was run.
    return code.strip(), defined_names
