"""Values as MessagePack, which is how cases are stored and how workers reply.

msgspec writes a tuple or a set as an array, which suits a record's typed fields. In a field of
type `Any`, and outside any record, they are values, and become extensions that keep their type.
"""

import functools
import math
import struct
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, Union, cast, get_args, get_origin, get_type_hints

import msgspec
import numpy as np
from msgspec import Raw, Struct, msgpack

from grader.values.registry import find_registration, get_extension_type, load_value_type

T = TypeVar("T")
# msgspec encodes these as they are, or passes them to its hook.
_LEAF_CLASSES = frozenset({NoneType, bool, float, str, bytes, np.ndarray, Raw, msgpack.Ext})
_DECODING_ERRORS = (
    msgspec.DecodeError,
    ValueError,
    LookupError,
    TypeError,
    ArithmeticError,
    struct.error,
    RecursionError,
)


class DecodeError(ValueError):
    pass


def _encode_extension(value: Any) -> Any:
    registration = find_registration(value)
    encoded = load_value_type(registration.value_type).encode_value(value)
    if isinstance(encoded, bytes) and registration.extension_code:
        return msgpack.Ext(registration.extension_code, encoded)
    return _pack_value(encoded)


def _is_native(value: Any) -> bool:
    return type(value) in _LEAF_CLASSES or (type(value) is int and -(2**63) <= value < 2**63)


def _pack_value(value: Any) -> Any:
    """`value`, with an extension in place of each object that msgspec would alter or reject."""
    if _is_native(value):
        return value
    if type(value) is list:
        return [_pack_value(item) for item in value]
    if type(value) is dict and all(map(_is_native, value)):
        return {key: _pack_value(item) for key, item in value.items()}
    return _pack_record(value) if isinstance(value, Struct) else _encode_extension(value)


def _pack_record(record: Struct) -> Struct:
    changes = {
        name: _pack_field(field, depth)
        for name, depth in _find_value_fields(type(record))
        if not _is_native(field := getattr(record, name))
    }
    return msgspec.structs.replace(record, **changes) if changes else record


def _pack_field(field: Any, depth: float) -> Any:
    """The outer `depth` levels of containers in `field` are typed by its annotation."""
    if depth == 0 or isinstance(field, Struct):
        return _pack_value(field)
    if isinstance(field, dict):
        return {key: _pack_field(item, depth - 1) for key, item in field.items()}
    if isinstance(field, list | tuple):
        return field and [_pack_field(item, depth - 1) for item in field]
    return field


@functools.cache
def _find_value_fields(record_class: type) -> list[tuple[str, float]]:
    depths = {name: _get_value_depth(hint) for name, hint in get_type_hints(record_class).items()}
    return [(name, depth) for name, depth in depths.items() if depth is not None]


def _get_value_depth(annotation: Any) -> float | None:
    """How many containers enclose `Any`: infinity if only a record may hold it, or else None."""
    if annotation is Any:
        return 0
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        return math.inf
    depths = [depth for depth in map(_get_value_depth, get_args(annotation)) if depth is not None]
    return min(depths) + (get_origin(annotation) not in (Union, UnionType)) if depths else None


def encode(value: Any) -> bytes:
    """Raises TypeError if `value` holds an object of an unsupported type."""
    return msgpack.encode(_pack_value(value), enc_hook=_encode_extension)


@dataclass
class Decoder(Generic[T]):
    """Decodes data as `record_type`, and raises DecodeError for anything else.

    A DataFrame, tensor or sparse matrix is decoded as plain data, so that its library is not
    imported. With `restores_objects`, it is the library's own object.
    """

    record_type: type[T] | UnionType
    restores_objects: bool = False

    def __post_init__(self) -> None:
        self._decode_value = msgpack.Decoder(ext_hook=self._decode_extension).decode
        self._decode = msgpack.Decoder(self.record_type, ext_hook=self._decode_extension).decode
        if get_origin(self.record_type) is tuple:  # outside a record, it was encoded as a value
            self._decode = lambda data: msgspec.convert(self._decode_value(data), self.record_type)

    def _decode_extension(self, extension_code: int, data: memoryview) -> Any:
        value_type = get_extension_type(extension_code)
        value = value_type.decode_value(data, self._decode_value)
        return value_type.restore_object(value) if self.restores_objects else value

    def __call__(self, data: Any) -> T:
        try:
            return cast(T, self._decode(data))
        except _DECODING_ERRORS as error:
            raise DecodeError(str(error)) from None


decode_any: Decoder[Any] = Decoder(Any)
_decode_objects: Decoder[Any] = Decoder(Any, restores_objects=True)


def restore_objects(value: Any) -> Any:
    """A deep copy of `value` for an author's code, with real DataFrames, tensors and matrices."""
    return _decode_objects(encode(value))
