"""A real Jupyter kernel."""

import os
import sys
from contextlib import contextmanager

from jupyter_client import KernelManager


@contextmanager
def start_kernel(directory):
    """Yields the manager, and a function that runs a cell and returns its outputs."""
    (directory / "tmp").mkdir()
    manager = KernelManager()
    manager.kernel_spec.argv[0] = sys.executable
    environment = {"TMPDIR": str(directory / "tmp"), "IPYTHONDIR": str(directory / ".ipython")}
    manager.start_kernel(cwd=directory, env=os.environ | environment)
    client = manager.client()
    client.start_channels()

    def run_cell(code, id=None):
        outputs = []
        client.session.metadata = {"cellId": id} if id else {}
        client.execute_interactive(code, timeout=60, output_hook=outputs.append)
        output_types = ("display_data", "execute_result", "stream", "error")
        return [message["content"] for message in outputs if message["msg_type"] in output_types]

    try:
        client.wait_for_ready(60)
        yield manager, run_cell
    finally:
        client.stop_channels()
        if manager.has_kernel:
            manager.shutdown_kernel(now=True)
