"""pandas' DataFrame, Series and Index. Only `conversion` needs pandas."""

from grader.values.types.table.value_type import TableType

__all__ = ["TableType"]
