# The first page.
title: "Hahn: learn the card game"
welcome: Welcome!
again: Good to have you here.
which: What would you like to do?
begin: Start learning
go-on: Go on learning
resume: Resume your match
play: Play a match
learn: Learn
lessons: Lessons
drills: Drills
review: Review
progress: Progress
rules: Rules

detail:
  resume: in deal {number}
  play: against the computer
  learn: lessons, drills, progress
  lessons: pick any one
  drills: endless positions on the rules
  review: "{count} {count:rule|rules} to go over again"
  progress: your mastery, rule by rule
  rules: in brief, or one by one

browse:
  all: The whole game in brief
  which: What would you like to read?
