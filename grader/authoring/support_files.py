"""The data files and support modules that an assignment lists under `files`."""

import contextlib
import importlib
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from types import ModuleType
from unittest.mock import patch

from grader.authoring.spec import Spec
from grader.authoring.yaml_reader import Document
from grader.errors import format_suggestion


class SupportFiles:
    def __init__(self, directory: Path, document: Document, spec: Spec, reserved: set[str]) -> None:
        """`reserved` holds the top-level names in `directory` that cannot be handed out."""
        self.directory = directory
        self.paths: list[str] = []  # relative to `directory`, with forward slashes
        self.module_names: set[str] = set()
        self._modules: dict[str, ModuleType] = {}
        self._is_active = False
        for index, entry in enumerate(spec.files):
            try:
                self._add_entry(entry, {name.casefold() for name in reserved}, spec.packages)
            except ValueError as error:
                document.fail(("files", index), str(error))
        importlib.invalidate_caches()

    def _add_entry(self, entry: str, reserved: set[str], packages: tuple[str, ...]) -> None:
        relative = PurePosixPath(entry.replace("\\", "/"))
        if relative.is_absolute() or ".." in relative.parts or not relative.parts:
            raise ValueError(f"{entry} is not inside {self.directory}. Move it there.")
        if relative.parts[0].casefold() in reserved:
            raise ValueError(f"{entry} is secret or written by the build, so it cannot be listed.")
        path = self.directory / relative
        candidates = sorted(path.rglob("*")) if path.is_dir() else [path]
        files = [
            file.relative_to(self.directory)
            for file in candidates
            if file.is_file()
            if not any(p.startswith((".", "__pycache__")) for p in file.relative_to(path).parts)
        ]
        if not files:
            hint = format_suggestion(entry, [file.name for file in self.directory.iterdir()])
            raise ValueError(f"There is no file {entry} in {self.directory}.{hint}")
        self.paths += [file.as_posix() for file in files if file.as_posix() not in self.paths]
        if any(file.suffix == ".py" for file in files):
            name = relative.parts[0].removesuffix(".py")
            if name in {*sys.stdlib_module_names, *packages, "numpy", "scipy", "grader"}:
                raise ValueError(f"{entry} would hide the module {name}. Rename it.")
            self.module_names.add(name)

    @contextlib.contextmanager
    def activate(self) -> Iterator[None]:
        """In the block, relative paths and imports find the files."""
        if self._is_active or not self.paths:
            yield
            return
        shadowed = self._swap_modules(self._modules)
        try:
            with (
                contextlib.chdir(self.directory),
                patch.object(self, "_is_active", True),
                patch.object(sys, "path", [str(self.directory), *sys.path]),
                patch.object(sys, "dont_write_bytecode", True),
            ):
                yield
        finally:
            self._modules = self._swap_modules(shadowed)

    @contextlib.contextmanager
    def enter_temporary_copy(self) -> Iterator[None]:
        """Run the block beside copies of the files, so that what it writes changes no source."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
            for path in self.paths:
                Path(directory, path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self.directory / path, Path(directory, path))
            with contextlib.chdir(directory):
                yield

    def _swap_modules(self, modules: dict[str, ModuleType]) -> dict[str, ModuleType]:
        """Put `modules` in `sys.modules`, and return the support modules that were there."""
        names = [name for name in sys.modules if name.partition(".")[0] in self.module_names]
        removed = {name: sys.modules.pop(name) for name in names}
        sys.modules.update(modules)
        return removed
