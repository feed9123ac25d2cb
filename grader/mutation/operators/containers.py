"""Mutations to built-in calls, containers, strings and objects, in code that has no arrays."""

import ast
from collections import deque
from collections.abc import Collection, KeysView
from inspect import ismodule

from grader.mutation.inspection import index_families, is_data_value, is_integer
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import PlainCallSite, PlainSite

_SIMILAR_BUILTINS = index_families(
    "min max sum len",
    "any all",
    "sorted reversed list set tuple",
    "int float str abs round",
    "ord chr",
    "map filter",
)
_SIMILAR_METHODS = index_families(
    "append appendleft extend",
    "add update",
    "pop popleft",
    "pop remove discard",
    "get pop setdefault",
    "keys values items",
    "sort reverse",
    "find rfind index count",
    "lower upper title capitalize",
    "strip lstrip rstrip",
    "startswith endswith",
    "split rsplit splitlines",
    "isalpha isdigit isalnum isspace",
    "islower isupper",
    "union intersection difference symmetric_difference",
    "issubset issuperset",
    "bisect_left bisect_right",
    "nlargest nsmallest",
    "permutations combinations product",
)
_MAX_ATTRIBUTE_COUNT = 6
_EMPTY_CONTAINERS = ("[]", "{}", "set()")
_CLASS = "class A:\n    def __init__(self):\n        self.left, self.right = 1, 2\n"


def _list_attributes(value: object) -> list[str]:
    """Return the data attributes of `value`, if it is an instance."""
    names = [] if callable(value) or ismodule(value) else list(getattr(value, "__dict__", ()))
    return names[:_MAX_ATTRIBUTE_COUNT]


@define_operator(
    PlainCallSite,
    ("return any(c for c in text)", "return all(c for c in text)"),
    cost=0.9,
    hint="The marked code calls the wrong built-in function.",
)
def replace_builtin(call: PlainCallSite) -> Candidates:
    if isinstance(call.node.func, ast.Name) and call.callee is None:
        for name in _SIMILAR_BUILTINS.get(call.callee_name, ()):
            if name != "sorted" or not call.context.is_sorting_task:
                yield Candidate(1.2, call.substitute({call.node.func: name}))


@define_operator(
    PlainCallSite,
    ("return text.lower()", "return text.upper()"),
    ("return items.pop()", "return items.pop(0)"),
    cost=0.9,
    hint="The marked method does something other than what is needed to this string or container.",
)
def replace_method(call: PlainCallSite) -> Candidates:
    if not isinstance(function := call.node.func, ast.Attribute):
        return
    receiver = call.parenthesise(function.value)
    for name in _SIMILAR_METHODS.get(call.callee_name, ()):
        if hasattr(call.receiver, name):
            yield Candidate(1.2, call.substitute({function: f"{receiver}.{name}"}))
    if call.callee_name == "pop" and isinstance(call.receiver, list):
        yield Candidate(1.1, call.format_call() if call.arguments else call.format_call("0"))


@define_operator(
    PlainSite,
    (_CLASS + "return A().left", _CLASS + "return A().right"),
    (_CLASS + "a = A()\nreturn a", _CLASS + "a = A()\nreturn a.left"),
    cost=0.9,
    hint="The marked code refers to the wrong object, or to the wrong one of its attributes.",
)
def replace_member(site: PlainSite) -> Candidates:
    match site.node:
        case ast.Attribute(owner, attribute):
            source = site.parenthesise(owner)
            for name in _list_attributes(site.get_value(owner)):
                if name != attribute:
                    yield Candidate(1.3, f"{source}.{name}")
    for name in _list_attributes(site.value):
        yield Candidate(1.7, f"{site.operand}.{name}", tags=("wraps",))


@define_operator(
    PlainCallSite,
    ("return sorted(items)", "return sorted(items, reverse=True)"),
    ("return max([text])", "return max([text], key=len)"),
    cost=0.9,
    hint="The marked call orders its items in the wrong direction, or by the wrong key.",
)
def change_ordering(call: PlainCallSite) -> Candidates:
    if call.callee_name in ("sorted", "sort"):
        yield Candidate(1.1, call.set_keywords(reverse=True), call.end_node)
    if call.callee_name in ("sorted", "sort", "min", "max"):
        variables = call.scope.variables.items()
        getters = [f"{name}.get" for name, value in variables if isinstance(value, dict)]
        for key in ("len", "abs", "str.lower", "lambda item: item[1]", *getters):
            yield Candidate(1.6, call.set_keywords(key=key), call.end_node)


@define_operator(
    PlainCallSite,
    ("return list(enumerate(text))", "return list(enumerate(text, 1))"),
    ("return text.split(' ')", "return text.split()"),
    cost=0.9,
    hint="An optional argument of the marked call is wrong or missing: check its default.",
)
def change_optional_argument(call: PlainCallSite) -> Candidates:
    match call.callee_name, call.arguments:
        case "enumerate", [iterable]:
            yield Candidate(1.3, call.format_call(iterable, "1"))
        case "get", [key]:
            yield from (Candidate(1.2, call.format_call(key, text)) for text in ("0", "[]", key))
        case "min" | "max", [iterable] if call.context.raised:
            yield from (Candidate(1.5, call.set_keywords(default=value)) for value in (0, None))
        case "split" | "strip", [_]:
            yield Candidate(1.3, call.format_call())
        case "split", []:
            for separator in call.context.string_literals:
                yield Candidate(1.5, call.format_call(repr(separator)))


@define_operator(
    PlainSite,
    ("return counts['z']", "return counts.get('z', 0)"),
    cost=0.9,
    hint="The marked lookup does not allow for a key that is absent.",
)
def insert_lookup_default(site: PlainSite) -> Candidates:
    match site.node:
        case ast.Subscript(mapping, key) if not site.was_evaluated:
            for default in ("0", "[]", "None") if isinstance(site.get_value(mapping), dict) else ():
                text = f"{site.parenthesise(mapping)}.get({site.parenthesise(key)}, {default})"
                yield Candidate(1.1, text)


@define_operator(
    PlainSite,
    ("return [items][0][n]", "return [items][n][0]"),
    cost=0.9,
    hint="The marked indices are applied in the wrong order.",
)
def swap_nested_indices(site: PlainSite) -> Candidates:
    match site.node:
        case ast.Subscript(ast.Subscript(_, first), second):
            if ast.Slice not in (type(first), type(second)):
                yield Candidate(1.1, site.swap_nodes(first, second))


@define_operator(
    PlainSite,
    ("return items", "return items[:-1]"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked code uses the whole sequence, where only part of it is meant.",
)
def insert_slice(site: PlainSite) -> Candidates:
    is_indexed = isinstance(site.parent_node, ast.Subscript | ast.Attribute)
    if site.is_data and isinstance(site.value, list | tuple | str) and not is_indexed:
        for index, cost in (("1:", 1.7), (":-1", 1.8), ("0", 2), ("-1", 2), ("1", 2.2)):
            yield Candidate(cost, f"{site.operand}[{index}]")
        for name in site.scope.integer_names:
            yield Candidate(1.5 if site.is_unused(name) else 2.5, f"{site.operand}[:{name}]")


@define_operator(
    PlainSite,
    ("return items", "return items[::-1]"),
    ("return items", "return sorted(items)"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked sequence is in the wrong order for the way it is used.",
)
def reorder_sequence(site: PlainSite) -> Candidates:
    if site.is_data and not isinstance(site.parent_node, ast.Attribute):
        if isinstance(site.value, list | tuple | str | range):
            yield Candidate(1.7, f"{site.operand}[::-1]")
        if (
            isinstance(site.value, list | tuple | set | KeysView)
            and not site.context.is_sorting_task
        ):
            yield Candidate(1.8, f"sorted({site.operand})")


@define_operator(
    PlainSite,
    ("return items", "return len(items)"),
    ("return n", "return [n]"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked value is of the wrong type for the way it is used.",
)
def convert_type(site: PlainSite) -> Candidates:
    value, operand = site.value, site.operand
    if not site.is_data or value is None or isinstance(site.parent_node, ast.Attribute):
        return
    templates: tuple[str, ...] = ()
    if isinstance(value, dict):
        templates = ("{}.items()", "{}.values()", "len({})")
    elif isinstance(value, str):
        templates = ("int({})", "len({})", "{}.split()", "[{}]")
    elif isinstance(value, Collection):
        templates = ("len({})", "list({})", "set({})", "tuple({})", "''.join({})", "[{}]")
    elif site.context.suspects_shapes:
        templates = ("str({})", "[{}]", "range({})") if is_integer(value) else ("[{}]",)
    cost = 1.7 if site.context.suspects_shapes else 2.3
    yield from (Candidate(cost, template.format(operand)) for template in templates)


@define_operator(
    PlainSite,
    ("return text", "return text.lower()"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked string is not normalised: consider letter case and white space.",
)
def normalise_string(site: PlainSite) -> Candidates:
    if site.is_data and isinstance(site.value, str):
        for method in ("lower()", "upper()", "strip()", "replace(' ', '')"):
            yield Candidate(1.8, f"{site.operand}.{method}")


@define_operator(
    PlainSite,
    ("a = items\nreturn a", "a = items.copy()\nreturn a"),
    ("return [[0]] * n", "return [[0] for _ in range(n)]"),
    cost=0.9,
    hint="This is aliasing: the marked code shares one container, so a change shows in every "
    "place that holds it.",
)
def copy_container(site: PlainSite) -> Candidates:
    match site.node:
        case ast.BinOp(ast.List([row]), ast.Mult(), count) if isinstance(
            site.get_value(row), list | dict | set
        ):
            yield Candidate(
                0.8, f"[{site.parenthesise(row)} for _ in range({site.parenthesise(count)})]"
            )
        case ast.Name() | ast.Attribute() if isinstance(site.value, list | dict | set | deque):
            if isinstance(site.parent_node, ast.Assign | ast.Call | ast.For | ast.Return):
                cost = 0.5 if site.context.changed_input else 1.2
                yield Candidate(cost, f"{site.operand}.copy()", tags=("wraps", "copies"))


@define_operator(
    PlainSite,
    ("return []", "return [[]]"),
    ("return None", "return -1"),
    ("return set()", "return {n}"),
    cost=0.9,
    hint="The marked initial value or base case is wrong.",
)
def replace_base_value(site: PlainSite) -> Candidates:
    names = [name for name, value in site.scope.variables.items() if is_data_value(value)]
    if site.source in _EMPTY_CONTAINERS:
        template = "{{{}}}" if site.source == "set()" else "[{}]"
        yield from (
            Candidate(1.5, template.format(text)) for text in ("[]", "0", "1", "''", *names)
        )
    is_result = isinstance(site.parent_node, ast.Return | ast.Assign)
    if is_result and (site.source in _EMPTY_CONTAINERS or isinstance(site.node, ast.Constant)):
        texts = (*_EMPTY_CONTAINERS, "None", "0", "1", "-1", "False", "True", "''")
        yield from (Candidate(1.8, text) for text in texts if text != site.source)
        for name in names:
            is_sequence = isinstance(site.scope.variables[name], list | tuple)
            yield from (Candidate(1.9, name + suffix) for suffix in ("", "[0]")[: 1 + is_sequence])


@define_operator(
    PlainSite,
    ("return items[1:]", "return items + items[1:]"),
    cost=1.5,
    tags=("wraps",),
    hint="Part of the result is missing from the marked sequence.",
)
def insert_concatenation(site: PlainSite) -> Candidates:
    if isinstance(site.value, list | str) and not site.expression.parent:
        for name, value in site.scope.variables.items():
            is_same_type = type(value) is type(site.value)
            if is_data_value(value) and (is_same_type or isinstance(site.value, list)):
                part, cost = (
                    name if is_same_type else f"[{name}]",
                    1.5 if site.is_unused(name) else 2.2,
                )
                yield Candidate(cost, f"{part} + {site.operand}")
                yield Candidate(cost, f"{site.operand} + {part}")
