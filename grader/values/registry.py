"""Finds the `ValueType` of a value. A type's module is imported when it is first needed."""

import functools
import pkgutil
import sys
from typing import NamedTuple

from grader.values.base import ValueType


class Registration(NamedTuple):
    value_type: str  # "module:class", within grader.values.types unless the module is dotted
    classes: tuple[str, ...]  # the dotted names of the classes that it handles, with subclasses
    extension_code: int | None = None  # stored in built cases, so it never changes


_TYPES = "grader.values.types"
_NUMBER_CLASSES = ("builtins.float", "builtins.complex", "numpy.generic")
_PANDAS_CLASSES = tuple(
    f"pandas.{name}" for name in ("DataFrame", "Series", "Index", "api.extensions.ExtensionArray")
)
_SPARSE_CLASSES = ("scipy.sparse.sparray", "scipy.sparse.spmatrix")
_MISSING_CLASSES = ("pandas.api.typing.NAType", "pandas.api.typing.NaTType")
# The first match wins, so a subclass precedes its base.
VALUE_TYPES = [
    Registration("tensor:TensorType", ("torch.Tensor", f"{_TYPES}.tensor.TensorData"), 12),
    Registration("array:ArrayType", ("numpy.ndarray", *_NUMBER_CLASSES), 1),
    Registration("integer:IntegerType", ("builtins.int",), 4),
    Registration("text:TextType", ("builtins.str",)),
    Registration("grader.values.base:ValueType", ("types.NoneType",)),
    Registration("sparse:SparseType", (*_SPARSE_CLASSES, f"{_TYPES}.sparse.SparseData"), 13),
    Registration("mapping:MappingType", ("builtins.dict",), 7),
    Registration("sequence:TupleType", ("builtins.tuple",), 5),
    Registration("sequence:ExactListType", (f"{_TYPES}.sequence.ExactList",), 6),
    Registration("sequence:SequenceType", ("builtins.list",)),
    Registration("sets:SetType", ("builtins.set", "builtins.frozenset"), 8),
    Registration("binary:BytesType", ("builtins.bytes", "builtins.bytearray")),
    Registration("ranges:RangeType", ("builtins.range",), 9),
    Registration("function:FunctionType", (f"{_TYPES}.function.ExpressionFunction",), 3),
    Registration("generator:GeneratorType", ("numpy.random.Generator",), 10),
    Registration("missing:MissingType", _MISSING_CLASSES),
    Registration(
        "temporal:TemporalType", ("datetime.date", "datetime.time", "datetime.timedelta"), 11
    ),
    Registration("table:TableType", (*_PANDAS_CLASSES, f"{_TYPES}.table.model.TableData"), 14),
    Registration("unsupported:UnsupportedType", ("builtins.object",), 2),  # last: it matches all
]


@functools.cache
def load_value_type(name: str) -> ValueType:
    """The instance of the `Registration.value_type` called `name`."""
    value_type: ValueType = pkgutil.resolve_name(name if "." in name else f"{_TYPES}.{name}")()
    return value_type


def _is_subclass(cls: type, class_name: str) -> bool:
    """Imports nothing: a value cannot be of a class whose module is not loaded."""
    module_name, _, name = class_name.rpartition(".")
    return issubclass(cls, getattr(sys.modules.get(module_name), name, ()))


@functools.lru_cache(maxsize=256)
def _find_class_registration(cls: type) -> Registration:
    return next(
        registration
        for registration in VALUE_TYPES
        if any(_is_subclass(cls, name) for name in registration.classes)
    )


def find_registration(value: object) -> Registration:
    cls: type = type(value)  # unlike isinstance, this cannot be deceived by `__class__`
    return _find_class_registration(cls)


def get_value_type(value: object) -> ValueType:
    return load_value_type(find_registration(value).value_type)


def get_extension_type(extension_code: int) -> ValueType:
    for registration in VALUE_TYPES:
        if registration.extension_code == extension_code:
            return load_value_type(registration.value_type)
    raise ValueError(f"no value type has extension_code={extension_code}")


def preload_value_types() -> None:
    """Load every type before forking, because a sandboxed worker cannot read their modules."""
    for registration in VALUE_TYPES:
        load_value_type(registration.value_type).preload_library()
