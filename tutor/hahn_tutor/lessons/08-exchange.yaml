step-1:
  deal:
    dealer: 1
    hands: [6C 7S 8D KH AS, 9C 10C JD QS 9H, 7C 6S AC 10H QD]
    stock: 9S KD QH AD 8C
  rules: [exchange-order, phase]
  ask: turn

step-2:
  first: 7C+6S
  rules: [exchange]
  ask: move
  right: 6C+7S+8D

step-3:
  first: 9C+10C
  rules: [first-lead]
  ask: turn

step-4:
  deal:
    dealer: 0
    hands: [6C 7S 8D 7D KH, 7C 8C 9C AS QH, 6S 8S 9S AD JH, 6D 9D KS AC 10H, 10C KC KD QS 9H]
    stock: JC QC 10D JD QD 10S JS 6H 7H 8H AH
  first: 7C+8C+9C 6S+8S+9S 6D+9D 10C
  rules: [stock-limit]
  ask: most

step-5:
  rules: [stock-limit, exchange]
  ask: move
