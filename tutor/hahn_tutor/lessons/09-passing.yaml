step-1:
  deal:
    dealer: 0
    hands: [7C 8C 9D 6D KH, 10S JS QS KS 7D, AH AC KC 10D 8D]
  first: keep keep keep 10S AH
  rules: [pass]
  ask: move
  right: pass

step-2:
  first: AC pass 7D KC
  rules: [pass-limit, pass]
  ask: may-pass

step-3:
  deal:
    dealer: 2
    hands: &poor [6C 7C 8D 6S 9S, AH KH AC 9D 7S, 10C JD 8S 7D 9H]
  first: keep keep keep
  rules: [pass]
  ask: may-pass

step-4:
  deal: {dealer: 2, hands: *poor, set: {pass: deal}}
  rules: [pass, pass-limit]
  ask: move
  right: pass

step-5:
  first: keep pass
  rules: [walkover]
  ask: points
  seat: 1
