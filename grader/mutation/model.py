"""Mutations, patches, and the `MutationOperator` extension point."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from grader.instrumentation.program import NUMPY, SourceEdit
from grader.instrumentation.syntax import Span
from grader.sandbox.protocol import StackFrame

Site = TypeVar("Site")
Tag = Literal[
    "wraps",  # keeps the expression, and applies one more operation to it
    "transposes",
    "copies",
    "converts_to_float",
    "augmented_assignment",  # the new text is a statement such as `x += y`
    "changes_scope",  # of a name or a statement, so the fault may show far from its line
]
Tags = tuple[Tag, ...]
_MAX_STRUCTURAL_INTEGER = 2  # 0, 1 and 2 belong to formulas, and larger integers are counts


class Candidate(NamedTuple):
    """What an operator yields for a site."""

    cost: float  # how unlikely the fault is that this would fix
    text: str  # replaces the site's source
    node: ast.AST | None = None  # the node to report, if not the site's
    span: Span | None = None  # for a statement site: the span to replace, if not the whole
    tags: Tags = ()  # in addition to the operator's
    number: float | None = None  # the value of `text`, if that is a numeric literal


Candidates = Iterator[Candidate]
Example = tuple[str, str]  # a faulty function body and the repaired one


@dataclass(frozen=True)
class MutationOperator(Generic[Site]):
    """A family of small changes.

    `cost` is about the lowest cost of its candidates: the search runs the operator only once
    it has reached that cost. `hint` is shown to the student, with `{source}` replaced by the
    reported code, and must not give the fix. `examples` are bodies of a function of a matrix `X`,
    vectors `y` and `w` that match its rows and columns, and a float `rate`.
    """

    name: str
    site_type: type[Site]
    generate_candidates: Callable[[Site], Candidates]
    cost: float
    examples: tuple[Example, ...]
    tags: Tags = ()
    hint: str = ""


def define_operator(
    site_type: type[Site], *examples: Example, cost: float, tags: Tags = (), hint: str = ""
) -> Callable[[Callable[[Site], Candidates]], MutationOperator[Site]]:
    """Make a `MutationOperator`, named after the decorated generator of candidates."""
    return lambda generate: MutationOperator(
        generate.__name__, site_type, generate, cost, examples, tags, hint
    )


class Mutation(SourceEdit, frozen=True, gc=False):
    operator: MutationOperator[Any]
    cost: float
    node: Any  # the node to report
    tags: Tags
    number: float | None = None

    @property
    def key(self) -> object:
        """Equal for mutations that make the same change."""
        return self.expression or self.span, self.text

    @property
    def location(self) -> StackFrame:
        return self.parsed.get_location(self.node)

    @property
    def statement(self) -> Any:
        return self.expression.statement if self.expression else self.node

    @property
    def hint(self) -> str:
        return self.operator.hint.format(source=self.parsed.get_source(self.node))

    @property
    def diff(self) -> str:
        new_text = self.text.replace(NUMPY, "np")
        with suppress(SyntaxError):
            new_text = ast.unparse(ast.parse(new_text))  # removes redundant parentheses
        return " ".join(f"{self.parsed.get_text(*self.span)}  ->  {new_text}".split())

    @property
    def changes_hyperparameter(self) -> bool:
        """True for a constant such as a learning rate, an iteration count or a tolerance."""
        value = self.node.value if isinstance(self.node, ast.Constant) else None
        parent = self.expression and self.expression.parent_node
        is_keyword = getattr(parent, "arg", "axis") != "axis"
        is_option = is_keyword or isinstance(parent, ast.Dict | ast.AnnAssign)
        if type(value) is int:
            return value > _MAX_STRUCTURAL_INTEGER or is_option
        return type(value) is float


Patch = tuple[Mutation, ...]  # applied together; their spans must not overlap
