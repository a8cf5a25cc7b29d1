# Matches for five players, from 25 points to the payment.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/five-players/any-reading
title: A match for five that goes the same way under every reading
rules: [win, payment]
source: [H5, S18, S19, ruling]
setup: {players: 5, dealer: 3, stake: 2}
steps:
  - expect: {scores: [25, 25, 25, 25, 25]}
  # Deal 1
  - deal:
      hands:
        - 10D QD 9H 10S QS
        - KD QH KH 7S JS
        - 7C 9C 8D 9D 10H
        - QC KC JD 7H 8S    # deals, and turns up spades
        - 10C 7D JH 9S KS
      stock: AS 6D 6C 6H AC
  - {seat: 4, exchange: 10C 7D}
  - {seat: 0, exchange: 10D 9H}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: 7H}
  - {seat: 4, trick: AS QS JS 7C 8S}
  - {seat: 4, trick: KS 10S 7S 8D JD}
  - {seat: 4, trick: JH 6H QH 10H QC}
  - {seat: 1, trick: KH 9C KC 9S 6C}
  - {seat: 4, trick: 6D QD KD 9D AC}
  - expect: {scores: [30, 23, 30, 30, 22]}  # seats 0, 2 and 3 crow
  # Deal 2
  - deal:
      hands:
        - 10D 8H JH QH KS
        - 10C AD 6H KH 9S
        - 6C 9C AC 9H AH
        - 7C JC JD KD 8S
        - 7D 7S QS AS 6S   # deals, and turns up spades
      stock: 6D 10H QC 8D KC 8C JS 9D
  - {seat: 0, exchange: 10D 8H}
  - {seat: 1, exchange: 10C 6H}
  - {seat: 2, exchange: 6C 9C 9H}
  - {seat: 3, exchange: 7C}
  - {seat: 4, exchange: []}
  - {seat: 0, trick: KS 9S JS 8S AS}
  - {seat: 4, trick: QS 6D 8D 8C 9D}
  - {seat: 4, trick: 7D 10H AD KC JD}
  - {seat: 1, trick: KH AH JC 6S JH}
  - {seat: 4, trick: 7S QH QC AC KD}
  - expect: {scores: [35, 22, 35, 35, 18]}  # seats 0, 2 and 3 crow
  # Deal 3
  - deal:
      hands:
        - 8C 10C 8D KH 6C   # deals, and turns up clubs
        - QC 7D 10H 7S 10S
        - AC 6D JD QD QH
        - AD 6H 7H 6S 8S
        - 10D 9H AH 9S JS
      stock: QS 8H KC 7C KD 9D KS JH 9C
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: 6D}
  - {seat: 3, exchange: 6H 7H 6S 8S}
  - {seat: 4, exchange: 10D 9H 9S}
  - {seat: 0, exchange: 8D}
  - {seat: 1, trick: QC AC KC 9D 10C}
  - {seat: 2, trick: QS 7C KS 8C 7S}
  - {seat: 0, trick: KH 10H QH 8H AH}
  - {seat: 4, trick: JS 6C 10S JD KD}
  - {seat: 0, trick: 9C 7D QD AD JH}
  - expect: {scores: [32, 27, 34, 40, 17]}  # seats 1 and 3 crow
  # Deal 4
  - deal:
      hands:
        - 7C 8C 10C AD AS
        - 6D 7H KH 8S JC   # deals, and turns up clubs
        - KC 10D JH 9S QS
        - QC 6H AH 6S 10S
        - 9C AC 9H 10H 7S
      stock: 8H 9D JD
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: []}
  - {seat: 4, exchange: 9H 10H 7S}
  - stand_pat: all
  - {seat: 2, trick: KC QC AC 10C JC}
  - {seat: 4, trick: JD AD 6D 10D 6H}
  - {seat: 0, trick: AS 8S 9S 6S 9C}
  - {seat: 4, trick: 9D 7C 7H JH 10S}
  - {seat: 0, trick: 8C KH QS AH 8H}
  - expect: {scores: [29, 32, 39, 45, 15]}  # seats 1, 2 and 3 crow
  # Deal 5
  - deal:
      hands:
        - 6C 9H 6S 10S QS
        - 7D 9D 10D KS AS
        - 10H JH KH 9S 7C  # deals, and turns up clubs
        - JC KC 7H QH 8S
        - 10C KD AD AH JS
      stock: 9C 8H 6D 6H 8C
  - {seat: 3, exchange: []}
  - {seat: 4, exchange: []}
  - {seat: 0, exchange: 9H 6S 10S}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: 10H 9S}
  - {seat: 3, trick: KC 10C 9C 7D 8C}
  - {seat: 3, trick: JC JS 6C 9D 7C}
  - {seat: 3, trick: QH AH 8H 10D 6H}
  - {seat: 4, trick: AD 6D KS JH 7H}
  - {seat: 4, trick: KD QS AS KH 8S}
  - expect: {scores: [34, 37, 44, 43, 12]}  # seats 0, 1 and 2 crow
  # Deal 6
  - deal:
      hands:
        - 9C QC 8D 6H 9S
        - JC KD 8H JH 7S
        - 7C 8C 9D AD 7H
        - 6C 10C JD AH QS  # deals, and turns up spades
        - QD 9H 8S JS AS
      stock: 6S AC 6D 10H 10S KH 7D
  - {seat: 4, exchange: 9H}
  - {seat: 0, exchange: 9C 8D 6H}
  - {seat: 1, exchange: 8H}
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: 6C 10C}
  - {seat: 4, trick: AS 9S 10S 7C QS}
  - {seat: 4, trick: JS 6D 7S 7H 7D}
  - {seat: 4, trick: QD 10H KD AD JD}
  - {seat: 2, trick: 9D KH 6S QC JC}
  - {seat: 4, trick: 8S AC JH 8C AH}
  - expect: {scores: [39, 42, 43, 48, 8]}  # seats 0, 1 and 3 crow
  # Deal 7
  - deal:
      hands:
        - 6C 6H 9H KH 9S
        - 7C KC 8D 10D JD
        - 9C QD KD 6S 7S
        - 8C JC QC 7D 8S
        - 10C AC QH AH 10H  # deals, and turns up hearts
      stock: JH 9D AD KS 7H AS
  - {seat: 0, exchange: 6C 9S}
  - {seat: 1, exchange: 7C 8D 10D}
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: []}
  - {seat: 4, exchange: 10C}
  - {seat: 0, trick: KH 7H 6S 7D AH}
  - {seat: 4, trick: AS 6H KS 7S 8S}
  - {seat: 0, trick: JH JD 9C 8C QH}
  - {seat: 4, trick: AC 9H KC QD JC}
  - {seat: 0, trick: 9D AD KD QC 10H}
  - expect: {scores: [37, 47, 48, 53, 5]}  # seats 1, 2 and 3 crow
  # Deal 8
  - deal:
      hands:
        - AC JD 7H KS 10D  # deals, and turns up diamonds
        - 7D QD 6H 9H 7S
        - 7C 6D 9D KH 10S
        - 8C 10C KC 9S AS
        - KD 8H JH 6S JS
      stock: QC AD AH
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: []}
  - {seat: 4, exchange: 8H 6S}
  - {seat: 0, exchange: 7H}
  - {seat: 1, trick: QD 9D 8C AD JD}
  - {seat: 4, trick: KD 10D 7D 6D 9S}
  - {seat: 4, trick: QC AC 6H 7C 10C}
  - {seat: 0, trick: AH 9H KH KC JH}
  - {seat: 0, trick: KS 7S 10S AS JS}
  - expect: {scores: [35, 52, 53, 52, 3]}  # seats 1 and 2 crow
  # Deal 9
  - deal:
      hands:
        - QD KD 6H JS AS
        - QC 6D 7D 6S 8H   # deals, and turns up hearts
        - 9C KC AC 10H AH
        - JC QH 7S 8S KS
        - 8C JD AD 7H KH
      stock: 7C 9D 9H
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: 7S 8S}
  - {seat: 4, exchange: 8C}
  - stand_pat: all
  - {seat: 2, trick: AH QH KH 6H 8H}
  - {seat: 2, trick: AC 7C 7H JS QC}
  - {seat: 4, trick: AD QD 6D 10H 9D}
  - {seat: 2, trick: KC JC 9H KD 6S}
  - {seat: 4, trick: JD AS 7D 9C KS}
  - expect: {phase: over, scores: [40, 57, 51, 57, 0], winner: 4}  # seats 0, 1 and 3 crow
  - expect: {roosters: [1, 3], payments: [-80, -114, -102, -114, 410]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-match/five-players/sitting-out
title: A match for five in which poor hands sit out, and the last deal is played out
rules: [win, payment]
source: [H5, S18, S19, ruling]
requires: {pass: deal, pass_limit: renewed, cannot_beat: follow, finish: deal}
setup: {players: 5, dealer: 1, stake: 10}
steps:
  - expect: {scores: [25, 25, 25, 25, 25]}
  # Deal 1
  - deal:
      hands:
        - 9C 6D 6H 7H 7S
        - JC KC JD 10S JS  # deals, and turns up spades
        - 7C 8C QH 8S AS
        - 6C QC QD KH QS
        - 8D AD JH AH 6S
      stock: 9D KS 8H 10C 10D 9S 9H 7D
  - {seat: 2, exchange: 7C 8C}
  - {seat: 3, exchange: 6C}
  - {seat: 4, exchange: 8D}
  - {seat: 0, exchange: 9C 6D 6H 7H}
  - {seat: 1, exchange: []}
  - {seat: 2, trick: AS QS 6S 9S JS}
  - {seat: 2, trick: KS 8H 10C 7S 10S}
  - {seat: 2, trick: QH KH AH 9H JC}
  - {seat: 4, trick: AD 7D JD 9D QD}
  - {seat: 4, trick: JH 10D KC 8S QC}
  - expect: {scores: [30, 30, 22, 30, 23], passes: [0, 0, 0, 0, 0]}  # seats 0, 1 and 3 crow
  # Deal 2
  - deal:
      hands:
        - 10C KC 7D AD 6S
        - 9C JC 10D JD 8S
        - AC 8H QH 9S KH   # deals, and turns up hearts
        - 7C 8D QD 9H AH
        - 8C KD 7H JH QS
      stock: JS QC 7S 6H
  - {seat: 3, exchange: 7C 8D}
  - {seat: 4, exchange: 8C}
  - {seat: 0, pass: true}
  - {seat: 1, pass: true}
  - {seat: 2, exchange: 9S}
  - {seat: 3, trick: AH JH KH}
  - {seat: 3, trick: QD KD 6H}
  - {seat: 2, trick: AC QC 7H}
  - {seat: 4, trick: QS 8H JS}
  - {seat: 2, trick: QH 9H 7S}
  - expect: {scores: [30, 30, 19, 29, 22], passes: [1, 1, 0, 0, 0]}
  # Deal 3
  - deal:
      hands:
        - 7C 8C QD KD 7S
        - 6C 8H KH JS KS
        - 10C 7D 6H JH 8S
        - AC JD 9H AH QS    # deals, and turns up spades
        - 9C 10D 7H 9S 10S
      stock: 6D 9D KC QC QH AD JC AS 10H 6S 8D
  - {seat: 4, exchange: 9C 10D 7H}
  - {seat: 0, exchange: 7C 8C}
  - {seat: 1, exchange: 6C 8H}
  - {seat: 2, exchange: 10C 7D 6H}
  - {seat: 3, exchange: 9H}
  - {seat: 4, trick: KC QC JC 6S AC}
  - {seat: 2, trick: AS QS 10S 7S KS}
  - {seat: 2, trick: JH AH 9S QH KH}
  - {seat: 4, trick: 9D QD AD 8S 8D}
  - {seat: 2, trick: 10H JD 6D KD JS}
  - expect: {scores: [35, 29, 16, 34, 21], passes: [0, 0, 0, 0, 0]}  # seats 0 and 3 crow
  # Deal 4
  - deal:
      hands:
        - 7D 10H AH QS KS
        - JC KC 10D JH JS
        - 8D 9D QH 6S 9S
        - 6C 8C QC JD 7S
        - 6D AD 6H 7H QD   # deals, and turns up diamonds
      stock: 9C AC KD 8S 10C 9H 10S 8H
  - {seat: 0, exchange: 10H}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: 6S 9S}
  - {seat: 3, exchange: 6C 8C 7S}
  - {seat: 4, exchange: 6H 7H}
  - {seat: 0, trick: AH JH QH 9H 8H}
  - {seat: 0, trick: KS JS 8D 8S 10S}
  - {seat: 2, trick: AC 10C 6D 9C JC}
  - {seat: 4, trick: AD 7D 10D KD JD}
  - {seat: 4, trick: QD QS KC 9D QC}
  - expect: {scores: [34, 34, 15, 39, 18], passes: [0, 0, 0, 0, 0]}  # seats 1 and 3 crow
  # Deal 5
  - deal:
      hands:
        - 7C 6D 10D JS KD  # deals, and turns up diamonds
        - 9C QC AC 7D 7H
        - 10C 8D 9D 7S AS
        - AH 6S 8S 9S QS
        - JC KC JD 10S KS
      stock: KH JH AD 10H 6C 6H
  - {seat: 1, exchange: 9C 7H}
  - {seat: 2, exchange: 10C 7S}
  - {seat: 3, pass: true}
  - {seat: 4, exchange: 10S}
  - {seat: 0, exchange: 7C}
  - {seat: 1, trick: AC 8D 6C 10D}
  - {seat: 0, trick: KD 7D AD JD}
  - {seat: 2, trick: AS KS JS JH}
  - {seat: 2, trick: 10H JC 6H KH}
  - {seat: 1, trick: QC 9D KC 6D}
  - expect: {scores: [33, 33, 12, 39, 23], passes: [0, 0, 0, 1, 0]}  # seat 4 crows
  # Deal 6
  - deal:
      hands:
        - 6C 8D 8H AH AS
        - 8C 10C 9S JS JH  # deals, and turns up hearts
        - QD 6H 9H 10H QH
        - 9C 6D 9D KD 7S
        - KC 7D 10D JD AD
      stock: 7C 7H QC QS 8S
  - {seat: 2, exchange: []}
  - {seat: 3, pass: true}
  - {seat: 4, pass: true}
  - {seat: 0, exchange: 6C 8D}
  - {seat: 1, exchange: 8C 10C 9S}
  - {seat: 2, trick: QH AH JH}
  - {seat: 0, trick: AS 8S 6H}
  - {seat: 2, trick: QD 7H JS}
  - {seat: 0, trick: 7C QC 9H}
  - {seat: 2, trick: 10H 8H QS}
  - expect: {scores: [31, 38, 9, 39, 23], passes: [0, 0, 0, 2, 1]}  # seat 1 crows
  # Deal 7
  - deal:
      hands:
        - 10D QD 7S 10S KS
        - 6C 7C JD 6H JH
        - 7D 9D 9H QH KH    # deals, and turns up hearts
        - 8C KC 8D JS QS
        - 10C JC QC KD 10H
      stock: 8H 6D 9S 8S AS 7H AD
  - {seat: 3, exchange: 8C 8D}
  - {seat: 4, exchange: 10C}
  - {seat: 0, pass: true}
  - {seat: 1, exchange: 6C 7C}
  - {seat: 2, exchange: 7D 9D}
  - {seat: 3, trick: KC JC 6H 7H}
  - {seat: 2, trick: AD 6D KD JD}
  - {seat: 2, trick: KH 8H 10H JH}
  - {seat: 2, trick: QH JS 9S 8S}
  - {seat: 2, trick: 9H QS QC AS}
  - expect: {scores: [31, 43, 4, 44, 28], passes: [1, 0, 0, 0, 0]}  # seats 1, 3 and 4 crow
  # Deal 8
  - deal:
      hands:
        - 8H 9H 8S 9S KS
        - QD 6H JS QS AS
        - 8C 10C AC AH 10S
        - JC 8D 9D 7H KD    # deals, and turns up diamonds
        - 6C JD AD QH 7S
      stock: 7C KH 10D 10H 6S 9C QC
  - {seat: 4, exchange: 6C 7S}
  - {seat: 0, pass: true}
  - {seat: 1, exchange: 6H}
  - {seat: 2, exchange: 8C 10C 10S}
  - {seat: 3, exchange: 7H}
  - {seat: 4, trick: AD QD 6S KD}
  - {seat: 4, trick: KH 10D AH 8D}
  - {seat: 1, trick: AS 9C 9D JD}
  - {seat: 4, trick: QH JS 10H JC}
  - {seat: 4, trick: 7C QS AC QC}
  - expect: {scores: [31, 42, 3, 49, 25], passes: [2, 0, 0, 0, 0]}  # seat 3 crows
  # Deal 9
  - deal:
      hands:
        - 6C JC 10D JH 9S
        - 8C 9H QH JS KS
        - AC 9D 6S 7S 8S
        - KC QD KD 8H AS
        - 9C 8D AD KH 10S  # deals, and turns up spades
      stock: 10H 6D QC 10C 6H QS 7D 7C
  - {seat: 0, exchange: 6C 10D}
  - {seat: 1, exchange: 8C 9H}
  - {seat: 2, exchange: 9D}
  - {seat: 3, exchange: 8H}
  - {seat: 4, exchange: 9C 8D}
  - {seat: 0, trick: JH QH 6H QS KH}
  - {seat: 3, trick: AS 10S 9S KS 8S}
  - {seat: 3, trick: KD AD 6D JS 6S}
  - {seat: 1, trick: QC AC KC 7C JC}
  - {seat: 2, trick: 7S QD 7D 10H 10C}
  - expect: {scores: [36, 41, 1, 47, 30], passes: [0, 0, 0, 0, 0]}  # seats 0 and 4 crow
  # Deal 10
  - deal:
      hands:
        - QD 9H AH 6S 8S    # deals, and turns up spades
        - JD 6H KH QS AS
        - 9D KD AD 9S JS
        - 10C 6D 10D 7H KS
        - 8C KC AC 10H 7S
      stock: JC QC 7C JH 7D 10S 8D 9C 8H
  - {seat: 1, exchange: 6H}
  - {seat: 2, exchange: 9D}
  - {seat: 3, exchange: 10C 6D 10D 7H}
  - {seat: 4, exchange: 8C 10H}
  - {seat: 0, exchange: 9H}
  - {seat: 1, trick: AS JS KS 7S 8S}
  - {seat: 1, trick: KH 9S JH 8D AH}  # seat 2 is at 0
  - {seat: 2, trick: AD 7D 9C QD JD}
  - {seat: 2, trick: KD 10S KC 6S QS}
  - {seat: 1, trick: JC QC 7C AC 8H}
  - expect: {phase: over, scores: [41, 39, 0, 52, 29], winner: 2}  # seats 0 and 3 crow
  - expect: {roosters: [3], payments: [-410, -390, 1610, -520, -290]}
