format: 1
lessons:
  tricks:
    step: 0
    solved: [1, 2, 3, 4]
    finished: true
  trumps:
    step: 2
    solved: [0]
    finished: false
rules:
  trick-winner: {right: 5, wrong: 0, streak: 5}
  must-beat: {right: 1, wrong: 2, streak: 1}
