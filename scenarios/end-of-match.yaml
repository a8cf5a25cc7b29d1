# Reaching 0 with the fifth trick or before it, alone or ahead of another.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/with-the-fifth-trick
title: A player who reaches 0 with the fifth trick has won
rules: [win]
source: [S18]
setup: {players: 3, dealer: 2, scores: [9, 2, 9]}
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
  - expect: {phase: play, scores: [6, 1, 9]}
  - {seat: 1, trick: AH 9H 7H}
  - expect: {phase: over, winner: 1}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/with-fewest-tricks
title: The winner is whoever reaches 0, not whoever takes most tricks
rules: [win]
source: [S18]
setup: {players: 2, dealer: 1, scores: [5, 1]}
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
  - {seat: 0, trick: 6S 7S}
  - expect: {phase: over, winner: 1, scores: [1, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/trick/with-the-first-trick
title: The match can end with the first trick of a deal
rules: [win]
source: [S18, ruling]
requires: {finish: trick}
setup: {players: 4, dealer: 1, scores: [7, 8, 1, 9]}
steps:
  - deal:
      hands:
        - 8C 7D JH AH 7S
        - 8D 8H 9H AS 6C   # deals, and turns up clubs
        - AC 6D 6H KH 6S
        - 7C AD 7H 10H 8S
  - stand_pat: all
  - {seat: 2, trick: AC 7C 8C 6C}
  - expect: {phase: over, winner: 2}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/trick/closed-by-a-pass
title: A pass can finish the trick that ends the match
rules: [win, pass]
source: [S18, ruling]
requires: {pass: card, finish: trick}
setup: {players: 2, dealer: 1, scores: [1, 4]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AH pass}
  - expect: {phase: over, winner: 0, scores: [0, 4]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/trick/rival-is-left-one-short
title: Of two players at 1 point, the first to take a trick wins at once
rules: [win]
source: [S18, ruling]
requires: {finish: trick}
setup: {players: 3, dealer: 2, scores: [9, 1, 1]}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: AS 7S 6S}
  - {seat: 0, trick: KH 6H 7H}
  - {seat: 0, trick: 6D AD 7D}  # seat 2 would have taken the next two
  - expect: {phase: over, winner: 1, scores: [7, 0, 1]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/deal/play-goes-on-at-0
title: A player at 0 plays on, and leads to the next trick
rules: [win]
source: [S18, ruling]
requires: {finish: deal}
setup: {players: 2, dealer: 1, scores: [1, 9]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AH 6H}
  - expect: {phase: play, scores: [0, 9], turn: 0}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/deal/first-to-0-in-a-higher-seat
title: Of two players at 0 the first to get there wins, from a higher seat too
rules: [win]
source: [S18, ruling]
requires: {finish: deal}
setup: {players: 3, dealer: 1, scores: [2, 9, 3]}
steps:
  - deal:
      hands:
        - 7D 6C 7C AH KH
        - 8C 9C 8H 9H 6D  # deals, and turns up diamonds
        - AD AC KC 6H 7H
  - stand_pat: all
  - {seat: 2, trick: AD 7D 6D}
  - {seat: 2, trick: AC 6C 8C}
  - {seat: 2, trick: KC 7C 9C}  # seat 2 is at 0
  - {seat: 2, trick: 6H KH 8H}
  - {seat: 0, trick: AH 9H 7H}
  - expect: {phase: over, winner: 2, scores: [0, 14, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/deal/first-to-0-with-fewer-tricks
title: The first to 0 wins, although another takes more tricks and gets there too
rules: [win]
source: [S18, ruling]
requires: {finish: deal}
setup: {players: 3, dealer: 2, scores: [1, 3, 9]}
steps:
  - deal:
      hands:
        - AH 6C 7C 8C AS
        - 7H AC KC QC 6S
        - 6D 7D 8D 9D 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AH 7H 6H}
  - {seat: 0, trick: 6C QC 6D}
  - {seat: 1, trick: KC 7D 7C}
  - {seat: 1, trick: AC 8D 8C}
  - {seat: 1, trick: 6S 9D AS}
  - expect: {phase: over, winner: 0, scores: [0, 0, 14]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: win/deal/first-to-0-and-not-the-furthest
title: Spare tricks do not overtake the player who was at 0 first
rules: [win]
source: [S18, ruling]
requires: {finish: deal}
setup: {players: 2, dealer: 1, scores: [1, 1]}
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
  - expect: {phase: over, winner: 1}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: trick-point/never-below-0
title: Tricks that are taken at 0 count as tricks, but write nothing off
rules: [trick-point, win]
source: [S5, ruling]
requires: {finish: deal}
setup: {players: 2, dealer: 1, scores: [2, 9]}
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
  - expect: {tricks: [4, 0], scores: [0, 9]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/when-the-fifth-trick-ends-the-match
title: Players without a trick crow when the fifth trick ends the match
rules: [crow, win]
source: [S16, ruling]
setup: {players: 4, dealer: 3, scores: [9, 9, 2, 9]}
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
  - expect: {phase: over, scores: [6, 14, 0, 14]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/not-when-the-fourth-trick-ends-the-match
title: Nobody crows when the fourth trick ends the match
rules: [crow, win]
source: [S16, ruling]
requires: {finish: trick}
setup: {players: 4, dealer: 3, scores: [9, 9, 1, 9]}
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
  - expect: {phase: over, scores: [6, 9, 0, 9]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/when-the-deal-is-played-out
title: Players without a trick crow when a deal that is already won is played out
rules: [crow, win]
source: [S16, ruling]
requires: {finish: deal}
setup: {players: 4, dealer: 3, scores: [1, 9, 9, 9]}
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
  - expect: {phase: over, scores: [0, 14, 7, 14]}
