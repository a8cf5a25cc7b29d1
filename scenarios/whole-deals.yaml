# One deal from the deck to the score sheet, for each size of table.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-deal/two-players
title: The leader draws the trump ace, pulls the trumps and takes three tricks of five
rules: [trick-winner, trick-point]
source: [S5, S15, ruling]
setup: {players: 2, dealer: 0}
steps:
  - deal:
      hands:
        - 7C 8D KH JS 9S   # deals, and turns up spades
        - AC 10D 6H 7H QS
      stock: KD AS 10C AD
  - {seat: 1, exchange: 6H 7H}
  - {seat: 0, exchange: 7C 8D}
  - expect: {hands: [KH JS 9S 10C AD, AC 10D QS KD AS], stock: 22}
  - {seat: 1, trick: AS JS}  # the ace must be led
  - {seat: 1, trick: QS 9S}
  - {seat: 1, trick: AC 10C}
  - expect: {tricks: [0, 3]}
  - {seat: 1, trick: KD AD}
  - {seat: 0, trick: KH 10D}  # neither a heart nor a trump is left
  - expect: {phase: deal, scores: [23, 22], dealer: 1}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-deal/three-players
title: An ace is trumped, and the player who must always follow suit crows
rules: [trick-winner, trick-point, crow]
source: [S5, S15, ruling]
requires: {cannot_beat: follow}
setup: {players: 3, dealer: 1}
steps:
  - deal:
      hands:
        - 8C QH 10S JS 10D
        - 6H 7S AH KS 7D    # deals, and turns up diamonds
        - AC KC 7H 6S 9D
      stock: QD 8H 9S
  - {seat: 2, exchange: 6S}
  - {seat: 0, exchange: []}
  - {seat: 1, exchange: 6H 7S}
  - {seat: 2, trick: AC 8C 7D}  # seat 0 must follow, and seat 1 must trump
  - {seat: 1, trick: AH 7H QH}
  - {seat: 1, trick: KS 9D 10S}  # seat 0 must follow again, and cannot use the higher trump
  - expect: {tricks: [0, 2, 1]}
  - {seat: 2, trick: QD 10D 8H}
  - {seat: 2, trick: KC JS 9S}
  - expect: {phase: deal, scores: [30, 23, 22], dealer: 2}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-deal/three-players-by-house-rules
title: A deal in which four of the less usual readings come into play
rules: [trick-winner, trick-point, crow]
source: [S5, S15, ruling]
requires: {cannot_beat: trump, overtrump: required, trump_lead: higher, ace_lead: first_trick}
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AC 9D KH 7H 8S
        - 7C 10S 6D QH 8H
        - 7D 6S JS QS AS   # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, trick: AC 10S}  # seat 1 has a club, but no higher one
  - expect: {legal: JS QS AS}  # above the ten
  - {seat: 2, play: JS}
  - {seat: 2, trick: 7D 9D 6D}  # the ace was owed to the first trick only
  - {seat: 0, trick: 8S 7C QS}  # a higher trump will do
  - {seat: 2, trick: AS 7H 8H}
  - {seat: 2, trick: 6S KH QH}
  - expect: {phase: deal, scores: [24, 30, 21], dealer: 0}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-deal/four-players
title: The dealer passes twice, and has a trump for the last trick
rules: [trick-winner, trick-point, crow, pass]
source: [S5, S15, ruling]
requires: {pass: card}
setup: {players: 4, dealer: 2}
steps:
  - deal:
      hands:
        - 9H 6S 10S JD 6D
        - 7H QS AD 9D 8S
        - 10H KS 9S KC 8C  # deals, and turns up clubs
        - AH KH 7S 8D QC
      stock: AS 6H JH
  - {seat: 3, exchange: 7S}
  - {seat: 0, exchange: 6S 6D}
  - stand_pat: all
  - {seat: 3, trick: QC 6H 7H KC}
  - {seat: 2, trick: KS AS 10S 8S}
  - {seat: 3, trick: AH 9H QS pass}
  - {seat: 3, trick: KH JH 9D pass}
  - expect: {tricks: [0, 0, 1, 3], passes: [0, 0, 2, 0]}
  - {seat: 3, trick: 8D JD AD 8C}  # 10H and 9S are never played
  - expect: {phase: deal, scores: [30, 30, 23, 22], dealer: 3}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: whole-deal/five-players
title: Two of five sit out, and the dealer, who stays in, crows
rules: [trick-winner, trick-point, crow, pass]
source: [S5, S15, ruling]
requires: {pass: deal}
setup: {players: 5, dealer: 0}
steps:
  - deal:
      hands:
        - AC KD JS 10S 9H  # deals, and turns up hearts
        - 6C 7D 8S 9C 10D
        - AH QH 7C 6D KS
        - AS 8C 9D 6S 7H
        - 7S 8D JC 10C 9S
      stock: AD QC KH QS JD 6H KC
  - {seat: 1, pass: true}
  - {seat: 2, exchange: 7C 6D}
  - {seat: 3, exchange: 8C 9D 6S}
  - {seat: 4, pass: true}
  - {seat: 0, exchange: JS 10S}
  - expect: {hands: [AC KD 9H 6H KC, [], AH QH KS AD QC, AS 7H KH QS JD, []]}
  - {seat: 2, trick: AH KH 9H}  # seats 2, 3 and 0
  - {seat: 2, trick: QH 7H 6H}
  - {seat: 2, trick: AD JD KD}
  - {seat: 2, trick: KS AS KC}
  - {seat: 3, trick: QS AC QC}
  - expect: {phase: deal, scores: [30, 25, 22, 23, 25], dealer: 1}
