step-1:
  deal:
    dealer: 1
    hands: [7S 9S KH AC 8C, 6S 7H 8H 9C 7D, AS AH 10H QS 6C]
  first: keep keep keep AS
  rules: [turn]
  ask: turn

step-2:
  rules: [follow-suit, own-card]
  ask: move
  then: 6S

step-3:
  first: AH
  rules: [follow-suit]
  ask: legal

step-4:
  first: KH 7H 10H
  rules: [free-discard]
  ask: legal
