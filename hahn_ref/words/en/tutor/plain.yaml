# The plain mode says in words what the screen shows by signs and places.
step: ", step {number} of {total}"
commands: "Commands: {commands}."
proceed: Press Enter to go on.
number: Type a number.
option: Type a number.
options: Type one number or several.
suggested: Enter alone takes {number}.
card: Type a card or its number.
card-or-pass: Type a card or its number, or pass.
cards: Type the cards or their numbers.
discards: Type the cards or their numbers, or none.
discards-or-pass: Type the cards or their numbers, or none, or pass.
allowed: allowed
refused: not allowed
binding: binds you
trump: a trump
drawn: new
advised: advised
discard: to be discarded
house-rules: "House rules: {settings}."
trumps: "Trumps: {suit:suit}. Dealer: {who}. Turned up: {card:bare-card}."
stock: "Stock: {count} {count:card|cards}."
score: >-
  {name}: {points} {points:point|points}, {tricks} {tricks:trick|tricks}, {passes_left}
  {passes_left:pass|passes} left.
score-without-passes: "{name}: {points} {points:point|points}, {tricks} {tricks:trick|tricks}."
hand: "{who!c} {who:holds|hold} {cards}."
own-hand: You hold {cards}.
no-cards: no cards
no-table: No cards are on the table now.
help: Type hand to hear your cards, score for the points, or look for the whole page.

# What may be typed, between spaces.
words:
  help: help h
  hand: hand cards
  score: score scores points

tone:
  allowed: Allowed.
  refused: Not allowed.
  hint: "Hint:"
  warning: "Note:"
