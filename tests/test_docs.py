"""The docs are run, page by page, each in an empty folder with a copy of docs/.

- In a `console` block, each `$ command` is run, and must print the lines that follow it, where
  `...` stands for anything. It must succeed unless it ends in a comment such as `# exits with 1`.
  One that ends in `# the whole suite` is left to tests/cli/test_check.py, which runs the same.
- A block headed like `yaml file=mine.yaml` is saved under that name.
- `pycon` blocks are doctests.
- `sh` blocks are for commands that install, take minutes or take over the terminal. The first kind
  are run by .ci/run, the second on a small scale by tests of their own, the third without input.
"""

import doctest
import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def pages_with(text, slow=()):
    pages = [page for page in PAGES if text in page.read_text("utf-8")]
    marks = {page.name: pytest.mark.sweep if page.name in slow else () for page in pages}
    rows = [pytest.param(page, id=page.name, marks=marks[page.name]) for page in pages]
    return pytest.mark.parametrize("page", rows)


def run_as_shown(command, shown):
    if command.endswith("# the whole suite"):
        return
    for tool in ("node", "java"):
        if re.search(rf"\b{tool} ", command) and not shutil.which(tool):
            pytest.skip(f"the rest of the page needs {tool}, which is not installed")
    done = subprocess.run(
        ["bash", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env={**os.environ, "COLUMNS": "80", "LC_ALL": "C.UTF-8", "XDG_DATA_HOME": str(Path.cwd())},
        timeout=240,
    )
    status = re.search(r"# exits with (\d+)$", command)
    assert done.returncode == (int(status[1]) if status else 0), f"{command}\n{done.stdout}"
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    if shown.strip():
        as_shown = doctest.OutputChecker().check_output(shown, done.stdout, flags)
        assert as_shown, f"{command}\n{done.stdout}"


@pytest.mark.skipif(not shutil.which("bash"), reason="the transcripts are for bash")
@pages_with("```console", slow=["guide-engine.md"])
def test_commands_do_what_the_page_shows(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    monkeypatch.chdir(tmp_path)
    for language, file, body in BLOCK.findall(page.read_text("utf-8")):
        if file:
            Path(file).write_text(body, "utf-8")
        elif language == "console":
            for command, shown in COMMAND.findall(body):
                run_as_shown(command, shown)


@pytest.mark.skipif(not shutil.which("bash"), reason="the commands are for bash")
@pages_with("```sh")
def test_commands_without_a_transcript_run(page, tmp_path, monkeypatch):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    for command in (line for kind, _, body in blocks if kind == "sh" for line in body.splitlines()):
        if "pip install" in command and "venv" in command:
            assert command in (ROOT / ".ci/run").read_text()
        elif extras := re.fullmatch(r'pip install -e "\.\[(\w+)\]"', command):
            assert f"\n{extras[1]} = [" in (ROOT / "pyproject.toml").read_text("utf-8")
        elif command.startswith("python -m tools."):
            monkeypatch.chdir(ROOT)
            run_as_shown(command.partition("#")[0] + " --help", "usage: ...")
        else:
            monkeypatch.chdir(tmp_path)
            run_as_shown(command, "")


@pages_with("```gherkin\n")
def test_a_scenario_that_is_quoted_is_one_of_ours(page):
    features = " ".join(file.read_text("utf-8") for file in ROOT.glob("features/*.feature"))
    for kind, file, body in BLOCK.findall(page.read_text("utf-8")):
        if kind == "gherkin" and not file:
            assert " ".join(body.split()) in " ".join(features.split())


def test_the_readme_has_its_commands_for_powershell_too():
    """Windows PowerShell 5.1 has no &&."""
    blocks = BLOCK.findall((ROOT / "README.md").read_text("utf-8"))
    commands = "".join(body for kind, _, body in blocks if kind == "sh" and "venv" in body)
    for posix, windows in (("python3", "py"), (" &&", ";"), (".venv/bin/", ".\\.venv\\Scripts\\")):
        commands = commands.replace(posix, windows)
    assert [body for kind, _, body in blocks if kind == "powershell"] == [commands]


@pages_with("```pycon")
def test_python_does_what_the_page_shows(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    source = "\n".join(body for language, _, body in blocks if language == "pycon")
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pages_with("](")
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            assert anchor in anchors_of(linked), f"{target}#{anchor}"


def anchors_of(page):
    text = page.read_text("utf-8")
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    made = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return made | set(re.findall(r'<a id="([^"]+)"', text))


def test_the_architecture_page_names_every_package():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    named, parent = set(), ""
    for indented, cell in re.findall(r"^\| (&emsp;)?(`\S*/`[^|]*)", page, re.MULTILINE):
        folders = re.findall(r"`(\S*)/`", cell)
        parent = parent if indented else folders[0]
        named |= {f"{parent}/{folder}" if indented else folder for folder in folders}
    inits = [*ROOT.glob("hahn_ref/*/**/__init__.py"), *ROOT.glob("tutor/*/*/**/__init__.py")]
    assert named >= {init.parent.relative_to(ROOT).as_posix() for init in inits}
    assert all((ROOT / folder).is_dir() for folder in named)
    assert all((ROOT / path).exists() for path in re.findall(r"`(tests/\S*)`", page))


def test_the_architecture_page_has_the_folders_in_the_order_that_import_linter_holds():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    table = page.partition("| folder |")[2].partition("\n\n")[0]
    rows, parent = {}, ""
    for at, row in enumerate(table.splitlines()[2:]):
        cell = row.split("|")[1]
        names = re.findall(r"`(?:tutor/)?([\w/]+?)(?:/|\.py)`", cell)
        if "&emsp;" in cell:
            rows |= {f"{parent}.{name}": at for name in names}
        else:
            rows[parent := names[0].replace("/", ".")] = at
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    held = {"hahn_tutor.lessons"}  # it has no Python
    for contract in settings["tool"]["importlinter"]["contracts"]:
        prefix = "".join(f"{name}." for name in contract.get("containers", ()))
        layers = [{prefix + name for name in it.split(" | ")} for it in contract.get("layers", ())]
        places = [rows[name] for it in layers for name in sorted(it & {*rows}, key=rows.get)[::-1]]
        assert places == sorted(places, reverse=True), contract["name"]
        held = held.union(*layers)
    assert held >= rows.keys()
