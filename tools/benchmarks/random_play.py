"""Decisions a second in random play through the public API, dealing included."""

import sys
import time
from contextlib import contextmanager
from functools import partial
from random import Random
from statistics import median
from subprocess import PIPE, Popen

from hahn_ref import Match, shuffled_deck
from tools.benchmarks.rounds import Figure, interleaved, ratio
from tools.benchmarks.versions import TODAY

SECONDS_A_ROUND = 0.1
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


def rate(play, rng):
    decisions, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS_A_ROUND:
        decisions += play(rng)
    return decisions / elapsed


@contextmanager
def player_of(version):
    """Two versions cannot share a process. This one waits, and plays a round whenever asked."""
    command = [sys.executable, "-u", "-m", __name__]
    with Popen(command, stdin=PIPE, stdout=PIPE, bufsize=0, **version.surroundings) as process:

        def play_a_round():
            process.stdin.write(b"\n")
            return float(process.stdout.readline())

        yield play_a_round


def figures(effort, earlier):
    peers = {}
    for name, (load, _) in PEERS.items():
        try:
            peers[name] = partial(rate, load(), Random(0))
        except ImportError:
            print(f"  {name} is not installed; it comes with the extra `bench`")
    with player_of(TODAY) as ours, player_of(earlier) as theirs:
        rates = interleaved(40 * effort, {TODAY.name: ours, earlier.name: theirs, **peers})
    goals = {name: goal for name, (_, goal) in PEERS.items()} | {earlier.name: 0.9}
    for name, measured in rates.items():
        yield Figure(f"{name}: decisions a second", median(measured))
        if name in goals:
            yield Figure(f"speed, to {name}", ratio(rates[TODAY.name], measured), least=goals[name])


if __name__ == "__main__":
    rng = Random(0)
    for _ in sys.stdin:
        print(rate(hahn, rng))
