# Puzzles. A question has room for 40 characters.
menu: Puzzles
about: >-
  All cards are shown, and one move alone saves you from crowing, or takes the most tricks.
record: "Solved so far: {count}. In a row: {streak}."
which: Which puzzles?
which-of: "Puzzle {seed}: of which grade?"
which-seed: Which number?
title: "Puzzle {seed}, {grade}"
making: Looking for a puzzle…
proving: Trying every move…
task: "No. {seed}: only one move works." # a small screen has no room for the title
task-again: "No. {seed} is back for another try."
assumed: The other side sees all the cards too, and plays as one against you.
right: Right!
wrong: "Not that: see what happens if you {deed}."
try-again: Your move is taken back. Try another.
solution: "Solution: {deed}."
solved: Solved!
solved-in-a-row: Solved! That is {streak} in a row.
solved-with-help: Solved, with some help. It will come back later.
the-idea: "The idea: {idea}"
moved-up: "You move up a grade: {grade}."
again: "To come back to it: {command}"
again-by-number: "To come back to it, choose it by number: {seed}, {grade}."
next: On to the next puzzle?
back: Back to your move?

grade:
  easy: easy
  medium: medium
  hard: hard

choice:
  next: Next puzzle
  easy: Easy
  medium: Medium
  hard: Hard
  seed: By number

detail:
  menu: all cards shown
  next: "at your own grade: {grade}"
  easy: think two or three tricks ahead
  medium: three tricks past a trap, or more without
  hard: four or five tricks, past a trap
  seed: one that you know, or were told of

ask:
  crow: How do you avoid crowing?
  most: How do you take {count} more {count:trick|tricks}?

hint:
  winners: Plan to win with {cards:cards}.
  not: It would be a mistake to {deed}.

refuted:
  crow: No other play after that move makes sure of a trick either.
  most: Too few tricks are left now, and no other play after that move does better.

# Each is said of the first move, when the solution has been played out. {card} took a trick in it.
idea:
  last-trump: You drew the last of their trumps, so {drawn:card} could no longer beat {card:card}.
  draw-out: You drew out {drawn:card}, which could otherwise have beaten {card:card}.
  void: You first got rid of your last {suit:one-of-suit}, and so could trump with {card:card}.
  pass: Passing saved {card:card} for a later trick.
  keep: You held {card:card} back for a later trick.
  last-pass: You kept your last pass for a trick in which nothing else would do.
  now: You won with {card:card} at once, as no other move makes sure of a trick for that card.
  off-lead: "You left the lead to the other side, and whatever came, you could take the next trick."
  force: Your plain lead cost them a trump, {drawn:card}, and you kept {card:card} for later.
