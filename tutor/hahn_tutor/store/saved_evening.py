"""The score sheets of an evening with real cards. Each deal is kept as it was typed."""

from dataclasses import replace

from hahn_ref.script.scenario_reader import seat_of
from hahn_ref.text.errors import InputError
from hahn_ref.text.yaml_tree import Node
from hahn_ref.words import Phrase
from hahn_tutor.evening.record import (
    Evening,
    ScoredDeal,
    ScoredMatch,
    counts_text,
    parse_counts,
    possible_endings,
)
from hahn_tutor.pages.names import table_of
from hahn_tutor.store.formats import reading_entries, reading_in, versioned, yaml_text
from hahn_tutor.teaching.game import MAX_STAKE

FORMAT = 1


def evening_text(evening: Evening) -> str:
    terms = {"players": [*evening.names], "stake": evening.stake}
    matches = {"matches": [*map(_record_entries, evening.records)]}
    if evening.before_undo:
        matches["before_undo"] = [*map(_record_entries, evening.before_undo)]
    return yaml_text({"format": FORMAT, **terms, **reading_entries(evening.options), **matches})


def _record_entries(record: ScoredMatch) -> dict[str, object]:
    deals = [counts_text(entry.counts) for entry in record.entries]
    end = {"end": _end(record.entries[-1])} if record.match.outcome else {}
    return {"dealer": record.start.dealer, "deals": deals, **end}


def _end(last: ScoredDeal) -> dict[str, object]:
    """All that the order of the tricks can decide."""
    return {"winner": last.ending.winner, "tricks": [*last.ending.tricks]}


def parse_evening(text: str, file: str) -> Evening:
    optional = ("options", "house", "before_undo")
    keys = versioned(text, file, FORMAT, ("players", "stake", "matches"), optional)
    try:
        names = table_of(node.text() for node in keys["players"].items())
    except InputError as error:
        raise error.at(keys["players"].place) from None
    blank = Evening(names, keys["stake"].number(0, MAX_STAKE), reading_in(keys))
    before_undo = _records(blank, keys["before_undo"]) if "before_undo" in keys else ()
    return replace(blank, records=_records(blank, keys["matches"]), before_undo=before_undo)


def _records(evening: Evening, matches: Node) -> tuple[ScoredMatch, ...]:
    for node in matches.items():
        evening = _with_match(evening, node)
    if not evening.records:
        raise matches.error(Phrase("evening.no-match"))
    return evening.records


def _with_match(evening: Evening, node: Node) -> Evening:
    keys = node.fields(("dealer", "deals"), ["end"])
    evening = evening.with_match(seat_of(keys["dealer"], len(evening.names)))
    for deal in keys["deals"].items():
        try:
            evening = _with_deal(evening, deal.text(), keys.get("end"))
        except InputError as error:
            raise error.at(deal.place) from None
    return evening


def _with_deal(evening: Evening, line: str, end: Node | None) -> Evening:
    counts = parse_counts(line, evening.match.players, sits_out=evening.options.pass_ == "deal")
    endings = possible_endings(evening.match, counts, evening.names)
    if end and len(endings) > 1:
        keys = end.fields(("winner", "tricks"))
        stated = keys["winner"].number(), tuple(item.number() for item in keys["tricks"].items())
        endings = [ending for ending in endings if (ending.winner, ending.tricks) == stated]
    if len(endings) != 1:
        raise InputError(Phrase("evening.no-end"))
    return evening.with_deal(counts, endings[0])
