"""grader serve"""

from pathlib import Path

import click

from grader.cli.options import PATH_TYPE
from grader.errors import UsageError

_WEB_MODULES = ("flask", "latex2mathml", "markdown_it", "mdit_py_plugins", "nh3", "waitress")


@click.command("serve")
@click.argument("results", type=PATH_TYPE, metavar="RESULTS_DIR")
@click.option(
    "--host", default="127.0.0.1", show_default=True, metavar="H", help="The address to listen on."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    metavar="N",
    help="0 takes a free port.",
)
@click.option("--public-url", metavar="URL", help="The URL of a TLS proxy in front of the app.")
def command(results: Path, host: str, port: int, public_url: str | None) -> None:
    """Open the review app: rubrics, overrides, disputes and similarity."""
    from importlib.util import find_spec

    if missing_modules := [name for name in _WEB_MODULES if not find_spec(name)]:
        raise UsageError(
            f"grader serve needs {missing_modules[0]}. Install array-grader with its [web] extra: "
            "in its directory, run pip install '.[web]'"
        )

    from grader.web.address import Address, parse_public_url
    from grader.web.server import open_server

    address = Address(host.strip("[]"), port, parse_public_url(public_url) if public_url else "")
    with open_server(results, address) as server:
        click.echo(f"Sign in: {server.sign_in_url}")
        click.echo("The link is yours alone. Add others on the Staff page. Ctrl-C stops the app.")
        if public_url:
            click.echo(f"The proxy must forward to {address.host}, port {server.port}.")
        elif not address.is_loopback:
            click.echo(
                f"Warning: --host {host} sends grades and sign-in links unencrypted. "
                "Prefer an SSH tunnel, or a TLS proxy and --public-url.",
                err=True,
            )
        server.run()
