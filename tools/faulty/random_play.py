"""Seeded random matches, with low scores and illegal tries, as `run` requests."""

from functools import cache
from random import Random

from tools.faulty.engine import OPTIONS, TABLE_SIZES, read_step
from tools.faulty.sound.cards import DECK
from tools.faulty.table import Table

STAKES = (0, 1, 1, 2, 10, 10, 25, 1000, 100_000_000)
MOST_DEALS = 4
SHARE_OF_TRIES = 0.2


@cache
def random_run(seed):
    random = Random(seed)
    setup = random_setup(random)
    request = {"id": seed, "cmd": "run", "setup": setup, "steps": []}
    if setup["players"] not in TABLE_SIZES:
        return request
    table = Table(setup, setup["options"])
    # Tempers differ by match, or walkovers and empty stocks would be rare.
    passing, greed = random.choice((0, 0.15, 0.5)), random.choice((0, 0.5, 0.9))
    deals = random.randint(1, MOST_DEALS)
    while table.phase != "over" and table.deal_number <= deals:
        if random.random() < SHARE_OF_TRIES:
            step = any_step(random, table)
        elif (misses := near_misses(table)) and random.random() < 0.5:
            step = random.choice(misses)
        else:
            step = legal_step(random, table, passing, greed)
        request["steps"].append(with_restock(random, table, step))
        table.attempt(read_step(step))
    request["steps"] += [any_step(random, table) for _ in range(3)]
    return request


def with_restock(random, table, step):
    move = read_step(step)
    if move.do == "exchange" and not table.objection(move) and table.is_stock_short(move):
        step["restock"] = random.sample(table.pile, len(table.pile))
    return step


def random_setup(random):
    players = random.choice(TABLE_SIZES) if random.random() < 0.97 else random.choice((1, 6, 7))
    setup = {
        "players": players,
        "dealer": random.randrange(players),
        "stake": random.choice(STAKES),
        "options": {option: random.choice(values) for option, values in OPTIONS.items()},
    }
    if most := random.choice((None, 2, 5, 10, 35, 110)):
        setup["scores"] = [random.randint(1, most) for _ in range(players)]
        setup["passes"] = [random.choice((0, 0, 1, 2)) for _ in range(players)]
    return setup


def legal_step(random, table, passing, greed):
    seat = table.turn
    if table.phase == "deal":
        return {"do": "deal", "deck": random.sample(DECK, len(DECK))}
    if table.may_pass() and random.random() < passing:
        return {"do": "pass", "seat": seat}
    if table.phase == "play":
        return {"do": "play", "seat": seat, "card": random.choice(table.legal())}
    most = table.max_exchange()
    count = most if random.random() < greed else random.randint(0, most)
    return {"do": "exchange", "seat": seat, "cards": random.sample(table.hands[seat], count)}


def near_misses(table):
    """The steps of the seat to act that fail only for a duty, or for one card of the stock."""
    seat, stock = table.turn, len(table.stock)
    if table.phase == "play":
        barred = sorted(set(table.hands[seat]) - set(table.legal()))
        return [{"do": "play", "seat": seat, "card": card} for card in barred]
    if table.phase == "exchange" and stock < 5:
        return [{"do": "exchange", "seat": seat, "cards": table.hands[seat][: stock + 1]}]
    return []


def any_step(random, table):
    """A step that is seldom allowed, but mostly near to one that is."""
    do = random.choice(("deal", "exchange", "play", "pass", "pass"))
    if table.phase != "over" and random.random() < 0.6:
        do = table.phase
    if do == "deal":
        return {"do": do, "deck": any_deck(random)}
    in_turn = table.turn is not None and random.random() < 0.7
    seat = table.turn if in_turn else random.choice(table.seats)
    if do == "pass":
        return {"do": do, "seat": seat}
    cards = any_cards(random, table, seat)
    if do == "play":
        return {"do": do, "seat": seat, "card": cards[-1] if cards else random.choice(DECK)}
    return {"do": do, "seat": seat, "cards": cards}


def any_deck(random):
    deck = random.sample(DECK, len(DECK))
    rest = deck[:-1]
    return random.choice((deck, rest, [*rest, deck[0]], [*rest, "2C"], [*deck, deck[0]]))


def any_cards(random, table, seat):
    hand = table.hands[seat]
    cards = random.sample(hand, random.randint(0, len(hand)))
    if random.random() < 0.3:
        strays = random.choice((cards, table.discards[seat], table.played, DECK, ["2C"]))
        cards.append(random.choice(strays or DECK))
    return cards
