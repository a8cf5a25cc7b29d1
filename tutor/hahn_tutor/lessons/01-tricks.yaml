step-1:
  deal:
    dealer: 0
    hands: [7S QS 10D AC 6H, 8S 9S 9C JD 6D, 10S KC 9D QC 7C]
  first: keep keep keep
  rules: [players, deck, rank, deal, hidden-cards]

step-2:
  first: 8S 10S
  rules: [trick-winner, must-beat]
  ask: move
  goal: win

step-3:
  rules: [winner-leads, free-lead]
  ask: move
  right: AC
  then: 9C KC

step-4:
  first: 10D JD 9D
  rules: [trick-winner, rank]
  ask: winner

step-5:
  first: 9S QC 7S
  rules: [winner-leads, trick-winner]
  ask: turn
