"""Lets `multiprocessing.pool.ThreadPool` and `multiprocessing.Lock` work in the sandbox.

They use named semaphores in /dev/shm, which the sandbox denies. A sandboxed worker cannot fork,
so a semaphore between its threads is equivalent.
"""

import importlib
import threading

_RECURSIVE_MUTEX = 0


class _ThreadSemLock:
    SEM_VALUE_MAX = 2**31 - 1
    name = None
    handle = 0

    def __init__(self, kind: int, value: int, maxvalue: int, *_: object) -> None:
        self.kind, self.maxvalue = kind, maxvalue
        self._value, self._acquire_count = value, 0
        self._owner: int | None = None
        self._condition = threading.Condition()

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        with self._condition:
            if not (self.kind == _RECURSIVE_MUTEX and self._is_mine()):
                if not self._condition.wait_for(lambda: self._value, timeout if block else 0):
                    return False
                self._value -= 1
            self._acquire_count += 1
            self._owner = threading.get_ident()
            return True

    def release(self) -> None:
        with self._condition:
            if self._value >= self.maxvalue:
                raise ValueError("semaphore or lock released too many times")
            self._acquire_count -= 1
            if self.kind != _RECURSIVE_MUTEX or not self._acquire_count:
                self._value += 1
                self._condition.notify()

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()

    # The rest of the interface that multiprocessing.synchronize calls.
    def _count(self) -> int:
        return self._acquire_count

    def _get_value(self) -> int:
        return self._value

    def _is_mine(self) -> bool:
        return self._acquire_count > 0 and self._owner == threading.get_ident()

    def _is_zero(self) -> bool:
        return not self._value


def install_thread_semaphores() -> None:
    vars(importlib.import_module("_multiprocessing"))["SemLock"] = _ThreadSemLock
