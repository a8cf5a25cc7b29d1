# The score sheet during a deal and after it, while the match goes on.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trick-point/written-off-trick-by-trick
title: Each trick is written off as it is taken, and not again at the end of the deal
rules: [trick-point]
source: [S5, ruling]
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - AC 6D 6H KH 6S
        - 7C AD 7H 10H 8S
        - 8C 7D JH AH 7S
        - 8D 8H 9H AS 6C   # deals, and turns up clubs
  - stand_pat: all
  - {seat: 0, trick: AC 7C 8C 6C}
  - expect: {scores: [24, 25, 25, 25]}
  - {seat: 0, trick: 6D AD 7D 8D}
  - expect: {scores: [24, 24, 25, 25]}
  - {seat: 1, trick: 7H AH 8H 6H}
  - {seat: 2, trick: 7S AS 6S 8S}
  - expect: {scores: [24, 24, 24, 24]}
  - {seat: 3, trick: 9H KH 10H JH}
  - expect: {scores: [23, 24, 24, 24]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trick-point/not-before-the-last-card
title: Even the trump ace writes nothing off until the trick is complete
rules: [trick-point]
source: [S5, ruling]
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: AS 7S}
  - expect: {scores: [25, 25, 25], tricks: [0, 0, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trick-point/tricks-start-again-at-0
title: The next deal counts its tricks from 0, and its points from the last
rules: [trick-point]
source: [S5]
setup: {players: 3, dealer: 0}
steps:
  - deal:
      hands:
        - 7H 7D 9C AC 6S  # deals, and turns up spades
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
  - stand_pat: all
  - {seat: 1, trick: AS 7S 6S}
  - {seat: 1, trick: KH 6H 7H}
  - {seat: 1, trick: 6D AD 7D}
  - {seat: 2, trick: KC AC 6C}
  - {seat: 0, trick: 9C 7C 8C}
  - deal:
      hands:
        - 7D 6C 7C AH KH
        - 8C 9C 8H 9H 6D  # deals, and turns up diamonds
        - AD AC KC 6H 7H
  - stand_pat: all
  - {seat: 2, trick: AD 7D 6D}
  - expect: {tricks: [0, 0, 1], scores: [23, 23, 23]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/nobody-of-five
title: When five players take a trick each, nobody crows
rules: [crow]
source: [S16]
setup: {players: 5, dealer: 0}
steps:
  - deal:
      hands:
        - 9C KC 8H 7S 6D   # deals, and turns up diamonds
        - AD 6C JC 9H 8S
        - 7D QC AC 6H 9S
        - 8D 7C 10H AH 6S
        - 9D 8C 10C 7H AS
  - stand_pat: all
  - {seat: 1, trick: AD 7D 8D 9D 6D}
  - {seat: 1, trick: 6C AC 7C 8C 9C}
  - {seat: 2, trick: 6H AH 7H 8H 9H}
  - {seat: 3, trick: 6S AS 7S 8S 9S}
  - {seat: 4, trick: 10C KC JC QC 10H}
  - expect: {scores: [24, 24, 24, 24, 24]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/four-of-five
title: Four players without a trick crow 5 points each
rules: [crow]
source: [S16]
setup: {players: 5, dealer: 2}
steps:
  - deal:
      hands:
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
  - stand_pat: all
  - {seat: 3, trick: AS 6C 6D 6H 6S}
  - {seat: 3, trick: KS 7C 7D 7H JC}
  - {seat: 3, trick: QS 8C 8D 8H JD}
  - {seat: 3, trick: JS 9C 9D 9H JH}
  - {seat: 3, trick: 10S 10C 10D 10H QH}
  - expect: {scores: [30, 30, 30, 20, 30]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/saved-by-the-first-trick
title: The first trick alone saves a player from crowing
rules: [crow]
source: [S16]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 6D KS QS AH KH
        - 7D 6H 7H 7S 6S  # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: 6D 7D}
  - {seat: 1, trick: 6H KH}
  - {seat: 0, trick: KS 7S}
  - {seat: 0, trick: QS 6S}
  - {seat: 0, trick: AH 7H}
  - expect: {scores: [21, 24]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/saved-by-the-fifth-trick
title: The fifth trick alone saves a player from crowing
rules: [crow]
source: [S16]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AD AC KC AH 6S
        - 6C 7C 6H 7S 6D  # deals, and turns up diamonds
  - stand_pat: all
  - {seat: 0, trick: AD 6D}
  - {seat: 0, trick: AC 6C}
  - {seat: 0, trick: KC 7C}
  - {seat: 0, trick: AH 6H}
  - expect: {scores: [21, 25]}
  - {seat: 0, trick: 6S 7S}
  - expect: {scores: [21, 24]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/one-point-from-home
title: A player who needs only one more trick crows like anyone else
rules: [crow]
source: [S16]
setup: {players: 3, dealer: 2, scores: [10, 10, 1]}
steps:
  - deal:
      hands:
        - AD AC KC 6H 7H
        - 7D 6C 7C AH KH
        - 8C 9C 8H 9H 6D  # deals, and turns up diamonds
  - stand_pat: all
  - {seat: 0, trick: AD 7D 6D}
  - {seat: 0, trick: AC 6C 8C}
  - {seat: 0, trick: KC 7C 9C}
  - {seat: 0, trick: 6H KH 8H}
  - {seat: 1, trick: AH 9H 7H}
  - expect: {phase: deal, scores: [7, 8, 6]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/no-ceiling
title: A score rises without limit
rules: [crow]
source: [S16, ruling]
setup: {players: 4, dealer: 3, scores: [25, 98, 25, 253]}
steps:
  - deal:
      hands:
        - AS AD KD 6C 7C
        - 6D 7D 6H 7H 8H
        - 8D 9D AC KC 7S
        - 9H 10H 8C 9C 6S  # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: AS 6H 7S 6S}
  - {seat: 0, trick: AD 6D 8D 9H}
  - {seat: 0, trick: KD 7D 9D 10H}
  - {seat: 0, trick: 6C 7H KC 8C}
  - {seat: 2, trick: AC 9C 7C 8H}
  - expect: {scores: [22, 103, 23, 258]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/last-deals-tricks-do-not-save
title: Tricks of the deal before do not save a player from crowing
rules: [crow]
source: [S16]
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
  - expect: {scores: [22, 23]}
  - deal:
      hands:
        - 6D 7D 6S 7C 6C  # deals, and turns up clubs
        - AC KC AD KD AS
  - stand_pat: all
  - {seat: 1, trick: AC 7C}
  - {seat: 1, trick: KC 6C}
  - {seat: 1, trick: AD 6D}
  - {seat: 1, trick: KD 7D}
  - {seat: 1, trick: AS 6S}
  - expect: {scores: [27, 18]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/one-point-short
title: A player who is left with 1 point has not won
rules: [win]
source: [S18]
setup: {players: 2, dealer: 1, scores: [6, 25]}
steps:
  - deal:
      hands:
        - AC KC AD KD AS
        - 6D 7D 6S 7C 6C  # deals, and turns up clubs
  - stand_pat: all
  - {seat: 0, trick: AC 7C}
  - {seat: 0, trick: KC 6C}
  - {seat: 0, trick: AD 6D}
  - {seat: 0, trick: KD 7D}
  - {seat: 0, trick: AS 6S}
  - expect: {phase: deal, scores: [1, 30]}
