"""`hahn-tutor web` writes the site to a folder, or serves it to this computer alone."""

import sys
import tempfile
import webbrowser
from argparse import Namespace
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import printable
from hahn_tutor.web.site import site_files, write_site

LOOPBACK = "127.0.0.1"


def run(args: Namespace) -> None:
    print("Building the site.", file=sys.stderr)
    if args.out:
        write_site(args.out, site_files())
        print(f"The site is in {printable(str(args.out))}. Any static host can serve it.")
        return
    with tempfile.TemporaryDirectory() as folder, _server(folder, args.port) as server:
        write_site(Path(folder), site_files())
        address = f"http://{LOOPBACK}:{server.server_port}/"
        print(f"The tutor is at {address} until you press Ctrl-C.", flush=True)
        if not args.no_open:
            # Opening a browser may last until it is closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _server(folder: str, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer((LOOPBACK, port), partial(StaticFiles, directory=folder))
    except OSError as error:
        raise InputError(
            f"cannot serve on port {port}: {error.strerror}. If the tutor is not there already, "
            "choose another with --port; a browser keeps each port's progress apart"
        ) from None


class StaticFiles(SimpleHTTPRequestHandler):
    """The handler is quiet, and does not ask Windows for the types that a browser insists on."""

    extensions_map = {  # noqa: RUF012 - the base class has it so
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed while it loaded
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass
