format: 2
lessons: {}
rules:
  must-beat: {right: 1, wrong: 2, streak: 1}
puzzles:
  streak: 1
  solved:
    easy: [4, 7]
    fiendish: [1]
  missed:
  - {grade: easy, seed: 9, wait: 0}
  - {grade: hard, seed: 3, wait: 2, options: {pass: deal}, house: {crow: 10}}
