"""This package states the rules. It has no I/O, no randomness of its own and no prose.

To check them against docs/rules.md, read these. Each rule is cited there by its id.

    cards.py, rules.py, chance.py    the deck, the numbers, the shuffle and the lot
    options.py                       the options, and their standard values
    match.py, `Match.start`          the table, the stake and the first scores
    steps.py                         the steps, and the order round the table
    course.py                        what a step does: dealing, the exchange, who takes a trick
    duties.py                        which card may be played
    legality.py                      when a player may pass, and which rule a refusal names
    scoring.py                       points, the crow, the winner and the payment
    tally.py                         what follows from a count of tricks, and which cannot be
    view.py                          what a player may see

They speak of the table in the words of state.py and cardset.py. The other files state no rule.
"""

from hahn_ref.game.cards import (
    DECK,
    HAND_SIZE,
    RANKS,
    SUITS,
    Card,
    Cards,
    Suit,
    height,
    rank_of,
    sort_cards,
    suit_of,
)
from hahn_ref.game.chance import draw_dealer, shuffled_deck
from hahn_ref.game.course import best_card
from hahn_ref.game.duties import DUTIES
from hahn_ref.game.match import Match
from hahn_ref.game.options import HOUSE_NUMBERS, OPTION_VALUES, STANDARD, Options, readings
from hahn_ref.game.rules import (
    CROW_POINTS,
    PASS_LIMIT,
    START_SCORE,
    TABLE_SIZES,
    TRICKS_A_DEAL,
    Phase,
    Refused,
    Rule,
    Verdict,
)
from hahn_ref.game.scoring import Outcome
from hahn_ref.game.steps import (
    Deal,
    Exchange,
    Move,
    Pass,
    Play,
    Seat,
    Step,
    round_after,
    round_from,
)
from hahn_ref.game.verdicts import Situation
from hahn_ref.game.view import Trick, View
