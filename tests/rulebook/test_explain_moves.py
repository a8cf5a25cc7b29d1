from random import Random

import pytest

from hahn_ref.game import (
    DECK,
    Exchange,
    Match,
    Options,
    Pass,
    Phase,
    Play,
    Rule,
    readings,
    shuffled_deck,
)
from hahn_ref.rulebook.explain import explain_card, explain_move
from hahn_ref.words import Voice


def after(*moves, players=3, **setup):
    """The deck in its order, dealt by the last seat. Of three, seat 0 holds 6C 9C QC 6D 9D."""
    match = Match.start(players, players - 1, **setup).deal(DECK)
    for move in moves:
        match = match.apply(move)
    return match


def why(match, move, lang="en"):
    return explain_move(match.view(move.seat), move, match.why(move), Voice(lang))


SITTING_OUT = Options(pass_="deal")
PAT = (Exchange(0), Exchange(1), Exchange(2))
TRICK = (*PAT, Play(0, "6C"), Play(1, "7C"), Play(2, "8C"))
HANDS_OF_FIVE = after(players=5).hands
ONE_LEFT = (Exchange(0, HANDS_OF_FIVE[0]), Exchange(1, HANDS_OF_FIVE[1]))


@pytest.mark.parametrize(
    ("match", "move", "words"),
    [
        (after(), Exchange(0), "You may keep all your cards"),
        (after(), Exchange(0, ("6C", "6D")), "You may discard 6♣ and 6♦ and draw two cards from"),
        (after(), Exchange(0, ("6C", "AS", "AS")), "You do not hold A♠."),
        (after(), Exchange(0, ("2C", "\x1b")), "You do not hold '2C' and '\\x1b'."),
        (after(), Exchange(0, ("6C", "6C", "6C")), "You can discard 6♣ only once."),
        (
            after(*ONE_LEFT, players=5),
            Exchange(2, HANDS_OF_FIVE[2][:2]),
            "the stock has only one card left.",
        ),
        (
            after(*ONE_LEFT, Exchange(2, HANDS_OF_FIVE[2][:1]), players=5),
            Exchange(3, HANDS_OF_FIVE[3][:1]),
            "the stock is empty.",
        ),
        (after(*PAT), Play(0, "AS"), "You do not hold A♠."),
        (Match.start(2), Pass(0), "The cards have to be dealt first."),
        (after(), Play(0, "6C"), "You may not play 6♣ yet: the exchange is not over."),
        (after(*PAT), Exchange(0), "The exchange is over"),
        (after(*TRICK, scores=(1, 1, 1)), Pass(0), "The match is over."),
        (after(), Exchange(1), "the exchange goes round once"),
        (after(*PAT), Play(1, "7C"), "the first lead goes to"),
        (after(*TRICK), Play(0, "9C"), "the player who took the last trick leads."),
        (after(*TRICK[:4]), Play(0, "9C"), "you have had yours in this trick."),
        (after(*TRICK[:4]), Pass(2), "It is not your turn yet"),
        (after(Pass(0), options=SITTING_OUT), Exchange(0), "you are sitting out this deal."),
        (after(), Pass(0), "You may not pass in the exchange"),
        (after(options=SITTING_OUT), Pass(0), "sit out this deal: you may do so two deals running"),
        (after(options=SITTING_OUT, passes=(1, 0, 0)), Pass(0), "this would be the second."),
        (after(options=SITTING_OUT, passes=(2, 0, 0)), Pass(0), "you sat out the last two deals"),
        (
            after(options=Options(pass_="deal", pass_limit="match"), passes=(2, 0, 0)),
            Pass(0),
            "You may not pass: you have used both passes for this match.",
        ),
    ],
)
def test_the_reason_fits_the_moment(match, move, words):
    assert words in why(match, move)


def test_a_verdict_from_another_moment_is_an_error():
    move = Play(0, "6C")
    with pytest.raises(ValueError, match="not for this view"):
        explain_move(after().view(0), move, after(*PAT).why(move), Voice())


def moments_of_random_play():
    rng = Random(2)
    for reading in list(readings())[::7]:
        players = rng.randint(2, 5)
        passes = rng.choices(range(3), k=players)
        match = Match.start(players, options=reading, scores=[3] * players, passes=passes)
        yield match
        match = match.deal(shuffled_deck(rng))
        while moves := match.legal_moves():
            yield match
            match = match.apply(rng.choice([*moves, moves[-1]]))
        yield match


def test_any_move_at_any_moment_is_explained_as_the_engine_rules():
    rng, rules = Random(3), set()
    for match in moments_of_random_play():
        for seat in {match.turn or 0, rng.randrange(match.players)}:
            view = match.view(seat)
            cards = (*view.hand, rng.choice(DECK))
            discards = cards[: rng.randint(0, 6)]
            for move in (Pass(seat), Exchange(seat, discards), Play(seat, rng.choice(cards))):
                verdict = match.why(move)
                english, german = why(match, move), why(match, move, "de")
                rules.add(verdict.rule)
                if not isinstance(move, Play):
                    allows = english.startswith("You may") and "may not" not in english
                    erlaubt = german.startswith("Du darfst") and " nicht " not in german
                    assert allows == erlaubt == verdict.legal, (english, german)
                elif match.phase is Phase.PLAY and seat == match.turn:
                    assert german == explain_card(view.situation, move.card, Voice("de"))
                assert "{" not in english + german
    assert rules >= {Rule.PHASE, Rule.TURN, Rule.OWN_CARD, Rule.STOCK_LIMIT, Rule.PASS_LIMIT}
