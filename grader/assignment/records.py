"""A built assignment. These records need no NumPy, so that listing exercises stays quick.

The field names are a stored format. `field(name=...)` pins one that has been renamed.
"""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct, field

from grader.results import Group
from grader.values.tolerance import Tolerance

FORMAT = 3  # format 1 has only functions, and format 2 has no manual parts

PartKind = Literal["function", "class", "variable", "question"]
TESTING_NAME = "__testing__"  # the global through which a script reports its observations
SCRIPTS_NAME = "__scripts__"  # in `Assignment.hidden_drivers`: every test's `Script`, as JSON


class Check(Struct, frozen=True):
    title: str
    group: Group
    points: float
    is_waived: bool = field(default=False, name="void")
    # Whether vectors are oriented as suits the student, and not as they are stored.
    allows_any_orientation: bool = field(default=True, name="own_layout")
    exact_shapes: bool = False
    forbids_input_mutation: bool = field(default=False, name="keeps_inputs")
    output: str | None = None  # the one of several results that it scores
    is_hidden: bool = False  # it has hidden cases only, so its tuple of public cases is empty


class Gradient(Struct, frozen=True, forbid_unknown_fields=True):
    """Declares that one output is the derivative of another by an argument."""

    output: str
    of: str
    by: str


class Mistake(Struct, frozen=True):
    name: str
    cause: str
    explanation: str
    next_step: str = ""


class Part(Struct, frozen=True):
    name: str
    points: float
    parameters: tuple[str, ...]
    required: int  # how many leading parameters every case passes by position
    checks: tuple[Check, ...] = ()
    keywords: tuple[str, ...] = ()  # parameters that are passed by name
    uses: tuple[str, ...] = ()  # directly or through another part
    returns: tuple[str, ...] = ()
    vectors: tuple[str, ...] = ()
    tolerance: Tolerance = Tolerance()
    judge: str | None = None
    forbid: tuple[str, ...] = ()
    timeout_seconds: float = field(default=2.0, name="seconds")
    gradients: tuple[Gradient, ...] = ()
    minimises: str | None = None
    loop_free: bool = False  # the reference needs no loop
    example: str = ""  # such as "sigmoid(0) should give 0.5"
    mistakes: tuple[Mistake, ...] = ()
    kind: PartKind = "function"
    # Every top-level name, graded or given, that its public and hidden drivers read from
    # `submission`, its own included. Empty if it has no driver.
    referenced_names: tuple[str, ...] = ()
    methods: tuple[str, ...] = ()  # of a class: those that the student writes
    # Of a question:
    cell_id: str = ""  # the name that marks its position in a notebook
    subjects: tuple[str, ...] = ()  # the students' names that it tests, the main one first
    reused_names: tuple[str, ...] = ()  # those of them that the solution assigns again below

    @property
    def is_plain_function(self) -> bool:
        """Whether every case is a direct call."""
        return self.kind == "function" and not self.referenced_names


class Script(Struct, frozen=True):
    """A test as a worker runs it: its assertions only observe, and hold no expected value."""

    name: str
    question: str  # empty for the script that runs before each cell
    code: str
    written_names: tuple[str, ...] = ()  # if there are none, later code does not depend on it
    shares_names: bool = True  # the names that it binds stay in the notebook


class Assertion(Struct, frozen=True):
    """One assertion of a test, as it is evaluated outside the worker."""

    source: str  # as the author wrote it; empty if only `message` is shown
    line: int  # in `Test.source`
    condition: str = "_0"  # an expression in the operands `_0`, `_1`...
    operands: tuple[str, ...] = ()  # the source of each; empty for one that needs no mention
    observed: tuple[int, ...] = (0,)  # the operands that the worker reports
    # For each time that it runs, the encoded operands that the build recorded. The last repeats.
    expected: tuple[dict[int, bytes], ...] = ({},)
    count: int | None = None  # how often it runs, unless that depends on the submission
    compared: tuple[int, int] | None = None  # the actual and the expected operand
    message: str = ""
    subject: str = ""  # such as "`x` is": with it, a failure is described without `source`


class Test(Struct, frozen=True):
    source: str
    assertions: dict[str, Assertion]
    source_lines: dict[int, int] = {}  # by line of its `Script.code`


class ManualPart(Struct, frozen=True):
    """A written answer or a plot, which staff score."""

    name: str
    points: float
    prompt: str = ""  # Markdown
    rubric: dict[str, float] = {}  # the points of each item; a negative item deducts
    # What the handed-out notebook holds, by which `submission.answers` finds the answer.
    questions: tuple[str, ...] = ()  # the text of the cells that ask for it
    templates: tuple[str, ...] = ()  # the text of its answer cells
    cell_fingerprints: tuple[str, ...] = ()  # of the cells that are no answer cells


class LatePolicy(Struct, frozen=True, forbid_unknown_fields=True):
    percent_per_day: float  # of the score earned
    grace_days: float = 0
    zero_after_days: float | None = None


class Panel(Struct, frozen=True, forbid_unknown_fields=True):
    """One thing to draw. `percent`, `curve`, `images`, `x` and `captions` are expressions."""

    label: str
    percent: str | None = None
    curve: str | None = None
    x: str | None = None
    x_label: str = ""
    images: str | None = None
    captions: str | None = None


class PicturePlan(Struct, frozen=True):
    title: str
    caption: str
    calls: tuple[str, ...]  # the parts that its expressions call
    even_if_wrong: bool
    run: dict[str, str]
    show: tuple[Panel, ...]


def list_support_modules(file_names: Iterable[str]) -> tuple[str, ...]:
    """The top-level modules and packages among `file_names`, the keys of `Exercise.files`."""
    paths = (name.removesuffix(".py") for name in file_names if name.endswith(".py"))
    return tuple(dict.fromkeys(path.partition("/")[0] for path in paths))


class Exercise(Struct, frozen=True):
    """The contents of `exercise.json`."""

    format: int
    name: str
    title: str
    build: str
    packages: tuple[str, ...]
    preload: tuple[str, ...]  # the modules that the reference imports
    parts: tuple[Part, ...]
    memory_mb: int = 512
    late: LatePolicy | None = None
    pictures: tuple[PicturePlan, ...] = ()
    versions: dict[str, str] = {}  # of Python and each distribution at build time, if recorded
    # By path in exercises/NAME/, with forward slashes: `course.compute_file_checksum` of each
    # data file and support module.
    files: dict[str, str] = {}
    manual_parts: tuple[ManualPart, ...] = ()  # results list them after `parts`
    scripts: tuple[Script, ...] = ()  # of the public tests of the questions, in order

    @property
    def questions(self) -> tuple[Part, ...]:
        return tuple(part for part in self.parts if part.kind == "question")

    @property
    def points_by_part(self) -> dict[str, float]:
        parts: tuple[Part | ManualPart, ...] = (*self.parts, *self.manual_parts)
        return {part.name: part.points for part in parts}

    @property
    def points(self) -> float:
        return round(sum(self.points_by_part.values()), 2)

    @property
    def has_variables(self) -> bool:
        """Whether a part depends on what running all the top-level code gives."""
        return any(part.kind in ("variable", "question") for part in self.parts)

    def get_part(self, name: str) -> Part:
        return next(part for part in self.parts if part.name == name)


class Outline(Struct, frozen=True):
    """The type and shape of a withheld value. `outline.withhold_result` computes it."""

    type_name: str
    shape: tuple[int, ...] = ()


class ExpectedResult(Struct, frozen=True):
    """What a call gave at build time."""

    value: Any = None
    raises: str | None = None  # the exception's class
    message: str = ""
    changed: tuple[str, ...] = ()  # the arguments that it changed
    withheld: bool = False  # a public case without inputs has no value
    outline: Outline | None = None  # what a withheld result accepts; if None, any value


class Case(Struct, frozen=True, eq=False, dict=True):
    inputs: dict[str, Any]
    expected: ExpectedResult
    # By orientation, the encoded result of each known mistake. Public cases only.
    mistakes: dict[str, bytes] = {}
    # Checksums of the intermediate values of correct solutions.
    reference_value_hashes: list[int] = field(default_factory=list, name="landmarks")
    # Those values themselves, unnamed and sorted. Only a few small public cases have them.
    reference_values: list[Any] = field(default_factory=list)
    stress: bool = False  # large or extreme; it runs only once its check's other cases pass
    # A function in drivers.py or, for a hidden case, in hidden_drivers.py. None for a plain
    # call of a function, or to read a variable.
    driver: str | None = None
    # It has the properties of several checks. If it passes, their other cases are not run.
    is_combined: bool = False
    test: Test | None = None  # of a question, where `driver` names the test's script


class AdviceCase(Struct, frozen=True):
    part: str
    message: str
    case: Case


class PictureData(Struct, frozen=True):
    data: dict[str, Any]
    expected: tuple[Any, ...]  # for each panel, the reference's curve or None


class Cases(Struct, frozen=True):
    """For each part, the cases of each of its checks."""

    build: str
    parts: dict[str, tuple[tuple[Case, ...], ...]]
    advice: tuple[AdviceCase, ...] = ()
    pictures: tuple[PictureData, ...] = ()


class Assignment(Struct, frozen=True):
    """All that grading needs. A self-check has no hidden cases and no solution."""

    exercise: Exercise
    public: Cases
    judges: str = ""  # the source of judges.py
    hidden: Cases | None = None
    solution: str | None = None
    neighbours: tuple[Exercise, ...] = ()  # other exercises that a submission may be meant for
    checksum: str = ""  # of the loaded cases files, judges and drivers, in any format version
    drivers: str = ""  # the source of drivers.py
    hidden_drivers: str = ""  # the source of hidden_drivers.py, which no student gets
    files_directory: str = ""  # the absolute path of the directory that holds `exercise.files`
