# Duties that depend on what went before: the exchange, earlier tricks, earlier deals.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: ace-lead/ace-drawn-from-the-stock
title: A trump ace that was drawn must be led like one that was dealt
rules: [ace-lead, exchange]
source: [S11]
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - 6C 7C KS QS 7H
        - 6D 7D 8D 9D 10D
        - 6S 7S 8S 9S 6H   # deals, and turns up hearts
      stock: AH
  - {seat: 0, exchange: 6C}
  - stand_pat: all
  - expect: {legal: AH}
  - {seat: 0, play: 7H, refused: ace-lead}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: ace-lead/ace-was-the-turned-card
title: A dealer who turned up the ace must lead it on gaining the lead
rules: [ace-lead, trump]
source: [S11, ruling]
requires: {ace_lead: always}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 6C 7D 8D 9D 10D
        - KC 7S 8H 9H AS   # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: 6C KC}
  - expect: {turn: 1, legal: AS}
  - {seat: 1, play: 7S, refused: ace-lead}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: ace-lead/king-does-not-inherit
title: Once the trump ace is gone, the king need not be led
rules: [ace-lead, free-lead]
source: [S11]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AC KC 7D 8H 9S
        - 6D 6H 6S 7S 6C  # deals, and turns up clubs
  - stand_pat: all
  - {seat: 0, trick: AC 6C}
  - expect: {legal: KC 7D 8H 9S}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: ace-lead/first-trick-of-every-deal
title: The trump ace is led to the first trick of the second deal too
rules: [ace-lead]
source: [S11]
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
      hands:
        - 6C 7C 8C 9C 6S   # deals, and turns up spades
        - AS AH KD 7S 10C
  - stand_pat: all
  - expect: {legal: AS}
  - {seat: 1, play: AH, refused: ace-lead}  # the trump ace of the deal before
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: ace-lead/owed-by-the-stand-in-leader
title: Whoever leads in place of a player who sits out must lead the trump ace
rules: [ace-lead, first-lead]
source: [S11, ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - AD 7D KS QS 9H
        - 6S 7S 8S 9S 6D   # deals, and turns up diamonds
  - {seat: 0, pass: true}
  - stand_pat: all
  - expect: {turn: 1, legal: AD}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: follow-suit/new-trick-new-suit
title: The suit of the last trick binds nobody in the next
rules: [follow-suit]
source: [S13]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AC 7D 8S 9S 10S
        - 6C 7C KD 6S 6H   # deals, and turns up hearts
      stock: 7S
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: 6H}  # and so holds no trump
  - {seat: 0, trick: AC 6C}
  - {seat: 0, play: 7D}
  - expect: {legal: KD}
  - {seat: 1, play: 7C, refused: follow-suit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: must-beat/cards-of-the-last-trick-do-not-count
title: The card to beat is in this trick, however high the last one went
rules: [must-beat]
source: [S13]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AS 8S 6D 7D 6C
        - 6S 7S 10S 8C 6H  # deals, and turns up hearts
      stock: 9C
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: 6H}
  - {seat: 0, trick: AS 6S}
  - {seat: 0, play: 8S}
  - expect: {legal: 10S}
  - {seat: 1, play: 7S, refused: must-beat}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: must-beat/best-card-in-the-middle
title: The card to beat may be neither the first nor the last in the trick
rules: [must-beat]
source: [S13, ruling]
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - 7D 6C 7C 8C 9C
        - QD 10C JC QC KC
        - 6D 6S 7S 8S 9S
        - 8D 10S JS QS KS
        - 9D JD KD AD 6H   # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: 7D QD 6D 8D}
  - expect: {legal: KD AD}
  - {seat: 4, play: JD, refused: must-beat}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: must-trump/suit-ran-out-in-play
title: A player who has played their last card of a suit must trump it next time
rules: [must-trump]
source: [S13]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 7C AC AH 7S 8S
        - KC 9S 6H 7H 9D  # deals, and turns up diamonds
  - stand_pat: all
  - {seat: 0, trick: 7C KC}
  - {seat: 1, trick: 6H AH}
  - {seat: 0, play: AC}
  - expect: {legal: 9D}
  - {seat: 1, play: 9S, refused: must-trump}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: highest-trump/highest-that-is-left
title: Each trump lead draws the highest trump that the follower has left
rules: [highest-trump]
source: [S14, ruling]
requires: {trump_lead: highest}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AS KS 6C 7C 8C
        - 7S 9S JS 6D 6S  # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: AS JS}
  - {seat: 0, play: KS}
  - expect: {legal: 9S}
  - {seat: 1, play: 7S, refused: highest-trump}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: overtrump/highest-of-two-trumps
title: The trump to go above is the highest in the trick, not the last
rules: [overtrump]
source: [ruling]
requires: {overtrump: required}
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - AD 6C 7C 8C 9C
        - QH 10C JC QC KC
        - 7H 6S 7S 8S 9S
        - 10S JS KH 6H 10H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AD QH 7H}
  - expect: {legal: KH}
  - {seat: 3, play: 10H, refused: overtrump}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trick-winner/lowest-card-against-three-discards
title: A six takes the trick when nobody follows or trumps
rules: [trick-winner, free-discard]
source: [S15]
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - AD 6D 7D 8D 9D
        - AS 6S 7S 8S 9S
        - KD QD KS QS 6H   # deals, and turns up hearts
      stock: JS
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: 6H}
  - {seat: 0, trick: 6C AD AS KD}
  - expect: {tricks: [1, 0, 0, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: winner-leads/round-the-table
title: The lead goes with the trick, seat after seat and round the end of the table
rules: [winner-leads]
source: [S10]
setup: {players: 5, dealer: 2}
steps:
  - deal:
      hands:
        - 8D 7C 10H AH 6S
        - 9D 8C 10C 7H AS
        - 9C KC 8H 7S 6D   # deals, and turns up diamonds
        - AD 6C JC 9H 8S
        - 7D QC AC 6H 9S
  - stand_pat: all
  - {seat: 3, trick: AD 7D 8D 9D 6D}
  - {seat: 3, trick: 6C AC 7C 8C 9C}
  - expect: {turn: 4}
  - {seat: 4, trick: 6H AH 7H 8H 9H}
  - expect: {turn: 0}
  - {seat: 0, trick: 6S AS 7S 8S 9S}
  - expect: {turn: 1}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: ace-lead/first-lead-still-bound
title: With ace_lead=first_trick, the trump ace may wait later on, but must open the next deal
rules: [ace-lead]
source: [S11, ruling]
requires: {ace_lead: first_trick}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 6S 7S 8S 6D 7D
        - AH KS QS AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: 6S KS}
  - {seat: 1, trick: QS 7S}  # with the ace still in hand
  - {seat: 1, trick: AD 6D}
  - {seat: 1, trick: AH 7D}
  - {seat: 1, trick: 6H 8S}
  - deal:
      hands:
        - KS 7S 9C 7D 6H  # deals, and turns up hearts
        - AH 7H 9S 8C 6D
  - stand_pat: all
  - expect: {turn: 1, legal: AH}
  - {seat: 1, play: 9S, refused: ace-lead}
