"""A submission's files as modules, and what each import in them refers to."""

import ast
import keyword
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from grader.results import Source
from grader.submission import limits
from grader.submission.ast_queries import get_bound_name
from grader.submission.def_use import DottedName, Import
from grader.submission.files import filenames, magics
from grader.submission.files.documents import Document, read_document
from grader.submission.limits import LimitExceeded, format_megabytes
from grader.submission.records import File, Upload, normalise_identifier
from grader.submission.splitting import split_module
from grader.submission.statements import Module, TopLevelStatement
from grader.submission.written_files import collect_written_files, join_contents

# The worker provides stubs for these.
_STUBBED_PACKAGES = frozenset({"IPython", "ipdb"})
_COLAB_ROOTS = frozenset({"content", "drive", "gdrive", "MyDrive"})
_MAYBE_CODE = ("", ".txt", ".json")
_TOKEN = re.compile(r"\w+|[^ \t]")
_CELL_BYTES = 200  # the memory overhead of one cell


class ResolvedImport(Struct, frozen=True):
    """An import of the student's own code. It binds `dotted_name` within `module`."""

    module: Module
    dotted_name: DottedName
    code: str  # the same import, by the module's name in the program


class Project:
    """The modules of `upload`, parsed lazily. `packages` are the assignment's libraries."""

    def __init__(self, upload: Upload, packages: Iterable[str]) -> None:
        self.upload = upload
        self.packages = frozenset(packages)
        code = [file for file in upload.files if filenames.is_code(file.name)] or [
            file for file in upload.files if filenames.get_suffix(file.name) in _MAYBE_CODE
        ]
        self.documents = list(_read_documents(code))
        self.modules: list[Module] = []
        self._names: set[str] = set()
        self._modules_by_stem: dict[str, list[Module]] = {}
        self._packages: dict[str, Module] = {}
        self._parsed_modules: set[Module] = set()
        self._normalised_texts: dict[Module, str] = {}
        self._cache: dict[tuple[object, ...], Module | None] = {}
        self._token_count = self._statement_count = 0
        for document in self.documents:
            self._add_document(document)
        for document in self.documents:
            self._add_written_files(document)
        self._directory_paths: dict[str, set[str]] = {}  # by the directory's base name
        for module in self.modules:
            components = module.path.split("/")[:-1]
            for depth, component in enumerate(components, 1):
                self._directory_paths.setdefault(component, set()).add("/".join(components[:depth]))

    def parse_module(self, module: Module) -> Module:
        if module not in self._parsed_modules:
            tokens = self._token_count + _count_tokens(_join_sources(module))
            if tokens > limits.MAX_TOKEN_COUNT:
                raise LimitExceeded(f"its code has more than {limits.MAX_TOKEN_COUNT:,} tokens")
            self._token_count = tokens
            self._parsed_modules.add(module)
            split_module(module, limits.MAX_STATEMENT_COUNT - self._statement_count)
            self._statement_count += len(module.statements)
        return module

    def find_modules_mentioning(self, name: str) -> list[Module]:
        """The modules in whose text some spelling of `name` occurs."""
        for module in self.modules:
            if module not in self._normalised_texts:
                self._normalised_texts[module] = normalise_identifier(_join_sources(module))
        normalised_name = normalise_identifier(name)
        return [
            module for module in self.modules if normalised_name in self._normalised_texts[module]
        ]

    def resolve_import(
        self, importer: Module, node: Import, alias: ast.alias
    ) -> ResolvedImport | None:
        name = get_bound_name(alias)
        if isinstance(node, ast.Import):
            module = self._resolve_module(importer, alias.name, None, alias=alias.asname)
            if module is None:
                return None
            if alias.asname is None and "." in alias.name:
                module = self.get_package(module.path.rsplit("/", alias.name.count("."))[0])
            return ResolvedImport(
                module, (), f"import {module.name}{_format_alias(module.name, name)}"
            )
        if node.level and not node.module:
            components = importer.path.split("/")
            module = self.get_package("/".join(components[: -node.level]))
        else:
            module = self._resolve_module(importer, node.module or "", alias.name, bool(node.level))
        if module is None:
            return None
        code = f"from {module.name} import {alias.name}{_format_alias(alias.name, name)}"
        return ResolvedImport(module, (alias.name,), code)

    def resolve_import_statement(self, statement: TopLevelStatement) -> ResolvedImport | None:
        if statement.alias and isinstance(statement.node, Import):
            return self.resolve_import(statement.module, statement.node, statement.alias)
        return None

    def find_unlisted_package(self, importer: Module, node: Import, alias: ast.alias) -> str | None:
        """The package that `alias` imports, unless it is allowed or is a submitted module."""
        dotted = alias.name if isinstance(node, ast.Import) else node.module or ""
        top = dotted.partition(".")[0]
        allowed = self._is_library(top) and not getattr(node, "level", 0)
        return None if allowed or self.resolve_import(importer, node, alias) else top

    def get_unlisted_package(self, statement: TopLevelStatement) -> str | None:
        if statement.alias and isinstance(statement.node, Import):
            return self.find_unlisted_package(statement.module, statement.node, statement.alias)
        return None

    def is_unlisted_import(self, statement: TopLevelStatement) -> bool:
        """Whether `statement` is the student's own import of an unavailable package."""
        return not statement.is_synthesised and self.get_unlisted_package(statement) is not None

    def get_package(self, directory: str) -> Module:
        if directory not in self._packages:
            name = self._allocate_module_name(filenames.get_base_name(directory) or "submission")
            self._packages[directory] = Module(name, directory, directory=directory)
        return self._packages[directory]

    def find_submodule(self, package: Module, name: str) -> Module | None:
        if package.directory is None:
            return None
        for module in self._modules_by_stem.get(filenames.normalise_stem(name), ()):
            if filenames.get_directory(module.path) == package.directory:
                return module
        directory = f"{package.directory}/{name}".lstrip("/")
        return (
            self.get_package(directory)
            if directory in self._directory_paths.get(name, ())
            else None
        )

    def _add_document(self, document: Document) -> None:
        if not document.code:
            return
        is_notebook = document.code[0].cell is not None
        cells = [
            cell for cell in document.code if not is_notebook or magics.runs_as_python(cell.text)
        ]
        self._add_module(document.name, tuple(cells))

    def _add_written_files(self, notebook: Document) -> None:
        """Add the modules and data files that the `%%writefile` cells of `notebook` create."""
        if not any(magics.parse_writefile(cell.text) for cell in notebook.code if cell.cell):
            return
        prefix = f"{filenames.get_directory(notebook.name)}/".lstrip("/")
        modules = {
            m.path.removeprefix(prefix): m for m in self.modules if m.path.startswith(prefix)
        }
        existing_files = {name: module.sources for name, module in modules.items()}
        data_files = {file.name: file for file in self.upload.files}
        for name, sources in collect_written_files(notebook.code, existing_files).items():
            path = prefix + name
            if not name.endswith(".py"):
                data_files.setdefault(path, File(path, join_contents(sources)))
            elif name in modules and sources[0] in modules[name].sources:
                modules[name].sources = sources  # the cells only append to it
            else:
                self._add_module(path, sources)
        self.upload = replace(self.upload, files=tuple(data_files.values()))

    def _add_module(self, path: str, sources: tuple[Source, ...]) -> None:
        stem, directory = filenames.get_stem(path), filenames.get_directory(path)
        if stem == "__init__":
            module = self.get_package(directory)
            module.path, module.sources = path, sources
        else:
            module = Module(self._allocate_module_name(stem), path, sources)
            self._modules_by_stem.setdefault(filenames.normalise_stem(path), []).append(module)
        self.modules.append(module)

    def _allocate_module_name(self, stem: str) -> str:
        """A module name for `stem` that is importable, unique and shadows no library."""
        base = re.sub(r"\W|^(?=\d|__|$)", "_", stem, flags=re.ASCII)
        name = base
        while name in self._names or self._is_library(name) or keyword.iskeyword(name):
            name = f"{name}_{len(self._names)}"
        self._names.add(name)
        return name

    def _is_library(self, name: str) -> bool:
        return name in self.packages or name in sys.stdlib_module_names or name in _STUBBED_PACKAGES

    def _resolve_module(
        self,
        importer: Module,
        dotted: str,
        imported_name: str | None,
        relative: bool = False,
        alias: str | None = None,
    ) -> Module | None:
        key = (importer, dotted, imported_name, relative, alias)
        if key not in self._cache:
            self._cache[key] = self._search_module(*key)
        return self._cache[key]

    def _search_module(
        self,
        importer: Module,
        dotted: str,
        imported_name: str | None,
        relative: bool,
        alias: str | None,
    ) -> Module | None:
        """The module behind `from dotted import imported_name` or `import dotted as alias`."""
        top = dotted.partition(".")[0]
        if top in self.packages and not relative:
            return None
        module = self._find_nearest_module(importer, dotted)
        if module and (relative or not self._is_library(top)):
            return module
        # Either a library has this name too, or the directories above were not handed in, as in
        # Colab's `drive.MyDrive.course.utils`.
        if module is None and not self._is_library(top):
            last = dotted.rpartition(".")[2]
            module = self._find_nearest_module(importer, last) if imported_name or alias else None
            if (
                module is None
                and imported_name
                and (child := self._find_nearest_module(importer, imported_name))
            ):
                is_colab = top in _COLAB_ROOTS
                return self.get_package(filenames.get_directory(child.path)) if is_colab else None
        if module is None or top in _COLAB_ROOTS:
            return module
        prefix = alias or dotted
        used = (
            [imported_name]
            if imported_name
            else re.findall(rf"(?<![\w.]){prefix}\.(\w+)", _join_sources(importer))
        )
        definitions = self.parse_module(module).definitions
        matches = (statement for name in set(used) for statement in definitions.get(name, ()))
        return module if any(statement.kind != "import" for statement in matches) else None

    def _find_nearest_module(self, importer: Module, dotted: str) -> Module | None:
        """The file or directory nearest to `importer` whose path ends with `dotted`."""
        *parents, last = dotted.split(".")
        suffix = "".join(f"/{parent}" for parent in parents).lower()

        def matches_parents(path: str) -> bool:
            return f"/{filenames.get_directory(path)}".lower().endswith(suffix)

        candidates = self._modules_by_stem.get(filenames.normalise_stem(last), ())
        files = {module.path: module for module in candidates if module is not importer}
        paths = filter(matches_parents, [*files, *self._directory_paths.get(last, ())])
        nearest = min(
            paths, key=lambda path: _measure_distance(importer.path, path, last), default=None
        )
        return None if nearest is None else files.get(nearest) or self.get_package(nearest)


def _read_documents(files: list[File]) -> Iterator[Document]:
    size = 0
    for document in map(read_document, files):
        size += sum(_CELL_BYTES + len(source.text) for source in (*document.code, *document.prose))
        if size > limits.MAX_TOTAL_SOURCE_BYTES:
            raise LimitExceeded(
                f"it holds more than {format_megabytes(limits.MAX_TOTAL_SOURCE_BYTES)} of code"
            )
        yield document


def _count_tokens(text: str) -> int:
    """An upper bound on the token count of `text`, which is tight for long texts."""
    if len(text) < 4096:
        return len(text)
    return sum(1 for _ in islice(_TOKEN.finditer(text), limits.MAX_TOKEN_COUNT + 1))


def _measure_distance(importer: str, path: str, stem: str) -> tuple[int | str, ...]:
    importer_parents, parents = importer.split("/")[:-1], path.split("/")[:-1]
    shared = sum(
        importer_parents[:end] == parents[:end] for end in range(1, len(importer_parents) + 1)
    )
    renamed = filenames.get_stem(path) != stem
    notebook = filenames.is_notebook(path)
    other_version = not normalise_identifier(filenames.get_stem(path)).startswith(
        normalise_identifier(stem)
    )
    return (
        other_version,
        -shared,
        len(parents),
        notebook,
        renamed,
        -filenames.parse_copy_number(path),
        path,
    )


def _format_alias(original: str, name: str) -> str:
    return "" if original == name else f" as {name}"


def _join_sources(module: Module) -> str:
    return "\n".join(source.text for source in module.sources)
