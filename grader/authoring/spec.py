"""The keys of `assignment.yaml`. docs/spec.md describes them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from grader.assignment.records import Gradient, LatePolicy, Panel
from grader.values.tolerance import Tolerance

Positive = Annotated[float, Meta(gt=0, lt=1e9)]
NonNegative = Annotated[float, Meta(ge=0, lt=1e9)]
Count = Annotated[int, Meta(ge=1, le=100)]
Sizes = dict[str, int | tuple[int, int]]
StressKind = Literal["large_sizes", "constant_column", "large_values"]


class StressCaseSpec(Struct, frozen=True):
    """One stress case: literal inputs, or one draw from the part's inputs with these changes."""

    example: dict[str, Any] | None = None
    recipe: str | None = None
    inputs: dict[str, Any] = {}
    sizes: Sizes = {}


class CheckSpec(Struct, frozen=True):
    title: str
    recipe: str | None = None
    inputs: dict[str, Any] = {}
    sizes: Sizes = {}
    examples: tuple[dict[str, Any], ...] = ()
    weight: NonNegative = 1
    raises: str | None = None
    driver: str | None = None
    hidden: bool = False
    examples_only: bool = False
    void: bool = False
    tests: tuple[str, ...] = ()
    hidden_tests: tuple[str, ...] = ()


class AdviceSpec(Struct, frozen=True):
    example: dict[str, Any]
    message: str


class PartSpec(Struct, frozen=True):
    points: NonNegative
    recipe: str | None = None
    inputs: dict[str, Any] = {}
    sizes: Sizes = {}
    checks: tuple[CheckSpec, ...] = (CheckSpec("Gives the right values"),)
    driver: str | None = None
    random: bool | None = None  # None: random if a rerun gives another result
    allow_nan: bool = False
    prompt: str = ""
    public_answer: bool = False
    draws: Annotated[int, Meta(ge=0, le=100)] = 2
    twins: Count = 2
    uses: tuple[str, ...] = ()
    returns: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    vectors: tuple[str, ...] = ()
    any_shape: tuple[str, ...] = ()
    integers: tuple[str, ...] = ()
    edges: dict[str, Sizes] | None = None
    stress: tuple[StressKind, ...] | None = None
    stress_cases: tuple[StressCaseSpec, ...] = ()
    max_sizes: dict[str, Annotated[int, Meta(ge=1, le=100_000)]] = {}
    exact_shapes: bool = False
    may_change_inputs: bool = False
    void: tuple[str, ...] = ()
    tolerance: Tolerance = Tolerance()
    judge: str | None = None
    forbid: tuple[str, ...] = ()
    seconds: Positive = 2.0
    gradients: tuple[Gradient, ...] = ()
    minimises: str | None = None
    advice: tuple[AdviceSpec, ...] = ()
    manual: bool = False
    rubric: dict[str, float] = {}
    cell_id: str | None = None

    @property
    def is_question(self) -> bool:
        return not self.manual and any(check.tests or check.hidden_tests for check in self.checks)


class PictureSpec(Struct, frozen=True):
    title: str
    data: str
    show: tuple[Panel, ...]
    caption: str = ""
    run: dict[str, str] = {}
    even_if_wrong: bool = False


class Spec(Struct, frozen=True):
    title: str
    seed: str
    parts: dict[str, PartSpec]
    packages: tuple[str, ...] = ("numpy",)
    given: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    memory_mb: Annotated[int, Meta(ge=64, le=10**6)] = 512
    late: LatePolicy | None = None
    pictures: tuple[PictureSpec, ...] = ()
    isolate_tests: bool = False

    @property
    def autograded_parts(self) -> dict[str, PartSpec]:
        """The functions, classes and variables."""
        return {k: part for k, part in self.parts.items() if not (part.manual or part.is_question)}

    @property
    def questions(self) -> dict[str, PartSpec]:
        return {name: part for name, part in self.parts.items() if part.is_question}
