"""Mutations that add, remove or rewrite an argument of a call."""

from grader.mutation.inspection import REDUCTIONS, get_shape, is_integer
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import CallSite

_REDUCTIONS = REDUCTIONS | {"median", "prod", "any", "all", "logsumexp", "average"}
_AXIS_FUNCTIONS = {"concatenate", "stack", "append", "insert", "delete", "cumsum", "sort", "roll"}
_AXIS_FUNCTIONS |= {"argsort", "softmax", "squeeze", "repeat", "diff", "take", "split", "flip"}
_CONSTRUCTORS = {"zeros", "ones", "empty", "array", "full", "eye"}
_CONSTRUCTORS |= {"zeros_like", "ones_like", "empty_like"}
_OFTEN_OMITTED_KEYWORDS: dict[str, dict[str, object]] = {
    "pad": {"constant_values": 1},
    "meshgrid": {"indexing": "'ij'"},
    "minimize": {"jac": True},
    "std": {"ddof": 1},
    "var": {"ddof": 1},
}


@define_operator(
    CallSite,
    ("return y.std()", "return y.std(ddof=1)"),
    cost=0.9,
    hint="The marked call lacks an argument, so it runs with a default that does not fit here.",
)
def insert_argument(call: CallSite) -> Candidates:
    node, arguments = call.node, call.arguments
    omitted_keywords = _OFTEN_OMITTED_KEYWORDS.get(call.callee_name, {})
    if omitted_keywords.keys() - {keyword.arg for keyword in node.keywords}:
        yield Candidate(1.3, call.set_keywords(**omitted_keywords), call.end_node)
    if call.callee_name in ("reshape", "flatten", "ravel") and "F" in call.context.string_literals:
        yield Candidate(1, call.set_keywords(order="'F'"), call.end_node)
    has_default = callable(call.callee) or (call.callee_name == "range" and len(arguments) == 2)
    if has_default and not node.keywords:
        for variable, _, _ in call.scope.numeric_variables:
            if variable not in arguments:
                cost = 0.5 if call.is_unused(variable) else 2.2
                yield Candidate(cost, call.format_call(*arguments, variable), call.end_node)


@define_operator(
    CallSite,
    ("return y.std(ddof=1)", "return y.std()"),
    cost=0.9,
    hint="The marked argument makes the call do something other than what is asked.",
)
def remove_argument(call: CallSite) -> Candidates:
    arguments = call.arguments
    if len(arguments) > 1 or call.node.keywords or get_shape(call.receiver) is not None:
        for index, node in enumerate(call.argument_nodes):
            yield Candidate(
                1.5, call.format_call(*arguments[:index], *arguments[index + 1 :]), node
            )


@define_operator(
    CallSite,
    ("return X.sum()", "return X.sum(axis=1)"),
    cost=0.9,
    hint="The fault is in the axes: which one the marked call works along, or which ones its "
    "result keeps.",
)
def set_axis(call: CallSite) -> Candidates:
    array = call.receiver if get_shape(call.receiver) is not None else call.first_value
    dimension_count = len(get_shape(array) or ())
    is_reduction = call.callee_name in _REDUCTIONS and dimension_count > 1
    if not is_reduction and call.callee_name not in _AXIS_FUNCTIONS:
        return
    for axis in range(max(dimension_count, 2)):
        yield Candidate(1.2, call.set_keywords(axis=axis), call.end_node)
        if is_reduction:
            yield Candidate(1.7, call.set_keywords(axis=axis, keepdims=True), call.end_node)
    if is_reduction:
        yield Candidate(1.1, call.set_keywords(keepdims=True), call.end_node)
        yield Candidate(1.9, call.set_keywords(axis=-1, keepdims=True), call.end_node)
    if call.callee_name == "norm" and len(call.node.args) == 2:  # its second parameter is `ord`
        yield Candidate(
            0.9,
            call.format_call(call.arguments[0], f"axis={call.arguments[1]}", *call.arguments[2:]),
        )


@define_operator(
    CallSite,
    ("return np.zeros(3)", "return np.zeros((3, 1))"),
    cost=0.9,
    hint="The marked call is given the wrong shape for the array that it creates.",
)
def change_constructor_shape(call: CallSite) -> Candidates:
    if call.callee_name not in _CONSTRUCTORS or not call.arguments:
        return
    shape, *other_arguments = call.arguments
    if is_integer(call.first_value):
        yield Candidate(1.2, call.format_call(f"({shape}, 1)", *other_arguments))
        yield Candidate(1.2, call.format_call(f"(1, {shape})", *other_arguments))
    elif isinstance(call.first_value, tuple) and 1 in filter(is_integer, call.first_value):
        yield Candidate(1.5, call.format_call(f"max({shape})", *other_arguments))
    if len(call.node.args) == 2 and not call.was_evaluated:
        yield Candidate(0.8, call.format_call(f"({', '.join(call.arguments)})"))


@define_operator(
    CallSite,
    ("return np.array([1])", "return np.array([1], dtype=float)"),
    cost=0.9,
    tags=("converts_to_float",),
    hint="The marked array has the wrong dtype for the values that it has to hold.",
)
def set_dtype(call: CallSite) -> Candidates:
    if call.callee_name in _CONSTRUCTORS and call.arguments:
        yield Candidate(1.3, call.set_keywords(dtype="float"))
    elif call.callee_name == "astype":
        yield from (Candidate(1.2, call.format_call(name)) for name in ("float", "int"))


@define_operator(
    CallSite,
    ("return list(range(3))", "return list(range(1, 3))"),
    cost=0.9,
    hint="The marked range starts or stops at the wrong value.",
)
def shift_range(call: CallSite) -> Candidates:
    match call.callee_name, call.arguments:
        case "range", [stop]:
            yield Candidate(1.5, call.format_call("1", stop))
            yield Candidate(1.6, call.format_call("1", f"({stop}) + 1"))
        case "range" | "arange", [start, stop]:
            yield Candidate(1.2, call.format_call(f"({start}) - 1", f"({stop}) - 1"))


@define_operator(
    CallSite,
    ("return list({1: 2})", "return list({1: 2}.values())"),
    cost=0.9,
    hint="The marked call gets its argument in the wrong form.",
)
def change_argument_form(call: CallSite) -> Candidates:
    match call.callee_name, call.arguments:
        case "append", [element] if isinstance(call.receiver, list):
            yield Candidate(1.4, call.format_call(f"[{element}]"))
        case "list" | "array", [mapping, *_] if isinstance(call.first_value, dict):
            text = f"({mapping}).values()"
            yield Candidate(
                1, call.format_call(text if call.callee_name == "list" else f"list({text})")
            )
