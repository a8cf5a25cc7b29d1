# Puzzles. A question has room for 40 characters.
menu: Puzzles
about: >-
  All cards are shown, and one move alone saves you from crowing, or takes the most tricks.
which: How hard?
which-of: "Puzzle {seed}: of which grade?"
which-seed: Which number?
title: "Puzzle {seed}, {grade}"
making: Looking for a puzzle…
proving: Trying every move…
task: "No. {seed}: only one move works." # a small screen has no room for the title
assumed: The other side sees all the cards too, and plays as one against you.
right: Right!
wrong: "Not that: see what happens if you {deed}."
try-again: Your move is taken back. Try another.
solution: "Solution: {deed}."
solved: Solved!
solved-with-help: Solved, with some help.
again: "To come back to it: {command}"
next: On to the next puzzle?
back: Back to your move?

grade:
  easy: easy
  medium: medium
  hard: hard

choice:
  easy: Easy
  medium: Medium
  hard: Hard
  seed: By number

detail:
  menu: all cards shown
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
