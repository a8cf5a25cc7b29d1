# What is said when a typed line is no answer. Under `words`: what may be typed, between spaces.
number: Please answer with a whole number, in digits.
amount: Please answer with an amount, such as 2 or 0.50.
nothing: Type your answer first, and then press Enter.
proceed: There is nothing to answer here. Press Enter to go on.
no-card: Name a card, or give its number from 1 to {count}.
one-card: Just one card, please.
card: "{word} is no card of this game. Try 10H, queen of spades, or a number from 1 to {count}."
option: Please answer with a number from 1 to {count}.
discards: Choose cards to discard, or 0 to keep all.
not-here: "{word} does nothing on this page."
mark-first: Mark your answer first, with its number or with Space.

how:
  names: "Put commas between them: Anna, Boris, Clara"
  trumps: Type it as in hearts, or H.
  trick: Type them as in 10H QS. Enter alone if there are none.
  hand: Enter alone says who takes the trick.
  leader: Name them all, as in 10H QS.
  same: Enter alone takes {names:series}.
  tricks: Type them as in {example}. A p notes a pass, so 0p is no trick and one pass.
  passes: Type them as in {example}. Add a p for each pass, so 0p is no trick and one pass.
  sitting-out: Type them as in {example}, with - for whoever sat out.

words:
  pass: pass
  save: save
  keep: none keep
