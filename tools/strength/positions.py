"""Does the builder find every position that legal play can reach?

It is given positions from random play, under random readings and with more or less left out, and
what it builds is replayed. With --spoil, each first has a card or a taker changed, so that many
cannot be reached. Exit status 1 if a position from play is not built, or any is built wrongly.
"""

import argparse
from collections import Counter
from dataclasses import replace
from random import Random
from time import process_time

from hahn_ref.game import (
    DECK,
    OPTION_VALUES,
    TABLE_SIZES,
    TRICKS_A_DEAL,
    Match,
    Options,
    Pass,
    Phase,
)
from hahn_ref.script.builder import build
from hahn_ref.script.position import Impossible, Position
from hahn_ref.script.random_play import RandomPlay, Tendencies

BUILT, BUILT_WRONGLY = "built", "built wrongly"


def played_position(seed):
    """With the reading under which it came about."""
    rng = Random(seed)
    reading = Options.from_dict({option: rng.choice(v) for option, v in OPTION_VALUES.items()})
    players, moments = rng.choice((*TABLE_SIZES, 5, 5)), []
    match = Match.start(players, rng.randrange(players), options=reading)
    while not moments:  # a walkover has none
        play = RandomPlay(match, rng, Tendencies(to_pass=rng.choice((0, 0, 0.2))))
        play.deal()
        play.play_until(moments.append)
        moments = [moment for moment in moments if moment.phase is Phase.PLAY]
    whole = position_of(rng.choice(moments))
    return (whole if rng.random() < 0.5 else _partly_told(whole, rng)), reading


def position_of(match):
    view = match.view(0)
    return Position(
        match.players,
        match.dealer,
        match.trump,
        hands=dict(enumerate(match.hands)),
        trick=tuple(view.moves),
        winners=tuple(trick.winner for trick in view.finished),
        passed=[
            (number, move.seat)
            for number, trick in enumerate(view.finished, 1)
            for move in trick.moves
            if isinstance(move, Pass)
        ],
        sitting_out=tuple(view.sitting_out),
        turned=view.turned,
        stock=match.stock if match.options.short_stock == "limit" else (),
    )


def _partly_told(position, rng):
    def some(cards):
        return tuple(card for card in cards if rng.random() < 0.7)

    return replace(
        position,
        hands={seat: some(hand) for seat, hand in position.hands.items()},
        winners=tuple(rng.choice((winner, winner, None)) for winner in position.winners),
        turned=rng.choice((position.turned, None)),
        stock=position.stock[: rng.randrange(3)],
    )


def spoilt(position, rng):
    seat = rng.choice(position.order(0))
    if 1 < position.trick_number <= TRICKS_A_DEAL and rng.random() < 0.5:
        winners = list(position.winners)
        winners[rng.randrange(len(winners))] = seat
        return replace(position, winners=tuple(winners), stock=())
    position = replace(position, stock=())
    card = rng.choice([card for card in DECK if card not in position.named_cards()])
    return replace(position, hands={**position.hands, seat: (card, *position.hands[seat][1:])})


def leads_to(steps, position, reading):
    match = Match.start(position.players, position.dealer, options=reading)
    for step in steps:
        match = match.apply(step)
    reached = position_of(match)
    takers = zip(position.winners, reached.winners, strict=True)
    return (
        all(set(hand) <= set(reached.hands[seat]) for seat, hand in position.hands.items())
        and all(stated in (None, taker) for stated, taker in takers)
        and (reached.trump, reached.trick) == (position.trump, position.trick)
        and set(reached.passed) == set(position.passed)  # their order is the leader's affair
        and reached.sitting_out == position.sitting_out
        and position.turned in (None, reached.turned)
        and match.stock[: len(position.stock)] == position.stock
    )


def outcome(position, reading, rng):
    try:
        steps = build(position, rng, [reading])
    except Impossible as error:
        return "undecided" if error.why == "undecided" else "shown to be impossible"
    return BUILT if leads_to(steps, position, reading) else BUILT_WRONGLY


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.strength.positions", description=__doc__)
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--spoil", action="store_true", help="change one thing in each")
    args = parser.parse_args(arguments)
    tally, longest = Counter(), 0.0
    for seed in range(args.positions):
        (position, reading), rng, began = played_position(seed), Random(seed), process_time()
        tally[outcome(spoilt(position, rng) if args.spoil else position, reading, rng)] += 1
        longest = max(longest, process_time() - began)
    print(", ".join(f"{count:,} {what}" for what, count in tally.most_common()))
    print(f"The longest took {longest:.1f} s.")
    return int(bool(tally[BUILT_WRONGLY]) if args.spoil else set(tally) != {BUILT})


if __name__ == "__main__":
    raise SystemExit(main())
