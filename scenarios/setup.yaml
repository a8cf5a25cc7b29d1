# How a match begins, and the tables and decks with which it cannot.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: players/nobody
title: There is no match without players
rules: [players]
source: [H3]
setup: {players: 0, dealer: 0, refused: players}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: players/one-too-few
title: One player is one too few
rules: [players]
source: [H3]
setup: {players: 1, dealer: 0, refused: players}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: players/one-too-many
title: Six players are one too many, although the deck would go round
rules: [players]
source: [H3]
setup: {players: 6, dealer: 0, refused: players}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: start-score/match-taken-up
title: A match that is taken up between deals keeps its score sheet
rules: [start-score]
source: [ruling]
setup: {players: 3, dealer: 1, scores: [1, 25, 140], passes: [2, 0, 1]}
steps:
  - deal:
      hands:
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
        - AS KH 6D 6C 7C
  - expect: {scores: [1, 25, 140], passes: [2, 0, 1]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deck/no-cards
title: An empty deck is refused
rules: [deck]
source: [H2, ruling]
setup: {players: 2, dealer: 0}
steps:
  - deal:
      deck: []
    refused: deck
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deck/last-card-missing
title: A deck is refused even if the card that it lacks would never be drawn
rules: [deck]
source: [H2, ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS
    refused: deck
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deck/all-cards-and-one-again
title: All 36 cards and one of them again are one too many
rules: [deck]
source: [H1, H2, ruling]
setup: {players: 3, dealer: 0}
steps:
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS AS 6C
    refused: deck
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deck/double-deep-in-the-stock
title: A deck of 36 is refused if a card is there twice, however deep
rules: [deck]
source: [H1, H2, ruling]
setup: {players: 4, dealer: 2}
steps:
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS KS
    refused: deck
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deck/five-in-place-of-a-six
title: A deck of 36 different cards is refused if one is from a larger pack
rules: [deck]
source: [H2, ruling]
setup: {players: 5, dealer: 4}
steps:
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        5S 7S 8S 9S 10S JS QS KS AS
    refused: deck
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deck/same-dealer-tries-again
title: After a refused deck the same dealer deals a good one
rules: [deck]
source: [H2, ruling]
setup: {players: 3, dealer: 1}
steps:
  - deal:
      deck:
        6C 7C 8C
    refused: deck
  - deal:
      hands:
        - 7D 6C 7C AH KH
        - 8C 9C 8H 9H 6D  # deals, and turns up diamonds
        - AD AC KC 6H 7H
  - expect: {phase: exchange, dealer: 1, turn: 2}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deck/checked-before-every-deal
title: The deck of the second deal is checked like the first
rules: [deck]
source: [H2, ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AH 6H}
  - {seat: 0, trick: KS 6S}
  - {seat: 0, trick: QS 7S}
  - {seat: 0, trick: 6D KD}
  - {seat: 1, trick: AD 7D}
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH 6C
        6S 7S 8S 9S 10S JS QS KS AS
    refused: deck
