import shutil

import pytest

from tools.strength import blind


def test_every_mistake_still_fits_the_example(tmp_path):
    for mistake in blind.MISTAKES.values():
        blind.plant(mistake, tmp_path)
        for edit in mistake["edits"]:
            assert edit["new"] in (tmp_path / edit["file"]).read_text("utf-8")


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_a_plain_one_is_caught(capsys):
    blind.main(["draws-from-the-bottom"])
    assert capsys.readouterr().out.endswith("\n1 caught\n")
