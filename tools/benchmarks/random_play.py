"""Decisions a second in random play through the public API, dealing included."""

import time
from functools import partial
from random import Random
from statistics import median

from hahn_ref import Match, shuffled_deck
from tools.benchmarks.rounds import Figure, interleaved, ratio

DEALS_A_MATCH = 5  # no match ends sooner
OH_HELL = "oh_hell(players=4,num_suits=4,num_cards_per_suit=9,num_tricks_fixed=5)"


def hahn(rng):
    match, decisions = Match.start(4), 0
    for _ in range(DEALS_A_MATCH):
        match = match.deal(shuffled_deck(rng))
        while moves := match.legal_moves():
            match = match.apply(rng.choice(moves))
            decisions += 1
    return decisions


def open_spiel(shortcut=False):
    """It deals from `chance_outcomes`. As those are all equally likely, there is a shortcut."""
    import pyspiel

    game = pyspiel.load_game(OH_HELL)

    def play(rng):
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            by_chance = state.is_chance_node()
            if by_chance and not shortcut:
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            decisions += not by_chance
        return decisions

    return play


def rlcard():
    from rlcard.games.bridge.game import BridgeGame

    game = BridgeGame()

    def play(rng):
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(rng.choice(game.judger.get_legal_actions()))
            decisions += 1
        return decisions

    return play


PEERS = {
    "OpenSpiel oh_hell": (open_spiel, 0.5),
    "OpenSpiel, dealt by legal_actions": (partial(open_spiel, True), 0.5),
    "RLCard bridge": (rlcard, 2),
}


def rate(play, rng, seconds):
    decisions, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        decisions += play(rng)
    return decisions / elapsed


def figures(effort):
    players = {"Hahn": hahn}
    for name, (load, _) in PEERS.items():
        try:
            players[name] = load()
        except ImportError:
            print(f"  {name} is not installed; it comes with the extra `bench`")
    contestants = {name: partial(rate, play, Random(0), 0.1) for name, play in players.items()}
    rates = interleaved(round(40 * effort) or 1, **contestants)
    for name, measured in rates.items():
        yield Figure(f"{name}, decisions a second", median(measured))
        if name in PEERS:
            yield Figure(f"Hahn to {name}", ratio(rates["Hahn"], measured), least=PEERS[name][1])
