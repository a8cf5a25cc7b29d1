"""A question is a case for an engine that is only functions: one position, put to one of them.

Its id spells the position out, so the id alone is enough to ask it again.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from hahn_ref.game import (
    STANDARD,
    Cards,
    Match,
    Options,
    Play,
    Rule,
    Situation,
    Suit,
    best_card,
    posing,
    suit_of,
)
from hahn_ref.game.fields import Json, Setup
from hahn_ref.game.say import Rules, rules_of_choice
from hahn_ref.script.case import Case, Kind
from hahn_ref.text.notation import departures

FUNCTION = "function/"
OF_THE_DUTIES = ("cannot_beat", "beat_when_trumped", "overtrump", "trump_lead", "ace_lead")


@dataclass(frozen=True, slots=True, kw_only=True)
class FunctionCase(Case):
    """It has no script, and its setup has only the smallest table at which it can come up."""

    function: str
    arguments: Json  # of the request, but for the options
    match: Match  # in which it is posed
    due: Json  # the right reply
    tests: Rules  # the rules that have a say in that
    kind: Kind = field(default=Kind.GENERATED)

    def reading(self, usual: Options) -> Options:
        return self.match.options

    def under(self, reading: Options) -> "FunctionCase":
        """The same position is asked under another reading."""
        return _ASKING[self.function](**self.arguments, reading=reading)


def legal(
    trump: Suit, trick: Cards, hand: Cards, trick_number: int, reading: Options
) -> FunctionCase:
    match = posing.at_a_turn(Situation(trump, (*hand,), (*trick,), trick_number, options=reading))
    requires, unusual = _duties_of(reading)
    cards = f"{'-'.join(trick) or 'lead'}/{'-'.join(hand)}"
    doing = f"be played to {' '.join(trick)}" if trick else "be led"
    tests = rules_of_choice(match)
    return FunctionCase(
        f"{FUNCTION}legal/{trump}/{cards}/{trick_number}{unusual}",
        f"Which of {' '.join(hand)} may {doing} in trick {trick_number}, with {trump} as trumps?",
        tests or (match.why(Play(len(trick), hand[0])).rule,),
        Setup(len(trick) + 1),
        (),
        requires,
        function="legal",
        arguments={"trump": trump, "trick": trick, "hand": hand, "trick_number": trick_number},
        match=match,
        due={"legal": [*match.legal_cards]},
        tests=tests,
    )


@cache
def _duties_of(reading: Options) -> tuple[dict[str, str], str]:
    """These options bear on the legal cards. An id ends in those that are not standard."""
    values = {option: reading.as_dict()[option] for option in OF_THE_DUTIES}
    return values, "".join(f"/{it}={values[it]}" for it in departures(reading) if it in values)


def winner(trump: Suit, trick: Cards, reading: Options) -> FunctionCase:
    match = posing.before_the_last_card(trump, (*trick,), reading)
    best = best_card(trick, trump)
    is_a_contest = sum(suit_of(card) == suit_of(best) for card in trick) > 1
    rules = (Rule.TRICK_WINNER, Rule.RANK) if is_a_contest else (Rule.TRICK_WINNER,)
    return FunctionCase(
        f"{FUNCTION}winner/{trump}/{'-'.join(trick)}",
        f"Which card takes {' '.join(trick)}, with {trump} as trumps?",
        rules,
        Setup(len(trick)),
        (),
        function="winner",
        arguments={"trump": trump, "trick": trick},
        match=match,
        due={"winner": trick.index(best)},
        tests=rules,
    )


def score(scores: Sequence[int], tricks: Sequence[int | None], reading: Options) -> FunctionCase:
    requires = {"pass": "deal"} if None in tricks else {}
    match = posing.after_a_deal(scores, tricks, reading.changed(requires))
    before, taken = ("-".join(map(str, each)).replace("None", "out") for each in (scores, tricks))
    rules = (Rule.TRICK_POINT, Rule.CROW) if 0 in tricks else (Rule.TRICK_POINT,)
    return FunctionCase(
        f"{FUNCTION}score/{before}/{taken}",
        f"What do the tricks {taken} make of the scores {before}?".replace("-", "/"),
        rules,
        Setup(len(scores)),
        (),
        requires,
        function="score",
        arguments={"scores": [*scores], "tricks": [*tricks]},
        match=match,
        due={"scores": [*match.scores]},
        tests=rules,
    )


_ASKING: dict[str, Callable[..., FunctionCase]] = {"legal": legal, "winner": winner, "score": score}


def question_with_id(name: str, usual: Options) -> FunctionCase | None:
    """The position need not be one of the suite's."""
    found = None
    with suppress(ValueError):
        match [part.split("-") for part in name.removeprefix(FUNCTION).split("/")]:
            case [["legal"], [trump], trick, hand, [number], *settings]:
                given = dict(each.split("=") for [each] in settings)
                reading = usual.changed(_duties_of(STANDARD)[0] | given)
                trick = [] if trick == ["lead"] else trick
                found = legal(trump, (*trick,), (*hand,), int(number), reading)
            case [["winner"], [trump], trick]:
                found = winner(trump, (*trick,), usual)
            case [["score"], scores, tricks]:
                taken = [None if each == "out" else int(each) for each in tricks]
                found = score([*map(int, scores)], taken, usual)
    return found if found and found.id == name else None
