# Everything that format 1 allows. Files like this one must open in every later release.
format: 1
id: sample/long-hand
title: "Step by step: the queen is the card to beat"
rules: [must-beat, pass]
requires: {pass: card}
setup: {players: 3, dealer: 0, stake: 10, scores: [20, 21, 22], passes: [1, 0, 0]}
steps:
  - deal:
      hands:
        - JD KD 6D AC 7S
        - [8D, 6C, 7C, 8C, 9C]
        - QD, 6h, 7♥, ♥8, 9H
      stock: 10C AH
  - {seat: 1, exchange: [6C]}
  - {seat: 2, exchange: []}
  - seat: 0
    exchange: 2C 7S 7S
    refused: own-card
  - {seat: 0, exchange: []}
  - {seat: 1, play: 8D}
  - {seat: 2, play: QD}
  - expect: {turn: 0, trump: S, legal: KD, trick: [8D, QD], may_pass: true}
  - {seat: 0, play: JD, refused: must-beat}
  - {seat: 0, pass: true}
  - expect: {tricks: [0, 0, 1], passes: [2, 0, 0]}
---
id: sample/shorthands
title: Seat 1 sits out, and seat 0 takes its last two points
rules: win
requires: {pass: deal, finish: trick}
setup: {players: 3, dealer: 2, scores: 2 9 9}
steps:
  - {deal: {deck: 6C 7C 8C}, refused: true}
  - deal:
      deck:
        AC 6D 6H KC 7D 7H QC 8D 8H JC 9D 9H 10C 10D 6C 7C 8C 9C
        JD QD KD AD 10H JH QH KH AH 6S 7S 8S 9S 10S JS QS KS AS
  - {seat: 0, exchange: []}
  - {seat: 1, pass: true}
  - expect: {phase: exchange, dealer: 2, stock: 21, max_exchange: 5, hands: [any, [], any]}
  - stand_pat: all
  - {seat: 0, trick: AC 6C}
  - {seat: 0, play: KC, refused: false}
  - {seat: 2, trick: [6H]}
  - expect: {winner: 0, scores: [0, any, any], roosters: [1, 2], payments: [18, -9, -9]}
---
id: sample/refused-setup
title: Seven are too many
rules: [players]
setup: {players: 7, refused: players}
