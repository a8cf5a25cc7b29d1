step-1:
  deal:
    dealer: 0
    hands: [10S KS AH 8D 7S, 8S QS AD 6C 9C, 9S 6D 7C 8C JH]
  first: keep keep keep 8S 9S
  rules: [highest-trump]
  ask: move

step-2:
  rules: [free-lead, highest-trump]
  ask: legal

step-3:
  first: 8D AD 6D QS 7C
  rules: [highest-trump]
  ask: legal
