import re
from pathlib import Path
from random import Random

import pytest

from hahn_ref.game import best_card, height, suit_of
from hahn_ref.words import CardStyle, Voice, catalogue
from hahn_tutor import coach
from hahn_tutor.coach.reasons import reasons_for
from hahn_tutor.coach.thinking import Coach
from hahn_tutor.coach.wording import Wording
from hahn_tutor.work import finished
from tests.tutor.players.tables import deals_of_every_reading, moves_of, stacked, view_after

HANDS = "KS AH 10D 7C 6C", "QS 9H JD 8D 9C", "AD 7S 8S 10C 6S"


def keys(view, move):
    return [reason.key for reason in reasons_for(view, move)]


@pytest.mark.parametrize(
    ("script", "move", "expected"),
    [
        ("", "-10D,7C,6C", "exchange.keeps-strong"),
        ("", "-6C", "exchange.keeps-small"),
        ("", "-10D", "exchange.wrong-way-round"),
        ("", "-KS", "exchange.gives-up-trumps"),
        ("", "-AH", "exchange.gives-up-aces"),
        ("-", "-9H,9C", "exchange.one-suit"),
        ("- - -", "KS", "lead.trump"),
        ("- - -", "AH", "beat.master"),
        ("- - -", "6C", "lead.keeps-trumps"),
        ("- - - KS", "QS", "lose.trump"),
        ("- - - KS", "pass", "pass.saves-trump"),
        ("- - - AH", "9H", "lose.void"),
        ("- - - AH", "pass", "pass.no-void"),
        ("- - - 10D", "JD", "beat.for-now"),
        ("- - - 10D", "pass", "pass.could-beat"),
        ("- - - 10D JD", "AD", "sure.trick sure.first-trick"),
        ("- - - AH 9H", "6S", "sure.cheapest sure.first-trick"),
        ("- - - AH 9H", "8S", "sure.dear sure.first-trick"),
    ],
)
def test_the_reason_given(script, move, expected):
    match = stacked(*HANDS)
    *_, made = moves_of(match, f"{script} {move}")
    assert keys(view_after(match, script), made) == expected.split()


def beaten_by(match, card):
    """The cards that really lie in later hands, and beat this one."""
    done = {match.turn, *(move.seat for move in match.view(0).moves)}
    later = [c for seat, hand in enumerate(match.hands) if seat not in done for c in hand]
    return [c for c in later if best_card((*match.trick, card, c), match.trump) == c]


def leads_trick(match, card):
    return best_card((*match.trick, card), match.trump) == card


def assert_true_of_the_real_cards(match, move, reason):
    kind, trump = reason.key, match.trump
    if kind.startswith("sure."):
        assert leads_trick(match, move.card)
        assert not beaten_by(match, move.card)
    if kind == "beat.master":
        assert all(suit_of(card) == trump for card in beaten_by(match, move.card))
    if kind.endswith("could-beat") or kind == "sure.dear":
        assert reason.cards[0] in match.legal_cards
        assert leads_trick(match, reason.cards[0])
    elif kind.startswith(("lose.", "pass.")):
        assert not any(leads_trick(match, card) for card in match.legal_cards)
    if kind in ("sure.dear", "lose.dear"):
        assert height(reason.cards[0]) < height(move.card)
    if kind == "lose.void":
        suits = [suit_of(card) for card in match.apply(move).hands[move.seat]]
        assert trump in suits
        assert suit_of(move.card) not in suits
    if kind == "exchange.rest-of-stock":
        assert not match.apply(move).stock
    if kind == "sit-out.walkover":
        assert match.apply(move).turn is None


def test_every_reason_is_true_and_has_its_words():
    rng, given = Random(6), set()
    for deal in deals_of_every_reading(6):
        for match in rng.sample(deal, min(3, len(deal))):
            view = match.view(match.turn)
            for move in match.legal_moves():
                for reason in reasons_for(view, move):
                    assert_true_of_the_real_cards(match, move, reason)
                    given.add(reason.key)
    source = Path(coach.__file__).with_name("reasons.py").read_text("utf-8")
    named = set(re.findall(r'"([a-z-]+\.[a-z-]+)"', source))
    assert all(catalogue.has(f"advice.{key}") for key in named)
    assert len(named - given) <= 2, "this walk should come by nearly every reason"


def test_the_table_of_advice_in_german_without_symbols():
    advice = finished(Coach(0, 60).advise(view_after(stacked(*HANDS), "- - - KS")))
    words = Wording(Voice("de", CardStyle.LETTERS))
    rows = dict(row.split(": ") for row in words.ranking(advice))
    assert set(rows) == {"Passen", "Pik-D spielen"}
    assert "rettest du deinen Trumpf Pik-D." in words.reason(advice)
    assert re.fullmatch(r"[+-]?\d,\d; \d+\s%", rows["Passen"])
