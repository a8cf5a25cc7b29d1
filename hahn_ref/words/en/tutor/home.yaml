# The first page.
title: "Hahn: learn the card game"
welcome: Welcome! You need not know anything yet.
again: Good to have you here.
which: What would you like to do?
begin: Start learning
go-on: Go on learning
resume: Resume your match
play: Play a match
lessons: Lessons
drills: Drills
review: Review
progress: Progress
rules: Rules

detail:
  resume: in deal {number}
  play: against the computer
  lessons: pick any one
  drills: endless positions on the rules
  review: "{count} {count:rule|rules} to go over again"
  progress: your mastery, rule by rule
  rules: look one up
  language: switch the language

browse:
  which: Which rule?
