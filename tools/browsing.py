"""Drives the tutor's site in a browser, below its buttons: for the tests and the benchmark."""

import gzip
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

# It notes what the worker tells the page, and when.
_LISTENING = """
window.heard = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.page) heard.push({ ...data.page, time: performance.now() });
    });
  }
};
"""

_compressed = cache(gzip.compress)


class _PlainHost(SimpleHTTPRequestHandler):
    """A host that knows only the commonest types, and counts what it sends."""

    def guess_type(self, path):
        types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
        return (types | self.server.types).get(Path(path).suffix, "application/octet-stream")

    def copyfile(self, source, target):
        self.server.sent.append(data := source.read())
        target.write(data)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder, types):
        super().__init__(("127.0.0.1", 0), partial(_PlainHost, directory=folder))
        self.address, self.types, self.sent = f"http://127.0.0.1:{self.server_port}/", types, []

    def handle_error(self, *_):
        pass  # a tab was closed while it loaded

    def stop(self):
        self.shutdown()
        self.server_close()

    def bytes_sent(self, *, compressed=False):
        return sum(len(_compressed(data) if compressed else data) for data in self.sent)


@contextmanager
def hosted(folder, types=None):
    host = Host(folder, types or {})
    Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


class Tab:
    """A tab of a Playwright context. Each of its methods returns the page that follows."""

    def __init__(self, profile, address):
        self.window = profile.new_page()
        self.window.add_init_script(_LISTENING)
        self.window.goto(address)
        self._after(0)

    @property
    def page(self):
        return self.window.evaluate("heard.at(-1)")

    @property
    def route(self):
        """This is the one in the address."""
        return self.window.evaluate("location.hash.slice(1)")

    def call(self, name, *arguments):
        """Returns what a function of tutor.js returns."""
        script = "async ([name, given]) => (await import('./tutor.js'))[name](...given)"
        return self.window.evaluate(script, [name, [*arguments]])

    def after(self, action):
        before = self.window.evaluate("heard.length")
        action()
        return self._after(before)

    def send(self, **reply):
        return self.after(lambda: self.call("send", reply))

    def go(self, route):
        return self.after(lambda: self.call("go", route))

    def reload(self):
        self.window.reload()
        return self._after(0)

    def wait_until_kept_offline(self):
        self.window.wait_for_function("navigator.serviceWorker.controller", polling=50)

    def _after(self, count):
        self.window.wait_for_function(f"heard.length > {count}", polling=10, timeout=90_000)
        return self.page
