# Who pays what, and who is the rooster.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: payment/each-their-own-points
title: Each of four losers pays for their own points, and the winner gets it all
rules: [payment]
source: [S19]
setup: {players: 5, dealer: 4, stake: 10, scores: [4, 13, 26, 41, 1]}
steps:
  - deal:
      hands:
        - AD 6C JC 9H 8S
        - 7D QC AC 6H 9S
        - 8D 7C 10H AH 6S
        - 9D 8C 10C 7H AS
        - 9C KC 8H 7S 6D   # deals, and turns up diamonds
  - stand_pat: all
  - {seat: 0, trick: AD 7D 8D 9D 6D}
  - {seat: 0, trick: 6C AC 7C 8C 9C}
  - {seat: 1, trick: 6H AH 7H 8H 9H}
  - {seat: 2, trick: 6S AS 7S 8S 9S}
  - {seat: 3, trick: 10C KC JC QC 10H}
  - expect: {scores: [3, 12, 25, 40, 0], payments: [-30, -120, -250, -400, 800]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: payment/last-crow-is-paid-for
title: A crow in the last deal is paid for
rules: [payment, crow]
source: [S19, ruling]
setup: {players: 3, dealer: 2, stake: 10, scores: [10, 2, 7]}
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
  - expect: {scores: [7, 0, 12], payments: [-70, 190, -120]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: payment/mid-deal
title: When the match ends within a deal, the tricks so far are written off before paying
rules: [payment]
source: [S19, ruling]
requires: {finish: trick}
setup: {players: 3, dealer: 2, stake: 3, scores: [10, 1, 7]}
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
  - expect: {scores: [8, 0, 7], payments: [-24, 45, -21]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: payment/nothing-from-a-loser-at-0
title: A loser who also reached 0 neither pays nor shares the winnings
rules: [payment]
source: [S19, ruling]
requires: {finish: deal}
setup: {players: 3, dealer: 2, stake: 10, scores: [2, 6, 2]}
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
  - expect: {winner: 0, scores: [0, 5, 0], payments: [50, -50, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: payment/also-by-those-who-sat-out
title: Players who sat out the last deal pay like any other loser
rules: [payment, walkover]
source: [S19, ruling]
requires: {pass: deal}
setup: {players: 4, dealer: 3, stake: 2, scores: [11, 20, 3, 5]}
steps:
  - deal:
      hands:
        - AC 6D 6H KH 6S
        - 7C AD 7H 10H 8S
        - 8C 7D JH AH 7S
        - 8D 8H 9H AS 6C   # deals, and turns up clubs
  - {seat: 0, pass: true}
  - {seat: 1, pass: true}
  - {seat: 2, pass: true}
  - expect: {payments: [-22, -40, -6, 68]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stake/for-love
title: At a stake of 0 nothing is paid, but there is still a winner and a rooster
rules: [stake, payment]
source: [S4, ruling]
setup: {players: 3, dealer: 2, stake: 0, scores: [5, 8, 9]}
steps:
  - deal:
      hands:
        - AC KC QC JC 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 6C   # deals, and turns up clubs
  - stand_pat: all
  - {seat: 0, trick: AC 6D 6C}
  - {seat: 0, trick: KC 7D 6H}
  - {seat: 0, trick: QC 8D 7H}
  - {seat: 0, trick: JC 9D 8H}
  - {seat: 0, trick: 10C 10D 9H}
  - expect: {payments: [0, 0, 0], winner: 0, roosters: [2]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stake/high
title: A high stake is reckoned to the last coin
rules: [stake, payment]
source: [S4]
setup: {players: 2, dealer: 0, stake: 1000003, scores: [32, 5]}
steps:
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
  - expect: {scores: [37, 0], payments: [-37000111, 37000111]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: rooster/made-by-the-last-crow
title: The last crow can make a player the rooster
rules: [rooster, crow]
source: [S21, ruling]
setup: {players: 3, dealer: 2, scores: [13, 2, 6]}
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
  - expect: {scores: [10, 0, 11], roosters: [2]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: rooster/not-whoever-crowed-last
title: The rooster has most points, and need not have crowed
rules: [rooster]
source: [S21]
setup: {players: 3, dealer: 2, scores: [15, 2, 6]}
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
  - expect: {scores: [12, 0, 11], roosters: [0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: rooster/tie-made-by-the-last-deal
title: Two players who end level share the title, and the third, a point behind, does not
rules: [rooster]
source: [S21, ruling]
setup: {players: 4, dealer: 3, scores: [17, 9, 2, 8]}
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
  - expect: {scores: [14, 14, 0, 13], roosters: [0, 1]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: rooster/all-four-losers
title: Four losers who end level are all roosters
rules: [rooster]
source: [S21, ruling]
setup: {players: 5, dealer: 1, scores: [20, 20, 5, 20, 20]}
steps:
  - deal:
      hands:
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
  - stand_pat: all
  - {seat: 2, trick: AS 6C 6D 6H 6S}
  - {seat: 2, trick: KS 7C 7D 7H JC}
  - {seat: 2, trick: QS 8C 8D 8H JD}
  - {seat: 2, trick: JS 9C 9D 9H JH}
  - {seat: 2, trick: 10S 10C 10D 10H QH}
  - expect: {scores: [25, 25, 0, 25, 25], roosters: [0, 1, 3, 4]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: rooster/sat-out
title: A player who sat out the last deal can be the rooster
rules: [rooster, pass]
source: [S21, ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 2, scores: [30, 12, 4]}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - {seat: 0, pass: true}
  - {seat: 1, pass: true}
  - expect: {roosters: [0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: rooster/none-when-all-are-at-0
title: When everyone has reached 0, nobody is the rooster
rules: [rooster]
source: [S21, ruling]
requires: {finish: deal}
setup: {players: 3, dealer: 2, scores: [2, 1, 2]}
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
  - expect: {scores: [0, 0, 0], roosters: [], payments: [0, 0, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: rooster/with-one-point
title: One point left makes a rooster, if nobody has more
rules: [rooster]
source: [S21, ruling]
requires: {finish: trick}
setup: {players: 2, dealer: 1, scores: [1, 1]}
steps:
  - deal:
      hands:
        - AH 7H 9S 8C 6D
        - KS 7S 9C 7D 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AH 6H}
  - expect: {scores: [0, 1], winner: 0, roosters: [1]}
