"""Fragments of the reference solution, as functions that may do a private helper's job."""

import ast
import builtins
import functools
import itertools
from collections.abc import Collection, Iterator

from grader.submission.ast_queries import get_bound_name, list_names

MAX_INPUT_COUNT = 3
FRAGMENT_NAME = "_fragment"


def _get_read_names(node: ast.AST) -> set[str]:
    names = [child for child in ast.walk(node) if isinstance(child, ast.Name)]
    loops = (child for child in ast.walk(node) if isinstance(child, ast.comprehension | ast.For))
    loop_variables = {name for loop in loops for name in list_names(loop.target)}
    return {name.id for name in names if isinstance(name.ctx, ast.Load)} - loop_variables


def _get_written_names(node: ast.AST) -> set[str]:
    """The variables that `node` assigns, or assigns an entry of."""
    stores = (n for n in ast.walk(node) if isinstance(getattr(n, "ctx", None), ast.Store))
    targets = (getattr(store, "value", store) for store in stores)
    return {target.id for target in targets if isinstance(target, ast.Name)}


def _slice_backwards(
    expression: ast.expr, preceding: list[ast.stmt], inputs: Collection[str]
) -> tuple[list[ast.stmt], set[str]]:
    """Those of `preceding` that compute `expression` from `inputs`, and the names left free."""
    statements: list[ast.stmt] = []
    free_names = _get_read_names(expression)
    for statement in reversed(preceding):
        written = _get_written_names(statement)
        if written & free_names.difference(inputs):
            statements.insert(0, statement)
            if isinstance(statement, ast.Assign):
                free_names -= written
            free_names |= _get_read_names(statement)
    return statements, free_names


def _extract_from_function(
    function: ast.FunctionDef, imports: dict[str, ast.stmt], input_count: int
) -> Iterator[str]:
    variables = _get_written_names(function) | {argument.arg for argument in function.args.args}
    for index, statement in enumerate(function.body):
        for expression in ast.walk(statement):
            is_result = isinstance(statement, ast.Return) and expression is statement.value
            if not (is_result or isinstance(expression, ast.Call | ast.BinOp | ast.Compare)):
                continue
            assert isinstance(expression, ast.expr)
            dependencies, _ = _slice_backwards(expression, function.body[:index], ())
            involved = variables & set().union(*map(list_names, [expression, *dependencies]))
            for inputs in itertools.combinations(sorted(involved), input_count):
                body, free_names = _slice_backwards(expression, dependencies, inputs)
                if free_names - imports.keys() - vars(builtins).keys() == set(inputs):
                    needed_imports = [imports[name] for name in sorted(free_names & imports.keys())]
                    yield _format_fragment(inputs, [*needed_imports, *body, ast.Return(expression)])


def _format_fragment(inputs: tuple[str, ...], body: list[ast.stmt]) -> str:
    [function] = ast.parse(f"def {FRAGMENT_NAME}({', '.join(inputs)}): pass").body
    assert isinstance(function, ast.FunctionDef)
    function.body = body
    return ast.unparse(function)


@functools.lru_cache(maxsize=16)
def extract_fragments(solution: str, input_count: int) -> list[str]:
    """A `def` for each expression of `solution` that follows from `input_count` variables."""
    tree = ast.parse(solution)
    imports: dict[str, ast.stmt] = {
        get_bound_name(alias): node
        for node in tree.body
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    fragments = (_extract_from_function(function, imports, input_count) for function in functions)
    return sorted(set(itertools.chain.from_iterable(fragments)), key=lambda text: (len(text), text))


def generate_replacements(code: str, solution: str) -> Iterator[str]:
    """The statement `code`, with the body of one of its functions replaced by a fragment."""
    tree = ast.parse(code)
    for function in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
        original_body, parameters = function.body, [a.arg for a in function.args.args]
        # One parameter, such as `self` or a size, may be left unused.
        for count in range(max(len(parameters) - 1, 1), min(len(parameters), MAX_INPUT_COUNT) + 1):
            for fragment in extract_fragments(solution, count):
                for arguments in itertools.permutations(parameters, count):
                    call = f"return {FRAGMENT_NAME}({', '.join(arguments)})"
                    function.body = ast.parse(f"{fragment}\n{call}").body
                    yield ast.unparse(tree)
        function.body = original_body
