"""The words in which a case is told."""

from hahn_ref.rulebook.phrase import Phrase

NAMES = ("Anna", "Boris", "Clara", "Dmitri", "Elena")  # by seat, as in features/

# What stands at the start of a row.
TABLE = Phrase("Table", "Tisch")
STAKE = Phrase("Stake", "Einsatz")
DECK = Phrase("Deck", "Blatt")
DEAL = Phrase("Deal", "Geben")
EXCHANGE = Phrase("Exchange", "Tausch")
WALKOVER = Phrase("Walkover", "Kampflos")
NO_TRICK = Phrase("No trick", "Ohne Stich")
END = Phrase("End", "Ende")
HAND = Phrase("{name} holds", "{name} hat")
NOW = Phrase("Now", "Jetzt")
BY_SEAT = {
    "scores": Phrase("Scores", "Punkte"),
    "passes": Phrase("Passes", "Gepasst"),
    "tricks": Phrase("Tricks", "Stiche"),
    "payments": Phrase("Payment", "Abrechnung"),
}

# What happens. A pair is for one player, and for several.
SEATED = Phrase("{names}, clockwise.", "{names}, im Uhrzeigersinn.")
NO_MATCH = Phrase(
    "A match is for two to five players, not {players}.",
    "Eine Partie ist für zwei bis fünf Spieler, nicht für {players}.",
)
A_POINT = Phrase("{stake} a point.", "{stake} je Punkt.")
DEALS = Phrase(
    "{name} deals and turns up {card}, so {suit} are trumps.",
    "{name} gibt und deckt {card} auf; {suit} ist Trumpf.",
)
ALL_STAND_PAT = Phrase("Nobody exchanges.", "Niemand tauscht.")
STAND_PAT = (
    Phrase("{name} stands pat.", "{name} tauscht nicht."),
    Phrase("{name} stand pat.", "{name} tauschen nicht."),
)
EXCHANGES = Phrase(
    "{name} discards {cards} and draws {drawn}.", "{name} legt {cards} ab und zieht {drawn}."
)
SIT_OUT = (
    Phrase("{name} sits out.", "{name} setzt aus."),
    Phrase("{name} sit out.", "{name} setzen aus."),
)
PASSES = Phrase("{name} passes", "{name} passt")
TAKES = Phrase("{name} takes it.", "Der Stich geht an {name}.")
LEFT_ALONE = Phrase(
    "{name} is left alone, and is given the tricks.",
    "{name} bleibt allein übrig und bekommt die Stiche.",
)
CROW = Phrase("{name} crows.", "{name} kräht."), Phrase("{name} crow.", "{name} krähen.")
WINS = Phrase("{name} wins the match.", "{name} gewinnt die Partie.")

# What is tried, and refused.
TRIES_TO_DEAL = Phrase("{name} tries to deal", "{name} will geben")
TRIES_TO_PLAY = Phrase("{name} tries to play {cards}", "{name} will {cards} spielen")
TRIES_TO_DISCARD = Phrase("{name} tries to discard {cards}", "{name} will {cards} ablegen")
TRIES_TO_STAND_PAT = Phrase("{name} tries to stand pat", "{name} will alle Karten behalten")
TRIES_TO_PASS = Phrase("{name} tries to pass", "{name} will passen")
SPOKEN = Phrase('"{words}"', "„{words}“")
DEAL_UNDER_WAY = Phrase("This deal is not over yet.", "Diese Runde ist noch nicht zu Ende.")
DECK_LACKS = Phrase(
    "The deck is not complete without {cards}.", "Das Blatt ist ohne {cards} nicht vollständig."
)
DECK_HAS_EXTRA = Phrase("The deck has {cards} too many.", "Das Blatt hat {cards} zu viel.")

# How things stand.
TO_DEAL = Phrase("{name} is to deal.", "{name} ist mit Geben dran.")
TO_EXCHANGE = Phrase("{name} is to exchange.", "{name} ist mit Tauschen dran.")
TO_PLAY = Phrase("{name} is to play.", "{name} ist an der Reihe.")
TO_LEAD = Phrase("{name} is to lead.", "{name} spielt aus.")
HOLDS = Phrase("{name} holds {cards}.", "{name} hat {cards}.")
HOLDS_NOTHING = Phrase("{name} has no cards.", "{name} hat keine Karten.")
MAY_PASS = Phrase("{name} may pass.", "{name} darf passen.")
MAY_NOT_PASS = Phrase("{name} may not pass.", "{name} darf nicht passen.")
MAY_EXCHANGE = Phrase(
    "{name} may exchange at most {so_many}.", "{name} darf höchstens {so_many} tauschen."
)
MAY_NOT_EXCHANGE = Phrase("{name} can exchange nothing.", "{name} kann nichts tauschen.")
ROOSTERS = (
    Phrase("{name} is the rooster.", "{name} ist der Hahn."),
    Phrase("{name} are the roosters.", "{name} sind die Hähne."),
)
NO_ROOSTER = Phrase("Nobody is the rooster.", "Niemand ist Hahn.")
STANDING = {
    "trump": Phrase("Trumps are {suit}.", "{suit} ist Trumpf."),
    "stock": Phrase("Cards in the stock: {stock}.", "Karten im Talon: {stock}."),
    "legal": Phrase("{name} may play {legal}.", "{name} darf {legal} spielen."),
}
