step-1:
  deal:
    dealer: 0
    hands: [8H QH JS KS 6C, 10H AH 9S 7D 8D, 7H 9H QS 6S 9D]
  first: keep keep keep 10H 7H
  rules: [must-beat]
  ask: move

step-2:
  first: 8H AH 9H 9S QS
  rules: [must-beat]
  ask: legal

step-3:
  deal:
    dealer: 0
    hands: [7S 9S AD 8D 6C, KS 10D 7H 8H 9H, 6S 9C JH QH KH]
  first: keep keep keep KS 6S
  rules: [follow-suit, must-beat]
  ask: legal

step-4:
  first: 7S 10D 9C
  rules: [must-beat]
  ask: move
