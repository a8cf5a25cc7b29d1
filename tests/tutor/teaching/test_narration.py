from random import Random

import pytest

from hahn_ref.game import (
    DECK,
    Deal,
    Exchange,
    Match,
    Options,
    Play,
    height,
    readings,
    shuffled_deck,
)
from hahn_ref.script.decks import stacked_deck
from hahn_ref.text.yaml_tree import Node
from hahn_tutor.teaching import narration
from hahn_tutor.teaching.scene import Scene, played_on
from hahn_tutor.voice import TutorVoice

SUITS = {"club": "C", "diamond": "D", "heart": "H", "spade": "S"}


def told(scene, voice):
    notes = [narration.step_taken(scene, voice)]
    notes += narration.consequences(scene, voice)
    return " ".join(note.text for note in notes)


def after(moves, boris, lang="en", scores=None, **options):
    """You deal, and hearts are trumps."""
    hands = ["6C 7C 8C 9C 6H", "QS AD KD QD JD", boris]
    match = Match.start(3, options=Options(**options), scores=scores)
    dealt = Scene.of(match, Deal(stacked_deck(0, [hand.split() for hand in hands])))
    return told(
        played_on(dealt, [Node(word, None) for word in moves.split()])[-1], TutorVoice(lang)
    )


@pytest.mark.parametrize(
    ("boris", "card", "options", "words"),
    [
        ("KS 7S 6D 7D 7H", "KS", {}, "goes higher with K♠."),
        ("8S 7S 6D 7D 7H", "7S", {}, "follows with 7♠, and so has no spade that is high enough."),
        ("8D 9D 6D 7D 7H", "7H", {}, "trumps with 7♥, and so has no spade."),
        ("8D 9D 6D 7D AC", "AC", {}, "throws A♣, and so has no spade and no trump."),
        (
            "8S 9D 6D 7D 7H",
            "7H",
            {"cannot_beat": "trump"},
            "trumps with 7♥, and so has no spade that is high enough.",
        ),
        ("8S 9D 6D 7D 7H", "pass", {}, "passes, and so plays no card to this trick."),
    ],
)
def test_an_opponents_card_is_explained_by_what_it_reveals(boris, card, options, words):
    assert after(f"keep keep keep QS {card}", boris, **options) == f"Boris {words}"


def test_the_verb_agrees_with_the_player():
    moves, boris = "keep keep keep QS KS 6H", "KS 7S 6D 7D 7H"
    assert (
        after(moves, boris) == "You trump with 6♥. You take the trick: 6♥ is the only trump in it."
    )
    assert after(moves, boris, "de").startswith("Du stichst mit 6♥. Du machst den Stich")


def test_the_end_of_the_match_is_told_under_both_readings():
    moves, boris = "keep keep keep QS KS 6H", "KS 7S 6D 7D 7H"
    assert "The match ends at once" in after(moves, boris, scores=[1, 5, 5])
    assert "the deal is played out" in after(moves, boris, scores=[1, 5, 5], finish="deal")


def test_a_walkover_is_told():
    assert "you are given the five tricks" in after("pass pass", "KS 7S 6D 7D 7H", pass_="deal")


def random_scenes(rng, reading):
    match = Match.start(rng.randint(2, 5), options=reading)
    scene = Scene.of(match, Deal(shuffled_deck(rng)))
    while scene.after.turn is not None:
        yield (scene := scene.then(rng.choice(scene.after.legal_moves())))


@pytest.mark.sweep
def test_what_is_said_of_an_opponents_hand_is_true_under_every_reading():
    rng, claims = Random(1), set()
    for reading in readings():
        for scene in random_scenes(rng, reading):
            if not isinstance(scene.step, Play) or scene.step.seat == 0:
                continue
            text = narration.step_taken(scene, TutorVoice()).text
            for claim in filter(None, text.rstrip(".").partition(" so has ")[2].split(" and ")):
                claims.add(claim)
                assert not cards_denied(claim, scene), text
    assert len(claims) == 11


def cards_denied(claim, scene):
    """The cards in the player's hand that the claim says are not there."""
    word = claim.removeprefix("no ").removeprefix("higher ").split()[0]
    suit, rivals = SUITS.get(word, scene.after.trump), ()
    if "higher" in claim:
        rivals = [scene.step.card]
    elif "high enough" in claim:
        rivals = scene.before.trick
    least = max((height(card) for card in rivals if card[-1] == suit), default=-1)
    hand = scene.after.hands[scene.step.seat]
    return [card for card in hand if card[-1] == suit and height(card) > least]


def test_an_opponents_exchange_names_no_card():
    assert after("QS+AD", "KS 7S 6D 7D 7H") == "Anna exchanges 2 cards."


def test_a_second_player_at_0_is_said_to_pay_nothing():
    match = Match.start(2, options=Options(finish="deal"), scores=[1, 1])
    hands = [["AS", "6C", "7C", "8C", "6H"], ["KS", "9C", "10C", "JC", "QC"]]
    dealt = Scene.of(match, Deal(stacked_deck(0, hands)))
    moves = "keep keep KS AS 6C 9C 10C 7C JC 8C QC 6H"
    end = played_on(dealt, [Node(word, None) for word in moves.split()])[-1]
    told = narration.reckoning(end.view, end.after.outcome, TutorVoice())
    assert told[0].text == "Anna reached 0 points too, and pays nothing."


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "the 10 earlier discards"), ("de", "die 10 bisher abgelegten")]
)
def test_a_reshuffle_is_told_without_its_cards(lang, words):
    scene = Scene.of(Match.start(5, options=Options(short_stock="reshuffle")), Deal(DECK))
    for seat in (1, 2, 3):
        scene = scene.then(Exchange(seat, scene.after.hands[seat]))
    text = told(scene, TutorVoice(lang))
    assert words in text
    assert not set(text) & set("♣♦♥♠")
