step-1:
  deal:
    dealer: 0
    hands: [KH AC 9D 6D 7H, AS KS QD 7C 8C, 9S 7D AH 9C 10C]
  first: keep keep keep AS 9S
  rules: [must-trump]
  ask: legal

step-2:
  rules: [must-trump]
  ask: move
  right: 7H

step-3:
  first: 9D QD 7D KS AH
  rules: [must-trump]
  ask: move

step-4:
  deal:
    dealer: 0
    hands: &overtrumping [KH AC 9D 6D 7H, AS KS QD 7C 8C, QH 7D 8D 9C 10C]
  first: keep keep keep AS QH
  rules: [must-trump, overtrump]
  ask: legal

step-5:
  deal: {dealer: 0, hands: *overtrumping, set: {overtrump: required}}
  first: keep keep keep AS QH
  rules: [overtrump]
  ask: legal
