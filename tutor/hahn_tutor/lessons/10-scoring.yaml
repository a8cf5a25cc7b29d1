step-1:
  deal:
    dealer: 0
    hands: [7S 8D 6C KD 7H, AS AC QD 9C 10H, 8S 7C 6D 9D JS]
  first: keep keep keep AS 8S 7S
  rules: [trick-point, start-score]
  ask: points
  seat: 1

step-2:
  first: AC 7C 6C QD 6D
  rules: [must-beat, crow]
  ask: move
  goal: win

step-3:
  first: 8D 10H 9D 9C JS 7H
  rules: [crow]
  ask: crow

step-4:
  rules: [next-dealer, first-dealer]
  ask: dealer
