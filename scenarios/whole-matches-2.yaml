# Matches for two players, from 25 points to the payment.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/two-players/any-reading
title: A match for two that goes the same way under every reading
rules: [win, payment]
source: [H5, S18, S19, ruling]
setup: {players: 2, dealer: 1, stake: 10}
steps:
  - expect: {scores: [25, 25]}
  # Deal 1
  - deal:
      hands:
        - 6D 10D JD KD 6S
        - 7D JH 9S KS 9D   # deals, and turns up diamonds
      stock: 8D 10C
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: JH 9S}
  - {seat: 0, trick: KD 9D}
  - {seat: 0, trick: JD 8D}
  - {seat: 0, trick: 6S KS}
  - {seat: 1, trick: 10C 6D}
  - {seat: 0, trick: 10D 7D}
  - expect: {scores: [21, 24]}
  # Deal 2
  - deal:
      hands:
        - 7C 10C KS AS AH  # deals, and turns up hearts
        - KC AC JD QD AD
      stock: 7S
  - {seat: 1, exchange: JD}
  - {seat: 0, exchange: []}
  - {seat: 1, trick: AD AH}
  - {seat: 0, trick: AS 7S}
  - {seat: 0, trick: KS QD}
  - {seat: 0, trick: 10C KC}
  - {seat: 1, trick: AC 7C}
  - expect: {scores: [18, 22]}
  # Deal 3
  - deal:
      hands:
        - 10C JC QC AH 9S
        - 7C KC QD 7S 10H  # deals, and turns up hearts
      stock: 6S 9H 6C
  - {seat: 0, exchange: 10C JC 9S}
  - {seat: 1, exchange: []}
  - {seat: 0, trick: AH 10H}
  - {seat: 0, trick: QC KC}
  - {seat: 1, trick: QD 9H}
  - {seat: 0, trick: 6S 7S}
  - {seat: 1, trick: 7C 6C}
  - expect: {scores: [16, 19]}
  # Deal 4
  - deal:
      hands:
        - 8D 10D 7H 8H JC  # deals, and turns up clubs
        - AC 6D QD JH 10S
  - stand_pat: all
  - {seat: 1, trick: AC JC}
  - {seat: 1, trick: QD 8D}
  - {seat: 1, trick: JH 7H}
  - {seat: 1, trick: 10S 8H}
  - {seat: 1, trick: 6D 10D}
  - expect: {scores: [15, 15]}
  # Deal 5
  - deal:
      hands:
        - JC 9D 6S 8S 10S
        - 6C KD QH AS JD   # deals, and turns up diamonds
      stock: 7C 9C AC 8H AH
  - {seat: 0, exchange: JC 6S 8S 10S}
  - {seat: 1, exchange: 6C}
  - {seat: 0, trick: AC JD}
  - {seat: 1, trick: AS 9D}
  - {seat: 0, trick: 9C KD}
  - {seat: 1, trick: AH 8H}
  - {seat: 1, trick: QH 7C}
  - expect: {scores: [14, 11]}
  # Deal 6
  - deal:
      hands:
        - KD AD 9S 10S AH   # deals, and turns up hearts
        - 10D 9H 10H JH 7S
      stock: KH 6S
  - {seat: 1, exchange: 10D 7S}
  - {seat: 0, exchange: []}
  - {seat: 1, trick: KH AH}
  - {seat: 0, trick: AD 9H}
  - {seat: 1, trick: JH 9S}
  - {seat: 1, trick: 6S 10S}
  - {seat: 0, trick: KD 10H}
  - expect: {scores: [12, 8]}
  # Deal 7
  - deal:
      hands:
        - 6C QC 6D 8D JH
        - KC JD KD QS 7S  # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: QC KC}
  - {seat: 1, trick: KD 6D}
  - {seat: 1, trick: QS 6C}
  - {seat: 1, trick: JD 8D}
  - {seat: 1, trick: 7S JH}
  - expect: {scores: [17, 3]}  # seat 0 crows
  # Deal 8
  - deal:
      hands:
        - 8C 10C 10D JS 10S  # deals, and turns up spades
        - JC 7D QD QH 6S
  - stand_pat: all
  - {seat: 1, trick: QH 10S}
  - {seat: 0, trick: JS 6S}
  - {seat: 0, trick: 10D QD}
  - {seat: 1, trick: JC 8C}
  - {seat: 1, trick: 7D 10C}
  - expect: {phase: over, scores: [15, 0], winner: 1}
  - expect: {roosters: [0], payments: [-150, 150]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/two-players/passing-cards
title: A match for two with passes in the tricks, won in the middle of a deal
rules: [win, payment]
source: [H5, S18, S19, ruling]
requires: {pass: card, pass_limit: renewed, cannot_beat: follow, finish: trick}
setup: {players: 2, dealer: 0, stake: 10}
steps:
  - expect: {scores: [25, 25]}
  # Deal 1
  - deal:
      hands:
        - 8C AC 8S 9S KC   # deals, and turns up clubs
        - 9C 6H 8H QH 10S
      stock: 7D 10H KS QD 6D
  - {seat: 1, exchange: 6H 8H 10S}
  - {seat: 0, exchange: 8S 9S}
  - {seat: 1, trick: KS 8C}
  - {seat: 0, trick: AC pass}
  - {seat: 0, trick: KC pass}
  - {seat: 0, trick: QD 7D}
  - {seat: 0, trick: 6D 9C}
  - expect: {scores: [21, 24]}
  # Deal 2
  - deal:
      hands:
        - 10C 8D KH 6S AS
        - 9D KD QH 9S JD   # deals, and turns up diamonds
      stock: KC 6C AC
  - {seat: 0, exchange: 10C 6S}
  - {seat: 1, exchange: 9S}
  - {seat: 0, trick: AS 9D}
  - {seat: 1, trick: AC 6C}
  - {seat: 1, trick: KD pass}
  - {seat: 1, trick: JD pass}
  - {seat: 1, trick: QH KH}
  - expect: {scores: [20, 20]}
  # Deal 3
  - deal:
      hands:
        - 10C 8D AD 10H 8C  # deals, and turns up clubs
        - 9C KC 6D QD 10S
      stock: 7C 8H 7D AH
  - {seat: 1, exchange: 6D 10S}
  - {seat: 0, exchange: 8D 10H}
  - {seat: 1, trick: KC pass}
  - {seat: 1, trick: QD AD}
  - {seat: 0, trick: AH 8H}
  - {seat: 0, trick: 7D 7C}
  - {seat: 1, trick: 9C 10C}
  - expect: {scores: [17, 18]}
  # Deal 4
  - deal:
      hands:
        - 10C 8H JH 9S JS
        - AD 9H QS KS 8D   # deals, and turns up diamonds
      stock: 7C 7D 6H 8S AC 7H
  - {seat: 0, exchange: 10C 8H JH 9S JS}
  - {seat: 1, exchange: 9H}
  - {seat: 0, trick: AC 8D}
  - {seat: 1, trick: AD pass}
  - {seat: 1, trick: KS 8S}
  - {seat: 1, trick: QS 7D}
  - {seat: 0, trick: 7C 7H}
  - expect: {scores: [15, 15]}
  # Deal 5
  - deal:
      hands:
        - 10D 7H 10S JS 8C  # deals, and turns up clubs
        - 10C 9D QD 6S 7S
      stock: KC 6D 6H AD KS KD JC
  - {seat: 1, exchange: 9D 6S 7S}
  - {seat: 0, exchange: 10D 7H 10S JS}
  - {seat: 1, trick: KC pass}
  - {seat: 1, trick: QD KD}
  - {seat: 0, trick: AD 6D}
  - {seat: 0, trick: KS 10C}
  - {seat: 1, trick: 6H 8C}
  - expect: {scores: [12, 13]}
  # Deal 6
  - deal:
      hands:
        - 8C AD 6H 9S AS
        - JC KD QH KH 9D  # deals, and turns up diamonds
      stock: QD 7S 6S KC
  - {seat: 0, exchange: 8C 6H 9S}
  - {seat: 1, exchange: JC}
  - {seat: 0, trick: AD pass}
  - {seat: 0, trick: AS 9D}
  - {seat: 1, trick: KH QD}
  - {seat: 0, trick: 7S KD}
  - {seat: 1, trick: KC 6S}
  - expect: {scores: [10, 10]}
  # Deal 7
  - deal:
      hands:
        - 10C JC 8D QD 6D  # deals, and turns up diamonds
        - 6C QC 7S 8S JS
      stock: 8H 10S 9S 9H AC QS
  - {seat: 1, exchange: 6C 7S 8S JS}
  - {seat: 0, exchange: 10C JC}
  - {seat: 1, trick: QC AC}
  - {seat: 0, trick: QD 8H}
  - {seat: 0, trick: QS 9S}
  - {seat: 0, trick: 8D 9H}
  - {seat: 0, trick: 6D 10S}
  - expect: {scores: [5, 15]}  # seat 1 crows
  # Deal 8
  - deal:
      hands:
        - AD 10H 6S 8S KS
        - 6C 8C KC 6D 7S   # deals, and turns up spades
      stock: 7D KD 9D JH
  - {seat: 0, exchange: 10H}
  - {seat: 1, exchange: 6C 8C 6D}
  - {seat: 0, trick: AD 9D}
  - {seat: 0, trick: KS pass}
  - {seat: 0, trick: 7D KD}
  - {seat: 1, trick: KC 6S}
  - {seat: 0, trick: 8S 7S}
  - expect: {scores: [1, 14]}
  # Deal 9
  - deal:
      hands:
        - 6C 7D 9D 10H 8C  # deals, and turns up clubs
        - 6D 8D 7H KH 8S
      stock: 10C QH AC 10S 9C 9S AD
  - {seat: 1, exchange: 6D 8D 7H 8S}
  - {seat: 0, exchange: 7D 9D 10H}
  - {seat: 1, trick: AC pass}
  - {seat: 1, trick: KH 6C}  # seat 0 is at 0
  - expect: {phase: over, scores: [0, 13], winner: 0}
  - expect: {roosters: [1], payments: [130, -130]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/two-players/sitting-out
title: A match for two in which every pass is a walkover
rules: [win, payment]
source: [H5, S18, S19, ruling]
requires: {pass: deal, pass_limit: match}
setup: {players: 2, dealer: 1, stake: 5}
steps:
  - expect: {scores: [25, 25]}
  # Deal 1
  - deal:
      hands:
        - 8D 9H 6S 7S 10S
        - AC 6H 7H KH JD   # deals, and turns up diamonds
      stock: 9D QD 10D QS 7C JC
  - {seat: 0, exchange: 9H 6S 7S 10S}
  - {seat: 1, exchange: 6H 7H}
  - {seat: 0, trick: QD JD}
  - {seat: 0, trick: QS 7C}
  - {seat: 0, trick: 10D JC}
  - {seat: 0, trick: 9D KH}
  - {seat: 0, trick: 8D AC}
  - expect: {scores: [20, 30], passes: [0, 0]}  # seat 1 crows
  # Deal 2
  - deal:
      hands:
        - 9C 8D KD QH 8C   # deals, and turns up clubs
        - 6D 6H JH 10S QS
  - {seat: 1, pass: true}
  - expect: {scores: [15, 30], passes: [0, 1]}  # a walkover for seat 0
  # Deal 3
  - deal:
      hands:
        - 6C 10C KD 6H KH
        - 9D JH QH JS AS   # deals, and turns up spades
  - {seat: 0, pass: true}
  - expect: {scores: [15, 25], passes: [1, 1]}  # a walkover for seat 1
  # Deal 4
  - deal:
      hands:
        - 8C 6D AH 8S JS   # deals, and turns up spades
        - 6H 8H QH 6S 10S
      stock: 9H KH QD JC
  - {seat: 1, exchange: 6H 8H}
  - {seat: 0, exchange: 8C 6D}
  - {seat: 1, trick: KH AH}
  - {seat: 0, trick: JS 10S}
  - {seat: 0, trick: QD 6S}
  - {seat: 1, trick: QH 8S}
  - {seat: 0, trick: JC 9H}
  - expect: {scores: [11, 24], passes: [1, 1]}
  # Deal 5
  - deal:
      hands:
        - QD 6S 7S QS KS
        - KD JH AH 8S 9C  # deals, and turns up clubs
  - {seat: 0, pass: true}
  - expect: {scores: [11, 19], passes: [2, 1]}  # a walkover for seat 1
  # Deal 6
  - deal:
      hands:
        - 8C AC KD 10S JD  # deals, and turns up diamonds
        - 9D JH QH QS AS
      stock: AD 7D 10H
  - {seat: 1, exchange: JH}
  - {seat: 0, exchange: 8C 10S}
  - {seat: 1, trick: AD KD}
  - {seat: 1, trick: AS 7D}
  - {seat: 0, trick: AC 9D}
  - {seat: 1, trick: QS JD}
  - {seat: 0, trick: 10H QH}
  - expect: {scores: [9, 16], passes: [2, 1]}
  # Deal 7
  - deal:
      hands:
        - 9C AC 7S KS AS
        - 8D 10D AD JH 6S  # deals, and turns up spades
      stock: 7H 7D 9D 10C
  - {seat: 0, exchange: 9C}
  - {seat: 1, exchange: 8D 10D JH}
  - {seat: 0, trick: AS 6S}
  - {seat: 0, trick: AC 10C}
  - {seat: 0, trick: KS 7D}
  - {seat: 0, trick: 7H 9D}
  - {seat: 0, trick: 7S AD}
  - expect: {scores: [4, 21], passes: [2, 1]}  # seat 1 crows
  # Deal 8
  - deal:
      hands:
        - 6D JH 9S 10S 9H  # deals, and turns up hearts
        - KC 8D 6S 7S 8S
  - {seat: 1, pass: true}
  - expect: {phase: over, scores: [0, 21], winner: 0}  # a walkover for seat 0
  - expect: {roosters: [1], payments: [105, -105]}
