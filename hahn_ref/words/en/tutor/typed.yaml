# What is said when a typed line is no answer. Under `words`: what may be typed, between spaces.
number: Please answer with a whole number, in digits.
nothing: Type your answer first, and then press Enter.
proceed: There is nothing to answer here. Press Enter to go on.
no-card: Name a card, or give its number from 1 to {count}.
one-card: Just one card, please.
card: "{word} is no card of this game. Try 10H, queen of spades, or a number from 1 to {count}."
option: Please answer with a number from 1 to {count}.
discards: Choose cards to discard, or 0 to keep all.
not-here: "{word} does nothing on this page."
mark-first: Mark your answer first, with its number or with Space.

words:
  pass: pass
  keep: none keep
