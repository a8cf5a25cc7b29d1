# Drawing from the stock, down to its last card. It holds 16 cards for four players, 11 for five.
# Under the cards that a scenario names, it lies in the order 6C to AC, diamonds, hearts, spades.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: exchange/each-draws-where-the-last-stopped
title: Each player draws from where the one before stopped
rules: [exchange]
source: [S7, ruling]
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - 6S 7S 8S 9S 6H   # deals, and turns up hearts
      stock: AS KS AH KH AD KD
  - {seat: 0, exchange: 6C 7C}
  - {seat: 1, exchange: 6D 8D 10D}
  - {seat: 2, exchange: 9S}
  - expect: {hands: [8C 9C 10C AS KS, 7D 9D AH KH AD, 6S 7S 8S 6H KD], stock: 15}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: exchange/discards-are-not-drawn-again
title: The last cards of the stock are drawn, and none of the discards
rules: [exchange]
source: [S7, ruling]
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH QH  # deals, and turns up hearts
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}  # draws KH AH 6S 7S 8S
  - {seat: 1, exchange: JC QC KC AC}  # draws 9S 10S JS QS
  - {seat: 2, exchange: 7D 8D}
  - expect: {hands: [KH AH 6S 7S 8S, 6D 9S 10S JS QS, 9D 10D JD KS AS, any, any], stock: 0}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: exchange/no-discarding-what-is-yet-to-be-drawn
title: The top of the stock cannot be drawn and thrown away in one exchange
rules: [exchange, own-card]
source: [S7, ruling]
setup: {players: 2, dealer: 1}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 6H   # deals, and turns up hearts
      stock: 6S 7S
  - {seat: 0, exchange: 6C 6S, refused: own-card}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: exchange/pass-draws-nothing
title: A player who sits out draws nothing, and their hand does not join the stock
rules: [exchange, pass]
source: [S7, ruling]
requires: {pass: deal}
setup: {players: 3, dealer: 2}
steps:
  - deal:
      hands:
        - AC KC QC JC 10C
        - 6D 7D 8D 9D 10D
        - 6S 7S 8S 9S 6H   # deals, and turns up hearts
      stock: AS KS
  - {seat: 0, pass: true}
  - {seat: 1, exchange: 6D 7D}
  - expect: {hands: [[], 8D 9D 10D AS KS, any], stock: 19}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/enough-for-three
title: Three players can all take five new cards
rules: [stock-limit]
source: [ruling]
setup: {players: 3, dealer: 0}
steps:
  - deal:
      hands:
        - 7H 7D 9C AC 6S  # deals, and turns up spades
        - AS KH 6D 6C 7C
        - 7S 6H AD KC 8C
  - {seat: 1, exchange: AS KH 6D 6C 7C}
  - {seat: 2, exchange: 7S 6H AD KC 8C}
  - expect: {stock: 11, max_exchange: 5}
  - {seat: 0, exchange: 7H 7D 9C AC 6S}
  - expect: {phase: play, stock: 6}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/one-fewer-than-the-stock
title: With four cards in the stock, three may be drawn
rules: [stock-limit]
source: [ruling]
requires: {short_stock: limit}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
  - {seat: 0, exchange: JS 10S}
  - {seat: 1, exchange: 6C 7C 8C 9C 10C}
  - {seat: 2, exchange: 6D 7D 8D}
  - expect: {turn: 3, stock: 1, max_exchange: 1}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/as-many-as-the-stock
title: With four cards in the stock, four may be drawn
rules: [stock-limit]
source: [ruling]
requires: {short_stock: limit}
setup: {players: 5, dealer: 0}
steps:
  - deal:
      hands:
        - JC JD JH QH 6S   # deals, and turns up spades
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
  - {seat: 1, exchange: JS 10S}
  - {seat: 2, exchange: 6C 7C 8C 9C 10C}
  - {seat: 3, exchange: 6D 7D 8D 9D}
  - expect: {turn: 4, stock: 0, max_exchange: 0}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/one-more-than-the-stock
title: With four cards in the stock, five may not be drawn
rules: [stock-limit]
source: [ruling]
requires: {short_stock: limit}
setup: {players: 5, dealer: 1}
steps:
  - deal:
      hands:
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
  - {seat: 2, exchange: JS 10S}
  - {seat: 3, exchange: 6C 7C 8C 9C 10C}
  - expect: {stock: 4, max_exchange: 4}
  - {seat: 4, exchange: 6D 7D 8D 9D 10D, refused: stock-limit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/five-from-the-last-five
title: A stock of just five cards still serves a whole hand
rules: [stock-limit]
source: [ruling]
setup: {players: 5, dealer: 2}
steps:
  - deal:
      hands:
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
  - {seat: 3, exchange: 10S}
  - {seat: 4, exchange: 6C 7C 8C 9C 10C}
  - expect: {stock: 5, max_exchange: 5}
  - {seat: 0, exchange: 6D 7D 8D 9D 10D}
  - expect: {stock: 0}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/one-left-for-the-dealer-of-four
title: When three of four take five cards each, one is left for the dealer
rules: [stock-limit]
source: [ruling]
requires: {short_stock: limit}
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H   # deals, and turns up hearts
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: JC QC KC AC 6D}
  - {seat: 2, exchange: 7D 8D 9D 10D JD}
  - expect: {stock: 1, max_exchange: 1}
  - {seat: 3, exchange: QD KD, refused: stock-limit}
  - {seat: 3, exchange: QD}
  - expect: {hands: [any, any, any, KD AD 6H 7H AS], stock: 0}  # the bottom card of the deck
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/nothing-from-an-empty-stock
title: Not even one card may be exchanged when the stock is empty
rules: [stock-limit]
source: [ruling]
requires: {short_stock: limit}
setup: {players: 5, dealer: 3}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
        - AS KS QS JS 10S
  - {seat: 4, exchange: 10S}
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: 6D 7D 8D 9D 10D}
  - {seat: 2, exchange: 6H, refused: stock-limit}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/full-again-next-deal
title: A stock that ran out is whole again in the next deal
rules: [stock-limit, deal]
source: [ruling]
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH 6S  # deals, and turns up spades
      stock: AS KS QS JS 10S QH KH AH 7S 8S 9S
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}  # draws the five top trumps
  - {seat: 1, exchange: JC QC KC}  # QH KH AH
  - {seat: 2, exchange: 7D 8D 9D}  # 7S 8S 9S
  - stand_pat: all
  - {seat: 0, trick: AS AC 9S 6H 6S}
  - {seat: 0, trick: KS 6D 8S 7H 8H}
  - {seat: 0, trick: QS QH 7S QD 9H}
  - {seat: 0, trick: JS KH 10D KD 10H}
  - {seat: 0, trick: 10S AH JD AD JH}
  - deal:
      hands:
        - 9C KC 8H 7S 6D   # deals, and turns up diamonds
        - AD 6C JC 9H 8S
        - 7D QC AC 6H 9S
        - 8D 7C 10H AH 6S
        - 9D 8C 10C 7H AS
  - expect: {stock: 11, max_exchange: 5}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: exchange-order/turns-go-on-without-a-stock
title: When the stock is empty, the others still have their turns
rules: [exchange-order, stock-limit]
source: [S8, ruling]
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
  - {seat: 0, exchange: 10S}
  - {seat: 1, exchange: 6C 7C 8C 9C 10C}
  - {seat: 2, exchange: 6D 7D 8D 9D 10D}
  - expect: {phase: exchange, turn: 3}
  - {seat: 3, exchange: []}
  - expect: {phase: exchange, turn: 4}
  - {seat: 4, exchange: []}
  - expect: {phase: play, turn: 0}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: exchange-order/sitting-out-without-a-stock
title: A player for whom no card is left may still sit out
rules: [exchange-order, pass]
source: [S8, ruling]
requires: {pass: deal}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - AS KS QS JS 10S
        - 6C 7C 8C 9C 10C
        - 6D 7D 8D 9D 10D
        - 6H 7H 8H 9H 10H
        - JC JD JH QH 6S   # deals, and turns up spades
  - {seat: 0, exchange: 10S}
  - {seat: 1, exchange: 6C 7C 8C 9C 10C}
  - {seat: 2, exchange: 6D 7D 8D 9D 10D}
  - expect: {stock: 0, may_pass: true}
  - {seat: 3, pass: true}
  - expect: {phase: exchange, turn: 4}
