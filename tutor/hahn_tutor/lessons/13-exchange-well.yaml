step-1:
  deal:
    dealer: 2
    hands: [QH 8H 6C 7S 7D, KC QC JD 8D 6S, 10C 8S 9C KD 9H]
    stock: KS 10H 9D
  rules: [exchange, crow]
  ask: move
  right: 6C+7S+7D

step-2:
  deal:
    dealer: 2
    hands: [9C 6C 8D 8S 7D, KC QC AD 7H 6S, 10C 9S 7C KD 9H]
    stock: JH AS 6D 10S QD
  rules: [exchange, crow]
  ask: move
  right: 6C+9C+7D+8D+8S

step-3:
  deal:
    dealer: 3
    hands: [9C 6C 8D 8S 7D, KC QC AD 7H 6S, 10C 9S 7C KD 10H, AS KS 6D 8C 9H]
    set: {pass: deal}
  rules: [pass, crow]
  ask: move
  right: pass
