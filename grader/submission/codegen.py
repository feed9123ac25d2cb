"""Generates code that compiles alone for a statement, preserving its lines and columns."""

import ast

from grader.submission.def_use import Import
from grader.submission.project import Project, ResolvedImport
from grader.submission.slicing.resolver import Resolver
from grader.submission.statements import Module, TopLevelStatement

_Edit = tuple[ast.stmt | ast.expr, str]  # a node, and the text that replaces it


def generate_sliced_statement(
    resolver: Resolver, statement: TopLevelStatement
) -> tuple[int, str, list[Module]]:
    """The first line and the code of `statement` in a slice, and the modules it imports."""
    # A slice holds nothing for annotations, so they may not be evaluated.
    edits: list[_Edit] = [(annotation, "0") for annotation in statement.def_use.annotations]
    edits += [(call, "pass") for call in statement.ignored_calls]
    return _generate_code(resolver.project, statement, resolver.resolve_import(statement), edits)


def generate_in_order_statement(project: Project, statement: TopLevelStatement) -> tuple[int, str]:
    """The first line and the code of `statement` in an in-order program."""
    deferred = statement.def_use.annotations if statement.module.defers_annotations else []
    edits: list[_Edit] = [(annotation, repr(ast.unparse(annotation))) for annotation in deferred]
    resolved_import = (
        None if statement.is_synthesised else project.resolve_import_statement(statement)
    )
    return _generate_code(project, statement, resolved_import, edits)[:2]


def _generate_code(
    project: Project,
    statement: TopLevelStatement,
    resolved_import: ResolvedImport | None,
    edits: list[_Edit],
) -> tuple[int, str, list[Module]]:
    node = statement.node
    if node is None or statement.syntax_error:
        # A graded function that does not compile still has a name for its callers to find.
        error = f"SyntaxError('{statement.defined_names[0]} has a syntax error')"
        return (
            statement.location.line or 1,
            f"def {statement.defined_names[0]}(*args, **kwargs): raise {error}",
            [],
        )
    if statement.alias and isinstance(node, Import):
        code = (
            resolved_import.code
            if resolved_import
            else _format_single_import(node, statement.alias)
        )
        return (
            statement.chunk.offset + statement.alias.lineno,
            code,
            [resolved_import.module] if resolved_import else [],
        )
    import_edits, modules = _redirect_imports(project, statement)
    line, code = _extract_source(statement, node, edits + import_edits)
    return line, code, modules


def _format_single_import(node: Import, alias: ast.alias) -> str:
    if isinstance(node, ast.Import):
        return ast.unparse(ast.Import([alias]))
    return ast.unparse(ast.ImportFrom(node.module, [alias], 0 if node.module else node.level))


def _redirect_imports(
    project: Project, statement: TopLevelStatement
) -> tuple[list[_Edit], list[Module]]:
    """Edits that point the imports in `statement` at sibling modules, and those modules."""
    edits: list[_Edit] = []
    modules = []
    for node in statement.def_use.imports:
        resolved_imports = {
            alias: project.resolve_import(statement.module, node, alias) for alias in node.names
        }
        modules += [
            resolved_import.module
            for resolved_import in resolved_imports.values()
            if resolved_import
        ]
        if any(resolved_imports.values()):
            imports = (
                resolved_import.code if resolved_import else _format_single_import(node, alias)
                for alias, resolved_import in resolved_imports.items()
            )
            edits.append((node, "; ".join(imports)))
    return edits, modules


def _extract_source(
    statement: TopLevelStatement, node: ast.stmt, edits: list[_Edit]
) -> tuple[int, str]:
    first = statement.line - statement.chunk.offset
    # Columns in a syntax tree count UTF-8 bytes.
    lines = [
        bytearray(line.encode()) for line in statement.chunk.lines[first - 1 : node.end_lineno]
    ]
    lines[-1] = lines[-1][: node.end_col_offset]
    for old, new in sorted(
        edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True
    ):
        start_row, end_row = old.lineno - first, (old.end_lineno or 0) - first
        start, end = old.col_offset, old.end_col_offset or 0
        if start_row == end_row:
            lines[start_row][start:end] = new.encode().ljust(end - start)
            continue
        lines[start_row + 1 : end_row] = [bytearray() for _ in range(start_row + 1, end_row)]
        if isinstance(old, ast.expr):
            lines[start_row][start:], lines[end_row][:end] = b"(0", b")"
        else:
            lines[start_row][start:], lines[end_row] = (
                new.encode() + lines[end_row][end:],
                bytearray(),
            )
    if isinstance(node, ast.If) and lines[0].lstrip().startswith(b"elif"):
        lines[0] = lines[0].replace(b"elif", b"if  ", 1)
    line, prefix = statement.line, lines[0][: node.col_offset]
    if prefix.strip():  # it follows a semicolon or a colon
        lines[0][: len(prefix)] = b"0;".ljust(len(prefix))
    elif prefix.strip(b"\f"):
        line, lines = line - 1, [bytearray(b"if 1:"), *lines]
    return line, b"\n".join(lines).decode()
