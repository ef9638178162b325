"""The solver page. Its server is part of the program, which this starts."""

from __future__ import annotations

import atexit
import html
import subprocess
import tempfile

from .._arguments import given, whole
from .._errors import Error
from .._library import native_path

EXIT_BAD_INPUT = 2


class Page:
    """A solver page at `address`. It is served until close(), Ctrl-C or the end of Python."""

    __module__ = "polya.sudoku"

    def __init__(self, server: subprocess.Popen[str], address: str) -> None:
        self._server = server
        self.address = address

    def wait(self) -> None:
        """Keeps a script running while the page is served."""
        self._server.wait()

    def close(self) -> None:
        """Stops the server."""
        atexit.unregister(self.close)
        with self._server:
            self._server.terminate()

    def __enter__(self) -> Page:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        place = f"at {self.address}" if self._server.poll() is None else "that has stopped"
        return f"<polya.sudoku.Page {place}>"

    def _repr_html_(self) -> str | None:
        if self._server.poll() is not None:
            return None
        return '<a href="{0}" target="_blank">{0}</a>'.format(html.escape(self.address))


def serve(
    *,
    port: int = 0,
    device: int | str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
) -> Page:
    """Serves the solver page on 127.0.0.1, in the background. Port 0 takes any that is free."""
    settings = given(port=whole(port, "port"), device=device, threads=threads, memory=memory)
    command = [native_path("polya"), "sudoku", "serve", "--quiet"]
    command += [f"--{name}={value}" for name, value in settings.items()]
    with tempfile.TemporaryFile("w+") as messages:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=messages, text=True)
        page = Page(server, "")
        atexit.register(page.close)
        page.address = server.stdout.readline().strip() if server.stdout else ""
        if not page.address:
            status = "input" if server.wait() == EXIT_BAD_INPUT else "io"
            page.close()
            messages.seek(0)
            raise Error(messages.read().strip().removeprefix("polya: "), status)
    return page
