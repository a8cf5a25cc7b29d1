# Who gets which card, which card shows trumps, and who deals next.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deal/round-a-table-of-two
title: Two players get alternate cards, the dealer the second
rules: [deal]
source: [S2, ruling]
setup: {players: 2, dealer: 0}
steps:
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS AS
  - expect: {hands: [7C 9C JC KC 6D, 6C 8C 10C QC AC], stock: 26}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deal/round-a-table-of-three
title: Three players get every third card, from the dealer's left
rules: [deal]
source: [S2, ruling]
setup: {players: 3, dealer: 1}
steps:
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS AS
  - expect: {hands: [7C 10C KC 7D 10D, 8C JC AC 8D JD, 6C 9C QC 6D 9D], stock: 21}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deal/round-a-table-of-four
title: Four players get every fourth card, and the last seat's left is seat 0
rules: [deal]
source: [S2, ruling]
setup: {players: 4, dealer: 3}
steps:
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS AS
  - expect: {hands: [6C 10C AC 9D KD, 7C JC 6D 10D AD, 8C QC 7D JD 6H, 9C KC 8D QD 7H]}
  - expect: {stock: 16}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deal/round-a-table-of-five
title: Five players get every fifth card, from the dealer's left
rules: [deal]
source: [S2, ruling]
setup: {players: 5, dealer: 2}
steps:
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS AS
  - expect:
      hands:
        - 8C KC 9D AD 10H
        - 9C AC 10D 6H JH
        - 10C 6D JD 7H QH
        - 6C JC 7D QD 8H
        - 7C QC 8D KD 9H
  - expect: {stock: 11}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: deal/second-deal-starts-one-seat-on
title: The second deal starts at the new dealer's left, with all 36 cards again
rules: [deal, next-dealer]
source: [S2, ruling]
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: AS 7S 6S}
  - {seat: 0, trick: KH 6H 7H}
  - {seat: 0, trick: 6D AD 7D}
  - {seat: 1, trick: KC AC 6C}
  - {seat: 2, trick: 9C 7C 8C}
  - deal:  # by seat 0
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS AS
  - expect: {hands: [8C JC AC 8D JD, 6C 9C QC 6D 9D, 7C 10C KC 7D 10D], stock: 21}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trump/tenth-card-for-two
title: With two players the 10th card shows trumps
rules: [trump]
source: [S3]
setup: {players: 2, dealer: 1}
steps:
  - deal:  # 6C, the only club among the first 19
      deck:
        6D 7D 8D 9D 10D JD QD KD AD
        6C 6H 7H 8H 9H 10H JH QH KH
        AH 7C 8C 9C 10C JC QC KC AC
        6S 7S 8S 9S 10S JS QS KS AS
  - expect: {trump: C}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trump/fifteenth-card-for-three
title: With three players the 15th card shows trumps
rules: [trump]
source: [S3]
setup: {players: 3, dealer: 0}
steps:
  - deal:  # 9D, the only diamond among the first 21
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6H 7H 8H 9H 10H 9D JH QH KH
        AH 6S 7S 6D 7D 8D 10D JD QD
        KD AD 8S 9S 10S JS QS KS AS
  - expect: {trump: D}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trump/twentieth-card-for-four
title: With four players the 20th card shows trumps
rules: [trump]
source: [S3]
setup: {players: 4, dealer: 1}
steps:
  - deal:  # QH, the only heart among the first 26
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6S QH 7S 8S 9S 10S JS QS 6H
        7H 8H 9H 10H JH KH AH KS AS
  - expect: {trump: H}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trump/twenty-fifth-card-for-five
title: With five players the 25th card shows trumps
rules: [trump]
source: [S3]
setup: {players: 5, dealer: 3}
steps:
  - deal:  # AS, the only spade among the first 27
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH AS QH KH
        6S 7S 8S 9S 10S JS QS KS AH
  - expect: {trump: S}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trump/turned-card-is-played-once
title: The turned card is an ordinary card of the dealer's hand, and is gone once played
rules: [trump, own-card]
source: [S3, ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D JH   # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: 6C JH}
  - expect: {hands: [7C 8C 9C 10C, 6D 7D 8D 9D]}
  - {seat: 1, play: JH, refused: own-card}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trump/outlives-the-turned-card
title: Trumps still take tricks after the dealer has thrown the turned card away
rules: [trump, trick-winner]
source: [S3, ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AC 7D 8D 9D 10D
        - 6S 7S 8S 9S KH   # deals, and turns up hearts
      stock: JS 6H
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: KH 9S}  # draws JS, then 6H
  - {seat: 0, trick: AC 6H}
  - expect: {trump: H, tricks: [0, 1]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trump/outlives-the-dealer-sitting-out
title: Trumps stay when the dealer sits out with the turned card
rules: [trump, pass]
source: [S3, ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AC KC QC JC 10C
        - 6D 7H 8H 9H 10H
        - 6S 7S 8S 9S AD   # deals, and turns up diamonds
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: []}
  - {seat: 2, pass: true}
  - expect: {trump: D}
  - {seat: 0, trick: AC 6D}
  - expect: {tricks: [0, 1, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trump/last-deals-trumps-are-plain
title: The trumps of the last deal are a plain suit in the next
rules: [trump, trick-winner]
source: [S3]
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
  - {seat: 1, trick: AD 7D}  # hearts were trumps
  - deal:
      hands:
        - AH KH QH JH 6S   # deals, and turns up spades
        - 6C 7C 8C 9C 10C
      stock: 10H
  - {seat: 1, exchange: []}
  - {seat: 0, exchange: 6S}
  - {seat: 1, trick: 6C AH}
  - expect: {trump: S, tricks: [0, 1]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: next-dealer/not-the-best-player
title: The dealer's left deals next, whoever took the tricks
rules: [next-dealer]
source: [S1, ruling]
setup: {players: 4, dealer: 0}
steps:
  - deal:
      hands:
        - 6H 7H 8H 9H 6S   # deals, and turns up spades
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - AS KS QS JS 10S
  - stand_pat: all
  - {seat: 1, trick: 6C 6D AS 6S}
  - {seat: 3, trick: KS 6H 7C 7D}
  - {seat: 3, trick: QS 7H 8C 8D}
  - {seat: 3, trick: JS 8H 9C 9D}
  - {seat: 3, trick: 10S 9H 10C 10D}
  - expect: {phase: deal, dealer: 1}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: next-dealer/after-sitting-out
title: A player who sat the deal out still deals in turn
rules: [next-dealer, pass]
source: [S1, ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 0}
steps:
  - deal:
      hands:
        - 6D 7D 6S 7C 6C   # deals, and turns up clubs
        - 6H 7H 8H 9H 10H
        - AC KC AD KD AS
  - {seat: 1, pass: true}
  - stand_pat: all
  - {seat: 2, trick: AC 7C}
  - {seat: 2, trick: KC 6C}
  - {seat: 2, trick: AD 6D}
  - {seat: 2, trick: KD 7D}
  - {seat: 2, trick: AS 6S}
  - expect: {phase: deal, dealer: 1}
