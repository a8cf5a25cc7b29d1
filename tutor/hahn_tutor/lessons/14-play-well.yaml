step-1:
  deal:
    dealer: 0
    hands: [7C 8D 6D 9S KH, AH KS QH 9C 8C, 10S 7D 6H JC 10C]
  first: keep keep keep AH 6H
  rules: [pass, highest-trump, pass-limit]
  ask: move
  right: pass

step-2:
  first: QH 7D
  rules: [pass, crow]
  ask: move
  right: KH

step-3:
  deal:
    dealer: 0
    hands: [KH 7C 8D 6D 7H, AS KS QD 9C 8C, 9S 7D AH JC 10C]
  first: keep keep keep AS 9S
  rules: [must-trump, trick-point]
  ask: move
  right: 7H
