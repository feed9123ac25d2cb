"""All mutation operators. Importing them is slow, so a correct submission does not."""

from importlib import import_module
from typing import Any

from grader.mutation.model import MutationOperator

# Modules of `operators/`. Among candidates of equal cost, the one defined earlier is tried first.
_MODULE_NAMES = (
    "libraries",
    "structure",
    "conditions",
    "constants",
    "operands",
    "functions",
    "arguments",
    "arrays",
    "arithmetic",
    "containers",
    "assignments",
    "statements",
    "insertions",
)
OPERATORS: tuple[MutationOperator[Any], ...] = tuple(
    member
    for module_name in _MODULE_NAMES
    for member in vars(import_module(f"grader.mutation.operators.{module_name}")).values()
    if isinstance(member, MutationOperator)
)
