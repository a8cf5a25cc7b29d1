step-1:
  deal:
    dealer: 2
    hands: [AD 7D AS KC 9H, KD 6S 8S 7C 10H, 6C 8C JH QS 9D]
  first: keep keep keep
  rules: [ace-lead]
  ask: move
  then: KD 9D

step-2:
  rules: [free-lead, ace-lead]
  ask: legal

step-3:
  deal:
    dealer: 0
    hands: [AD KC 9H 8C 7D, KS 6S 7C 10H 6D, 8S 6C JH QH 9D]
  first: keep keep keep KS 8S
  rules: [must-trump, ace-lead]
  ask: legal

step-4:
  first: 7D
  rules: [ace-lead]
  ask: move
  then: 6D 9D
