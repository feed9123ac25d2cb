"""The loader's reachability analysis."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def find_reachable(roots: Iterable[T], get_successors: Callable[[T], Iterable[T]]) -> list[T]:
    """Every node reachable from `roots`, in postorder: after its successors, cycles aside."""
    order: list[T] = []
    visited: set[T] = set()
    stack = [(root, False) for root in reversed(list(roots))]
    while stack:
        node, is_expanded = stack.pop()
        if is_expanded:
            order.append(node)
        elif node not in visited:
            visited.add(node)
            stack.append((node, True))
            stack += [(successor, False) for successor in reversed(list(get_successors(node)))]
    return order
