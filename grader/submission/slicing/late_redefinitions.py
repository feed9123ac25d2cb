"""Globals that are reassigned after the functions that read them, as experiments often do."""

from collections.abc import Collection

from grader.submission.records import normalise_identifier
from grader.submission.slicing.exclusion import BUILTINS
from grader.submission.statements import Module, TopLevelStatement


def drop_late_redefinitions(
    sliced: Collection[TopLevelStatement], part_names: Collection[str]
) -> dict[str, TopLevelStatement]:
    """Remove those in `sliced` from their modules' definitions. Returns the last, by name."""
    last_read: dict[tuple[Module, str], int] = {}
    for statement in (statement for statement in sliced if statement.kind in ("def", "class")):
        for key in (
            (statement.module, dotted_name[0]) for dotted_name in statement.def_use.on_call.reads
        ):
            last_read[key] = max(last_read.get(key, 0), statement.last_index)
    late_redefinitions = {}
    for (module, name), index in last_read.items():
        definitions = module.definitions.get(name, [])
        earlier = [
            definition
            for definition in definitions
            if definition.index <= index or definition.kind not in ("simple", "block")
        ]
        late = [
            definition
            for definition in definitions
            if definition in sliced
            and definition.index > index
            and definition.kind in ("simple", "block")
        ]
        has_earlier_value = name in BUILTINS or any(
            name in statement.defined_names for statement in earlier
        )
        if (
            late
            and has_earlier_value
            and normalise_identifier(name) not in map(normalise_identifier, part_names)
        ):
            late_redefinitions[name] = late[-1]
            module.definitions[name] = earlier
            if not earlier:
                del module.definitions[name]
    return late_redefinitions
