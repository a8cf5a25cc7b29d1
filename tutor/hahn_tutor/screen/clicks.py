"""What a click on a piece of the screen means. It travels with the piece, among its styles."""

from hahn_tutor.screen.lines import Line

_PLACE, _KEY = "place=", "key="
_NAMED_KEYS = {"Enter": "enter", "Esc": "escape"}


def to_choose(place: int) -> str:
    """For a card of the hand, the pass, or an option."""
    return f" {_PLACE}{place}"


def to_press(label: str) -> str:
    """For the mention of a key, if it is of one key only."""
    key = _NAMED_KEYS.get(label, label if len(label) == 1 else "")
    return f" {_KEY}{key}" if key else ""


def target(line: Line, x: int) -> int | str | None:
    """The place or the key at that character of the line."""
    styles = [style for style, text in line for _ in text]
    for name in styles[x].split() if x < len(styles) else ():
        if name.startswith(_PLACE):
            return int(name.removeprefix(_PLACE))
        if name.startswith(_KEY):
            return name.removeprefix(_KEY)
    return None
