import re
from pathlib import Path

import pytest

from hahn_ref.words import Voice, languages
from hahn_ref.words.catalogue import names_under
from tools import rules_page

ROOT = Path(__file__).parents[2]


def test_the_pages_are_not_stale(tmp_path):
    rules_page.main([str(tmp_path)])
    names = [page.name for page in tmp_path.iterdir()]
    assert len(names) == len(languages())
    for name in names:
        fresh = (tmp_path / name).read_text("utf-8") == (ROOT / "docs" / name).read_text("utf-8")
        assert fresh, f"docs/{name} is stale; run: {rules_page.COMMAND}"


def test_only_a_page_that_the_tool_made_is_replaced(tmp_path, capsys):
    (tmp_path / "rules.de.md").write_bytes((ROOT / "docs/rules.de.md").read_bytes())
    (tmp_path / "rules.md").write_text("# Our house rules\n")
    with pytest.raises(SystemExit):
        rules_page.main([str(tmp_path)])
    assert "rules.md: this command did not make it" in capsys.readouterr().err
    assert (tmp_path / "rules.md").read_text() == "# Our house rules\n"
    (tmp_path / "rules.md").write_text(f"<!-- {rules_page.COMMAND} -->\n")
    rules_page.main([str(tmp_path)])
    assert "must-beat" in (tmp_path / "rules.md").read_text("utf-8")


def test_the_page_leads_from_every_source_item_to_rules_and_cases():
    page = rules_page.page(Voice())
    for item in names_under("source"):
        assert re.search(rf"^\| {item} \| .+ \| \[`.+`\]\(#rule-.+\) \| \S.+ \|$", page, re.M), item


def test_a_folder_that_cannot_be_written_is_a_plain_error(tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit):
        rules_page.main([str(tmp_path / "file")])
    assert "cannot be written" in capsys.readouterr().err
