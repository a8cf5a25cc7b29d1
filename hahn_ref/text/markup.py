"""HTML and SVG from Jinja2 templates, in which no value can become markup."""

from pathlib import Path

from hahn_ref.game import Pass, Phase, suit_of
from hahn_ref.text.safe import printable
from hahn_ref.words.voice import SYMBOLS

_SHARED = Path(__file__).with_name("templates")


def render(template: Path, **values: object) -> str:
    """A template may use those beside it, and the cards and the table in `templates/` here."""
    import jinja2  # late: it is slow to load, and most commands write no page

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([template.parent, _SHARED]),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(Phase=Phase, SYMBOLS=SYMBOLS, suit_of=suit_of)
    environment.tests["a_pass"] = lambda move: isinstance(move, Pass)
    return environment.get_template(template.name).render(values)
