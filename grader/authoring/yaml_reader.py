"""Reads YAML into Structs, so that every error can name its line."""

import re
import typing
from pathlib import Path
from types import UnionType
from typing import Any, NoReturn, TypeVar

import msgspec
import yaml

from grader.errors import UsageError, format_suggestion

T = TypeVar("T")
Keys = tuple[str | int, ...]
MAX_BYTES, MAX_VALUE_COUNT, MAX_DEPTH = 2**20, 200_000, 30
_TYPE_DESCRIPTIONS = {
    "`float`": "a number",
    "`int`": "a whole number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "keys with values",
    "`null`": "nothing",
}
_HINTS = {
    "'\\t'": " Indent with spaces, not tabs.",
    "mapping values": " Quote text that has a colon in it. If none has, check this line's "
    "indentation, and that a space follows the colon on the line above.",
}


class _Loader(yaml.SafeLoader):
    pass


# YAML 1.1 reads 1e-6 as text.
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+$"), "-+.0123456789"
)


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Keys, int] = {(): 1}
        self._remaining_value_count = MAX_VALUE_COUNT

    def fail(self, keys: Keys, message: str) -> NoReturn:
        """Raise `message` with the line of `keys`, or else of their nearest ancestor."""
        while keys not in self._lines:
            keys = keys[:-1]
        self._fail_at(self._lines[keys], message)

    def _fail_at(self, line: int, message: str) -> NoReturn:
        raise UsageError(f"{self.path}, line {line}: {message}")

    def read(self, kind: type[T]) -> T:
        if self.path.stat().st_size > MAX_BYTES:
            self.fail((), "The file is over 1 MB. Make large inputs in cases.py.")
        try:
            # Text that was pasted from a web page has no-break spaces.
            self._loader = _Loader(self.path.read_bytes().replace("\xa0".encode(), b" "))
            root = self._loader.get_single_node()
            if root is None:
                self.fail((), "The file is empty.")
            self._index_lines(root, ())
            return typing.cast(T, self._convert(root, kind, ()))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = "".join(text for key, text in _HINTS.items() if key in str(error.problem))
            self._fail_at(line, f"This is not valid YAML: {error.problem}.{hint}")
        except yaml.YAMLError as error:
            self.fail((), f"Save the file as UTF-8 ({str(error).splitlines()[0]}).")
        except RecursionError:
            self.fail((), f"It is nested more than {MAX_DEPTH} deep.")

    def _index_lines(self, node: yaml.Node, keys: Keys) -> None:
        """Note each key's line, and refuse duplicates and runaway aliases."""
        self._remaining_value_count -= 1
        if self._remaining_value_count < 0 or len(keys) > MAX_DEPTH:
            self.fail(
                keys, f"It has over {MAX_VALUE_COUNT} values, or is nested over {MAX_DEPTH} deep."
            )
        if isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                self._lines[*keys, index] = item.start_mark.line + 1
                self._index_lines(item, (*keys, index))
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                child_keys, line = (*keys, str(key.value)), key.start_mark.line + 1
                if child_keys in self._lines:
                    self._fail_at(
                        line, f"{key.value} is already set on line {self._lines[child_keys]}."
                    )
                self._lines[child_keys] = line
                self._index_lines(value, child_keys)

    def _get_entries(self, node: yaml.Node, keys: Keys) -> dict[str, yaml.Node]:
        if node.tag.endswith(":null"):
            return {}
        if not isinstance(node, yaml.MappingNode):
            self.fail(
                keys, f"{_describe_keys(keys)} should hold keys with values, as in `key: value`."
            )
        self._loader.flatten_mapping(node)
        return {str(key.value): value for key, value in node.value}

    def _convert(self, node: yaml.Node, kind: Any, keys: Keys) -> Any:
        origin, inner = typing.get_origin(kind), typing.get_args(kind)
        if origin is UnionType and type(None) in inner:
            is_null = node.tag.endswith(":null")
            if is_null and typing.get_origin(inner[0]) is not tuple:  # there, it is an empty list
                return None
            return self._convert(node, inner[0], keys)
        if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
            return self._convert_struct(node, kind, keys)
        if origin is dict:
            entries = self._get_entries(node, keys).items()
            return {key: self._convert(value, inner[1], (*keys, key)) for key, value in entries}
        if origin is tuple and inner[-1] is ...:
            items = node.value if isinstance(node, yaml.SequenceNode) else [node]
            items = [] if node.tag.endswith(":null") else items
            return tuple(self._convert(item, inner[0], (*keys, n)) for n, item in enumerate(items))
        if kind is str and isinstance(node, yaml.ScalarNode):
            return node.value.strip()  # a title such as `No` or `2027` is still text
        try:
            value = self._loader.construct_object(node, deep=True)
            return msgspec.convert(value, kind, strict=False)
        except ValueError as error:
            message = re.sub("`[a-z]+`", lambda m: _TYPE_DESCRIPTIONS.get(m[0], m[0]), str(error))
            self.fail(keys, f"{_describe_keys(keys)}: {message.partition(' - at ')[0]}.")

    def _convert_struct(self, node: yaml.Node, kind: type[msgspec.Struct], keys: Keys) -> Any:
        fields = {field.name: field for field in msgspec.structs.fields(kind)}
        entries = self._get_entries(node, keys)
        for key in entries:
            if key not in fields:
                hint = format_suggestion(key, fields) or f" The keys here are: {', '.join(fields)}."
                self.fail((*keys, key), f"{key} is not a known key.{hint}")
        for name, field in fields.items():
            if field.required and name not in entries:
                self.fail(keys, f"{_describe_keys(keys)} needs the key {name}.")
        values = {k: self._convert(v, fields[k].type, (*keys, k)) for k, v in entries.items()}
        return kind(**values)


def _describe_keys(keys: Keys) -> str:
    names = [key for key in keys if isinstance(key, str)]
    if not names:
        return "The file"
    return names[-1] if isinstance(keys[-1], str) else f"Each entry of {names[-1]}"
