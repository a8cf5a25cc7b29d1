"""Each kind of hand against each kind of trick, all over the deal."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random
from typing import NamedTuple

from hahn_ref.game import HAND_SIZE, RANKS, SUITS, Card, Rule, Suit, height
from hahn_ref.game.fields import Setup
from hahn_ref.script.case import Case
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.scope import Scope, reach
from hahn_ref.suite.generated.spots import SUIT_IN_AN_ID, Spot, spots


class Holding(NamedTuple):
    """Cards by suit, each from low to high: L the lead, t another in the trick, h one in hand.

    A ! puts the last of them at the ace, and a . keeps a rank free.
    """

    name: str
    rule: Rule
    plain: str
    trumps: str
    other: str = ""  # a third suit
    tells: str = ""  # the option whose values it tells apart

    @property
    def title(self) -> str:
        return self.name.replace("/", ", holding ").replace("-", " ").capitalize()

    def cards(self, roles: str) -> int:
        return sum(role in roles for role in self.plain + self.trumps + self.other)

    @property
    def options(self) -> list[str]:
        """All that can bear on it."""
        if "L" not in self.plain:
            return ["trump_lead" if "L" in self.trumps else "ace_lead"]
        trumped, follows, trumps = "t" in self.trumps, "h" in self.plain, "h" in self.trumps
        bearing = {
            "cannot_beat": follows,
            "beat_when_trumped": follows and trumped,
            "overtrump": trumps and trumped,
        }
        return [option for option, bears in bearing.items() if bears]


_BEAT, _FOLLOW, _TRUMP = Rule.MUST_BEAT, Rule.FOLLOW_SUIT, Rule.MUST_TRUMP

HOLDINGS = (
    Holding("lead/trump-ace", Rule.ACE_LEAD, "h", "h!", tells="ace_lead"),
    Holding("lead/plain-ace-and-a-trump", Rule.FREE_LEAD, "h!", "h."),
    Holding("plain-led/higher-and-lower", _BEAT, "hLh", ""),
    Holding("plain-led/two-higher", _BEAT, "Lhh", ""),
    Holding("plain-led/higher-and-a-trump", _FOLLOW, "Lh", "h"),
    Holding("plain-led/lower-and-a-trump", _FOLLOW, "hL", "h", tells="cannot_beat"),
    Holding("plain-led/lower-and-no-trump", _FOLLOW, "hL", "", "h"),
    Holding("plain-led/void-with-two-trumps", _TRUMP, "L", "hh"),
    Holding("plain-led/void-with-a-trump", _TRUMP, "L", "h", "h"),
    Holding("plain-led/void-without-trumps", Rule.FREE_DISCARD, "L", "", "hh"),
    Holding("discarded-on/higher-and-lower", _BEAT, "hLh.", "", "t!"),
    Holding("overtaken/higher-and-between", _BEAT, "Lhth", ""),
    Holding("overtaken/between-and-lower", _FOLLOW, "hLht", ""),
    Holding("overtaken/between-and-a-trump", _FOLLOW, "Lht", "h"),
    Holding("trumped/higher-and-lower", _BEAT, "hLh", "t", tells="beat_when_trumped"),
    Holding("trumped/higher-lower-and-a-trump", _BEAT, "hLh", "th"),
    Holding("trumped/lower-and-trumps", _FOLLOW, "hL", "hth"),
    Holding("trumped/void-with-trumps-either-side", _TRUMP, "L", "hth", tells="overtrump"),
    Holding("trumped/void-with-higher-trumps", _TRUMP, "L", "thh"),
    Holding("trumped/void-with-a-lower-trump", _TRUMP, "L", "ht", "h"),
    Holding("twice-trumped/void-with-higher-and-between", _TRUMP, "L", "thth"),
    Holding("trumps-led/two-higher", Rule.HIGHEST_TRUMP, "", "Lhh", tells="trump_lead"),
    Holding("trumps-led/two-lower", Rule.HIGHEST_TRUMP, "", "hhL"),
    Holding("trumps-led/lower-and-a-plain-card", _FOLLOW, "h", "hL"),
    Holding("trumps-led/higher-and-between", Rule.HIGHEST_TRUMP, "", "Lhth"),
    Holding("trumps-led/void", Rule.FREE_DISCARD, "h", "L", "h"),
)


def cases(scope: Scope) -> Iterator[Case]:
    pool = spots(scope.tables, scope.reading.pass_)
    for holding in HOLDINGS:
        depth = scope.depth(holding.tells, also=holding.options)
        for spot in pool.cover(depth, holding.name, fitting(holding)):
            yield scope.case(
                f"duties/{holding.name}/{spot}-{SUIT_IN_AN_ID[spot.plain]}-plain",
                holding.title,
                _rules(holding, scope),
                Setup(spot.players, spot.dealer),
                partial(_write, holding, spot),
                later_deal=spot.later_deal,
                low_score=spot.trick,
            )


def _rules(holding: Holding, scope: Scope) -> tuple[Rule, ...]:
    reading, rule = scope.reading, holding.rule
    if rule is Rule.HIGHEST_TRUMP and reading.trump_lead == "higher":
        rule = _BEAT
    if rule is _TRUMP and "overtrump" in holding.options:
        return rule, Rule.OVERTRUMP
    if rule is _FOLLOW and "cannot_beat" in holding.options and reading.cannot_beat == "trump":
        return rule, _TRUMP
    return (rule,)


def fitting(holding: Holding) -> Callable[[Spot], bool]:
    return _fitting(holding.cards("Lt"), holding.cards("h"), holding.rule is Rule.ACE_LEAD)


@cache
def _fitting(in_trick: int, in_hand: int, leads_the_ace: bool) -> Callable[[Spot], bool]:
    def fits(spot: Spot) -> bool:
        at_the_place = spot.cards_before >= in_trick if in_trick else spot.place == 1
        if not at_the_place or not spot.can_hold(in_hand):
            return False
        return not leads_the_ace or spot.can_have_kept_the_ace

    return fits


def _write(holding: Holding, spot: Spot, play: RandomPlay) -> None:
    reach(play, partial(position_with, holding, spot, play.rng))
    play.examine()
    play.finish_trick()


def position_with(holding: Holding, spot: Spot, rng: Random) -> Position:
    third, fourth = rng.sample([suit for suit in SUITS if suit not in (spot.trump, spot.plain)], 2)
    patterns = {spot.plain: holding.plain, spot.trump: holding.trumps, third: holding.other}
    cast = [role for suit, pattern in patterns.items() for role in _cast(pattern, suit, rng)]
    lead, later, hand = ([card for role, card in cast if role == wanted] for wanted in "Lth")

    # More cards, for a longer trick or a larger hand, must leave the kind as it is.
    named = [card for _, card in cast]
    spare = [rank + suit for suit in (third, fourth) for rank in RANKS if rank + suit not in named]
    rng.shuffle(spare)
    hand += [spare.pop() for _ in range(HAND_SIZE - spot.trick + 1 - len(hand))]
    for _ in range(spot.cards_before - len(lead + later)):
        lower = [card for card in _below(lead[0]) if card not in named + later]
        later.append(rng.choice(lower) if lower and rng.random() < 0.6 else spare.pop())
    rng.shuffle(later)
    return spot.position((*lead, *later), tuple(hand), rng)


def _cast(pattern: str, suit: Suit, rng: Random) -> Iterator[tuple[str, Card]]:
    roles = pattern.removesuffix("!")
    heights = sorted(rng.sample(range(len(RANKS)), len(roles)))
    if roles != pattern:
        heights[-1] = len(RANKS) - 1
    return ((role, RANKS[place] + suit) for role, place in zip(roles, heights, strict=True))


def _below(card: Card) -> list[Card]:
    return [rank + card[-1] for rank in RANKS[: height(card)]]
