# A pass that gives up the whole deal (pass: deal), and the walkover when only one player is left.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: first-lead/past-two-who-sit-out
title: The first lead goes past everyone who sits out, round the end of the table
rules: [first-lead, pass]
source: [S10, ruling]
requires: {pass: deal}
setup: {players: 5, dealer: 3}
steps:
  - deal:
      hands:
        - 7D QC AC 6H 9S
        - 8D 7C 10H AH 6S
        - 9D 8C 10C 7H AS
        - 9C KC 8H 7S 6D   # deals, and turns up diamonds
        - AD 6C JC 9H 8S
  - {seat: 4, pass: true}
  - {seat: 0, pass: true}
  - stand_pat: all
  - expect: {phase: play, turn: 1}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: turn/past-those-who-sit-out
title: Every trick goes round only those who play
rules: [turn, pass]
source: [S12, ruling]
requires: {pass: deal}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - AD 6C JC 9H 8S
        - 7D QC AC 6H 9S
        - 8D 7C 10H AH 6S
        - 9D 8C 10C 7H AS
        - 9C KC 8H 7S 6D   # deals, and turns up diamonds
  - {seat: 0, exchange: []}
  - {seat: 1, pass: true}
  - {seat: 2, exchange: []}
  - {seat: 3, pass: true}
  - {seat: 4, exchange: []}
  - {seat: 0, play: AD}
  - expect: {turn: 2}
  - {seat: 2, play: 8D}
  - expect: {turn: 4}
  - {seat: 4, play: 6D}
  - expect: {trick: [], tricks: [1, 0, 0, 0, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: turn/no-card-from-one-who-sits-out
title: A player who sits out has no turn in a trick
rules: [turn, pass]
source: [S12, ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - {seat: 0, exchange: []}
  - {seat: 1, pass: true}
  - {seat: 2, exchange: []}
  - {seat: 0, play: AS}
  - {seat: 1, play: 7S, refused: turn}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trick-winner/behind-empty-seats
title: The trick goes to whoever played the best card, across the seats that sit out
rules: [trick-winner, pass]
source: [S15, ruling]
requires: {pass: deal}
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - 7D 6C 7C 8C 9C
        - AD 10C JC QC KC
        - KD 6S 7S 8S 9S
        - 9D 10S JS QS 6H  # deals, and turns up hearts
  - {seat: 0, exchange: []}
  - {seat: 1, pass: true}
  - {seat: 2, pass: true}
  - {seat: 3, exchange: []}
  - {seat: 0, trick: 7D 9D}
  - expect: {tricks: [0, 0, 0, 1], turn: 3}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/dealer-ends-the-exchange
title: The dealer's pass ends the exchange like any other last turn
rules: [pass, exchange-order]
source: [S17, ruling]
requires: {pass: deal}
setup: {players: 4, dealer: 1}
steps:
  - deal:
      hands:
        - 8C 7D JH AH 7S
        - 8D 8H 9H AS 6C   # deals, and turns up clubs
        - AC 6D 6H KH 6S
        - 7C AD 7H 10H 8S
  - {seat: 2, exchange: []}
  - {seat: 3, exchange: []}
  - {seat: 0, exchange: []}
  - {seat: 1, pass: true}
  - expect: {phase: play, turn: 2, hands: [any, [], any, any]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/back-in-for-the-next-deal
title: A player who sat out is dealt in again, and has a turn in the tricks
rules: [pass, deal]
source: [S17, ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AC KC QC JC 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 6C   # deals, and turns up clubs
  - {seat: 0, exchange: []}
  - {seat: 1, pass: true}
  - {seat: 2, exchange: []}
  - {seat: 0, trick: AC 6C}
  - {seat: 0, trick: KC 6H}
  - {seat: 0, trick: QC 7H}
  - {seat: 0, trick: JC 8H}
  - {seat: 0, trick: 10C 9H}
  - deal:
      hands:
        - 7H 7D 9C AC 6S  # deals, and turns up spades
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
  - stand_pat: all
  - expect: {turn: 1, hands: [any, AS KH 6D 6C 7C, any]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/only-those-who-played
title: Of two players without a trick, only the one who played crows
rules: [crow, pass]
source: [S16, ruling]
requires: {pass: deal}
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - AS AD KD 6C 7C
        - 6D 7D 6H 7H 8H
        - 8D 9D AC KC 7S
        - 9H 10H 8C 9C 6S  # deals, and turns up spades
  - {seat: 0, exchange: []}
  - {seat: 1, pass: true}
  - stand_pat: all
  - {seat: 0, trick: AS 7S 6S}
  - {seat: 0, trick: AD 8D 9H}
  - {seat: 0, trick: KD 9D 10H}
  - {seat: 0, trick: 6C KC 8C}
  - {seat: 2, trick: AC 9C 7C}
  - expect: {scores: [22, 25, 23, 30]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: walkover/before-the-dealers-turn
title: When four of five have passed, the dealer has the five tricks without a turn
rules: [walkover]
source: [ruling]
requires: {pass: deal}
setup: {players: 5, dealer: 2}
steps:
  - deal:
      hands:
        - 8D 7C 10H AH 6S
        - 9D 8C 10C 7H AS
        - 9C KC 8H 7S 6D   # deals, and turns up diamonds
        - AD 6C JC 9H 8S
        - 7D QC AC 6H 9S
  - {seat: 3, pass: true}
  - {seat: 4, pass: true}
  - {seat: 0, pass: true}
  - expect: {phase: exchange, turn: 1}
  - {seat: 1, pass: true}
  - expect: {phase: deal, scores: [25, 25, 20, 25, 25]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: walkover/dealer-passes-last
title: The only player to have exchanged has the five tricks once the dealer passes
rules: [walkover]
source: [ruling]
requires: {pass: deal}
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - AC 6D 6H KH 6S
        - 7C AD 7H 10H 8S
        - 8C 7D JH AH 7S
        - 8D 8H 9H AS 6C   # deals, and turns up clubs
  - {seat: 0, pass: true}
  - {seat: 1, exchange: 7H 8S}
  - {seat: 2, pass: true}
  - expect: {phase: exchange, turn: 3, scores: [25, 25, 25, 25]}
  - {seat: 3, pass: true}
  - expect: {phase: deal, scores: [25, 20, 25, 25]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: walkover/last-player-cannot-pass-too
title: The deal is over before the last player could pass as well
rules: [walkover, phase]
source: [ruling]
requires: {pass: deal}
setup: {players: 2, dealer: 0}
steps:
  - deal:
      hands:
        - 6S 7S KD AD 6H  # deals, and turns up hearts
        - AH KS QS 6D 7D
  - {seat: 1, pass: true}
  - {seat: 0, pass: true, refused: phase}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: walkover/not-with-two-left
title: Two players who are left of five play the deal
rules: [walkover]
source: [ruling]
requires: {pass: deal}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - AD 6C JC 9H 8S
        - 7D QC AC 6H 9S
        - 8D 7C 10H AH 6S
        - 9D 8C 10C 7H AS
        - 9C KC 8H 7S 6D   # deals, and turns up diamonds
  - {seat: 0, pass: true}
  - {seat: 1, pass: true}
  - {seat: 2, pass: true}
  - stand_pat: all
  - expect: {phase: play, turn: 3, scores: [25, 25, 25, 25, 25]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: walkover/deal-moves-on
title: After a walkover the deal moves on as after any other
rules: [walkover, next-dealer]
source: [ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 1}
steps:
  - deal:
      hands:
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
        - AS KH 6D 6C 7C
  - {seat: 2, pass: true}
  - {seat: 0, pass: true}
  - expect: {phase: deal, dealer: 2}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: walkover/leaves-one-point
title: A walkover takes a player from 6 points to 1, and the match goes on
rules: [walkover, trick-point]
source: [ruling]
requires: {pass: deal}
setup: {players: 2, dealer: 1, scores: [9, 6]}
steps:
  - deal:
      hands:
        - AC KC AD KD AS
        - 6D 7D 6S 7C 6C  # deals, and turns up clubs
  - {seat: 0, pass: true}
  - expect: {phase: deal, scores: [9, 1]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: walkover/wins-with-the-fifth-trick
title: A walkover takes a player from 5 points to the win
rules: [walkover, win]
source: [ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 0, scores: [5, 12, 8]}
steps:
  - deal:
      hands:
        - 8C 9C 8H 9H 6D  # deals, and turns up diamonds
        - AD AC KC 6H 7H
        - 7D 6C 7C AH KH
  - {seat: 1, pass: true}
  - {seat: 2, pass: true}
  - expect: {phase: over, winner: 0, scores: [0, 12, 8]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: walkover/wins-with-tricks-to-spare
title: A walkover takes a player from 2 points to 0, and no further
rules: [walkover, win, trick-point]
source: [ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 2, scores: [2, 12, 8]}
steps:
  - deal:
      hands:
        - AD AC KC 6H 7H
        - 7D 6C 7C AH KH
        - 8C 9C 8H 9H 6D  # deals, and turns up diamonds
  - {seat: 0, exchange: []}
  - {seat: 1, pass: true}
  - {seat: 2, pass: true}
  - expect: {phase: over, winner: 0, scores: [0, 12, 8]}
