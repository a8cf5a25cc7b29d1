import re
from random import Random

import pytest

from hahn_ref.game import DECK, SUITS, Options, Rule, Situation, readings, suit_of, verdicts
from hahn_ref.game.cardset import card_set
from hahn_ref.rulebook.explain import explain_card, explain_pass
from hahn_ref.text.notation import parse_card
from hahn_ref.words import CardStyle, Voice
from tests.rulebook import claims


def situations(each_reading):
    rng = Random(1)
    for reading in readings():
        for _ in range(each_reading):
            # Fewer suits make more voids, trumps and cards to beat.
            suits = rng.sample(SUITS, rng.randint(2, 4))
            cards = tuple(rng.sample([card for card in DECK if suit_of(card) in suits], 9))
            hand, trick = cards[: rng.randint(1, 5)], cards[5 : rng.randint(5, 9)]
            yield Situation(suits[0], hand, trick, rng.choice((1, 1, 2, 5)), 0, reading)


def table(trick, hand, **options):
    reading = Options.from_dict({name.rstrip("_"): value for name, value in options.items()})
    return Situation("H", tuple(hand.split()), tuple(trick.split()), options=reading)


@pytest.mark.sweep
def test_every_claim_is_true_under_every_reading():
    made = set()
    for situation in situations(20):
        for card in situation.hand:
            made |= claims.check(
                situation, card, explain_card(situation, card, Voice(style=CardStyle.LETTERS))
            )
    assert made == set(claims.CLAIMS)


@pytest.mark.parametrize(
    "untrue",
    [
        "7S is too low: 9S is the best spade so far, and you hold KS.",
        "7S is too low: QS is the best spade so far, and you hold 10S and KS.",
        "7S follows suit.",
        "7S is too low, and would lose the match.",
    ],
)
def test_an_untrue_or_unknown_claim_would_be_noticed(untrue):
    with pytest.raises(AssertionError):
        claims.check(table("9S QS", "10S KS 7S"), "7S", untrue)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_refusal_names_only_cards_that_may_be_played(lang):
    for situation in situations(2):
        legal = set(situation.legal_cards())
        for card in set(situation.hand) - legal:
            words = re.findall(r"\w+[♣♦♥♠]", explain_card(situation, card, Voice(lang)))
            offered = set(map(parse_card, words)) & set(situation.hand) - {card}
            assert set() < offered <= legal, (situation, card)


def test_german_names_the_same_cards_and_the_card_in_question_comes_first():
    for situation in situations(3):
        for card in situation.hand:
            english, german = (
                [parse_card(word) for word in re.findall(r"\w+[♣♦♥♠]", explanation)]
                for explanation in (
                    explain_card(situation, card, Voice(lang)) for lang in ("en", "de")
                )
            )
            assert english == german
            assert english[0] == card


def test_spelt_out_each_sentence_begins_with_a_capital():
    for situation in situations(3):
        for card in situation.hand:
            words = explain_card(situation, card, Voice(style=CardStyle.SPELT))
            assert not re.search(r"(^|\. )[^A-Z]|[a-z,:] The|[♣♦♥♠]", words), words


def test_spelt_out_a_trump_lead_has_no_second_article():
    assert explain_card(table("9H", "6H KH"), "6H", Voice(style=CardStyle.SPELT)) == (
        "The 6 of hearts is too low: the trump lead 9 of hearts calls for your highest trump, "
        "the king of hearts."
    )


@pytest.mark.parametrize(
    ("situation", "card", "english", "german"),
    [
        (
            table("9S QS", "10S KS 7S AD 6H"),
            "7S",
            "7♠ is too low: Q♠ is the best spade so far, and you hold K♠.",
            "7♠ ist zu niedrig: D♠ ist bisher das höchste Pik, und du hast K♠.",
        ),
        (
            table("9S QS", "10S KS 7S AD"),
            "AD",
            "A♦ does not follow suit: 9♠ was led, so play K♠. You must also go above Q♠.",
            "A♦ bedient nicht: 9♠ wurde ausgespielt, also spiel K♠. Du musst nämlich auch über D♠ "
            "kommen.",
        ),
        (
            table("9H QH", "6H KH", trump_lead="higher"),
            "6H",
            "6♥ is too low: Q♥ is the best trump so far, and you hold K♥.",
            "6♥ ist zu niedrig: D♥ ist bisher der höchste Trumpf, und du hast K♥.",
        ),
        (
            table("KS", "7S 6H", cannot_beat="trump"),
            "7S",
            "7♠ follows suit, but that is not enough: you have no spade above K♠, so you must "
            "trump, and you hold 6♥.",
            "7♠ bedient, aber das genügt nicht: Du hast kein Pik über K♠, also musst du stechen, "
            "und du hast 6♥.",
        ),
        (
            table("9C 6H", "7C KC", beat_when_trumped="free"),
            "7C",
            "7♣ follows suit, and that is enough: the trick is trumped with 6♥, so you need not go "
            "above 9♣.",
            "7♣ bedient, und das genügt: Mit 6♥ ist schon gestochen, also musst du 9♣ nicht "
            "überbieten.",
        ),
        (
            table("", "AH 6S", ace_lead="first_trick"),
            "6S",
            "You may not lead 6♠: you hold the trump ace, A♥, and must lead it to the first trick.",
            "Du darfst 6♠ nicht ausspielen: Du hast A♥, und das Trumpf-Ass muss im ersten Stich "
            "heraus.",
        ),
        (table("", "6S"), "JD", "You do not hold J♦.", "Du hast B♦ nicht auf der Hand."),
    ],
)
def test_the_very_words(situation, card, english, german):
    assert explain_card(situation, card, Voice()) == english
    assert explain_card(situation, card, Voice("de")) == german


@pytest.mark.parametrize(
    ("trick", "passes", "options", "words"),
    [
        ("9S", 0, {}, "You may pass and play no card to this trick: you still have both passes"),
        ("9S", 1, {}, "you have one pass left for this deal."),
        ("9S", 1, {"pass_limit": "match"}, "you have one pass left for this match."),
        ("9S", 2, {}, "You may not pass: you have used both passes for this deal."),
        ("", 2, {}, "You may not pass: it is your lead"),
        ("9S", 0, {"pass": "deal"}, "You may not pass now: passing means sitting out the deal"),
        ("", 2, {"pass": "deal"}, "You may not pass now: passing means sitting out the deal"),
    ],
)
def test_passing(trick, passes, options, words):
    situation = Situation("H", ("6C",), tuple(trick.split()), 1, passes, Options.from_dict(options))
    assert words in explain_pass(situation, Voice())


def with_duties(monkeypatch, *duties):
    owed = [(rule, card_set(cards.split())) for rule, cards in duties]
    monkeypatch.setattr(verdicts, "duties", lambda *_: iter(owed))


def test_a_duty_without_sentences_of_its_own_is_said_plainly(monkeypatch):
    with_duties(monkeypatch, (Rule.FOLLOW_SUIT, "7S 8S"), (Rule.RANK, "8S"))
    situation, title = table("9S", "7S 8S 6C"), Voice()("rules.rank.title")
    assert [explain_card(situation, card, Voice()) for card in situation.hand] == [
        f'7♠ breaks the rule "{title}", so play 8♠.',
        f'You may play 8♠ under the rule "{title}".',
        f'6♣ does not follow suit: 9♠ was led, so play 8♠. The rule "{title}" holds too.',
    ]


def test_no_reason_is_made_up_for_a_duty_that_lapses(monkeypatch):
    with_duties(monkeypatch, (Rule.FOLLOW_SUIT, "7S KS"))
    title = Voice()("rules.follow-suit.title")
    said = explain_card(table("9S", "7S KS"), "7S", Voice())
    assert said == f'You may play 7♠ under the rule "{title}".'
