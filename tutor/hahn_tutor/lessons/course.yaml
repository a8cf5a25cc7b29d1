# The short course: one whole deal, the remaining rules about moves, and a check.
exchange:
  deal:
    dealer: 1
    hands: [QS KC 9H 6D 7C, AS 9C JC 10S 7H, KS 10C 8D 9S 6C]
    stock: AD 8C
  first: keep
  rules: [exchange, exchange-order, trump, rank]
  ask: move
  right: 6D+7C
  then: keep

follow:
  first: KS
  rules: [follow-suit, first-lead, turn]
  ask: move
  then: AS

go-higher:
  first: 9C 10C
  rules: [must-beat, winner-leads]
  ask: move

lead:
  rules: [free-lead, trick-point, start-score, win]
  ask: move
  right: AD
  then: 7H 8D

trump:
  first: 10S 9S
  rules: [must-trump, trick-winner]
  ask: move

last-trick:
  rules: [free-lead]
  ask: move
  then: JC 6C

crow:
  rules: [crow]
  ask: crow

overtrump:
  deal:
    dealer: 0
    hands: [AS JS 8D 6C 7S, AH KS 9C 7D 10H, 8S 9S 7C 9D 10C]
  first: keep keep keep AH 8S
  rules: [must-trump, overtrump]
  ask: legal
  then: JS

trump-ace:
  rules: [ace-lead]
  ask: move
  then: KS 9S

throw:
  deal:
    dealer: 1
    hands: [6D 7D QD KD 8S, AC 10D JS 8C 7H, KC 9H 10H 6C QS]
  first: keep keep keep KC
  rules: [free-discard]
  ask: move
  then: AC

trumped:
  first: 10D 10H
  rules: [must-beat]
  ask: move

highest-trump:
  deal:
    dealer: 0
    hands: [QS JS 8D 6C 7S, AS KS AH 9C 7D, 10S 9S 8S 7C 9D]
  first: keep keep keep AS 10S
  rules: [highest-trump]
  ask: move

pass:
  first: KS 9S
  rules: [pass, pass-limit]
  ask: move
  right: pass

stock:
  deal:
    dealer: 0
    hands: [6C 7S 8D 7D KH, 7C 8C 9C 10C JC, 6S 8S 9S 10S JS, 6D 9D 10D JD 10H]
  first: 7C+8C+9C+10C+JC 6S+8S+9S+10S+JS 6D+9D+10D+JD
  rules: [stock-limit]
  ask: most

check-follow:
  deal:
    dealer: 0
    hands: [AC 6D 9D KS 8H, KD 7C 8C 9S 10S, 7D JC QC 6S 7S]
  first: keep keep keep KD 7D
  rules: [follow-suit]
  ask: legal
  check: true

check-highest-trump:
  deal:
    dealer: 0
    hands: [AC 7S QH KH 6H, 8H 7C 8C 9S 10S, 9H JC QC 6S 8D]
  first: keep keep keep 8H 9H
  rules: [highest-trump]
  ask: legal
  check: true

check-trump:
  deal:
    dealer: 0
    hands: [AC 7H KH QD 8D, 10S 7C 8C 9H 10H, JS JC QC 6H 6D]
  first: keep keep keep 10S JS
  rules: [must-trump]
  ask: legal
  check: true

check-trump-ace:
  deal:
    dealer: 2
    hands: [AC 8D AH 7S AS, 8H 7C 8C 9D 10D, 9H JC QC 6D 9S]
  first: keep keep keep
  rules: [ace-lead]
  ask: legal
  check: true

check-higher:
  deal:
    dealer: 0
    hands: [8D 6H 10H KH 7C, 8H 8C 9C 9S 10S, JH JC QC 6S 6D]
  first: keep keep keep 8H JH
  rules: [must-beat]
  ask: legal
  check: true
