# The count of passes, under both readings of a pass and both of the limit.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/at-the-limit-nowhere
title: At a count of 2 there is no moment at which to pass
rules: [pass-limit]
source: [S17, ruling]
setup: {players: 2, dealer: 1, passes: [2, 2]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - expect: {may_pass: false}
  - stand_pat: all
  - {seat: 0, play: AH}
  - expect: {may_pass: false}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/quiet-deal-renews-all
title: A deal without a pass sets every count back to 0, at its end and no sooner
rules: [pass-limit]
source: [S17, ruling]
requires: {pass_limit: renewed}
setup: {players: 3, dealer: 2, passes: [2, 1, 2]}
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
  - expect: {passes: [2, 1, 2]}
  - {seat: 2, trick: 9C 7C 8C}
  - expect: {passes: [0, 0, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/quiet-deal-renews-none
title: A deal without a pass leaves every count as it was
rules: [pass-limit]
source: [S17, ruling]
requires: {pass_limit: match}
setup: {players: 3, dealer: 2, passes: [2, 1, 2]}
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
  - expect: {passes: [2, 1, 2]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/card/third-with-tricks-between
title: The third pass of a deal is refused, although the player played in between
rules: [pass-limit]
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
  - expect: {passes: [0, 2], may_pass: false}
  - {seat: 1, pass: true, refused: pass-limit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/card/each-has-their-own
title: One player's passes do not use up another's
rules: [pass-limit]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AC KC QC JC 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 6C   # deals, and turns up clubs
  - stand_pat: all
  - {seat: 0, trick: AC pass 6C}
  - {seat: 0, trick: KC pass pass}
  - {seat: 0, trick: QC 6D pass}
  - expect: {passes: [0, 2, 2]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/card/taking-a-trick-renews-nothing
title: Taking a trick does not give a pass back
rules: [pass-limit]
source: [S17, ruling]
requires: {pass: card}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AC KC 6D AS 7S
        - 6C 7D 6S 8S 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AC pass}
  - {seat: 0, trick: KC pass}
  - {seat: 0, trick: 6D 7D}
  - {seat: 1, trick: 6S AS}
  - {seat: 0, play: 7S}
  - {seat: 1, pass: true, refused: pass-limit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/card-renewed/twice-in-each-deal
title: A player who passed twice may pass twice again in the next deal
rules: [pass-limit]
source: [S17, ruling]
requires: {pass: card, pass_limit: renewed}
setup: {players: 3, dealer: 2}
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
  - {seat: 0, trick: JC 9D pass}
  - {seat: 0, trick: 10C 10D pass}
  - expect: {passes: [0, 0, 0]}
  - deal:
      hands:
        - 6H 7H 8H 9H 6C   # deals, and turns up clubs
        - AC KC QC JC 10C
        - 6D 7D 8D 9D 10D
  - stand_pat: all
  - {seat: 1, trick: AC pass 6C}
  - {seat: 1, trick: KC pass 6H}
  - expect: {passes: [0, 0, 2]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/card-match/one-in-each-of-two-deals
title: A pass in one deal and a pass in the next use up the match's two
rules: [pass-limit]
source: [S17, ruling]
requires: {pass: card, pass_limit: match}
setup: {players: 3, dealer: 2}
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
  - {seat: 0, trick: 10C 10D pass}
  - deal:
      hands:
        - 6H 7H 8H 9H 6C   # deals, and turns up clubs
        - AC KC QC JC 10C
        - 6D 7D 8D 9D 10D
  - stand_pat: all
  - {seat: 1, trick: AC pass 6C}
  - {seat: 1, play: KC}
  - expect: {passes: [0, 0, 2], may_pass: false}
  - {seat: 2, pass: true, refused: pass-limit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/deal/third-in-a-row
title: A player who sat out two deals in a row must play the third
rules: [pass-limit]
source: [S17, ruling]
requires: {pass: deal}
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - {seat: 0, pass: true}
  - deal:
      hands:
        - 6D 7D 6S 7C 6C  # deals, and turns up clubs
        - AC KC AD KD AS
  - {seat: 1, exchange: []}
  - {seat: 0, pass: true}
  - deal:
      hands:
        - 6D KS QS AH KH
        - 7D 6H 7H 7S 6S  # deals, and turns up spades
  - expect: {passes: [2, 0], may_pass: false}
  - {seat: 0, pass: true, refused: pass-limit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/deal-renewed/only-for-those-who-played
title: Playing a deal renews the count, with or without a trick, and sitting out does not
rules: [pass-limit]
source: [S17, ruling]
requires: {pass: deal, pass_limit: renewed}
setup: {players: 3, dealer: 2, passes: [2, 1, 1]}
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
  - expect: {passes: [0, 2, 0]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/deal-renewed/walkover-counts-as-played
title: A player who is given a walkover did not sit out, and may pass again
rules: [pass-limit, walkover]
source: [S17, ruling]
requires: {pass: deal, pass_limit: renewed}
setup: {players: 2, dealer: 1, passes: [0, 2]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - {seat: 0, pass: true}
  - expect: {passes: [1, 0]}
  - deal:
      hands:
        - 6D 7D 6S 7C 6C  # deals, and turns up clubs
        - AC KC AD KD AS
  - {seat: 1, pass: true}
  - expect: {passes: [0, 1]}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/deal-match/playing-gives-nothing-back
title: After the second deal that a player sits out, they play all the rest
rules: [pass-limit]
source: [S17, ruling]
requires: {pass: deal, pass_limit: match}
setup: {players: 2, dealer: 1, passes: [1, 0]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - {seat: 0, pass: true}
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
  - deal:
      hands:
        - 6D KS QS AH KH
        - 7D 6H 7H 7S 6S  # deals, and turns up spades
  - expect: {passes: [2, 0], may_pass: false}
  - {seat: 0, pass: true, refused: pass-limit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: pass-limit/deal-match/walkover-gives-nothing-back
title: A player who is given a walkover keeps their count
rules: [pass-limit, walkover]
source: [S17, ruling]
requires: {pass: deal, pass_limit: match}
setup: {players: 2, dealer: 1, passes: [0, 2]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - {seat: 0, pass: true}
  - expect: {passes: [1, 2]}
