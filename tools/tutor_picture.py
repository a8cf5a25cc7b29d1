"""Draws docs/tutor.svg from the real screen: python -m tools.tutor_picture"""

import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from tools.terminal import ENTER, Terminal

PICTURE = Path(__file__).parents[1] / "docs" / "tutor.svg"

CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 21, 14
PAPER, INK = "#1c1c1c", "#e4e4e4"
NAMED = {"red": "#ff6b6b", "green": "#5fd75f", "cyan": "#5fd7d7", "brown": "#ffd75f"}

# Borders are drawn as paths from a cell's middle, since fonts leave gaps between their glyphs.
LEFT, RIGHT, UP, DOWN = "-5 0", "5 0", "0 -10.5", "0 10.5"
ENDS = {"─═╌": (LEFT, RIGHT), "│║╎": (UP, DOWN), "╭╔": (DOWN, RIGHT), "╮╗": (DOWN, LEFT)}
ENDS |= {"╰╚": (UP, RIGHT), "╯╝": (UP, LEFT)}
BORDERS = {char: ends for chars, ends in ENDS.items() for char in chars}


def scene(folder):
    """A card is refused in the lesson on going higher."""
    with Terminal("lesson", "beating", "--data-dir", folder) as terminal:
        terminal.shows("Which card do you play?").press("8h", ENTER).shows("too low", "Ctrl-C")
        return [[row[x] for x in range(80)] for _, row in sorted(terminal.screen.buffer.items())]


def colours(cell):
    def colour(name, default):
        return default if name == "default" else NAMED.get(name, f"#{name}")

    ink, paper = colour(cell.fg, INK), colour(cell.bg, PAPER)
    return (paper, ink) if cell.reverse else (ink, paper)


def backgrounds(row, y):
    x = 0
    for paper, cells in groupby(row, lambda cell: colours(cell)[1]):
        width = len(list(cells)) * CELL_WIDTH
        if paper != PAPER:
            yield f'<rect x="{x}" y="{y}" width="{width}" height="{CELL_HEIGHT}" fill="{paper}"/>'
        x += width


def characters(row, y):
    placed = [(CELL_WIDTH * (column + 0.5), cell) for column, cell in enumerate(row)]
    for x, cell in placed:
        if ends := BORDERS.get(cell.data):
            style = ' stroke-width="3"' if cell.data in "═║╔╗╚╝" else ""
            style += ' stroke-dasharray="3 2"' if cell.data in "╌╎" else ""
            yield (
                f'<path transform="translate({x:g} {y + CELL_HEIGHT / 2:g})" fill="none" '
                f'd="M{ends[0]}Q0 0 {ends[1]}" stroke="{colours(cell)[0]}"{style}/>'
            )
    letters = [(x, cell) for x, cell in placed if cell.data.strip() and cell.data not in BORDERS]
    for (ink, bold), run in groupby(letters, lambda each: (colours(each[1])[0], each[1].bold)):
        # Each letter has an element, as not every viewer takes a list of places.
        texts = "".join(f'<text x="{x:g}">{escape(cell.data)}</text>' for x, cell in run)
        weight = ' font-weight="bold"' if bold else ""
        yield f'<g transform="translate(0 {y + 16})" fill="{ink}"{weight}>{texts}</g>'


def svg(rows):
    width, height = 80 * CELL_WIDTH + 2 * MARGIN, 24 * CELL_HEIGHT + 2 * MARGIN

    def each_row(draw):
        return [part for line, row in enumerate(rows) for part in draw(row, line * CELL_HEIGHT)]

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
        "<title>The tutor explains why a card may not be played</title>",
        f'<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>',
        f'<g transform="translate({MARGIN} {MARGIN})" font-size="16" text-anchor="middle" '
        'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">',
        '<g shape-rendering="crispEdges">',
        *each_row(backgrounds),
        "</g>",
        *each_row(characters),
        "</g></svg>",
    ]
    return "\n".join(parts) + "\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        PICTURE.write_text(svg(scene(data)), "utf-8", newline="\n")
