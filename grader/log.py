"""Module loggers that do not import `logging`, which would slow down every `check`."""

import sys

_DEBUG, _INFO = 10, 20


class LazyLogger:
    """Forwards to `logging.getLogger(name)`. No handler can exist until `logging` is imported."""

    def __init__(self, name: str) -> None:
        self._name = name

    def debug(self, message: str, *arguments: object) -> None:
        self._log(_DEBUG, message, arguments)

    def info(self, message: str, *arguments: object) -> None:
        self._log(_INFO, message, arguments)

    def error(self, message: str, *arguments: object) -> None:
        import logging  # without a handler, it prints to stderr

        logging.getLogger(self._name).error(message, *arguments, stacklevel=2)

    def _log(self, level: int, message: str, arguments: tuple[object, ...]) -> None:
        if "logging" in sys.modules:
            import logging  # waits for an import that another thread has in progress

            logging.getLogger(self._name).log(level, message, *arguments, stacklevel=3)
