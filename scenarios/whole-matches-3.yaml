# Matches for three players, from 25 points to the payment.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/three-players/any-reading
title: A match for three that goes the same way under every reading
rules: [win, payment]
source: [H5, S18, S19, ruling]
setup: {players: 3, dealer: 0}
steps:
  - expect: {scores: [25, 25, 25]}
  # Deal 1
  - deal:
      hands:
        - 9C KD 10H AS 8C  # deals, and turns up clubs
        - JC 6D 7D 6H JH
        - QH AH 6S 7S 8S
      stock: AC JD JS
  - {seat: 1, exchange: 6D 7D 6H}
  - stand_pat: all
  - {seat: 1, trick: AC 6S 9C}
  - {seat: 1, trick: JC 7S 8C}
  - {seat: 1, trick: JS 8S AS}
  - {seat: 0, trick: KD JD QH}
  - {seat: 0, trick: 10H JH AH}
  - expect: {scores: [23, 23, 24]}
  # Deal 2
  - deal:
      hands:
        - 6D KD AD 10H 7S
        - JD QD AH 8S JC   # deals, and turns up clubs
        - 10C QC JH QH QS
      stock: 10S
  - {seat: 2, exchange: []}
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: 8S}
  - {seat: 2, trick: QC 6D JC}
  - {seat: 2, trick: QS 7S 10S}
  - {seat: 2, trick: QH 10H AH}
  - {seat: 1, trick: QD 10C KD}
  - {seat: 2, trick: JH AD JD}
  - expect: {scores: [28, 22, 20]}  # seat 0 crows
  # Deal 3
  - deal:
      hands:
        - 7C QC 7H KH 7S
        - JC 6D 9D 10S QS
        - 6H AH JS KS AS   # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: KH 10S AH}
  - {seat: 1, trick: QS AS 7S}
  - {seat: 2, trick: KS 7C 6D}
  - {seat: 2, trick: JS 7H 9D}
  - {seat: 2, trick: 6H QC JC}
  - expect: {scores: [33, 21, 16]}  # seat 0 crows
  # Deal 4
  - deal:
      hands:
        - 10C AC 7H 10S 6S  # deals, and turns up spades
        - 7C 6D 7D AD 9S
        - KC 8D 6H QH JS
      stock: QD JH 10H QC JC
  - {seat: 1, exchange: 7C 6D 7D}
  - {seat: 2, exchange: 8D 6H}
  - {seat: 0, exchange: []}
  - {seat: 1, trick: AD JS 6S}
  - {seat: 2, trick: KC AC 9S}
  - {seat: 1, trick: QD JC 10S}
  - {seat: 0, trick: 10C 10H QC}
  - {seat: 2, trick: QH 7H JH}
  - expect: {scores: [32, 20, 13]}
  # Deal 5
  - deal:
      hands:
        - 8C 10C JC QD JH
        - KC 8D AD 9S KD   # deals, and turns up diamonds
        - 6C 6D JD 7H 6S
      stock: 10S JS QH 8S
  - {seat: 2, exchange: 6C 7H 6S}
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: 9S}
  - {seat: 2, trick: JD QD AD}
  - {seat: 1, trick: KC 6D 8C}
  - {seat: 2, trick: QH JH 8D}
  - {seat: 1, trick: KD 10S 10C}
  - {seat: 1, trick: 8S JS JC}
  - expect: {scores: [37, 17, 11]}  # seat 0 crows
  # Deal 6
  - deal:
      hands:
        - 10C 6D KD JH KH
        - 6C 9C 8H AH 10S
        - 8C KC 7D QS 8S   # deals, and turns up spades
      stock: QD JS 9H JD JC
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: 6C 9C 8H}
  - {seat: 2, exchange: 8C 7D}
  - {seat: 0, trick: KH AH 8S}
  - {seat: 2, trick: KC 10C 10S}
  - {seat: 1, trick: JS QS 6D}
  - {seat: 2, trick: JD KD QD}
  - {seat: 0, trick: JH 9H JC}
  - expect: {scores: [35, 16, 9]}
  # Deal 7
  - deal:
      hands:
        - JD QD 6H JH KH   # deals, and turns up hearts
        - 7C 9C 7H 8S AS
        - 10C JC 8D AD 9S
  - stand_pat: all
  - {seat: 1, trick: AS 9S 6H}
  - {seat: 0, trick: KH 7H 8D}
  - {seat: 0, trick: JH 7C 10C}
  - {seat: 0, trick: QD 8S AD}
  - {seat: 2, trick: JC JD 9C}
  - expect: {scores: [32, 21, 7]}  # seat 1 crows
  # Deal 8
  - deal:
      hands:
        - 7C JC 7D 9H QH
        - 6C 10C JD 8H AD  # deals, and turns up diamonds
        - 8C QC KD 8S JS
  - stand_pat: all
  - {seat: 2, trick: KD 7D AD}
  - {seat: 1, trick: JD 8C 7C}
  - {seat: 1, trick: 10C QC JC}
  - {seat: 2, trick: JS 9H 6C}
  - {seat: 2, trick: 8S QH 8H}
  - expect: {scores: [37, 19, 4]}  # seat 0 crows
  # Deal 9
  - deal:
      hands:
        - 7C JC 8D 10D 9S
        - 6C 9C 9D 7S KS
        - 10C KC 7D 10H AC  # deals, and turns up clubs
      stock: 6S 8H JH
  - {seat: 0, exchange: 8D 10D 9S}
  - stand_pat: all
  - {seat: 0, trick: JC 9C AC}
  - {seat: 2, trick: KC 7C 6C}
  - {seat: 2, trick: 10H JH 7S}
  - {seat: 0, trick: 8H 9D 10C}
  - {seat: 2, trick: 7D 6S KS}
  - expect: {phase: over, scores: [36, 24, 0], winner: 2}  # seat 1 crows
  - expect: {roosters: [0], payments: [-36, -24, 60]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/three-players/passing-cards
title: A match for three with two passes each to last all evening, and the last deal played out
rules: [win, payment]
source: [H5, S18, S19, ruling]
requires: {pass: card, pass_limit: match, cannot_beat: trump, finish: deal}
setup: {players: 3, dealer: 2, stake: 20}
steps:
  - expect: {scores: [25, 25, 25]}
  # Deal 1
  - deal:
      hands:
        - 8C JC 6D 7D KD
        - QC AC JD 10H QS
        - 9D 10D 8H KH 6H  # deals, and turns up hearts
      stock: 9S 7H 10S 6C 10C
  - {seat: 0, exchange: 8C 6D 7D}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: 9D 10D}
  - {seat: 0, trick: KD 10H KH}
  - {seat: 2, trick: 10C JC QC}
  - {seat: 1, trick: AC 6H 7H}
  - {seat: 0, trick: 10S QS 8H}
  - {seat: 2, trick: 6C 9S JD}
  - expect: {scores: [24, 24, 22], passes: [0, 0, 0]}
  # Deal 2
  - deal:
      hands:
        - 6D 8H 9H KH 10D  # deals, and turns up diamonds
        - 6C QC 8D AD QS
        - 7D 6H 7S 9S AS
      stock: AC 7C JS 8S JC 10H
  - {seat: 1, exchange: 6C}
  - {seat: 2, exchange: 6H 7S 9S}
  - {seat: 0, exchange: 8H 9H}
  - {seat: 1, trick: AD pass pass}
  - {seat: 1, trick: AC 7D 10D}
  - {seat: 0, trick: KH 8D 7C}
  - {seat: 1, trick: QS AS 6D}
  - {seat: 0, trick: JC QC 8S}
  - expect: {scores: [22, 21, 27], passes: [1, 0, 1]}  # seat 2 crows
  # Deal 3
  - deal:
      hands:
        - 7C 10C 10D QH 9S
        - JC 8D 10H AS 8H   # deals, and turns up hearts
        - KC JH 7S JS QS
      stock: AD QC 7D 10S KD AC
  - {seat: 2, exchange: 7S}
  - {seat: 0, exchange: 7C 10C 10D 9S}
  - {seat: 1, exchange: 8D}
  - {seat: 2, trick: AD QH pass}
  - {seat: 0, trick: KD 8H JH}
  - {seat: 2, trick: KC QC AC}
  - {seat: 1, trick: AS JS 10S}
  - {seat: 1, trick: JC QS 7D}
  - expect: {scores: [21, 18, 26], passes: [1, 1, 1]}
  # Deal 4
  - deal:
      hands:
        - 10C 10D 10H QH JS
        - 9C AC 8D 6H 8S
        - AD 7H 6S 9S 8C     # deals, and turns up clubs
      stock: 7D 7S QD QC JD 7C KD KS
  - {seat: 0, exchange: 10D 10H}
  - {seat: 1, exchange: 8D 6H 8S}
  - {seat: 2, exchange: 7H 6S 9S}
  - {seat: 0, trick: QH 9C pass}
  - {seat: 1, trick: AC 8C pass}
  - {seat: 1, trick: QC 7C 10C}
  - {seat: 1, trick: QD KD 7D}
  - {seat: 2, trick: AD 7S JD}
  - expect: {scores: [26, 15, 24], passes: [2, 1, 2]}  # seat 0 crows
  # Deal 5
  - deal:
      hands:
        - 7C JC 6D 8H JS   # deals, and turns up spades
        - AC 7H 7S 8S AS
        - 9D 10D 6H JH QH
      stock: 7D 8D 10C 8C AD 6S 6C
  - {seat: 1, exchange: 7H}
  - {seat: 2, exchange: 9D 10D 6H}
  - {seat: 0, exchange: 7C 6D 8H}
  - {seat: 1, trick: AS 8C JS}
  - {seat: 1, trick: AC 10C 6S}
  - {seat: 0, trick: AD 7S 8D}
  - {seat: 1, trick: 7D JH 6C}
  - {seat: 1, trick: 8S QH JC}
  - expect: {scores: [25, 11, 29], passes: [2, 1, 2]}  # seat 2 crows
  # Deal 6
  - deal:
      hands:
        - 9C 7D 9D KD 6S
        - 10H 10S KS AS JC  # deals, and turns up clubs
        - 7H 9H 8S JS QS
      stock: 7S 6H 9S JH 8D QH 7C KC
  - {seat: 2, exchange: 7H 9H 8S}
  - {seat: 0, exchange: 7D 9D 6S}
  - {seat: 1, exchange: 10H 10S}
  - {seat: 2, trick: QS 9C pass}
  - {seat: 0, trick: KD 7C 6H}
  - {seat: 1, trick: AS 7S 8D}
  - {seat: 1, trick: KS 9S JH}
  - {seat: 1, trick: KC JS QH}
  - expect: {scores: [24, 7, 34], passes: [2, 2, 2]}  # seat 2 crows
  # Deal 7
  - deal:
      hands:
        - 7C 8C AC 8D KS
        - 6C JC 9S JS AS
        - 9C 7D 10D QH 7S  # deals, and turns up spades
      stock: 10H AH KD 8H 7H KH JD
  - {seat: 0, exchange: 7C 8C 8D}
  - {seat: 1, exchange: 6C}
  - {seat: 2, exchange: 9C 7D 10D}
  - {seat: 0, trick: AH 9S 7S}
  - {seat: 1, trick: AS 7H KS}
  - {seat: 1, trick: JS JD 10H}
  - {seat: 1, trick: JC QH AC}
  - {seat: 0, trick: KD 8H KH}
  - expect: {scores: [22, 4, 39], passes: [2, 2, 2]}  # seat 2 crows
  # Deal 8
  - deal:
      hands:
        - AC AD 7H QH 7D  # deals, and turns up diamonds
        - 6D 8H AH JS AS
        - JC 8D 6S 8S QS
      stock: KC KS 10S 6C
  - {seat: 1, exchange: 8H}
  - {seat: 2, exchange: 6S 8S}
  - {seat: 0, exchange: 7H}
  - {seat: 1, trick: AS 8D AD}
  - {seat: 0, trick: AC 6D JC}
  - {seat: 1, trick: AH 10S 7D}
  - {seat: 0, trick: QH JS QS}
  - {seat: 0, trick: 6C KC KS}
  - expect: {scores: [19, 2, 44], passes: [2, 2, 2]}  # seat 2 crows
  # Deal 9
  - deal:
      hands:
        - JC QD KD 7H 8S
        - 8C 6D 6S QS 10H  # deals, and turns up hearts
        - 6C QC 8D KH KS
      stock: QH 6H JS AH 9C 10D
  - {seat: 2, exchange: 6C 8D}
  - {seat: 0, exchange: 8S}
  - {seat: 1, exchange: 8C 6D 6S}
  - {seat: 2, trick: KS 7H 10H}
  - {seat: 1, trick: AH KH JC}  # seat 1 is at 0
  - {seat: 1, trick: QS 6H JS}
  - {seat: 2, trick: QH QD 9C}
  - {seat: 2, trick: QC KD 10D}
  - expect: {phase: over, scores: [24, 0, 41], winner: 1}  # seat 0 crows
  - expect: {roosters: [2], payments: [-480, 1300, -820]}
