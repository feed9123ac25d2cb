"""Mutations that call another function, or read another attribute, of the same family."""

import ast
import builtins
import difflib
from types import ModuleType

import numpy as np

from grader.instrumentation.program import NUMPY
from grader.mutation.inspection import get_shape, index_families, is_integer, is_student_function
from grader.mutation.model import Candidate, Candidates, Tags, define_operator
from grader.mutation.sites import CallSite, ExpressionSite

_SIMILAR_NAMES = index_families(
    "sum mean",
    "sum cumsum prod",
    "mean median std var",
    "sum max",
    "mean max",
    "sum count_nonzero",
    "max argmax min argmin",
    "amax amin argmax",
    "argmax argsort",
    "sort argsort",
    "max maximum",
    "maximum minimum",
    "log log10 log2 log1p exp",
    "exp exp2 expm1",
    "sqrt square abs",
    "sin cos tan tanh",
    "zeros ones empty",
    "zeros_like ones_like empty_like",
    "dot multiply outer inner",
    "matmul multiply",
    "add subtract multiply divide",
    "multiply divide power",
    "true_divide floor_divide",
    "reduce accumulate",
    "hstack vstack column_stack concatenate stack",
    "floor ceil round",
    "any all",
    "inv pinv",
    "equal not_equal",
    "greater greater_equal less less_equal",
    "array asarray",
    "flatten ravel squeeze",
    "append extend",
    "copy deepcopy",
    "keys values",
    "size ndim shape",
    "x fun jac",
    "r_ c_",
    "e pi",
    "int float round",
)
_NONDETERMINISTIC = ("empty", "empty_like")  # uninitialised memory would make findings vary
_MAX_IDENTITY_SIZE = 500


def _rename_function(site: ExpressionSite, function: ast.expr, name: str) -> str:
    if isinstance(function, ast.Attribute):
        return site.substitute({function: f"{site.parenthesise(function.value)}.{name}"})
    is_built_in = name in ("int", "float") or {name, getattr(function, "id", "")} == {"min", "max"}
    return site.substitute({function: name if is_built_in else f"{NUMPY}.{name}"})


@define_operator(
    ExpressionSite,
    ("a = y\nreturn np.argMax(a)", "a = y\nreturn np.argmax(a)"),
    cost=0.9,
    hint="The marked code uses an attribute that does not exist: check its spelling.",
)
def fix_attribute_spelling(site: ExpressionSite) -> Candidates:
    node = site.node.func if isinstance(site.node, ast.Call) else site.node
    if site.was_evaluated or not isinstance(node, ast.Attribute):
        return
    owner = site.scope.variables.get(site.parsed.get_source(node.value), site.get_value(node.value))
    if owner is not None and not hasattr(owner, node.attr):
        for name in difflib.get_close_matches(node.attr.lower(), dir(owner)):
            yield Candidate(0.3, _rename_function(site, node, name))


@define_operator(
    ExpressionSite,
    ("return X.ndim", "return X.size"),
    cost=0.9,
    hint="The marked code reads the wrong attribute.",
)
def replace_attribute(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.Attribute):
        for other_name in _SIMILAR_NAMES.get(site.node.attr, ()):
            yield Candidate(1.2, _rename_function(site, site.node, other_name))


@define_operator(
    ExpressionSite,
    ("return y.sum", "return y.sum()"),
    cost=0.9,
    tags=("wraps",),
    hint="{source} is a function, and the marked code uses it as if it were the result.",
)
def insert_call(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.Attribute) and callable(site.value):
        yield Candidate(0.6, f"{site.operand}()")


@define_operator(
    CallSite,
    ("return np.sum(y)", "return np.mean(y)"),
    cost=0.9,
    hint="The marked code calls the wrong function: check what this one computes.",
)
def replace_similar_function(site: CallSite) -> Candidates:
    function = site.node.func
    is_student_defined = is_student_function(site.callee)
    for other_name in () if is_student_defined else _SIMILAR_NAMES.get(site.callee_name, ()):
        if other_name in _NONDETERMINISTIC:
            continue
        fixes_aliasing = (
            other_name in ("flatten", "array", "deepcopy") and site.context.changed_input
        )
        tags: Tags = ("converts_to_float",) if other_name == "float" else ()
        yield Candidate(
            0.4 if fixes_aliasing else 1.2, _rename_function(site, function, other_name), tags=tags
        )
    if is_student_defined or (site.shape is not None and get_shape(site.first_value) == site.shape):
        for other_name in site.scope.list_functions(len(site.arguments)):
            cost = 1.6 if is_student_defined or other_name in site.context.unused_names else 2.2
            if other_name != site.callee_name:
                yield Candidate(cost, site.substitute({function: other_name}))


@define_operator(
    CallSite,
    ("return len(X)", "return X.shape[1]"),
    cost=0.9,
    hint="The marked call computes something other than what the formula needs here.",
)
def replace_confusable_call(site: CallSite) -> Candidates:
    """Replace the call at `site` with a similar one that has another signature."""
    receiver = site.callee_source.rpartition(".")[0]
    match site.callee_name, site.arguments:
        case "dot", [other] if get_shape(site.receiver):
            yield from (
                Candidate(1.2, f"({receiver}) * ({other})"),
                Candidate(1.2, f"({other}).dot({receiver})"),
            )
        case "tile" | "repeat", [array, _, *_]:
            count_names = [
                name for name, value, _ in site.scope.numeric_variables if is_integer(value)
            ]
            yield from (
                Candidate(1.5, f"{NUMPY}.repeat({array}, {count}, axis=0)") for count in count_names
            )
            yield from (
                Candidate(1.5, f"{NUMPY}.tile({array}, ({count}, 1))") for count in count_names
            )
        case "len", [array]:
            yield Candidate(1.6, f"{NUMPY}.sum({array})")
            yield from (Candidate(1.4, f"({array}).shape[1]"), Candidate(1.6, f"({array}).size"))
        case "sum", [array] if site.shape == () and isinstance(site.parent_node, ast.Compare):
            yield Candidate(1, f"{NUMPY}.linalg.norm({array})")
        case "norm", [_]:
            yield Candidate(1.5, f"{site.operand} ** 2", tags=("wraps",))
        case "sum", []:
            yield Candidate(2, f"({receiver}).size")
        case "append", [item] if isinstance(site.receiver, list):
            yield Candidate(1.9, f"({receiver}).insert(0, {item})")
        case "insert", [_, item] if isinstance(site.receiver, list):
            yield Candidate(1.2, f"({receiver}).append({item})")


@define_operator(
    CallSite,
    ("return np.ones(3)", "return np.eye(X.shape[0])"),
    cost=0.9,
    hint="The marked array is the wrong initial value for what follows.",
)
def replace_initial_value(site: CallSite) -> Candidates:
    if site.shape and site.callee_name in ("rand", "randn", "random", "normal", "uniform"):
        yield Candidate(1.4, f"0 * {site.operand}", tags=("wraps",))
    if not site.shape or site.callee_name not in ("zeros", "ones") or len(site.arguments) != 1:
        return
    if site.context.suspects_shapes:  # a scalar, or an accumulator to append to
        yield from (Candidate(1.2, "0.0"), Candidate(1.2, f"{NUMPY}.zeros(0)"))
    elif len(site.shape) == 1 and isinstance(site.parent_node, ast.Assign):  # a running maximum
        yield Candidate(1.4, f"{site.operand} - {NUMPY}.inf", tags=("wraps",))
    for name, value, _ in site.scope.numeric_variables:
        if site.is_unused(name) and np.size(value) == np.size(site.value):
            text = f"1.0 * {NUMPY}.reshape({name}, {site.operand}.shape)"
            yield Candidate(1.2, text, tags=("wraps",))
    names_by_size = {site.scope.variables[name]: name for name in site.scope.integer_names}
    size = (site.scope.size_expressions | names_by_size).get(site.shape[0])
    if size and site.shape[0] <= _MAX_IDENTITY_SIZE:
        yield Candidate(1.9, f"{NUMPY}.eye({size})")


@define_operator(
    CallSite,
    ("return sum(X)", "return np.sum(X)"),
    cost=0.9,
    hint="The marked function is meant for plain Python values, and treats an array differently.",
)
def use_numpy_function(site: CallSite) -> Candidates:
    is_library_function = isinstance(site.receiver, ModuleType) or hasattr(
        builtins, site.callee_name
    )
    is_undefined = not site.was_evaluated and site.receiver is None
    has_counterpart = (
        hasattr(np, site.callee_name) and site.callee is None and site.receiver is not np
    )
    if has_counterpart and (is_library_function or is_undefined):
        yield Candidate(0.9, site.substitute({site.node.func: f"{NUMPY}.{site.callee_name}"}))
