"""The file of an evening with real cards lists its entries. Each deal is kept as it was typed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from hahn_ref.script.scenario_reader import seat_of
from hahn_ref.text.errors import InputError
from hahn_ref.text.yaml_tree import Node
from hahn_ref.words import Phrase, Voice
from hahn_tutor.evening.accounts import parse_stake
from hahn_tutor.evening.entries import (
    Agreement,
    BreakOff,
    Entry,
    MatchSeating,
    Renaming,
    WrittenDeal,
    WrittenMatch,
    after_entry,
)
from hahn_tutor.evening.record import Evening, check_people, counts_text, parse_counts, scored
from hahn_tutor.pages.names import parse_name, table_of
from hahn_tutor.store.formats import reading_entries, reading_in, versioned, yaml_text

FORMAT = 2

_RULES = ("options", "house")
_FORMAT_1 = ("players", "stake", "matches")


def evening_text(evening: Evening) -> str:
    lists = {"entries": evening.entries, "taken_back": evening.taken_back}
    written = {key: [*map(_keys, entries)] for key, entries in lists.items() if entries}
    return yaml_text({"format": FORMAT, **written})


def _keys(entry: Entry) -> dict[str, object]:
    match entry:
        case MatchSeating(match, names, dealer, stake, options):
            terms = {"players": [*names], "dealer": dealer, "stake": Voice().money(stake)}
            return {"match": match, **terms, **reading_entries(options)}
        case WrittenDeal(match, number, counts, end):
            order = {"end": {"winner": end[0], "tricks": [*end[1]]}} if end else {}
            return {"match": match, "deal": number, "count": counts_text(counts), **order}
        case BreakOff(match, agreement):
            return {"match": match, "broken_off": agreement.value}
        case Renaming(old, new):
            return {"rename": old, "to": new}


def parse_evening(text: str, file: str) -> Evening:
    any_key = ("entries", "taken_back", *_FORMAT_1, *_RULES, "before_undo")
    keys = versioned(text, file, FORMAT, (), any_key)
    if keys["format"].number() == 1:
        return _migrated(versioned(text, file, 1, _FORMAT_1, (*_RULES, "before_undo")))
    keys = versioned(text, file, FORMAT, ["entries"], ["taken_back"])
    standing = _some(keys["entries"])
    entries: list[Entry] = []
    matches: tuple[WrittenMatch, ...] = ()
    for node in [*standing, *(keys["taken_back"].items() if "taken_back" in keys else ())]:
        with _placed(node):
            entries.append(_entry(node, matches))
            matches = after_entry(matches, entries[-1])
            if isinstance(entries[-1], MatchSeating | Renaming):
                check_people(matches)
    return Evening((*entries[: len(standing)],), (*entries[len(standing) :],))


def _entry(node: Node, matches: Sequence[WrittenMatch]) -> Entry:
    if "players" in node.entries() or not matches:
        keys = node.fields(("match", "players", "dealer", "stake"), _RULES)
        return _seating(keys["match"].number(1, len(matches) + 1), keys)
    if "rename" in node.entries():
        keys = node.fields(("rename", "to"))
        return Renaming(keys["rename"].parsed(parse_name), keys["to"].parsed(parse_name))
    if "broken_off" in node.entries():
        keys = node.fields(("match", "broken_off"))
        agreement = Agreement(keys["broken_off"].choice("value", [*map(str, Agreement)]))
        return BreakOff(keys["match"].number(1, len(matches)), agreement)
    keys = node.fields(("match", "deal", "count"), ["end"])
    written = matches[keys["match"].number(1, len(matches)) - 1]
    number = keys["deal"].number(1, len(written.deals) + 1)
    return _deal(written.seating, number, keys["count"], keys.get("end"))


def _seating(match: int, keys: Mapping[str, Node]) -> MatchSeating:
    with _placed(keys["players"]):
        names = table_of(node.text() for node in keys["players"].items())
    with _placed(keys["stake"]):
        stake = parse_stake(keys["stake"].text())
    return MatchSeating(match, names, seat_of(keys["dealer"], len(names)), stake, reading_in(keys))


def _deal(seating: MatchSeating, number: int, count: Node, end: Node | None) -> WrittenDeal:
    with _placed(count):
        counts = parse_counts(
            count.text(), len(seating.names), sits_out=seating.options.pass_ == "deal"
        )
    if not end:
        return WrittenDeal(seating.match, number, counts)
    keys = end.fields(("winner", "tricks"))
    tricks = tuple(item.number() for item in keys["tricks"].items())
    return WrittenDeal(seating.match, number, counts, (keys["winner"].number(), tricks))


def _migrated(keys: Mapping[str, Node]) -> Evening:
    """Format 1 has one table for all matches, and `before_undo` has them as they were."""
    entries = (*_old_entries(keys, keys["matches"]),)
    earlier = (*_old_entries(keys, keys["before_undo"]),) if "before_undo" in keys else ()
    return Evening(entries, earlier[len(entries) :] if earlier[: len(entries)] == entries else ())


def _old_entries(table: Mapping[str, Node], matches: Node) -> Iterator[Entry]:
    for match, node in enumerate(_some(matches), 1):
        keys = node.fields(("dealer", "deals"), ["end"])
        seating, counts = _seating(match, {**table, **keys}), keys["deals"].items()
        deals = [_deal(seating, n, count, keys.get("end")) for n, count in enumerate(counts, 1)]
        if (record := scored(WrittenMatch(seating, (*deals,)))).misfit:
            raise record.misfit.at(counts[len(record.deals)].place)
        yield seating
        yield from (deal if deal is deals[-1] else replace(deal, end=None) for deal in deals)


def _some(node: Node) -> list[Node]:
    if not node.items():
        raise node.error(Phrase("evening.no-match"))
    return node.items()


@contextmanager
def _placed(node: Node) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(node.place) from None
