"""What was handed in, and the program that the loader makes of it."""

from msgspec import Struct, field

from grader.assignment.records import Part, Script
from grader.results import Finding, Note, Place, Source, Verdict


class File(Struct, frozen=True, omit_defaults=True):  # so that stored uploads keep their hashes
    name: str  # relative, with forward slashes
    data: bytes
    upload_index: int = 0  # higher for a file uploaded later, where the LMS gives an order


class Upload(Struct, frozen=True):
    """One student's files, read within the limits and with archives unpacked."""

    files: tuple[File, ...] = ()
    skipped: tuple[tuple[str, str], ...] = ()  # (name, reason)
    rejection_reason: str = field(default="", name="refusal")  # why nothing could be read


class Statement(Struct, frozen=True):
    """A top-level statement."""

    module: str  # each file is a module; the cells of a notebook share one
    source: int  # an index into Program.sources
    line: int  # where `code` starts in that source
    code: str  # compiles alone, and keeps the source's line breaks and columns
    parts: tuple[str, ...]  # in an in-order program, the parts that it can affect
    written_variables: tuple[str, ...] = ()  # the variable parts that it assigns or mutates
    checkpoints: tuple[str, ...] = ()  # the variable parts that hold an answer after it
    question: str = ""  # the question whose tests run in its place


class EntryPoint(Struct, frozen=True):
    """Where a part's function is found once its statements have run."""

    module: str
    name: str  # as the student spelled it
    location: Place


class LoadError(Struct, frozen=True):
    """Why a part cannot be run."""

    verdict: Verdict
    finding: Finding


class ExcludedStatement(Struct, frozen=True):
    location: Place
    reason: str  # completes "it was left out because ..."


class Program(Struct, frozen=True):
    """To run a part: run the statements that list it, in order, each in its module.

    If `in_order`, run every statement instead, and ignore those that raise.
    Importing a name in `modules` gives that module as it stands, without running anything.
    """

    sources: tuple[Source, ...] = ()
    statements: tuple[Statement, ...] = ()
    modules: tuple[str, ...] = ()  # dotted names, parent packages included
    entries: dict[str, EntryPoint] = {}  # by part
    load_errors: dict[str, LoadError] = {}  # by part; every part has an entry, an error or both
    excluded: dict[str, ExcludedStatement] = {}  # by each global name that only left-out code sets
    data: tuple[File, ...] = ()  # handed-in files that the statements name
    notes: tuple[Note, ...] = ()
    # With the globals as they were before later code set them again. The better score counts.
    alternative: "Program | None" = None
    # By part: it uses a function of another file without importing it.
    unresolved_names: dict[str, Finding] = {}
    in_order: bool = False
    main_modules: tuple[str, ...] = ()  # those whose `__name__` is "__main__"
    bound_parts: dict[str, Part] = {}  # by name: the parts that are no plain function
    drivers: str = ""  # the source of drivers.py
    files: dict[str, str] = {}  # as `Exercise.files`
    scripts: tuple[Script, ...] = ()  # as `Exercise.scripts`
    unfinished: dict[str, LoadError] = {}  # by question: the reason, if it passes no test

    def get_location(self, statement: Statement) -> Place:
        return self.sources[statement.source].get_location(statement.line)


def normalise_identifier(name: str) -> str:
    """The form in which `lrCostFunction` and `lr_cost_function` are the same."""
    return name.replace("_", "").casefold()
