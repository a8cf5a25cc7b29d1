step-1:
  deal:
    dealer: 0
    hands: &last-deal [7S KS 8D 6C 7H, 9S AC QD 9C 10H, QS 7C 6D 9D JD]
    scores: [1, 7, 12]
    stake: 10
  first: keep keep keep 9S QS
  rules: [must-beat, win]
  ask: move
  goal: win

step-2:
  rules: [payment, stake]
  ask: payment
  seat: 1

step-3:
  rules: [payment]
  ask: payment

step-4:
  rules: [rooster]
  ask: rooster

step-5:
  deal: {dealer: 0, hands: *last-deal, scores: [9, 1, 9], stake: 10}
  first: keep keep keep AC 7C 6C
  rules: [win]
  ask: over

step-6:
  rules: [rooster]
  ask: rooster
