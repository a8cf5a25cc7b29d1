"""The sentences from which explanations are made.

{card} is the card in question, {lead} the trick's first card, {best} its highest of the suit led,
{best_trump} its highest trump, and {held} the cards in hand that meet the duty. German cards differ
in gender, so no pronoun or article ever refers to one.
"""

from hahn_ref.rulebook.phrase import Phrase

# The suit led: {a_suit} is "spade" or "Pik". These fill {the_best}, {no_suit} and {your_only}.
PLAIN_SUIT = {
    "the_best": Phrase("the best {a_suit}", "das höchste {a_suit}"),
    "no_suit": Phrase("no {a_suit}", "kein {a_suit}"),
    "your_only": Phrase("your only {a_suit}", "dein einziges {a_suit}"),
}
TRUMP_SUIT = {
    "the_best": Phrase("the best trump", "der höchste Trumpf"),
    "no_suit": Phrase("no trump", "keinen Trumpf"),
    "your_only": Phrase("your only trump", "dein einziger Trumpf"),
}

# Leading.
LEAD_ONLY_CARD = Phrase(
    "{card} is your only card, so you lead it.",
    "{card} ist deine einzige Karte, also spielst du sie aus.",
)
LEAD_FREELY = Phrase(
    "You may lead {card}: without the trump ace, the choice is yours.",
    "Du darfst {card} ausspielen: Ohne das Trumpf-Ass hast du freie Wahl.",
)
LEAD_FREELY_LATER = Phrase(
    "You may lead {card}: after the first trick, not even the trump ace has to be led.",
    "Du darfst {card} ausspielen: Nach dem ersten Stich muss auch das Trumpf-Ass nicht heraus.",
)
LEAD_ACE = Phrase(
    "{card} is the trump ace, so you must lead it{when}.",
    "{card} ist das Trumpf-Ass, also musst du es{when} ausspielen.",
)
ACE_NOT_LED = Phrase(
    "You may not lead {card}: you hold the trump ace, {held}, and must lead it{when}.",
    "Du darfst {card} nicht ausspielen: Du hast {held}, und das Trumpf-Ass muss{when} heraus.",
)
TO_THE_FIRST_TRICK = Phrase(" to the first trick", " im ersten Stich")

# Following suit.
NOT_THE_SUIT = Phrase(
    "{card} does not follow suit: {lead} was led, and you hold {held}.",
    "{card} bedient nicht: {lead} wurde ausgespielt, und du hast {held}.",
)
TRUMPS_TOO_SOON = Phrase(
    "You may not trump with {card}: {lead} was led, and you can follow suit with {held}.",
    "Du darfst nicht mit {card} stechen: {lead} wurde ausgespielt, und du kannst mit {held} "
    "bedienen.",
)
TRUMPS_THOUGH_HIGHER = Phrase(
    "You may not trump with {card}: {best} is {the_best} so far, and you can go higher with "
    "{higher}.",
    "Du darfst nicht mit {card} stechen: {best} ist bisher {the_best}, und du kannst mit {higher} "
    "überbieten.",
)
FOLLOWS_ALONE = Phrase(
    "{card} follows suit: {lead} was led, and this is {your_only}.",
    "{card} bedient: {lead} wurde ausgespielt, und das ist {your_only}.",
)
FOLLOWS_LOW = Phrase(
    "{card} follows suit, and that is enough: you have {no_suit} above {best}.",
    "{card} bedient, und das genügt: Du hast {no_suit} über {best}.",
)
FOLLOWS_TRUMPED = Phrase(
    "{card} follows suit, and that is enough: the trick is trumped with {best_trump}, so you need "
    "not go above {best}.",
    "{card} bedient, und das genügt: Mit {best_trump} ist schon gestochen, also musst du {best} "
    "nicht überbieten.",
)
NO_TRUMP_INSTEAD = Phrase("You have no trump to play instead.", "Zum Stechen fehlt dir ein Trumpf.")

# Going higher.
TOO_LOW = Phrase(
    "{card} is too low: {best} is {the_best} so far, and you hold {held}.",
    "{card} ist zu niedrig: {best} ist bisher {the_best}, und du hast {held}.",
)
GOES_HIGHER = Phrase(
    "{card} follows suit and goes above {best}, {the_best} so far.",
    "{card} bedient und überbietet: {best} war bisher {the_best}.",
)
HIGHER_THOUGH_TRUMPED = Phrase(
    "You must go higher even though the trick is trumped with {best_trump}.",
    "Überbieten musst du, obwohl mit {best_trump} schon gestochen ist.",
)

# Trumping. One of the first two is the {lack} in the others.
VOID = Phrase("you have {no_suit} to follow {lead}", "Du hast {no_suit}, um {lead} zu bedienen")
NOTHING_HIGHER = Phrase("you have {no_suit} above {best}", "Du hast {no_suit} über {best}")
NOT_A_TRUMP = Phrase(
    "{card} is not a trump: {lack}, so you must trump, and you hold {held}.",
    "{card} ist kein Trumpf: {lack}, also musst du stechen, und du hast {held}.",
)
FOLLOWING_IS_NOT_ENOUGH = Phrase(
    "{card} follows suit, but that is not enough: {lack}, so you must trump, and you hold {held}.",
    "{card} bedient, aber das genügt nicht: {lack}, also musst du stechen, und du hast {held}.",
)
TRUMPS = Phrase(
    "{card} is a trump: {lack}, so you must trump.",
    "{card} ist Trumpf: {lack}, also musst du stechen.",
)
EVEN_IN_VAIN = Phrase(
    "That holds even though you cannot beat {best_trump}.",
    "Das gilt, obwohl du nicht über {best_trump} kommst.",
)
NEED_NOT_OVERTRUMP = Phrase(
    "You need not go above {best_trump}.", "Du musst {best_trump} nicht überstechen."
)
UNDERTRUMPS = Phrase(
    "{card} is too low: you must overtrump {best_trump} if you can, and you hold {held}.",
    "{card} ist zu niedrig: Du musst {best_trump} überstechen, wenn du kannst, und du hast {held}.",
)
OVERTRUMPS = Phrase(
    "{card} beats {best_trump}: {lack}, so you must trump, and overtrump if you can.",
    "{card} ist höher als {best_trump}: {lack}, also musst du stechen und, wenn es geht, "
    "überstechen.",
)

# On a trump lead.
HIGHEST_TRUMP = Phrase(
    "{card} is your highest trump, and the trump lead {lead} calls for it.",
    "{card} ist dein höchster Trumpf, und den verlangt das Trumpfausspiel {lead}.",
)
NOT_HIGHEST_TRUMP = Phrase(
    "{card} is too low: the trump lead {lead} calls for your highest trump, {held}.",
    "{card} ist zu niedrig: Das Trumpfausspiel {lead} verlangt deinen höchsten Trumpf, {held}.",
)

# Without a duty.
THROW = Phrase(
    "You may throw {card}: you have {no_suit} to follow {lead}, and no trump.",
    "Du darfst {card} abwerfen: Du hast {no_suit}, um {lead} zu bedienen, und keinen Trumpf.",
)
THROW_ON_TRUMPS = Phrase(
    "You may throw {card}: you have no trump to follow {lead}.",
    "Du darfst {card} abwerfen: Du hast keinen Trumpf, um {lead} zu bedienen.",
)

# Passing. {period} is one of the first two; the tuples go by the player's count of passes.
THIS_DEAL = Phrase("this deal", "dieser Runde")
THIS_MATCH = Phrase("this match", "dieser Partie")
PASSES_LEFT = (
    Phrase("you still have both passes for {period}", "In {period} darfst du das noch zweimal"),
    Phrase("you have one pass left for {period}", "In {period} darfst du das noch einmal"),
    Phrase("you have used both passes for {period}", "Du hast in {period} schon zweimal gepasst"),
)
DEALS_SAT_OUT = (
    Phrase(
        "you may do so two deals running, and this would be the first",
        "Zwei Runden hintereinander sind erlaubt, und dies wäre die erste",
    ),
    Phrase(
        "you may do so two deals running, and this would be the second",
        "Zwei Runden hintereinander sind erlaubt, und dies wäre die zweite",
    ),
    Phrase(
        "you sat out the last two deals, so you must play this one",
        "Du hast die letzten beiden Runden ausgesetzt und musst diese mitspielen",
    ),
)
MAY_PASS = Phrase(
    "You may pass and play no card to this trick: {count}.",
    "Du darfst passen und diesen Stich auslassen: {count}.",
)
MAY_SIT_OUT = Phrase(
    "You may pass and sit out this deal: {count}.",
    "Du darfst passen und diese Runde aussetzen: {count}.",
)
NO_PASS_LEFT = Phrase("You may not pass: {count}.", "Du darfst nicht passen: {count}.")
LEADER_PASSES = Phrase(
    "You may not pass: it is your lead, and the leader must play a card.",
    "Du darfst nicht passen: Wer ausspielt, muss eine Karte legen.",
)
PASS_TOO_EARLY = Phrase(
    "You may not pass in the exchange, only in a trick. To keep your hand, exchange no cards.",
    "Passen darfst du erst im Stich, nicht beim Tausch. Willst du deine Karten behalten, tausche "
    "einfach keine.",
)
PASS_TOO_LATE = Phrase(
    "You may not pass now: passing means sitting out the deal, and is done instead of exchanging.",
    "Du darfst jetzt nicht passen: Passen heißt, die Runde auszusetzen, und das geht nur beim "
    "Tausch.",
)

# Exchanging.
SO_MANY_CARDS = (
    Phrase("no cards", "keine Karte"),
    Phrase("one card", "eine Karte"),
    Phrase("two cards", "zwei Karten"),
    Phrase("three cards", "drei Karten"),
    Phrase("four cards", "vier Karten"),
    Phrase("five cards", "fünf Karten"),
)
STAND_PAT = Phrase(
    "You may keep all your cards: nobody has to exchange.",
    "Du darfst alle Karten behalten: Tauschen muss niemand.",
)
EXCHANGE = Phrase(
    "You may discard {cards} and draw {so_many} from the stock.",
    "Du darfst {cards} ablegen und {so_many} vom Talon ziehen.",
)
STOCK_SHORT = Phrase(
    "You may not discard {cards}: the stock has only {so_many} left.",
    "Du darfst {cards} nicht ablegen: Der Talon hat nur noch {so_many}.",
)
STOCK_EMPTY = Phrase(
    "You may not discard {cards}: the stock is empty.",
    "Du darfst {cards} nicht ablegen: Der Talon ist leer.",
)

# Cards that are not there to be had.
NOT_HELD = Phrase("You do not hold {cards}.", "Du hast {cards} nicht auf der Hand.")
NAMED_TWICE = Phrase("You can discard {cards} only once.", "Du kannst {cards} nur einmal ablegen.")

# The wrong moment.
MATCH_OVER = Phrase("The match is over.", "Die Partie ist vorbei.")
NOT_DEALT = Phrase("The cards have to be dealt first.", "Erst muss gegeben werden.")
STILL_EXCHANGING = Phrase(
    "You may not play {cards} yet: the exchange is not over.",
    "Du darfst {cards} noch nicht spielen: Der Tausch ist noch nicht vorbei.",
)
EXCHANGE_OVER = Phrase(
    "The exchange is over: the tricks are being played.",
    "Der Tausch ist vorbei: Jetzt werden die Stiche gespielt.",
)
SITTING_OUT = Phrase(
    "It is not your turn: you are sitting out this deal.",
    "Du bist nicht dran: Du setzt diese Runde aus.",
)
EXCHANGE_GOES_ROUND = Phrase(
    "It is not your turn: the exchange goes round once, from the dealer's left to the dealer.",
    "Du bist nicht dran: Getauscht wird einmal reihum, vom linken Nachbarn des Gebers bis zum "
    "Geber.",
)
NOT_YOUR_FIRST_LEAD = Phrase(
    "It is not your turn: the first lead goes to the next player in the deal on the dealer's left.",
    "Du bist nicht dran: Zum ersten Stich spielt der Nächste links vom Geber aus, der mitspielt.",
)
NOT_YOUR_LEAD = Phrase(
    "It is not your turn: the player who took the last trick leads.",
    "Du bist nicht dran: Es spielt aus, wer den letzten Stich gemacht hat.",
)
HAD_YOUR_TURN = Phrase(
    "It is not your turn: you have had yours in this trick.",
    "Du bist nicht dran: In diesem Stich warst du schon an der Reihe.",
)
TURN_TO_COME = Phrase(
    "It is not your turn yet: the trick goes round to the left.",
    "Du bist noch nicht dran: Es geht reihum nach links.",
)
