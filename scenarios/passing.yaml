# A pass that keeps back one card (pass: card). For the other reading, see sitting-out.yaml.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/every-follower
title: When every follower passes, the lead takes the trick alone
rules: [pass, trick-winner]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 5, dealer: 1}
steps:
  - deal:
      hands:
        - 6D 7D 8D 9D AC
        - 6S 7S 8S 9S 6H   # deals, and turns up hearts
        - 6C 7C 8C 9C 10C
        - JC 10D JD QD KD
        - AH KH QH JH 10H
  - stand_pat: all
  - {seat: 2, trick: 6C pass pass pass pass}
  - expect: {tricks: [0, 0, 1, 0, 0], turn: 2}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/winner-sits-behind-the-gap
title: The trick goes to whoever played the best card, although passes left gaps before it
rules: [pass, trick-winner]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - 7D 6C 7C 8C 9C
        - AD 10C JC QC KC
        - KD 6S 7S 8S 9S
        - 9D 10S JS QS 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: 7D pass pass}
  - expect: {trick: 7D, turn: 3}
  - {seat: 3, play: 9D}
  - expect: {tricks: [0, 0, 0, 1], turn: 3}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/duties-go-on-behind-it
title: The players behind a pass must still beat the best card so far
rules: [pass, must-beat]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - 8C 6D 7D 8D 9D
        - JC 10D JD QD KD
        - AC 6S 7S 8S 9S
        - 9C QC 10S JS 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: 8C JC pass}
  - expect: {legal: QC}
  - {seat: 3, play: 9C, refused: must-beat}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/kept-card-is-owed-later
title: A card that was kept back is still in hand, and bound by the next trick's duties
rules: [pass, follow-suit]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AC 6C 7D 8D 9D
        - KC 6S 7S 8S 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AC pass}
  - {seat: 0, play: 6C}
  - expect: {hands: [7D 8D 9D, KC 6S 7S 8S 6H], legal: KC}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/choice-in-the-fifth-trick
title: A player who has passed twice comes to the fifth trick with three cards
rules: [pass]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AC KC QC JC 10C
        - 6D 7D 8D 9S 6H   # deals, and turns up hearts
      stock: 10S
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: 6H}
  - {seat: 0, trick: AC pass}
  - {seat: 0, trick: KC 6D}
  - {seat: 0, trick: QC pass}
  - {seat: 0, trick: JC 7D}
  - {seat: 0, play: 10C}
  - expect: {legal: 8D 9S 10S}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/no-sixth-trick
title: The deal ends with the fifth trick, although both players have a card left
rules: [pass, phase]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AC 6D 7S 8S 9S
        - 6C KD AD 10S 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AC pass}
  - {seat: 0, trick: 6D KD}
  - {seat: 1, trick: AD pass}
  - {seat: 1, trick: 6H 7S}
  - {seat: 1, trick: 10S 8S}
  - expect: {phase: deal, scores: [24, 21]}
  - {seat: 1, play: 6C, refused: phase}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/left-over-cards-are-gathered
title: Cards that were left over do not stay in hand for the next deal
rules: [pass, deal]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AC KC AD KD AS
        - 6D 7D 6S 7C 6C  # deals, and turns up clubs
  - stand_pat: all
  - {seat: 0, trick: AC 7C}
  - {seat: 0, trick: KC 6C}
  - {seat: 0, trick: AD 6D}
  - {seat: 0, trick: KD pass}
  - {seat: 0, trick: AS pass}  # 7D and 6S are left
  - deal:
      hands:
        - 6S 7S KD AD 6H  # deals, and turns up hearts
        - AH KS QS 6D 7D
  - expect: {hands: [6S 7S KD AD 6H, AH KS QS 6D 7D]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/no-second-go-in-the-trick
title: A player who has passed cannot add a card to that trick
rules: [pass, turn]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - 9S 6D 7D 8D 9D
        - QS 6C 7C 8C 9C
        - 10S KS 7S AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: 9S pass}
  - {seat: 1, play: QS, refused: turn}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass/not-by-a-later-leader
title: The winner of a trick cannot pass in place of leading
rules: [pass]
source: [S17, ruling]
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
  - expect: {turn: 1, may_pass: false}
  - {seat: 1, pass: true, refused: pass}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: crow/passing-a-card-is-no-shelter
title: A player who passes in two tricks and takes none crows
rules: [crow, pass]
source: [S16, ruling]
requires: {pass: card}
setup: {players: 3, dealer: 2}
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
  - {seat: 0, trick: 6H KH pass}
  - {seat: 1, trick: AH pass 7H}
  - expect: {scores: [22, 23, 30]}
