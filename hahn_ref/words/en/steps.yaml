# The steps of a feature file, by their meaning: a function or an entry of the same name in
# hahn_ref/suite/gherkin/. docs/gherkin.md describes them.
#
# `{card}` is a slot, `[s]` may be left out and `[leads|plays]` is a choice. Slots may stand in any
# order, and a meaning may have several phrases, one to a line.

given:
  seating: "{names} [sits|sit] at the table"
  dealer: "{player} is the dealer"
  stake: "the stake is {number}[ roubles] a point"
  earlier_scores: "the scores before the deal are {scores}"
  earlier_passes: "{player} has passed {times} in earlier deals"
  just_dealt: "the cards have just been dealt"
  trumps: "{suit} are trumps"
  turned: "the dealer has turned up {card}"
  part_of_hand: "{player}'s hand includes {cards}"
  whole_hand: "{player} holds {cards}"
  stock: "the stock begins {cards}"
  exchange_over: "the exchange is over"
  sitting_out: "{players} [is|are] sitting out"
  trick_number: "it is trick {number}"
  earlier_tricks: "the [trick so far has|tricks so far have] gone to {players}"
  passed_tricks: "{player} has passed in trick[s] {numbers}"
  leader: "{player} is to lead"
  has_played: "{player} has [led|played] {card}"
  has_passed: "{player} has passed"

when:
  deal: "the cards are dealt"
  deal_from: "the cards are dealt from a deck that begins {cards}"
  discard: "{player} discards {cards}"
  reshuffle: "the earlier discards are shuffled into the order {cards}"
  exchange: "{player} exchanges {number} card[s]"
  stand_pat: "{players} stand[s] pat"
  all_stand_pat: "everyone[ else] stands pat"
  sit_out: "{players} sit[s] out"
  play: "{player} [leads|plays] {card}"
  pass_the_trick: "{player} passes"
  tricks_go_to: "the [trick goes|tricks go] to {players}"
  play_out: "the deal is played out"
  many_lots: "the first dealer is drawn many times"
  many_shuffles: "the deck is shuffled and cut many times"
  many_views: "each player looks at the table in many deals"

then:
  to_deal: "{player} is to deal"
  to_exchange: "{player} is to exchange"
  to_lead: "{player} is to lead"
  to_play: "{player} is to play"
  trumps: "{suit} are trumps"
  hand: |
    {player} holds {cards}
    {player} has no cards
  stock: "the stock holds {number} card[s]"
  trick: "the trick holds {cards}"
  may_exchange: "{player} may exchange up to {number} card[s]"
  may_play: "{player} may [lead|play] only {cards}"
  may_play_any: "{player} may [lead|play] any card"
  may_pass: "{player} may [pass|sit out]"
  pass_count: "{player}'s pass count is {number}"
  takes_the_trick: "{player} takes the trick"
  tricks_taken: "{player} has taken {number} trick[s]"
  score: "{player} has {number} point[s]"
  scores: "the scores are {scores}"
  winner: "{player} wins the match"
  roosters: |
    {players} [is the rooster|are the roosters]
    nobody is the rooster
  pays: "{player} pays {number}[ roubles]"
  collects: "{player} collects {number}[ roubles]"
  no_match: "the match may not begin (players)"
  deal: "the cards may not be dealt ({rule})"
  no_short_deck: "a deck without {cards} may not be dealt ({rule})"
  no_long_deck: "a deck with {any_cards} added may not be dealt ({rule})"
  no_false_deck: "a deck with {any_card} in place of {card} may not be dealt ({rule})"
  discard: |
    {player} may not discard {any_cards} ({rule})
    {player} may not stand pat ({rule})
  exchange: "{player} may not exchange {number} card[s] ({rule})"
  no_play: "{player} may not [lead|play] {any_cards} ({rule})"
  no_pass: "{player} may not [pass|sit out] ({rule})"
  fair_lot: "no seat is favoured"
  fair_shuffle: "no order of the cards is favoured"
  own_hand_seen: "each sees their own hand"
  nothing_leaks: "nobody sees a card that is hidden from them"

# Each of these may be several words, with spaces between them.
words:
  and: and
  or: or
  numbers: {0: "no", 1: one, 2: two, 3: three, 4: four, 5: five}
  times: {1: once, 2: twice}
  no-names: everyone nobody
  name-column: case
  note-column: note
  # A letter away from one of Gherkin's keywords, but words of their own.
  no-slips: "give gives rules: features:"
