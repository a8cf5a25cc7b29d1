# With short_stock=reshuffle, the earlier discards go under a stock that is too short.
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/reshuffled-in-the-order-given
title: The reshuffled discards are drawn in the order in which they lie
rules: [stock-limit, exchange]
source: [ruling]
requires: {short_stock: reshuffle}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH QH  # deals, and turns up hearts
      stock: KH AH 6S 7S 8S 9S 10S JS QS KS AS
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: JC QC KC AC}
  - expect: {stock: 2, max_exchange: 5}
  - {seat: 2, exchange: 7D 8D 9D 10D, restock: QC 6C AC 10C 7C KC 9C JC 8C}
  - expect: {hands: [any, any, JD KS AS QC 6C, any, any], stock: 7}  # 2 + 9 - 4
  - {seat: 3, exchange: QD KD}
  - expect: {hands: [any, any, any, AD 6H 7H AC 10C, any], stock: 5}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/no-reshuffle-while-it-lasts
title: A stock that is just enough is not reshuffled, nor an empty one for standing pat
rules: [stock-limit]
source: [ruling]
requires: {short_stock: reshuffle}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH QH  # deals, and turns up hearts
      stock: KH AH 6S 7S 8S 9S 10S JS QS KS AS
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: JC QC KC AC}
  - {seat: 2, exchange: 7D 8D}
  - expect: {stock: 0, max_exchange: 5}
  - {seat: 3, exchange: []}
  - expect: {stock: 0, max_exchange: 5}
  - {seat: 4, exchange: 8H}  # with no order given, the eleven lie from 6C up
  - expect: {hands: [any, any, any, any, 9H 10H JH QH 6C], stock: 10}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/reshuffled-twice
title: The second reshuffle of a deal takes only what was discarded since the first
rules: [stock-limit]
source: [ruling]
requires: {short_stock: reshuffle}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH QH  # deals, and turns up hearts
      stock: KH AH 6S 7S 8S 9S 10S JS QS KS AS
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: JC QC}
  - {seat: 2, exchange: 7D 8D 9D 10D JD, restock: 9C QC 6C JC 10C 8C 7C}
  - expect: {hands: [any, any, JS QS KS AS 9C, any, any], stock: 6}  # 4 + 7 - 5
  - {seat: 3, exchange: QD KD AD 6H 7H}
  - expect: {hands: [any, any, any, QC 6C JC 10C 8C, any], stock: 1}
  - {seat: 4, exchange: 8H 9H 10H, restock: AD 7D 6H JD 8D KD 10D 7H 9D QD}
  - expect: {hands: [any, any, any, any, JH QH 7C AD 7D], stock: 8}  # 1 + 10 - 3
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/no-hand-that-sits-out-is-reshuffled
title: The hand of a player who sits out is not among the discards
rules: [stock-limit, pass]
source: [ruling]
requires: {short_stock: reshuffle, pass: deal}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH QH  # deals, and turns up hearts
      stock: KH AH 6S 7S 8S 9S 10S JS QS KS AS
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, pass: true}
  - {seat: 2, exchange: 7D 8D 9D 10D JD}
  - {seat: 3, exchange: QD KD AD, restock: JD 6C 7D 10C 8D 9C 9D 8C 10D 7C}
  - expect: {hands: [any, [], any, 6H 7H AS JD 6C, any], stock: 8}  # 1 + 10 - 3
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/a-refusal-reshuffles-nothing
title: An exchange that is refused leaves the discards where they are
rules: [stock-limit, own-card]
source: [ruling]
requires: {short_stock: reshuffle}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH QH  # deals, and turns up hearts
      stock: KH AH 6S 7S 8S 9S 10S JS QS KS AS
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: JC QC KC AC}
  - {seat: 2, exchange: 7D 8D 9D AS, refused: own-card}
  - expect: {stock: 2, max_exchange: 5}
  - {seat: 2, exchange: 7D 8D}
  - expect: {hands: [any, any, 9D 10D JD KS AS, any, any], stock: 0}
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/five-for-the-dealer-of-four
title: When three of four take five cards each, so may the dealer
rules: [stock-limit]
source: [ruling]
requires: {short_stock: reshuffle}
setup: {players: 4, dealer: 3}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H   # deals, and turns up hearts; AS is the stock's last card
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: JC QC KC AC 6D}
  - {seat: 2, exchange: 7D 8D 9D 10D JD}
  - expect: {stock: 1, max_exchange: 5}
  - seat: 3
    exchange: QD KD AD 6H 7H
    restock: 9D AC 6C 6D KC 7C 8C 9C 10C JC QC 7D 8D 10D JD
  - expect: {hands: [any, any, any, AS 9D AC 6C 6D], stock: 11, trump: H}  # 1 + 15 - 5
---
# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json
id: stock-limit/no-discard-outlasts-a-walkover
title: What was discarded before a walkover is not reshuffled in the next deal
rules: [stock-limit, walkover]
source: [ruling]
requires: {short_stock: reshuffle, pass: deal}
setup: {players: 5, dealer: 3}
steps:
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH QH
  - {seat: 4, exchange: 8H 9H}
  - {seat: 0, pass: true}
  - {seat: 1, pass: true}
  - {seat: 2, pass: true}
  - {seat: 3, pass: true}
  - deal:
      hands:
        - 6C 7C 8C 9C 10C
        - JC QC KC AC 6D
        - 7D 8D 9D 10D JD
        - QD KD AD 6H 7H
        - 8H 9H 10H JH QH  # deals, and turns up hearts
      stock: KH AH 6S 7S 8S 9S 10S JS QS KS AS
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: JC QC KC AC 6D}
  - {seat: 2, exchange: 7D 8D, restock: KC 7C 6D 9C JC 6C AC 10C QC 8C}
  - expect: {hands: [any, any, 9D 10D JD AS KC, any, any], stock: 9}  # 1 + 10 - 2
