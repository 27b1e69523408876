"""A real IPython kernel, with the magics loaded."""

import sys
from types import SimpleNamespace

import pytest

pytest.importorskip("ipykernel")
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpec


class ThisInterpreter(KernelManager):
    kernel_spec = KernelSpec(argv=[sys.executable, "-m", "ipykernel", "-f", "{connection_file}"])


def notebook(directory):
    """For a fixture: yields what runs a cell, and returns what the notebook would show."""
    manager = ThisInterpreter(connection_file=str(directory / "kernel.json"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IPYTHONDIR", str(directory))
        manager.start_kernel(cwd=directory)
    client = manager.client()
    client.start_channels()

    def run(cell):
        shown = SimpleNamespace(stdout="", stderr="", display={}, value=None, error=None)

        def receive(message):
            kind, content = message["msg_type"], message["content"]
            if kind == "stream":
                vars(shown)[content["name"]] += content["text"]
            elif kind == "display_data":
                shown.display = content["data"]
            elif kind == "execute_result":
                shown.value = content["data"]
            elif kind == "error":
                shown.error = content

        client.execute_interactive(cell, output_hook=receive, timeout=60, stop_on_error=False)
        return shown

    try:
        client.wait_for_ready(timeout=60)
        assert run("%load_ext unsugar").error is None
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
