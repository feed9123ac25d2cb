"""Converts literals from the YAML to inputs."""

import ast
import re
import sys
from contextlib import suppress
from typing import Any

import numpy as np

from grader.values.codec import restore_objects
from grader.values.types.array import to_array
from grader.values.types.function import ExpressionFunction

PLAIN_DATA = object()  # a template under which lists stay lists, at any depth
_LAMBDA = re.compile(r"\s*lambda\b[^:]*:")


def _get_library(value: Any) -> str:
    return type(value).__module__.partition(".")[0]


def parse_function(text: str) -> ExpressionFunction:
    """Raises for a misspelt name in `text`, so that the error gets the line of the YAML."""
    tree = ast.parse(text.strip(), mode="eval").body
    parameter_count = len(tree.args.args) if isinstance(tree, ast.Lambda) else 1
    function = ExpressionFunction(text.strip())
    try:
        with suppress(ArithmeticError, LookupError, TypeError, ValueError):  # it takes other shapes
            function(*[np.ones(2)] * parameter_count)
    except NameError as error:
        raise NameError(f'{error}. Name the parameters, as in "lambda t, y: t - y"') from None
    except AttributeError as error:
        if not isinstance(error.obj, np.ndarray):
            raise
    return function


def parse_literal(value: Any, template: Any = None) -> Any:
    """`value` from the YAML, with the type of `template`. By default, a list is an array."""
    if isinstance(value, str):
        is_function = isinstance(template, ExpressionFunction) or _LAMBDA.match(value)
        return parse_function(value) if is_function else value
    if _get_library(template) == "grader":  # a table, tensor or matrix, as plain data
        template = restore_objects(template)
    if isinstance(template, np.random.Generator):
        return np.random.default_rng(value)
    if _get_library(template) in ("pandas", "scipy"):
        return type(template)(value)
    if _get_library(template) == "torch":
        return sys.modules["torch"].tensor(
            value, dtype=template.dtype, requires_grad=template.requires_grad
        )
    if isinstance(value, dict):
        return {
            key: parse_literal(item, _get_item_template(template, key))
            for key, item in value.items()
        }
    if template is PLAIN_DATA or isinstance(template, list | tuple | set | frozenset):
        return _parse_collection(value, template)
    return _parse_numbers(value, template)


def _get_item_template(template: Any, key: Any) -> Any:
    if isinstance(template, dict):
        return template.get(key, next((v for v in template.values() if type(v) is list), None))
    return PLAIN_DATA if template is PLAIN_DATA else None


def _parse_collection(value: Any, template: Any) -> Any:
    if not isinstance(value, list):
        return value
    item_templates = [] if template is PLAIN_DATA else list(template)
    if len(item_templates) != len(value):
        item_templates = (item_templates[:1] or [PLAIN_DATA]) * len(value)
    items = list(map(parse_literal, value, item_templates))
    return items if template is PLAIN_DATA else type(template)(items)


def _parse_numbers(value: Any, template: Any) -> Any:
    numbers, template_array = to_array(value), to_array(template)
    if numbers is None:
        return value
    is_float = numbers.ndim > 0 if template_array is None else template_array.dtype.kind in "fc"
    if numbers.dtype.kind == "i" and is_float:
        numbers = numbers.astype(float)
    return numbers if numbers.ndim else numbers.item()
