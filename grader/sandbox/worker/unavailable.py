"""What importing a package outside the assignment's list gives."""

from collections.abc import Callable
from typing import Any, NoReturn


class PackageNotAllowed(ModuleNotFoundError):
    pass


class UnavailablePackage:
    """Represents `package` and everything in it. Using it raises `PackageNotAllowed`.

    While `is_loading()`, calls and operators return the object itself, so that a plot in
    top-level code does not end its statement. `attributes` holds names that do exist.
    """

    def __init__(self, package: str, is_loading: Callable[[], bool], attributes: Any) -> None:
        self.__package, self.__is_loading, self.__attributes = package, is_loading, attributes

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":  # the names of a star import are unknown
            self._raise_error()
        if name.startswith(("__", "_UnavailablePackage")) and name != "__version__":
            raise AttributeError(name)
        return getattr(self.__attributes, name, self)

    def __instancecheck__(self, _: object) -> bool:
        return False

    def _raise_error(self, *_: Any, **__: Any) -> NoReturn:
        raise PackageNotAllowed(self.__package)

    def _apply_operator(self, *_: Any, **__: Any) -> "UnavailablePackage":
        return self if self.__is_loading() else self._raise_error()


_BINARY = ("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "pow", "and", "or")
_OTHER = ("call", "getitem", "setitem", "neg", "abs", "lt", "le", "gt", "ge")
_CONVERSIONS = ("bool", "int", "float", "index", "len", "iter", "array", "enter", "exit")
for _name in (*_BINARY, *(f"r{name}" for name in _BINARY), *_OTHER):
    setattr(UnavailablePackage, f"__{_name}__", UnavailablePackage._apply_operator)
for _name in (*_CONVERSIONS, "mro_entries"):
    setattr(UnavailablePackage, f"__{_name}__", UnavailablePackage._raise_error)
