"""Scenario files for the tests of the reader, the writer and the schema."""

from pathlib import Path
from typing import NamedTuple

from tools.strength.scenario_meaning import meaning as meaning
from tools.strength.scenario_meaning import read as read

FORMAT_1 = Path(__file__).parents[1] / "suite" / "data" / "format-1.yaml"

GOOD = """\
id: mine/first
title: The jack must be beaten
rules: [must-beat]
requires: {pass: card}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - JC 6D 7D 8D 9D
        - 7C KC 6S 7S 6H
      stock: AS AH
  - stand_pat: all
  - {seat: 0, play: JC}
  - expect: {turn: 1, legal: KC}
"""


def changed(old, new):
    assert GOOD.count(old) == 1
    return GOOD.replace(old, new)


class Mistake(NamedTuple):
    old: str
    new: str
    line: int
    cause: str

    @property
    def text(self):
        return changed(self.old, self.new)


_DEAL = GOOD[GOOD.index("      hands:") : GOOD.index("  - stand_pat")]
_PLAY = "{seat: 0, play: JC}"
_EXPECT = "{turn: 1, legal: KC}"

OF_FORM = [
    Mistake("title:", "titel:", 2, "unknown key 'titel'; did you mean 'title'?"),
    Mistake("id: mine/first\n", "", 1, "the document lacks the key 'id'"),
    Mistake("mine/first", "my first", 1, "the id 'my first' must be 1 to 200 letters, digits"),
    Mistake("The jack must be beaten", "", 2, "'title' is empty"),
    Mistake("id:", "format: 2\nnovelty: 1\nid:", 1, "format 2 is newer than this Hahn reads"),
    Mistake("[must-beat]", "[must-bet]", 3, "unknown rule 'must-bet'; did you mean 'must-beat'?"),
    Mistake("[must-beat]", "[]", 3, "'rules' must name at least one rule"),
    Mistake("{pass: card}", "{passe: card}", 4, "unknown option 'passe'; did you mean 'pass'?"),
    Mistake("{pass: card}", "{pass: cards}", 4, "of pass: 'cards'; did you mean 'card'?"),
    Mistake("{pass: card}", "{pass: no}", 4, "of pass: 'no'; expected one of: card, deal"),
    Mistake("{pass: card}", "[pass]", 4, "'requires' must be a mapping of keys to values"),
    Mistake("players: 2", "player: 2", 5, "unknown key 'player'; did you mean 'players'?"),
    Mistake("players: 2", "players: two", 5, "'players' must be a whole number"),
    Mistake("players: 2", "players: 6", 5, "not 6; to test that, add 'refused: players'"),
    Mistake("players: 2", "players: 6, refused: deck", 5, "'deck'; expected one of: players"),
    Mistake("players: 2", "players: 6, refused: players", 6, "refused can have no steps"),
    Mistake(", dealer: 1", "", 5, "'setup' lacks the key 'dealer'"),
    Mistake("dealer: 1", "dealer: 1, stake: -1", 5, "'stake' must be a number from 0, but is '-1'"),
    Mistake("dealer: 1", "dealer: 1, stake: 0.5", 5, "'stake' must be a whole number"),
    Mistake("dealer: 1", "dealer: 1, scores: [0, 5]", 5, "'scores' must be a number from 1"),
    Mistake("dealer: 1", "dealer: 1, passes: [0, 3]", 5, "'passes' must be a number from 0 to 2"),
    Mistake("hands:", "hand:", 8, "unknown key 'hand'; did you mean 'hands'?"),
    Mistake("stock:", "deck:", 7, "'deal' takes either 'hands', with or without 'stock', or"),
    Mistake("7C KC", "7C TC", 10, "'TC': T is the ten in English but the ace"),
    Mistake("7C KC", "7C 11C", 10, "'11C' is not a card"),
    Mistake("stand_pat: all", "stand_pat: 0", 12, "'0'; expected one of: all"),
    Mistake("stand_pat: all", "stand_pat", 12, "an item of 'steps' must be a mapping"),
    Mistake("stand_pat: all", "{stand_pat: all, seat: 0}", 12, "'seat' does not go with"),
    Mistake("play:", "plays:", 13, "unknown key 'plays'; did you mean 'play'?"),
    Mistake(_PLAY, "{play: JC}", 13, "'play' needs a 'seat'"),
    Mistake(_PLAY, "{seat: 0}", 13, "a step has one of deal, exchange, play, pass, expect"),
    Mistake(_PLAY, "{seat: 0, play: JC, pass: true}", 13, "not play and pass"),
    Mistake(_PLAY, "{seat: 0, play: JC KC}", 13, "'JC KC' is not a card"),
    Mistake(_PLAY, "{seat: 0, play: [JC, KC]}", 13, "'play' must be a single value"),
    Mistake(_PLAY, "{seat: 0, pass: false}", 13, "'pass' can only be true"),
    Mistake(_PLAY, "{seat: 0, play: JC, refused: trun}", 13, "did you mean 'turn'?"),
    Mistake(_PLAY, "{seat: 0, trick: JC, refused: turn}", 13, "'refused' does not go with"),
    Mistake(_PLAY, "{seat: 0, exchange: 6D, 7D}", 13, "put that list in [ ]"),
    Mistake(_PLAY, "{seat:0, play: JC}", 13, "put a space after the colon"),
    Mistake("legal:", "legals:", 14, "unknown state field 'legals'; did you mean 'legal'?"),
    Mistake(_EXPECT, "{}", 14, "'expect' names no state field, so it checks nothing"),
    Mistake(_EXPECT, "{phase: playing}", 14, "unknown phase 'playing'; did you mean 'play'?"),
    Mistake(_EXPECT, "{trump: X}", 14, "'X' is not a suit"),
    Mistake(_EXPECT, "{may_pass: maybe}", 14, "'may_pass' must be true or false"),
    Mistake(f"  - expect: {_EXPECT}\n", "", 1, "the scenario checks nothing"),
    Mistake(GOOD[GOOD.index("steps:") :], "", 1, "the scenario checks nothing"),
]
"""Mistakes that the schema shows too."""

OF_SENSE = [
    Mistake("dealer: 1", "dealer: 2", 5, "'dealer' must be a number from 0 to 1, but is '2'"),
    Mistake("dealer: 1", "dealer: 1, scores: [5, 5, 5]", 5, "one item for each of 2 seats, not 3"),
    Mistake("players: 2", "players: 3", 8, "2 hands for 3 players"),
    Mistake("7C KC", "KC", 10, "a hand has 5 cards, and this has 4"),
    Mistake("7C KC", "JC KC", 10, "JC is there twice, first on line 9"),
    Mistake("AS AH", "AS 6H", 11, "6H is there twice, first on line 10"),
    Mistake("7C KC", "2C KC", 10, "'2C' is not in the deck, whose lowest rank is 6"),
    Mistake(_DEAL, "      deck: 6C 7C 8C\n", 8, "the deck lacks 9C 10C JC"),
    Mistake(_PLAY, "stand_pat: all", 13, "nobody is left to stand pat"),
    Mistake(_PLAY, "{seat: 2, play: JC}", 13, "'seat' must be a number from 0 to 1"),
    Mistake(_PLAY, "{seat: 0, exchange: 6D 6d}", 13, "6D is there twice"),
    Mistake(_PLAY, "{seat: 0, trick: JC KC 6D}", 13, "a trick here has 1 to 2 moves, not 3"),
    Mistake("stand_pat: all", "{seat: 0, pass: true}\n  - {seat: 0, trick: JC}", 13, "0 sits out"),
    Mistake(_EXPECT, "{scores: [any, any]}", 14, "'any' for every seat, so it checks nothing"),
    Mistake(_EXPECT, "{phase: deal, tricks: [3, 2]}", 14, "in phase deal a state has no 'tricks'"),
    Mistake(_EXPECT, "{turn: 1, winner: 0}", 14, "no state has all of these fields at once"),
]
"""Mistakes that take more than one value to see, which only the reader does."""

SPELLINGS = [
    ("JC 6D 7D 8D 9D", "[JC, 6D, 7D, 8D, 9D]"),
    ("JC 6D 7D 8D 9D", "[JC 6D 7D 8D 9D]"),
    ("JC 6D 7D 8D 9D", "jc,6d, 7♦ ♦8  9♦\ufe0f"),
    ("JC 6D 7D 8D 9D", "B♣ Karo-6 7D 8D 9D"),
    ("JC 6D 7D 8D 9D", "- JC\n          - 6D 7D\n          - 8D\n          - 9D"),
    ("play: JC", "play: [JC]"),
    ("play: JC", "trick: JC"),
    ("play: JC", "play: JC, refused: false"),
    ("{seat: 0, play: JC}", "seat: 0\n    play: 'JC'"),
    ("stand_pat: all", "{seat: 0, exchange: []}\n  - {seat: 1, exchange: ''}"),
    ("stand_pat: all", "seat: 0\n    exchange:\n  - stand_pat: all"),
    ("AS AH", "AS AH 6C 8C"),
    ("[must-beat]", "must-beat"),
    ("dealer: 1", "dealer: 1, stake: 1"),
    ("id:", "%YAML 1.2\n---\nformat: 1\nid:"),
    ("legal: KC}\n", "legal: KC}\n...\n---\n# more to come\n"),
    ("The jack must be beaten", ">\n  The jack\n  must be beaten"),
]
"""Changes that change nothing."""
