"""Mutations to pandas and PyTorch code. They inspect traced values, and import neither library."""

import ast
import inspect
from contextlib import suppress

from grader.mutation.inspection import REDUCTIONS, get_library, index_families
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import LibraryCallSite, LibrarySite

_SIMILAR_MEMBERS = index_families(
    "sum mean median count size nunique",
    "mean std var",
    "min max idxmin idxmax argmin argmax",
    "mean max",
    "head tail",
    "first last",
    "nlargest nsmallest",
    "isna notna",
    "isnull notnull",
    "loc iloc",
    "at iat",
    "index columns values",
    "values indices",
    "sort_values sort_index",
    "ffill bfill",
    "agg transform apply",
    "unique nunique value_counts",
    "diff pct_change shift",
    "cumsum cumprod cummax",
    "corr cov",
    "cut qcut",
    "dropna drop_duplicates",
    "year month day dayofweek hour",
    "lower upper strip",
    "contains startswith endswith",
    "softmax log_softmax sigmoid",
    "relu sigmoid tanh",
    "squeeze unsqueeze",
    "cat stack",
    "train eval",
    "view permute transpose",
    "detach clone",
    "mm mul",
    "mse_loss l1_loss",
    "cross_entropy nll_loss",
    "ReLU Sigmoid Tanh",
    "MSELoss L1Loss",
    "CrossEntropyLoss NLLLoss",
    "MaxPool2d AvgPool2d",
)
_FLAGS = (
    "ascending",
    "dropna",
    "normalize",
    "drop",
    "as_index",
    "skipna",
    "ignore_index",
    "inplace",
)
_OPTION_VALUES: dict[str, tuple[object, ...]] = dict.fromkeys(_FLAGS, (True, False)) | {
    "how": ("inner", "left", "right", "outer", "any", "all"),
    "keep": ("first", "last", False),
    "ddof": (0, 1),
    "min_periods": (1,),
    "inclusive": ("both", "left", "neither"),
    "aggfunc": ("sum", "mean", "count"),
    "reduction": ("sum", "mean", "none"),
}
_TENSOR_REDUCTIONS = REDUCTIONS | {"logsumexp"}
_TENSOR_AXIS_FUNCTIONS = _TENSOR_REDUCTIONS | {
    "cat",
    "stack",
    "softmax",
    "log_softmax",
    "cumsum",
    "squeeze",
}
_MAX_LABEL_COUNT = 20
_FRAME = "import pandas as pd\ndf = pd.DataFrame(dict(a=y, b=y * y))\nreturn "
_TENSOR = "import torch\nt = torch.tensor(X)\nreturn "


def _get_parameters(call: LibraryCallSite) -> dict[str, object]:
    """Return the default of each parameter of `call`. PyTorch's native functions have none."""
    function = getattr(call.receiver, call.callee_name, call.callee)
    with suppress(TypeError, ValueError):
        parameters = inspect.signature(function).parameters  # type: ignore[arg-type]
        return {name: parameter.default for name, parameter in parameters.items()}
    return {}


def _wrap_value(site: LibrarySite, library: str, costs: dict[str, float]) -> Candidates:
    """Apply each template of `costs` to `site`, if it holds a table or a tensor of `library`."""
    if site.is_data and get_library(site.value) == library and hasattr(type(site.value), "abs"):
        yield from (Candidate(cost, text.format(site.operand)) for text, cost in costs.items())


@define_operator(
    LibrarySite,
    (_FRAME + "df.mean()", _FRAME + "df.median()"),
    (_FRAME + "df.loc[0]", _FRAME + "df.iloc[0]"),
    (_FRAME + "df.agg('sum')", _FRAME + "df.agg('mean')"),
    cost=0.9,
    hint="The marked method or accessor is the wrong one: check in its documentation what it "
    "gives.",
)
def replace_library_member(site: LibrarySite) -> Candidates:
    match site.node.func if isinstance(site.node, ast.Call) else site.node:
        case ast.Attribute(owner, member) as node if get_library(value := site.get_value(owner)):
            for name in _SIMILAR_MEMBERS.get(member, ()):
                if hasattr(value if inspect.ismodule(value) else type(value), name):
                    yield Candidate(
                        1.2, site.substitute({node: f"{site.parenthesise(owner)}.{name}"})
                    )
        case ast.Constant(str(member)):
            yield from (Candidate(1.2, repr(name)) for name in _SIMILAR_MEMBERS.get(member, ()))


@define_operator(
    LibraryCallSite,
    (_FRAME + "df.sort_values('a')", _FRAME + "df.sort_values('a', ascending=False)"),
    (_FRAME + "df.merge(df)", _FRAME + "df.merge(df, how='left')"),
    (_TENSOR + "t.std()", _TENSOR + "t.std(unbiased=False)"),
    cost=0.9,
    hint="An option of the marked call has the wrong value: check its keyword arguments and "
    "their defaults.",
)
def set_library_option(call: LibraryCallSite) -> Candidates:
    if not call.library:
        return
    given = {keyword.arg: call.get_value(keyword.value) for keyword in call.node.keywords}
    for name, default in _get_parameters(call).items():
        for value in _OPTION_VALUES.get(name, ()):
            if repr(value) != repr(given.get(name, default)):
                yield Candidate(1.2, call.set_keywords(**{name: repr(value)}), call.end_node)
    if call.library == "torch" and call.callee_name in ("std", "var"):
        yield Candidate(1.2, call.set_keywords(unbiased=False), call.end_node)


@define_operator(
    LibraryCallSite,
    (_FRAME + "df.sum()", _FRAME + "df.sum(axis=1)"),
    (_TENSOR + "t.sum(1)", _TENSOR + "t.sum(1, keepdim=True)"),
    cost=0.9,
    hint="The fault is in the dimensions: which one the marked call works along, or which ones "
    "its result keeps.",
)
def set_library_axis(call: LibraryCallSite) -> Candidates:
    options: list[dict[str, object]] = []
    if call.library == "pandas" and "axis" in _get_parameters(call):
        options = [{"axis": 0}, {"axis": 1}]
    elif call.library == "torch" and call.callee_name in _TENSOR_AXIS_FUNCTIONS:
        options = [{"dim": 0}, {"dim": 1}, {"dim": -1}]
        if call.callee_name in _TENSOR_REDUCTIONS:
            options += [option | {"keepdim": True} for option in ({}, *options)]
    for option in options:
        yield Candidate(0.8 + 0.4 * len(option), call.set_keywords(**option), call.end_node)


@define_operator(
    LibrarySite,
    (_FRAME + "df['a']", _FRAME + "df['b']"),
    (_FRAME + "df.a", _FRAME + "df.b"),
    cost=0.9,
    hint="The marked code refers to the wrong column.",
)
def replace_column(site: LibrarySite) -> Candidates:
    columns = site.context.column_names
    match site.node:
        case ast.Constant(str(column)) if column in columns or site.context.raised:
            template = "{!r}"
        case ast.Attribute(owner, column) if column in columns:
            template = site.parenthesise(owner).replace("{", "{{").replace("}", "}}") + ".{}"
        case _:
            return
    for name in columns[:_MAX_LABEL_COUNT]:
        if name != column:
            yield Candidate(1.1, template.format(name))


@define_operator(
    LibrarySite,
    (_FRAME + "df", _FRAME + "df.dropna()"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked data still holds missing or repeated values that affect the result.",
)
def clean_table(site: LibrarySite) -> Candidates:
    return _wrap_value(
        site, "pandas", {"{}.dropna()": 1.8, "{}.fillna(0)": 1.9, "{}.drop_duplicates()": 2}
    )


@define_operator(
    LibrarySite,
    (_FRAME + "df", _FRAME + "df.reset_index(drop=True)"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked data has the wrong index, or its rows are in the wrong order.",
)
def reindex_table(site: LibrarySite) -> Candidates:
    costs = {"{}.reset_index(drop=True)": 1.6, "{}.reset_index()": 1.7, "{}.sort_index()": 1.9}
    costs |= {"{}.sort_values()": 2, "{}.sort_values(ascending=False)": 2}
    return _wrap_value(site, "pandas", costs)


@define_operator(
    LibrarySite,
    (_TENSOR + "t", _TENSOR + "t.detach()"),
    (_FRAME + "df", _FRAME + "df.copy()"),
    cost=0.9,
    tags=("wraps", "copies"),
    hint="The marked value stays tied to its source: it shares its data, or its place in the "
    "autograd graph.",
)
def detach_value(site: LibrarySite) -> Candidates:
    is_alias = site.context.changed_input and isinstance(site.parent_node, ast.Assign)
    copy_cost = 0.5 if is_alias else 2
    yield from _wrap_value(site, "pandas", {"{}.copy()": copy_cost})
    yield from _wrap_value(site, "torch", {"{}.clone()": copy_cost, "{}.detach()": 1.5})


@define_operator(
    LibrarySite,
    (_TENSOR + "t", _TENSOR + "t.unsqueeze(1)"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked tensor has the wrong shape or type for the way it is used.",
)
def reshape_tensor(site: LibrarySite) -> Candidates:
    methods = (
        "t()",
        "squeeze()",
        "unsqueeze(0)",
        "unsqueeze(1)",
        "flatten(1)",
        "item()",
        "float()",
        "long()",
    )
    cost = 1.5 if site.context.suspects_shapes else 2
    return _wrap_value(site, "torch", {f"{{}}.{method}": cost for method in methods})


@define_operator(
    LibrarySite,
    (_TENSOR + "t", _TENSOR + "t.relu()"),
    (_FRAME + "df", _FRAME + "df.mean()"),
    cost=1.5,
    tags=("wraps",),
    hint="The formula applies one more operation to the marked value than the code does.",
)
def insert_library_operation(site: LibrarySite) -> Candidates:
    costs = {
        "-{}": 1.8,
        "{}.sum()": 2,
        "{}.mean()": 2,
        "{} ** 2": 2.2,
        "{}.abs()": 2.3,
        "{} ** 0.5": 2.5,
    }
    for name, _, shape in site.scope.numeric_variables:
        if not shape:
            cost = 1.6 if site.is_unused(name) else 2.4
            costs |= {f"{{}} {symbol} {name}": cost for symbol in "*/+" if "{" not in name}
    yield from _wrap_value(site, "pandas", costs | {"{} * 100": 2.4, "~{}": 1.6})
    activations = dict.fromkeys(("{}.relu()", "{}.sigmoid()", "{}.log()", "{}.exp()"), 2.3)
    yield from _wrap_value(site, "torch", costs | activations | {"{} / 2": 2.2})
