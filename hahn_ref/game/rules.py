"""The rules' permanent ids, the numbers in them, and a ruling on one step."""

from dataclasses import dataclass
from enum import StrEnum

from hahn_ref.game.cards import HAND_SIZE, Card, Cards

TABLE_SIZES = (2, 3, 4, 5)  # `players`
START_SCORE = 25  # `start-score`
TRICKS_A_DEAL = HAND_SIZE
CROW_POINTS = 5  # `crow`
PASS_LIMIT = 2  # `pass-limit`


class Phase(StrEnum):
    DEAL = "deal"  # waiting for a deck
    EXCHANGE = "exchange"
    PLAY = "play"
    OVER = "over"


IN_A_DEAL = (Phase.EXCHANGE, Phase.PLAY)


class Rule(StrEnum):
    DECK = "deck"
    PLAYERS = "players"
    RANK = "rank"
    START_SCORE = "start-score"
    STAKE = "stake"
    FIRST_DEALER = "first-dealer"
    NEXT_DEALER = "next-dealer"
    SHUFFLE = "shuffle"
    DEAL = "deal"
    TRUMP = "trump"

    EXCHANGE_ORDER = "exchange-order"
    EXCHANGE = "exchange"
    STOCK_LIMIT = "stock-limit"

    FIRST_LEAD = "first-lead"
    WINNER_LEADS = "winner-leads"
    FREE_LEAD = "free-lead"
    ACE_LEAD = "ace-lead"
    TURN = "turn"
    FOLLOW_SUIT = "follow-suit"
    MUST_BEAT = "must-beat"
    MUST_TRUMP = "must-trump"
    OVERTRUMP = "overtrump"
    FREE_DISCARD = "free-discard"
    HIGHEST_TRUMP = "highest-trump"
    TRICK_WINNER = "trick-winner"

    PASS = "pass"
    PASS_LIMIT = "pass-limit"
    WALKOVER = "walkover"

    TRICK_POINT = "trick-point"
    CROW = "crow"
    WIN = "win"
    PAYMENT = "payment"
    ROOSTER = "rooster"

    PHASE = "phase"
    OWN_CARD = "own-card"
    HIDDEN_CARDS = "hidden-cards"


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a step is allowed, and why."""

    legal: bool
    rule: Rule
    """The first rule that the step breaks or, if it is legal, the rule that it satisfies."""
    binding: Cards = ()
    """The cards in hand that meet the duty; under `deck` and `own-card`, the cards at fault."""
    against: Card | None = None
    """The card in the trick that sets the duty: the lead, or the card to beat."""


class Refused(Exception):
    """A well-formed step, or a number of players, that the rules do not allow."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict
        self.rule = verdict.rule

    def __str__(self) -> str:
        return f"refused under the rule {self.rule}"
