"""The supported LMSs. An adapter's module is imported when it is first needed."""

from collections.abc import Iterator
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from grader.errors import UsageError, format_suggestion

if TYPE_CHECKING:
    from grader.lms.adapter import LmsAdapter

# A download is tried against these in order, so the most distinctive file names come first.
ADAPTERS = {
    "gradescope": "grader.lms.adapters.gradescope:GradescopeAdapter",
    "brightspace": "grader.lms.adapters.brightspace:BrightspaceAdapter",
    "moodle": "grader.lms.adapters.moodle:MoodleAdapter",
    "blackboard": "grader.lms.adapters.blackboard:BlackboardAdapter",
    "canvas": "grader.lms.adapters.canvas:CanvasAdapter",
}


def load_adapter(name: str) -> "LmsAdapter":
    """Import and instantiate the adapter that is registered as `name`."""
    adapter_class: type[LmsAdapter] = resolve_name(ADAPTERS[name])
    return adapter_class(name)


def iterate_adapters() -> "Iterator[LmsAdapter]":
    return map(load_adapter, ADAPTERS)


def list_gradebook_names() -> list[str]:
    """Return the sorted names that `grader export` accepts."""
    return sorted(adapter.name for adapter in iterate_adapters() if adapter.supports_gradebook)


def load_gradebook_adapter(name: str) -> "LmsAdapter":
    """Load the adapter for `name`, in any letter case. Raises UsageError if it cannot export."""
    name = name.lower()
    if name in ADAPTERS and (adapter := load_adapter(name)).supports_gradebook:
        return adapter
    names = list_gradebook_names()
    hint = format_suggestion(name, names) or f" Choose one of {', '.join(names)}."
    raise UsageError(f"There is no export for {name}.{hint}")
