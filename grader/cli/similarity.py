"""grader similarity"""

from pathlib import Path

import click

from grader.cli.options import PATH_TYPE

_FORMAT = 1
_MAX_LISTED_COUNT = 50


@click.command("similarity")
@click.argument("results", type=PATH_TYPE, metavar="RESULTS_DIR")
@click.option(
    "--json", "json_path", type=PATH_TYPE, metavar="FILE", help="Write every pair as JSON."
)
def command(results: Path, json_path: Path | None) -> None:
    """List the pairs of students whose code is unusually alike.

    It is evidence for a person to read. It changes no score, and reaches no student.
    """
    import msgspec

    from grader.classroom.similarity import find_similar_pairs
    from grader.errors import UsageError
    from grader.report.text import escape_line
    from grader.text import format_count, format_list

    # An earlier output may be replaced, but never results.json or a student's file.
    existing_data = json_path.read_bytes() if json_path and json_path.exists() else b""
    if existing_data and b'"pairs":' not in existing_data[:30]:
        raise UsageError(f"{json_path} was not written by this command. Choose another --json.")
    pairs = find_similar_pairs(results)
    if json_path:
        json_path.write_bytes(msgspec.json.encode({"format": _FORMAT, "pairs": pairs}) + b"\n")
    click.echo(f"{format_count(len(pairs), 'similar pair')}.")
    for pair in pairs[:_MAX_LISTED_COUNT]:
        outputs = pair.same_wrong_outputs
        remark = f"  (the same rare wrong output in {format_list(outputs)})" if outputs else ""
        click.echo(escape_line(f"  {pair.score:.2f}  {pair.ids[0]}  {pair.ids[1]}{remark}"))
    if len(pairs) > _MAX_LISTED_COUNT and not json_path:
        click.echo("  --json FILE writes them all.")
