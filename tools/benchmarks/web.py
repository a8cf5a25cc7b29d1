"""The tutor's site in Chromium, beside a bare Pyodide. Each visit is a first one."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hahn_tutor.web.python import pyodide
from hahn_tutor.web.site import site_files, write_site
from tools.benchmarks.rounds import Figure, interleaved, ratio
from tools.browsing import Tab, hosted

_BARE = {
    "index.html": '<script>new Worker("bare.js", { type: "module" })</script>',
    "bare.js": """import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
postMessage({ page: {} });""",
}
_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}
_SEND = """async (reply) => {
  const { send } = await import("./tutor.js");
  window.tapped = performance.now();
  send(reply);
}"""


def figures(effort, _):
    from playwright.sync_api import sync_playwright

    with TemporaryDirectory() as name, sync_playwright() as driver:
        site, bare = Path(name, "site"), Path(name, "bare")
        write_site(site, site_files())
        shutil.copytree(pyodide(), bare)
        for file, text in _BARE.items():
            (bare / file).write_text(text)
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        with hosted(site, _TYPES) as ours, hosted(bare, _TYPES) as theirs:
            yield from _downloads(browser, ours, theirs)
            yield from _start(browser, ours, theirs, effort)
            yield from _thinking(browser, ours, effort)


def _downloads(browser, ours, theirs):
    """Ours are counted until the whole site is there for use offline."""
    with browser.new_context() as profile:
        Tab(profile, ours.address).wait_until_kept_offline()
        Tab(profile, theirs.address)
    for what, compressed in (
        ("of a first visit, compressed", True),
        ("uncompressed", False),
    ):
        sent, bare = (host.bytes_sent(compressed=compressed) for host in (ours, theirs))
        yield Figure(f"megabytes {what}", sent / 1e6)
        yield Figure("  to the bare runtime", sent / bare, most=1.15)


def _start(browser, ours, theirs, effort):
    def seconds(host):
        with browser.new_context() as profile:
            return Tab(profile, host.address).page["time"] / 1000

    runs = interleaved(5 * effort, {"ours": lambda: seconds(ours), "bare": lambda: seconds(theirs)})
    yield Figure("seconds until the menu", median(runs["ours"]))
    yield Figure("  to the start of a bare Pyodide", ratio(runs["ours"], runs["bare"]), most=1.3)


def _thinking(browser, host, effort):
    """A tap is timed from the page's sending it to the next page's coming, with the storing."""
    idle, asking, leaving = [], [], []
    with browser.new_context() as profile:
        tab = Tab(profile, host.address)
        tab.wait_until_kept_offline()
        for seed in range(max(1, round(9 * effort))):
            tab.go("rules")
            idle.append(_milliseconds(tab, chosen=[0]))
            _to_own_turn(tab, seed)
            asking.append(_milliseconds(tab, command="coach"))
            if tab.page["ask"]["kind"] == "Wait":
                leaving.append(_milliseconds(tab, command="back"))
                assert tab.page["ask"]["kind"] != "Wait", "the thinking could not be left"
    yield Figure("milliseconds for a tap, with nothing to think about", median(idle))
    yield Figure("  for one that sets the coach thinking", median(asking), most=100)
    yield Figure("  for one that ends its thinking", median(leaving), most=100)


def _to_own_turn(tab, seed):
    page = tab.go(f"play/3?seed={seed}&level=random")
    while (ask := page["ask"])["kind"] != "PickCards":
        if ask["kind"] == "Choose":  # whether to go on with the match before
            page = tab.send(chosen=[len(ask["options"]) - 1])
        elif ask["kind"] == "Proceed":
            page = tab.send()
        else:
            page = tab.page


def _milliseconds(tab, **reply):
    before = tab.window.evaluate("heard.length")
    tab.after(lambda: tab.window.evaluate(_SEND, reply))
    return tab.window.evaluate(f"heard[{before}].time - tapped")
