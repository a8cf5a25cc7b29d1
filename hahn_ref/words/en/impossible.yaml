# Why no legal deal leads to a position. {seat} and {leader} are names, or else `seat` below.
seat: seat {number}

two-places: "{card} is in two places"
turned-no-trump: the turned {card} is not of the trump suit
alone: it takes two players to play a trick
too-many-tricks: a deal has only {tricks} tricks
hand-size: "{seat} holds {size} cards by now, not {stated}"
taker-sits-out: a player who sits out takes no trick
wrong-leader: it is {leader}'s lead, not {seat}'s
out-of-turn: the moves of the trick are not in turn
leader-passes: the leader may not pass

unreachable: no legal play leads there under this reading
undecided: a long search found no way there, nor a proof that there is none; give the whole deal
too-few-cards: there are too few cards
may-not-play: "{seat} may not play {card} from the hand given"
no-hand-allows: no hand allows {seat} to play {card}
not-taken-by: with these cards in hand, trick {trick} cannot have gone to {seat}
not-taken: with these cards in hand, trick {trick} cannot have gone to anyone
small-stock: the stock is too small for the exchange
no-trump-left: no trump is left for the dealer to turn up
turned-is-dealers: the turned {card} is the dealer's card
dealer-lacks-trump: the dealer's hand must hold the trump that is turned up
