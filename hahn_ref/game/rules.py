"""The rules have permanent ids and a few numbers, and give a verdict on each step."""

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
    """The rulebook has the rules in this order."""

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
    """A verdict says whether a step is allowed, and why."""

    legal: bool
    rule: Rule
    """The step breaks this rule first or, if it is legal, satisfies it."""
    binding: Cards = ()
    """These cards in hand meet the duty. Under `deck` and `own-card`, they are at fault."""
    against: Card | None = None
    """This card in the trick sets the duty: it is the lead, or the card to beat."""


class Refused(Exception):
    """The rules do not allow a well-formed step, or a number of players."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict
        self.rule = verdict.rule

    def __str__(self) -> str:
        return f"refused under the rule {self.rule}"
