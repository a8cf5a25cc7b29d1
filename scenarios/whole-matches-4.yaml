# Matches for four players, from 25 points to the payment.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/four-players/any-reading
title: A match for four that goes the same way under every reading
rules: [win, payment]
source: [H5, S18, S19, ruling]
setup: {players: 4, dealer: 2, stake: 10}
steps:
  - expect: {scores: [25, 25, 25, 25]}
  # Deal 1
  - deal:
      hands:
        - JC QC JD 8H QH
        - 8C AC 10D KD KS
        - 7H 10H JH QS 9C  # deals, and turns up clubs
        - KC QD 6H 9S 10S
      stock: 6D 9H KH
  - {seat: 3, exchange: []}
  - {seat: 0, exchange: 8H}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: 7H 10H}
  - {seat: 3, trick: KC QC AC 9C}
  - {seat: 1, trick: KS QS 9S JC}
  - {seat: 0, trick: QH 8C KH 6H}
  - {seat: 1, trick: KD 9H QD 6D}
  - {seat: 1, trick: 10D JH 10S JD}
  - expect: {scores: [23, 22, 30, 30]}  # seats 2 and 3 crow
  # Deal 2
  - deal:
      hands:
        - 6C 10C KC AH 10S
        - 9C JD AD JH QS
        - 7C 8C 10D 9S JS
        - JC AC 9D QD 8H    # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AH JH 7C 8H}
  - {seat: 0, trick: KC 9C 8C AC}
  - {seat: 3, trick: QD 6C AD 10D}
  - {seat: 1, trick: QS 9S 9D 10S}
  - {seat: 1, trick: JD JS JC 10C}
  - expect: {scores: [22, 19, 35, 29]}  # seat 2 crows
  # Deal 3
  - deal:
      hands:
        - 10C QC KD QS KH  # deals, and turns up hearts
        - 7H 8H JH 7S 8S
        - 8D 10D 9S KS AS
        - 7C 9D AD AH JS
      stock: 10H 9H 9C QD 10S 6C 6D
  - {seat: 1, exchange: 7S 8S}
  - {seat: 2, exchange: 8D 10D 9S}
  - {seat: 3, exchange: 7C 9D}
  - {seat: 0, exchange: []}
  - {seat: 1, trick: JH 9C AH KH}
  - {seat: 3, trick: AD KD 7H QD}
  - {seat: 1, trick: 10H 10S 6C 10C}
  - {seat: 1, trick: 9H KS 6D QC}
  - {seat: 1, trick: 8H AS JS QS}
  - expect: {scores: [27, 15, 40, 28]}  # seats 0 and 2 crow
  # Deal 4
  - deal:
      hands:
        - 7C 10C 9D JH KH
        - 8D KD AD 7H JD   # deals, and turns up diamonds
        - 6C QD 8H 9H QS
        - JC KC AC AH KS
      stock: QC 6S AS 6D QH
  - {seat: 2, exchange: 6C 8H 9H}
  - {seat: 3, exchange: []}
  - {seat: 0, exchange: 7C 10C}
  - {seat: 1, exchange: []}
  - {seat: 2, trick: AS KS 6D 8D}
  - {seat: 1, trick: AD QD JC 9D}
  - {seat: 1, trick: KD 6S KC JH}
  - {seat: 1, trick: JD QC AC QH}
  - {seat: 1, trick: 7H QS AH KH}
  - expect: {scores: [32, 11, 45, 27]}  # seats 0 and 2 crow
  # Deal 5
  - deal:
      hands:
        - KC 7D 9D 7H 10H
        - 8H 9H 7S 8S KS
        - 7C AC 6D JH AS   # deals, and turns up spades
        - 9C 10D QD KD JS
      stock: QC 10C AH 6H QH QS
  - {seat: 3, exchange: []}
  - {seat: 0, exchange: 7D 9D 7H 10H}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: 7C 6D}
  - {seat: 3, trick: KD 6H 7S QS}
  - {seat: 2, trick: AS JS 10C KS}
  - {seat: 2, trick: AC 9C QC 8S}
  - {seat: 1, trick: 9H JH 10D AH}
  - {seat: 0, trick: KC 8H QH QD}
  - expect: {scores: [30, 10, 43, 32]}  # seat 3 crows
  # Deal 6
  - deal:
      hands:
        - QC 7S 8S 9S JS
        - 9C 6D AD 8H AS
        - 8C 7D QD KD 6H
        - JD KH 6S KS 6C  # deals, and turns up clubs
      stock: AH QS
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: 7D 6H}
  - {seat: 3, exchange: []}
  - {seat: 0, trick: QC 9C 8C 6C}
  - {seat: 0, trick: JS AS QS 6S}
  - {seat: 1, trick: AD QD JD 7S}
  - {seat: 1, trick: 8H AH KH 8S}
  - {seat: 2, trick: KD KS 9S 6D}
  - expect: {scores: [29, 8, 41, 37]}  # seat 3 crows
  # Deal 7
  - deal:
      hands:
        - JC 8D 9D AS KH   # deals, and turns up hearts
        - 9C JD KD 6S 8S
        - KC 6D 7H 10S KS
        - AC AD 9H QH 7S
      stock: AH 10H JH
  - {seat: 1, exchange: 9C 6S 8S}
  - stand_pat: all
  - {seat: 1, trick: AH 7H QH KH}
  - {seat: 1, trick: KD 6D AD 8D}
  - {seat: 3, trick: AC JC 10H KC}
  - {seat: 1, trick: JH 10S 9H 9D}
  - {seat: 1, trick: JD KS 7S AS}
  - expect: {scores: [34, 4, 46, 36]}  # seats 0 and 2 crow
  # Deal 8
  - deal:
      hands:
        - 9C 6H 9H KH 9S
        - 8C 8D JS QS QD   # deals, and turns up diamonds
        - JC JD 7H 10H 8S
        - KC 10D 8H QH 6S
      stock: 6C 7S
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: 8H 6S}
  - stand_pat: all
  - {seat: 2, trick: JD 10D 6H QD}
  - {seat: 1, trick: QS 8S 7S 9S}
  - {seat: 1, trick: JS 7H 6C 9C}
  - {seat: 1, trick: 8C JC KC 9H}
  - {seat: 3, trick: QH KH 8D 10H}
  - expect: {phase: over, scores: [39, 0, 51, 35], winner: 1}  # seats 0 and 2 crow
  - expect: {roosters: [2], payments: [-390, 1250, -510, -350]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/four-players/sitting-out
title: A match for four in which poor hands sit out, won in the middle of a deal
rules: [win, payment]
source: [H5, S18, S19, ruling]
requires: {pass: deal, pass_limit: renewed, cannot_beat: follow, finish: trick}
setup: {players: 4, dealer: 3, stake: 50}
steps:
  - expect: {scores: [25, 25, 25, 25]}
  # Deal 1
  - deal:
      hands:
        - 7C 9D QD QH 7S
        - 6C 10C JC JD AH
        - 8C 9C QC 6S QS
        - 7D 8S 9S 10S KD  # deals, and turns up diamonds
      stock: 8D KH 7H JH JS AD 6H
  - {seat: 0, exchange: 7C 7S}
  - {seat: 1, exchange: 6C 10C}
  - {seat: 2, pass: true}
  - {seat: 3, exchange: 8S 9S 10S}
  - {seat: 0, trick: KH AH 6H}
  - {seat: 1, trick: JD AD QD}
  - {seat: 3, trick: KD 9D 7H}
  - {seat: 3, trick: JS 8D JC}
  - {seat: 0, trick: QH JH 7D}
  - expect: {scores: [24, 24, 25, 22], passes: [0, 0, 1, 0]}
  # Deal 2
  - deal:
      hands:
        - 8D JD KH QS 10S  # deals, and turns up spades
        - QC KC AC 7D 7S
        - 9C 9D 10D QH AH
        - 10H 6S 8S JS AS
      stock: KD JC 6H
  - {seat: 1, exchange: 7D}
  - {seat: 2, pass: true}
  - {seat: 3, exchange: 10H}
  - {seat: 0, exchange: 8D}
  - {seat: 1, trick: AC JC 10S}
  - {seat: 0, trick: KH 7S 8S}
  - {seat: 3, trick: AS QS QC}
  - {seat: 3, trick: JS 6H KC}
  - {seat: 3, trick: 6S JD KD}
  - expect: {scores: [23, 29, 25, 18], passes: [0, 0, 2, 0]}  # seat 1 crows
  # Deal 3
  - deal:
      hands:
        - KC 9H JH JS AS
        - 9D KD 10H 8S JC  # deals, and turns up clubs
        - 6C 7C 8C AC 9S
        - QC 8D JD 7H 10S
      stock: 10D 9C 6H 10C QS KS 7S QD
  - {seat: 2, exchange: 9S}
  - {seat: 3, exchange: 8D 7H 10S}
  - {seat: 0, exchange: 9H}
  - {seat: 1, exchange: 9D 10H 8S}
  - {seat: 2, trick: AC QC KC JC}
  - {seat: 2, trick: 10D JD JH QD}
  - {seat: 1, trick: KS 6C 9C AS}
  - {seat: 3, trick: 6H JS 7S 7C}
  - {seat: 2, trick: 8C 10C QS KD}
  - expect: {scores: [28, 28, 23, 16], passes: [0, 0, 0, 0]}  # seat 0 crows
  # Deal 4
  - deal:
      hands:
        - 7C 10C QC AD 6H
        - 8C 7D 9D QD 8H
        - AC 9H JH 7S JS   # deals, and turns up spades
        - 6D JD 9S 10S QS
      stock: 10H AH
  - {seat: 3, exchange: 6D}
  - {seat: 0, pass: true}
  - {seat: 1, pass: true}
  - {seat: 2, exchange: 9H}
  - {seat: 3, trick: QS JS}
  - {seat: 3, trick: JD 7S}
  - {seat: 2, trick: AH 10H}
  - {seat: 2, trick: AC 9S}
  - {seat: 3, trick: 10S JH}
  - expect: {scores: [28, 28, 21, 13], passes: [1, 1, 0, 0]}
  # Deal 5
  - deal:
      hands:
        - 8C 7D 9H 10H QS
        - 10C JD QH JS AS
        - 6D 9D AD 8H 7S
        - 9C QC KC 10S 6H  # deals, and turns up hearts
      stock: JH 10D 7C 8S AH QD 6S KH
  - {seat: 0, exchange: 8C 7D}
  - {seat: 1, exchange: 10C}
  - {seat: 2, exchange: 6D 9D 7S}
  - {seat: 3, exchange: 9C 10S}
  - {seat: 0, trick: JH QH AH KH}
  - {seat: 2, trick: AD 6H 10D JD}
  - {seat: 3, trick: KC 9H 7C 8H}
  - {seat: 0, trick: QS AS 8S 6S}
  - {seat: 1, trick: JS QD QC 10H}
  - expect: {scores: [26, 27, 20, 12], passes: [0, 0, 0, 0]}
  # Deal 6
  - deal:
      hands:
        - KD QH AH 6S JD    # deals, and turns up diamonds
        - 6D 10D 8H 10H 7S
        - JC 7H JH KH AS
        - 7C 8C KC 7D 9H
      stock: KS QC 10S QD 8D 9S 6H
  - {seat: 1, exchange: 8H 10H 7S}
  - {seat: 2, pass: true}
  - {seat: 3, exchange: 7C 8C 9H}
  - {seat: 0, exchange: 6S}
  - {seat: 1, trick: KS 9S JD}
  - {seat: 0, trick: AH 6D 7D}
  - {seat: 3, trick: KC KD QC}
  - {seat: 0, trick: QH 10D QD}
  - {seat: 3, trick: 8D 6H 10S}
  - expect: {scores: [24, 32, 20, 9], passes: [0, 0, 1, 0]}  # seat 1 crows
  # Deal 7
  - deal:
      hands:
        - AC 9D AD 8H AS
        - 6C KC 6D JH 7S     # deals, and turns up spades
        - 10C JC 10D QH 10S
        - 7C 8C 10H 9S KS
      stock: QS 6H JD 8S 9H KH 7H 8D 6S
  - {seat: 2, exchange: 10C 10D}
  - {seat: 3, exchange: 7C 8C 10H}
  - {seat: 0, exchange: 9D 8H}
  - {seat: 1, exchange: 6C 6D}
  - {seat: 2, trick: QS KS AS 7S}
  - {seat: 0, trick: AD 8D 10S JD}
  - {seat: 2, trick: QH 9H KH JH}
  - {seat: 0, trick: AC KC JC 8S}
  - {seat: 3, trick: 9S 7H 6S 6H}
  - expect: {scores: [22, 37, 19, 7], passes: [0, 0, 0, 0]}  # seat 1 crows
  # Deal 8
  - deal:
      hands:
        - 8C 9D KD 6S JS
        - AC 10D JH 8S 9S
        - 9C QC 8D 9H AD   # deals, and turns up diamonds
        - JD QH AH 7S AS
      stock: 10H 10S QD KS 10C JC QS
  - {seat: 3, exchange: 7S}
  - {seat: 0, exchange: 8C 6S}
  - {seat: 1, exchange: 8S 9S}
  - {seat: 2, exchange: 9C 9H}
  - {seat: 3, trick: AS 10S KS QS}
  - {seat: 3, trick: AH 9D JH AD}
  - {seat: 2, trick: QC JD QD AC}
  - {seat: 0, trick: KD 10D 8D 10H}
  - {seat: 0, trick: JS 10C JC QH}
  - expect: {scores: [19, 42, 18, 6], passes: [0, 0, 0, 0]}  # seat 1 crows
  # Deal 9
  - deal:
      hands:
        - 7C 8C 7S 8S 10S
        - 10C JC KC 7D AS
        - AC 6D 10D QH AH
        - 8D KD 10H 9S JD  # deals, and turns up diamonds
      stock: 6H 9D 8H
  - {seat: 0, pass: true}
  - {seat: 1, exchange: 10C}
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: 10H 9S}
  - {seat: 1, trick: AS 6D 8D}
  - {seat: 3, trick: KD 7D 10D}
  - {seat: 3, trick: JD 6H QH}
  - {seat: 3, trick: 8H JC AH}
  - {seat: 2, trick: AC 9D KC}
  - expect: {scores: [19, 47, 17, 2], passes: [1, 0, 0, 0]}  # seat 1 crows
  # Deal 10
  - deal:
      hands:
        - JC QC AC 10H QH  # deals, and turns up hearts
        - 6C 7C JD KD QS
        - 6D 7S 9S 10S JS
        - 10C KC 7D AD AH
      stock: 9D 9C
  - {seat: 1, pass: true}
  - {seat: 2, pass: true}
  - {seat: 3, exchange: 10C 7D}
  - {seat: 0, exchange: []}
  - {seat: 3, trick: AH QH}
  - {seat: 3, trick: AD 10H}
  - {seat: 0, trick: AC 9C}
  - {seat: 0, trick: QC KC}  # seat 3 is at 0
  - expect: {phase: over, scores: [17, 47, 17, 0], winner: 3}
  - expect: {roosters: [1], payments: [-850, -2350, -850, 4050]}
