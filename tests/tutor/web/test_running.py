"""The site in Chromium, below its buttons. Each start of Python takes seconds, so they are few."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from hahn_tutor.store.saved_evening import parse_evening
from tools.browsing import Tab, hosted

SAMPLES = Path(__file__).parents[1] / "samples"
SHEET = "format: 2\nentries:\n- {match: 1, players: [Ute, Max], dealer: 0, stake: 1}\n"


@pytest.fixture
def profile(browser):
    """Makes fresh profiles. An error in a script fails the test."""
    errors = []

    def made(**settings):
        context = stack.enter_context(browser.new_context(**settings))
        context.on("weberror", lambda raised: errors.append(raised.error))
        return context

    with ExitStack() as stack:
        yield made
    assert not errors


def load(tab, name, data):
    script = """async ([name, bytes]) =>
        (await import('./tutor.js')).load(new File([new Uint8Array(bytes)], name))"""
    return tab.window.evaluate(script, [name, list(data)])


def stored(tab):
    return {file["name"]: file["text"] for file in tab.call("files")}


def warnings(page):
    return " ".join(note["text"] for note in page["notes"] if note["tone"] == "warning")


def enter(tab, *tricks):
    return tab.send(counts=[{"tricks": count} for count in tricks])


def points(page):
    return page["sheet"]["standing"][0]["cells"]


def test_links_and_history_under_a_sub_path(site, profile):
    with hosted(site.parents[1]) as host:
        visitor, asked = profile(locale="de-AT"), []
        visitor.on("request", lambda request: asked.append(request.url))
        tab = Tab(visitor, f"{host.address}some/where/#lesson/beating")
        assert (tab.page["route"], tab.page["lang"]) == ("lesson/beating", "de")

        listed = tab.go("rules")
        tab.send(chosen=[1])
        assert tab.route.startswith("rules/")
        assert tab.after(tab.window.go_back)["title"] == listed["title"]
        assert tab.after(tab.window.go_back)["route"] == "lesson/beating"
        assert tab.after(tab.window.go_forward)["route"] == "rules"

        # Back closes a page that was opened on top, and leaves what is below as it was.
        ruling = tab.go("dispute/3/H/9S-QS/KS-7S")
        tab.send(command="rule")
        assert tab.after(tab.window.go_back)["ask"] == ruling["ask"]
        assert tab.after(tab.window.go_back)["route"] == "rules"

        # The tutor's own way back is the browser's too, and leaves no page to come back to.
        topics = [option["topic"] for option in tab.go("")["ask"]["options"]]
        tab.send(chosen=[topics.index("learn")])
        assert tab.route == "learn"
        tab.send(command="back")
        tab.window.wait_for_function("!location.hash")
        assert tab.after(tab.window.go_back)["route"] == "rules"

        # The library that finds what was meant is imported late, and must have been packed.
        assert "beating" in tab.go("lesson/beting")["notes"][0]["text"]
        bad = tab.go("<img src=x onerror=alert(1)>")
        assert "<img src=x" in bad["notes"][0]["text"]
        assert not tab.window.query_selector("img[src=x]")

        tab.go("play/3?seed=1")
        tab.window.wait_for_function("heard.at(-1).commands.includes('save')")
        tab.send(command="save")
        assert {"match.yaml", "scenarios/match-1.yaml", "logs/match-1.jsonl"} <= stored(tab).keys()
        assert all(address.startswith(f"{host.address}some/where/") for address in asked)


def test_two_tabs_and_a_killed_one_lose_nothing(site, profile):
    with hosted(site) as host:
        visitor = profile()
        first = Tab(visitor, host.address)
        assert load(first, "table (1).yaml", SHEET.encode("utf-16"))["isLoaded"]
        first.go("sheet/table.yaml")
        second = Tab(visitor, f"{host.address}#sheet/table.yaml")

        assert points(enter(first, 4, 1)) == ["21", "24"]
        first.window.close()  # no handler is run, and its worker dies with it
        parted = enter(second, 2, 3)
        assert "Both are kept" in warnings(parted)
        assert points(second.reload()) == ["23", "22"]
        assert points(second.go("sheet/table.yaml")) == ["21", "24"]

        before = stored(second)
        assert not load(second, "table.yaml", SHEET.replace("Max", "Ute").encode())["isLoaded"]
        assert stored(second) == before
        with second.window.expect_download() as download:
            second.call("download", {"name": "table.yaml", "text": before["table.yaml"]})
        evening = parse_evening(download.value.path().read_text("utf-8"), "table.yaml")
        assert evening.current.deals[0].counts[0].tricks == 4


def test_a_new_version_replaces_the_old_and_works_offline(site, profile, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    with hosted(copy) as host:
        tab = Tab(profile(), host.address)
        load(tab, "settings.yaml", (SAMPLES / "settings-2.yaml").read_bytes())
        tab.wait_until_kept_offline()
        [old] = tab.window.evaluate("caches.keys()")
        for name in ("build.js", "offline.js"):
            path = copy / name
            path.write_text(path.read_text("utf-8").replace(old.split()[1], "next"), "utf-8")
            os.utime(path, (later := path.stat().st_mtime + 10, later))
        tab.window.evaluate("""async () => {
            const service = navigator.serviceWorker;
            const changed = new Promise((resolve) => (service.oncontrollerchange = resolve));
            await (await service.ready).update();
            await changed;
        }""")

    assert tab.reload()["lang"] == "de"
    assert tab.window.evaluate("caches.keys()") == [f"{host.address} next"]
    assert "name: Ute" in stored(tab)["settings.yaml"]
    tab.window.goto(host.address + tab.call("ruleLink", "must-beat"))
    assert tab.window.get_attribute("html", "lang") == "de"
    assert tab.window.is_visible(":target")


def test_every_page_warns_while_the_browser_will_not_store(site, profile):
    with hosted(site) as host:
        visitor = profile(service_workers="block")
        tab = Tab(visitor, host.address)
        tools, origin = visitor.new_cdp_session(tab.window), {"origin": host.address.rstrip("/")}
        tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
        tools.send("Storage.clearDataForOrigin", origin | {"storageTypes": "indexeddb"})
        load(tab, "table.yaml", SHEET.encode())
        for page in (tab.go("sheet/table.yaml"), enter(tab, 4, 1), tab.go("rules")):
            assert "NOT SAVED" in warnings(page)
            assert "NOT SAVED" in tab.window.inner_text("#lasting")
        assert "4 1" in stored(tab)["table.yaml"]  # to be downloaded

        tools.send("Storage.overrideQuotaForOrigin", origin)
        assert not warnings(tab.go("sheet/table.yaml"))
        assert tab.window.is_hidden("#lasting")
        assert points(tab.reload()) == ["21", "24"]


def test_a_python_that_cannot_start_is_named_plainly(site, profile, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    (copy / "python" / "pyodide.asm.wasm").write_bytes(b"damaged")
    with hosted(copy) as host:
        window = profile(locale="de").new_page()
        window.goto(host.address)
        window.get_by_text("Der Tutor kann nicht starten").wait_for()
