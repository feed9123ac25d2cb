"""A result as one self-contained page, which needs no network and no JavaScript."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from grader.report import broadcast, plots, view_model
from grader.report.excerpt import Line, extract_excerpts
from grader.report.template_cache import TemplateCache
from grader.report.text import escape_controls, format_next_step, format_score
from grader.results import Finding, Result, Shown, Source
from grader.text import format_count, format_list

# Separate files, so that a page compiles only what it shows.
_TEMPLATES = (
    "report.html",
    "base.css",
    "report.css",
    "adjustments.html",
    "failed_part.html",
    "manual_part.html",
    "finding.html",
    "failure.html",
    "code.html",
    "pictures.html",
)


@cache
def get_environment() -> Environment:
    """Jinja over `templates/`. Every value is escaped and made printable on its way in."""
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        bytecode_cache=TemplateCache(Path(__file__)),
        autoescape=True,
        finalize=_escape_controls,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants costs more to compile than it saves
    )
    jinja.filters.update(format_score=format_score, format_next_step=format_next_step)
    jinja.globals.update(
        view_model=view_model,
        format_count=format_count,
        format_list=format_list,
        extract_excerpts=extract_excerpts,
        highlight_lines=_highlight_lines,
        build_grids=broadcast.build_grids,
        plots=plots,
        render_table_rows=_render_table_rows,
    )
    return jinja


def render_report(result: Result, *, srcdoc: bool = False) -> str:
    """Set `srcdoc` for an iframe's attribute of that name, or links lead to the page around it."""
    first_part = view_model.find_first_part(result)
    primary_finding = view_model.get_primary_finding(first_part) if first_part else None
    # Where each finding is shown in full: parts that share a cause point back to it.
    first_occurrences: dict[Finding, int | None] = (
        {primary_finding: None} if primary_finding else {}
    )
    for number, part in enumerate(result.parts, 1):
        for finding in view_model.get_findings(part):
            first_occurrences.setdefault(finding, number)
    template = get_environment().get_template("report.html")
    return template.render(
        result=result,
        first_part=first_part,
        primary_finding=primary_finding,
        first_occurrences=first_occurrences,
        srcdoc=srcdoc,
    )


def preload_templates() -> None:
    """Load now the templates that `render_report` would otherwise load when first needed."""
    for name in _TEMPLATES:
        get_environment().get_template(name)


def _escape_controls(value: object) -> object:
    if isinstance(value, str) and not value.isprintable():
        return type(value)(escape_controls(value))  # markup stays markup
    return value


def _render_table_rows(value: Shown) -> Markup:
    """Built here, since a template's loop over every entry takes several times as long."""
    differing = set(value.differing)
    html = []
    if value.column_labels:
        html.append("<tr><td>" if any(value.row_labels) else "<tr>")
        html += [f'<th scope="col">{escape(label)}' for label in value.column_labels]
    for r, row in enumerate(value.rows):
        html.append("<tr>")
        if any(value.row_labels):
            html.append(f'<th scope="row">{escape(value.row_labels[r])}')
        for c, entry in enumerate(row):
            if (r, c) in differing:
                html.append(f'<td class="differs">{escape(entry)}<i class="unseen"> differs</i>')
            else:
                html.append(f"<td>{escape(entry)}")
    return Markup("".join(html))


def _highlight_lines(source: Source, block: list[Line]) -> list[tuple[Line, Markup]]:
    from grader.report.highlight import highlight_lines  # a page with no code needs no pygments

    return highlight_lines(source, block)
