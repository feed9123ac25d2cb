"""Disguises a copied program as a student might, without changing what it computes."""

import ast
import builtins
import itertools

from grader.submission.records import normalise_identifier

DEAD_STATEMENTS = (
    "unused_{n} = [value * 2 for value in range({n})]",
    "counter_{n} = {n} + 1",
    "if False:\n    print('checking', {n} * 3)",
    "debug_{n} = {{'step': {n}, 'done': False}}",
)


def _list_functions(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def _get_names(node, context=ast.AST):
    names = (child for child in ast.walk(node) if isinstance(child, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, context)}


def rename_variables(tree, rng, kept_names):
    nodes = list(ast.walk(tree))
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    defined = _get_names(tree, ast.Store) | {n.arg for n in nodes if isinstance(n, ast.arg)}
    defined |= {function.name for function in _list_functions(tree)}
    part_names = set(map(normalise_identifier, kept_names))
    defined = {name for name in defined if normalise_identifier(name) not in part_names}
    defined -= {*imported, *keywords, *attributes, *vars(builtins)}
    names = sorted(name for name in defined if not name.startswith("__"))
    new_names = {name: f"v{rng.randrange(100)}_{index}" for index, name in enumerate(names)}
    for node in nodes:
        for field in {ast.Name: ["id"], ast.arg: ["arg"], ast.FunctionDef: ["name"]}.get(
            type(node), ()
        ):
            setattr(node, field, new_names.get(getattr(node, field), getattr(node, field)))
        if isinstance(node, ast.Nonlocal | ast.Global):
            node.names = [new_names.get(name, name) for name in node.names]


def reorder_statements(tree, rng):
    indices = [i for i, node in enumerate(tree.body) if isinstance(node, ast.FunctionDef)]
    for index, function in zip(
        indices, rng.sample([tree.body[i] for i in indices], len(indices)), strict=True
    ):
        tree.body[index] = function
    for function in _list_functions(tree):
        body = function.body
        for index, (first, second) in enumerate(itertools.pairwise(list(body))):
            is_simple = all(
                isinstance(s, ast.Assign) and isinstance(s.targets[0], ast.Name)
                for s in (first, second)
            )
            written = _get_names(first, ast.Store) | _get_names(second, ast.Store)
            is_independent = not written & _get_names(first) & _get_names(second)
            if is_simple and is_independent and body[index] is first:
                body[index : index + 2] = second, first


def insert_dead_statements(tree, rng):
    for function in _list_functions(tree):
        for _ in range(1 + len(function.body) // 2):
            statement = rng.choice(DEAD_STATEMENTS).format(n=rng.randrange(2, 99))
            function.body.insert(rng.randrange(len(function.body)), ast.parse(statement).body[0])


def extract_temporaries(tree, rng):
    for function in _list_functions(tree):
        for statement in list(function.body):
            value = getattr(statement, "value", None)
            if isinstance(value, ast.BinOp) and rng.random() < 0.6:
                name = f"temporary_{rng.randrange(10**6)}"
                assignment = ast.parse(f"{name} = {ast.unparse(value.left)}").body[0]
                function.body.insert(function.body.index(statement), assignment)
                value.left = ast.Name(name, ast.Load())


def swap_factors(tree, rng):
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult) and rng.random() < 0.5:
            node.left, node.right = node.right, node.left


def disguise_source(source, rng, kept_names):
    """`source` with new names and comments, and a random choice of the other disguises."""
    tree = ast.parse(source)
    rename_variables(tree, rng, kept_names)
    disguises = [reorder_statements, insert_dead_statements, extract_temporaries, swap_factors]
    for disguise in rng.sample(disguises, rng.randint(1, len(disguises))):
        disguise(tree, rng)
    lines = ast.unparse(tree).split("\n")
    return "\n".join(
        f"{line}  # step {n}" if line.endswith(":") else line for n, line in enumerate(lines)
    )
