# Steps at the wrong time, and which rule is named when a step breaks several. The order is
# phase, deck, turn, own-card, stock-limit, pass, pass-limit, and then ace-lead or the duties.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: phase/nothing-between-deals
title: Between two deals there is nothing to do but deal
rules: [phase]
source: [ruling]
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
  - {seat: 1, exchange: [], refused: phase}
  - {seat: 1, play: AD, refused: phase}
  - {seat: 1, pass: true, refused: phase}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: phase/no-new-deck-between-tricks
title: No deck is dealt between two tricks, when the table is empty
rules: [phase]
source: [ruling]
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
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS AS
    refused: phase
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: phase/nothing-after-the-last-deal
title: After the match nothing is allowed, not even a new deal
rules: [phase, win]
source: [ruling]
setup: {players: 2, dealer: 1, scores: [5, 9]}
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
  - deal:
      deck:
        6C 7C 8C 9C 10C JC QC KC AC
        6D 7D 8D 9D 10D JD QD KD AD
        6H 7H 8H 9H 10H JH QH KH AH
        6S 7S 8S 9S 10S JS QS KS AS
    refused: phase
  - {seat: 1, exchange: [], refused: phase}
  - {seat: 0, play: AS, refused: phase}
  - {seat: 1, pass: true, refused: phase}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: phase/cards-in-hand-after-the-match
title: Cards that are still in hand when the match ends cannot be played
rules: [phase, win]
source: [ruling]
requires: {finish: trick}
setup: {players: 2, dealer: 1, scores: [1, 9]}
steps:
  - deal:
      hands:
        - AC KC AD KD AS
        - 6D 7D 6S 7C 6C  # deals, and turns up clubs
  - stand_pat: all
  - {seat: 0, trick: AC 7C}
  - {seat: 0, play: KC, refused: phase}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/phase-before-deck
title: A short deck in the middle of a deal is refused for its timing
rules: [phase]
source: [ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - deal:
      deck:
        6C 7C 8C
    refused: phase
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/phase-before-turn
title: A card played during the exchange, and out of turn, is refused for the phase
rules: [phase]
source: [ruling]
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - {seat: 1, play: AD, refused: phase}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/phase-before-own-card
title: Discarding another's card during the tricks is refused for the phase
rules: [phase]
source: [ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, exchange: AD, refused: phase}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/phase-before-pass-limit
title: A pass before the deal, and over the limit, is refused for the phase
rules: [phase]
source: [ruling]
setup: {players: 2, dealer: 1, passes: [2, 2]}
steps:
  - {seat: 0, pass: true, refused: phase}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/turn-before-own-card
title: Another's card, out of turn, is refused for the turn
rules: [turn]
source: [ruling]
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - {seat: 2, exchange: AS, refused: turn}
  - stand_pat: all
  - {seat: 1, play: AS, refused: turn}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/turn-before-stock-limit
title: Too many discards, out of turn, are refused for the turn
rules: [turn]
source: [ruling]
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
  - {seat: 0, exchange: AS KS QS JS 10S}
  - {seat: 1, exchange: 6C 7C 8C 9C 10C}
  - {seat: 3, exchange: 6H 7H, refused: turn}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/turn-before-pass
title: A pass out of turn is refused for the turn, whatever else is wrong with it
rules: [turn]
source: [ruling]
setup: {players: 3, dealer: 2, passes: [0, 0, 2]}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - {seat: 2, pass: true, refused: turn}
  - stand_pat: all
  - {seat: 0, play: AS}
  - {seat: 2, pass: true, refused: turn}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/turn-before-the-duties
title: A card of the wrong suit, out of turn, is refused for the turn
rules: [turn]
source: [ruling]
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
        - 7H 7D 9C AC 6S  # deals, and turns up spades
  - stand_pat: all
  - {seat: 0, play: AS}
  - {seat: 2, play: 7H, refused: turn}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/own-card-before-stock-limit
title: Too many discards, one of them another's, are refused for that card
rules: [own-card]
source: [ruling]
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
  - {seat: 0, exchange: AS KS QS JS 10S}
  - {seat: 1, exchange: 6C 7C 8C 9C 10C}
  - {seat: 2, exchange: 6D 6H, refused: own-card}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/six-discards
title: Six discards cannot all be one's own, each once
rules: [own-card]
source: [ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - {seat: 0, exchange: AH KS QS 6D 7D 7D, refused: own-card}
  - {seat: 0, exchange: AH KS QS 6D 7D 6C, refused: own-card}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/own-card-before-ace-lead
title: Leading another's card in place of the trump ace is refused for that card
rules: [own-card]
source: [ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, play: AD, refused: own-card}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/own-card-before-the-duties
title: A card of the wrong suit that the player does not hold is refused as not theirs
rules: [own-card]
source: [ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AH 6H}
  - {seat: 0, play: KS}
  - {seat: 1, play: 9C, refused: own-card}  # it lies in the stock
  - {seat: 1, play: 2C, refused: own-card}  # it is not of this deck
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/pass-before-pass-limit
title: A leader's pass over the limit is refused because no leader may pass
rules: [pass]
source: [ruling]
setup: {players: 2, dealer: 1, passes: [2, 2]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, pass: true, refused: pass}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/pass-before-pass-limit-in-the-exchange
title: A pass over the limit in the exchange is refused for its timing
rules: [pass]
source: [ruling]
requires: {pass: card}
setup: {players: 2, dealer: 1, passes: [2, 2]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - {seat: 0, pass: true, refused: pass}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/pass-before-pass-limit-in-a-trick
title: A follower's pass over the limit is refused for its timing
rules: [pass]
source: [ruling]
requires: {pass: deal}
setup: {players: 2, dealer: 1, passes: [2, 2]}
steps:
  - deal:
      hands:
        - AH KS QS 6D 7D
        - 6S 7S KD AD 6H  # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, play: AH}
  - {seat: 1, pass: true, refused: pass}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/follow-suit-before-must-beat
title: A low card of another suit is refused for its suit, and one of the suit for its rank
rules: [follow-suit, must-beat]
source: [ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 10S 6D 7D 8D 9D
        - KS 7S 6C 7C 6H   # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, play: 10S}
  - {seat: 1, play: 6C, refused: follow-suit}
  - {seat: 1, play: 7S, refused: must-beat}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/follow-suit-before-highest-trump
title: A plain card on a trump lead is refused for its suit
rules: [follow-suit]
source: [ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 10H 6D 7D 8D 9D
        - KH 7S 6C AC 6H   # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, play: 10H}
  - {seat: 1, play: AC, refused: follow-suit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: refusal-order/must-trump-before-overtrump
title: A discard by a player who could overtrump is refused for not being a trump
rules: [must-trump]
source: [ruling]
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AS 6D 7D 8D 9D
        - 10H 6C 7C 8C 9C
        - KH AD KD AC 6H   # deals, and turns up hearts
  - stand_pat: all
  - {seat: 0, trick: AS 10H}
  - {seat: 2, play: AC, refused: must-trump}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: own-card/refused-exchange-leaves-the-stock
title: A refused exchange draws nothing, so the next try gets the same cards
rules: [own-card, exchange]
source: [ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 6H   # deals, and turns up hearts
      stock: AS KS QS
  - {seat: 0, exchange: 6C 7C 6D, refused: own-card}
  - {seat: 0, exchange: 9C 10C}
  - expect: {hands: [6C 7C 8C AS KS, any], stock: 24}
