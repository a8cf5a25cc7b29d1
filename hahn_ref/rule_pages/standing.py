"""How a match stands, in those respects that a case looks at."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from hahn_ref.game import Match, Phase, Seat
from hahn_ref.game.fields import state_of
from hahn_ref.rulebook.explain import so_many_cards
from hahn_ref.words import Phrase, Voice

Row: TypeAlias = tuple[str, str]  # a label and a text

_BY_SEAT = ("scores", "passes", "tricks", "payments")


def name_of(seat: Seat) -> Phrase:
    return Phrase(f"names.{seat}")


def said_of_all(seats: Sequence[Seat], key: str) -> Phrase:
    return Phrase(key, names=list(map(name_of, seats)), count=len(seats))


def by_seat(field: str, values: Sequence[int], voice: Voice) -> Row:
    shown = [f"{value:+}" if field == "payments" and value else value for value in values]
    named = [f"{voice.say(name_of(seat))} {value}" for seat, value in enumerate(shown)]
    return voice(f"story.by-seat.{field}"), ", ".join(named)


def standing(match: Match, expected: Sequence[Mapping[str, Any]], voice: Voice) -> Iterator[Row]:
    """The fields are the case's choice; the values are the reference engine's."""
    fields = [(field, value) for each in expected for field, value in each.items()]
    for field in _BY_SEAT:
        if field in dict(fields):
            yield by_seat(field, state_of(match)[field], voice)
    if facts := [
        voice.say(fact) for field, value in fields for fact in _facts(match, field, value)
    ]:
        yield voice("story.now"), " ".join(dict.fromkeys(facts))


def _facts(match: Match, field: str, expected: Any) -> Iterator[Phrase]:
    if match.outcome:
        if field == "roosters":
            roosters = match.outcome.roosters
            yield said_of_all(roosters, "story.roosters" if roosters else "story.no-rooster")
    elif match.turn is None:
        if field in ("phase", "dealer"):
            yield Phrase("story.to-deal", name=name_of(match.dealer))
    elif field == "hands":
        for seat, hand in enumerate(match.hands):
            if expected[seat] is not None:
                key = "story.holds" if hand else "story.holds-nothing"
                yield Phrase(key, name=name_of(seat), cards=hand)
    elif fact := _at_a_turn(match, name_of(match.turn), field):
        yield fact


def _at_a_turn(match: Match, name: Phrase, field: str) -> Phrase | None:
    match field:
        case "phase" | "turn" if match.phase is Phase.EXCHANGE:
            return Phrase("story.to-exchange", name=name)
        case "phase" | "turn":
            return Phrase("story.to-play" if match.trick else "story.to-lead", name=name)
        case "may_pass":
            return Phrase("story.may-pass" if match.may_pass else "story.may-not-pass", name=name)
        case "max_exchange":
            key = "story.may-exchange" if match.max_exchange else "story.may-not-exchange"
            return Phrase(key, name=name, so_many=so_many_cards(match.max_exchange))
        case "legal":
            return Phrase("story.legal", name=name, legal=match.legal_cards)
        case "trump":
            return Phrase("story.trump", suit=match.trump)
        case "stock":
            return Phrase("story.stock", stock=len(match.stock))
    return None
