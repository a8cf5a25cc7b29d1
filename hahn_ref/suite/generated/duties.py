"""The family `duties`: each kind of hand against each kind of trick, all over the deal."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

from hahn_ref.game import RANKS, SUITS, Card, Play, Rule, Step, Suit, height
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.making import Topic, reach
from hahn_ref.suite.generated.spots import Passes, Spot, Stock


class Holding(NamedTuple):
    """A kind of hand and trick, as a pattern for each suit from its lowest card to its highest.

    L is the lead, and h a card in hand. The others in the trick are t, or f if they are played in
    falling order. A . keeps a rank free, and a ! makes the last card the ace. A g is that ace,
    gone in an earlier trick, and the card before it is the king.
    """

    name: str
    rule: Rule
    plain: str
    trumps: str
    other: str = ""  # a third suit
    tells: str = ""  # an option whose values it tells apart, and under each of which it is tried
    is_minor: bool = False  # it is much like another, and so is tried at fewer spots

    @property
    def title(self) -> str:
        return self.name.replace("/", ", holding ").replace("-", " ").capitalize()

    def cards(self, roles: str) -> int:
        return sum(role in roles for role in self.plain + self.trumps + self.other)


_BEAT, _FOLLOW, _TRUMP = Rule.MUST_BEAT, Rule.FOLLOW_SUIT, Rule.MUST_TRUMP

HOLDINGS = (
    Holding("lead/trump-ace", Rule.ACE_LEAD, "h", "h!", tells="ace_lead"),
    Holding("lead/plain-ace-and-a-trump", Rule.FREE_LEAD, "h!", "h."),
    Holding("lead/trump-king-after-the-ace", Rule.FREE_LEAD, "h", "hg!", tells="ace_lead"),
    Holding("plain-led/higher-and-lower", _BEAT, "hLh", ""),
    Holding("plain-led/two-higher", _BEAT, "Lhh", "", is_minor=True),
    Holding("plain-led/higher-and-a-trump", _FOLLOW, "Lh", "h"),
    Holding("plain-led/lower-and-a-trump", _FOLLOW, "hL", "h", tells="cannot_beat"),
    Holding("plain-led/lower-and-no-trump", _FOLLOW, "hL", "", "h", is_minor=True),
    Holding("plain-led/void-with-two-trumps", _TRUMP, "L", "hh"),
    Holding("plain-led/void-with-a-trump", _TRUMP, "L", "h", "h"),
    Holding("plain-led/void-without-trumps", Rule.FREE_DISCARD, "L", "", "hh"),
    Holding("discarded-on/higher-and-lower", _BEAT, "hLh.", "", "t!"),
    Holding("overtaken/higher-and-between", _BEAT, "Lhth", ""),
    Holding("overtaken/between-and-lower", _FOLLOW, "hLht", "", is_minor=True),
    Holding("overtaken/between-and-a-trump", _FOLLOW, "Lht", "h", tells="cannot_beat"),
    Holding("trumped/higher-and-lower", _BEAT, "hLh", "t", tells="beat_when_trumped"),
    Holding("trumped/higher-lower-and-a-trump", _BEAT, "hLh", "th", is_minor=True),
    Holding("trumped/lower-and-trumps", _FOLLOW, "hL", "hth", is_minor=True),
    Holding("trumped/void-with-trumps-either-side", _TRUMP, "L", "hth", tells="overtrump"),
    Holding("trumped/void-with-higher-trumps", _TRUMP, "L", "thh", is_minor=True),
    Holding("trumped/void-with-a-lower-trump", _TRUMP, "L", "ht", "h"),
    Holding("twice-trumped/void-with-higher-and-between", _TRUMP, "L", "thth", tells="overtrump"),
    Holding("twice-trumped/second-lower", _TRUMP, "L", "fhfh", is_minor=True),
    Holding("trumps-led/two-higher", Rule.HIGHEST_TRUMP, "", "Lhh", tells="trump_lead"),
    Holding("trumps-led/two-lower", Rule.HIGHEST_TRUMP, "", "hhL"),
    Holding("trumps-led/lower-and-a-plain-card", _FOLLOW, "h", "hL", is_minor=True),
    Holding("trumps-led/higher-and-between", Rule.HIGHEST_TRUMP, "", "Lhth", is_minor=True),
    Holding("trumps-led/void", Rule.FREE_DISCARD, "h", "L", "h", is_minor=True),
)


_IGNORED = ("dealer", "is_dealer", "seat", "plain", "passes", "stock", "points", "earlier_deals")


def cases(hello: Hello) -> Iterator[Case]:
    for holding in HOLDINGS:
        name, write = f"duties/{holding.name}", partial(_write, holding)
        fits, ignoring = _fitting(holding), _IGNORED if holding.is_minor else ()
        values = [{holding.tells: value} for value in hello.options.get(holding.tells, ())]
        for needs in values or [{}]:
            for case in Topic(name, holding.title, (), write, fits, needs, ignoring).cases(hello):
                yield replace(case, rules=_rules(holding, case.requires))


def _rules(holding: Holding, reading: Mapping[str, str]) -> tuple[Rule, ...]:
    rule = holding.rule
    if rule is Rule.HIGHEST_TRUMP and reading["trump_lead"] == "higher":
        return (_BEAT,)
    if rule is _TRUMP and holding.trumps.strip("h"):
        return rule, Rule.OVERTRUMP
    if rule is _FOLLOW and "L" in holding.plain and reading["cannot_beat"] == "trump":
        return rule, _TRUMP
    return (rule,)


def _fitting(holding: Holding) -> Callable[[Spot], bool]:
    if holding.rule is Rule.ACE_LEAD:
        return _can_have_kept_the_ace
    earliest = 2 if "g" in holding.trumps else 1
    return _with_room(holding.cards("Ltf"), holding.cards("h"), earliest, "h" in holding.trumps)


@cache
def _with_room(in_trick: int, in_hand: int, earliest: int, trumps: bool) -> Callable[[Spot], bool]:
    def fits(spot: Spot) -> bool:
        at_the_place = spot.cards_before >= in_trick if in_trick else spot.place == 1
        if not at_the_place or spot.trick < earliest or not spot.can_hold(in_hand):
            return False
        # A dealer who could draw nothing still has the turned trump in the first trick.
        return trumps or (spot.trick, spot.seat, spot.stock) != (1, spot.dealer, Stock.EMPTY)

    return fits


def _can_have_kept_the_ace(spot: Spot) -> bool:
    """A seat that has led before has not. Against one opponent, it takes little to force that."""
    led_first = spot.trick > 1 and spot.seat == spot.first_leader
    forced = spot.how_many_play == 2 and (spot.passes is Passes.EARLIER or spot.trick > 2)
    return spot.place == 1 and spot.can_hold(2) and not led_first and not forced


def _write(holding: Holding, spot: Spot, play: RandomPlay) -> None:
    def will_do(steps: list[Step]) -> bool:
        played = (step.card for step in steps if isinstance(step, Play))
        return "g" not in holding.trumps or "A" + spot.trump in played

    reach(play, partial(_position, holding, spot, play.rng), will_do)
    if holding.rule is Rule.ACE_LEAD:
        play.try_forbidden_moves()  # again, as an engine may insist only once
    play.finish_trick()


def _position(holding: Holding, spot: Spot, rng: Random) -> Position:
    third, fourth = rng.sample([suit for suit in SUITS if suit not in (spot.trump, spot.plain)], 2)
    patterns = {spot.plain: holding.plain, spot.trump: holding.trumps, third: holding.other}
    cast = [role for suit, pattern in patterns.items() for role in _cast(pattern, suit, rng)]
    lead, rising, falling, hand = ([card for role, card in cast if role == r] for r in "Ltfh")
    later = rising + falling[::-1]

    # More cards, for a longer trick or a larger hand, must leave the kind as it is.
    named = [card for _, card in cast]
    spare = [rank + suit for suit in (third, fourth) for rank in RANKS if rank + suit not in named]
    rng.shuffle(spare)
    hand += [spare.pop() for _ in range(spot.cards_left - len(hand))]
    for _ in range(spot.cards_before - len(lead + later)):
        lower = [card for card in _below(lead[0]) if card not in named + later]
        card = rng.choice(lower) if lower and rng.random() < 0.6 else spare.pop()
        later.insert(rng.randint(0, len(later)), card)
    return spot.position((*lead, *later), tuple(hand), rng)


def _cast(pattern: str, suit: Suit, rng: Random) -> Iterator[tuple[str, Card]]:
    roles = pattern.removesuffix("!")
    heights = sorted(rng.sample(range(len(RANKS)), len(roles)))
    if roles != pattern:
        heights[-1] = len(RANKS) - 1
    if "g" in roles:
        heights[-2] = len(RANKS) - 2
    return ((role, RANKS[place] + suit) for role, place in zip(roles, heights, strict=True))


def _below(card: Card) -> list[Card]:
    return [rank + card[-1] for rank in RANKS[: height(card)]]
