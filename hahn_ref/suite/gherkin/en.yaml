# The phrases of English features, each with the name of what it means: a function of givens.py,
# moves.py or thens.py, or an entry of STATE_SHOWS there. docs/gherkin.md describes them.
#
# `{card}` is a slot, `[s]` may be left out and `[leads|plays]` is a choice. Slots may stand in any
# order.

Given:
  "{names} sit[s] at the table": seating
  "{player} is the dealer": dealer
  "the stake is {number}[ roubles] a point": stake
  "the scores before the deal are {scores}": earlier_scores
  "{player} has passed {times} in earlier deals": earlier_passes
  "the cards have just been dealt": just_dealt
  "{suit} are trumps": trumps
  "the dealer has turned up {card}": turned
  "{player}'s hand includes {cards}": part_of_hand
  "{player} holds {cards}": whole_hand
  "the stock begins {cards}": stock
  "the exchange is over": exchange_over
  "{players} [is|are] sitting out": sitting_out
  "it is trick {number}": trick_number
  "the [trick so far has|tricks so far have] gone to {players}": earlier_tricks
  "{player} has passed in trick[s] {numbers}": passed_tricks
  "{player} is to lead": leader
  "{player} has [led|played] {card}": has_played
  "{player} has passed": has_passed

When:
  "the cards are dealt": deal
  "the cards are dealt from a deck that begins {cards}": deal_from
  "{player} discards {cards}": discard
  "the earlier discards are shuffled into the order {cards}": reshuffle
  "{player} exchanges {number} card[s]": exchange
  "{players} stand[s] pat": stand_pat
  "everyone[ else] stands pat": all_stand_pat
  "{players} sit[s] out": sit_out
  "{player} [leads|plays] {card}": play
  "{player} passes": pass_the_trick
  "the [trick goes|tricks go] to {players}": tricks_go_to
  "the deal is played out": play_out
  "the first dealer is drawn many times": many_lots
  "the deck is shuffled and cut many times": many_shuffles
  "each player looks at the table in many deals": many_views

Then:
  "{player} is to deal": to_deal
  "{player} is to exchange": to_exchange
  "{player} is to lead": to_lead
  "{player} is to play": to_play
  "{suit} are trumps": trumps
  "{player} holds {cards}": hand
  "{player} has no cards": hand
  "the stock holds {number} card[s]": stock
  "the trick holds {cards}": trick
  "{player} may exchange up to {number} card[s]": may_exchange
  "{player} may [lead|play] only {cards}": may_play
  "{player} may [lead|play] any card": may_play_any
  "{player} may [pass|sit out]": may_pass
  "{player}'s pass count is {number}": pass_count
  "{player} takes the trick": takes_the_trick
  "{player} has taken {number} trick[s]": tricks_taken
  "{player} has {number} point[s]": score
  "the scores are {scores}": scores
  "{player} wins the match": winner
  "{players} [is the rooster|are the roosters]": roosters
  "nobody is the rooster": roosters
  "{player} pays {number}[ roubles]": pays
  "{player} collects {number}[ roubles]": collects
  "the match may not begin (players)": no_match
  "the cards may not be dealt ({rule})": deal
  "a deck without {cards} may not be dealt ({rule})": no_short_deck
  "a deck with {any cards} added may not be dealt ({rule})": no_long_deck
  "a deck with {any card} in place of {card} may not be dealt ({rule})": no_false_deck
  "{player} may not discard {any cards} ({rule})": discard
  "{player} may not exchange {number} card[s] ({rule})": exchange
  "{player} may not stand pat ({rule})": discard
  "{player} may not [lead|play] {any cards} ({rule})": no_play
  "{player} may not [pass|sit out] ({rule})": no_pass
  "no seat is favoured": fair_lot
  "no order of the cards is favoured": fair_shuffle
  "each sees their own hand": own_hand_seen
  "nobody sees a card that is hidden from them": nothing_leaks
