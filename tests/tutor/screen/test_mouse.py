"""Clicks, as a terminal sends them."""

import sys

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

from tools.terminal import Terminal

MATCH = "--seed", "11", "play", "--players", "5", "--points", "5", "--set", "pass=deal"
LEFT, RIGHT, WHEEL_DOWN = 0, 2, 65


def click(terminal, text, button=LEFT):
    """On the lowest place where the text stands."""
    rows = terminal.shows(text).screen.display
    y = max(y for y, row in enumerate(rows) if text in row)
    where = f"{button};{rows[y].index(text) + 1};{y + 1}"
    return terminal.press(f"\x1b[<{where}M", f"\x1b[<{where}m" * (button != WHEEL_DOWN))


@pytest.mark.parametrize(("size", "seven"), [((80, 24), "7  "), ((40, 12), "7♦")])
def test_cards_are_marked_and_played_with_the_mouse(size, seven, tmp_path):
    with Terminal("--data-dir", tmp_path, *MATCH, size=size) as terminal:
        terminal.shows("Which cards do you discard?")
        assert b"\x1b[?1006h" in terminal.output
        click(terminal, seven.strip(), RIGHT)
        click(terminal, seven.strip())
        click(terminal, "Enter discard 1").shows("You draw K♣.")
        assert " 7D " in (tmp_path / "match.yaml").read_text()
        click(terminal, "z sheet").shows("The score sheet")
        terminal.press("\x03").exit_status()
        assert b"\x1b[?1006l" in terminal.output

    with Terminal("--data-dir", tmp_path, "lesson", "beating", size=size) as terminal:
        terminal.shows("Which card do you play?")
        click(terminal, "8").shows("too low")
