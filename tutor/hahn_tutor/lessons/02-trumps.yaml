step-1:
  deal:
    dealer: 2
    hands: [AS 7H QH 8D 10D, 6H KC 9C JD 7D, KS 6S 8S AD 9H]
  rules: [trump, shuffle]
  ask: trumps

step-2:
  first: keep keep keep AS 6H KS
  rules: [trick-winner]
  ask: winner

step-3:
  first: KC 9H
  rules: [trick-winner, must-trump]
  ask: move
  goal: win

step-4:
  first: 10D JD AD
  rules: [trick-winner]
  ask: winner
