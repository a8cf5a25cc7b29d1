format: 1
seed: 42
players: 2
dealer: 1
points: 10
stake: 5
options: {pass: deal}
level: rules
tutor_mode: false
deals:
  - deck: 6C 7C 8C 9C 10C JC QC KC AC 6D 7D 8D 9D 10D JD QD KD AD 6H 7H 8H 9H 10H JH QH KH AH 6S 7S 8S 9S 10S JS QS KS AS
    moves: keep pass
  - deck: 6C 7C 8C 9C 10C JC QC KC AC 6D 7D 8D 9D 10D JD QD KD AD 6H 7H 8H 9H 10H JH QH KH AH 6S 7S 8S 9S 10S JS QS KS AS
    moves: 6C+8C keep AC 7C
