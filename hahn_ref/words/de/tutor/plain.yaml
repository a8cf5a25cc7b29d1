step: ", Schritt {number} von {total}"
commands: "Befehle: {commands}."
proceed: Weiter mit Enter.
number: Gib eine Zahl ein.
option: Gib eine Nummer ein.
options: Gib eine oder mehrere Nummern ein.
suggested: Enter allein wählt {number}.
card: Gib eine Karte oder ihre Nummer ein.
card-or-pass: Gib eine Karte oder ihre Nummer ein, oder „passen“.
cards: Gib die Karten oder ihre Nummern ein.
discards: Gib die Karten oder ihre Nummern ein, oder „keine“.
discards-or-pass: Gib die Karten oder ihre Nummern ein, oder „keine“ oder „passen“.
allowed: erlaubt
refused: nicht erlaubt
binding: bindet dich
trump: Trumpf
drawn: neu
advised: empfohlen
discard: ablegen
house-rules: "Hausregeln: {settings}."
trumps: "Trumpf: {suit:suit}. Geber: {who}. Aufgedeckt: {card:bare-card}."
stock: "Talon: {count} {count:Karte|Karten}."
score: >-
  {name}: {points} {points:Punkt|Punkte}, {tricks} {tricks:Stich|Stiche}, {passes_left}-mal Passen
  übrig.
score-without-passes: "{name}: {points} {points:Punkt|Punkte}, {tricks} {tricks:Stich|Stiche}."
hand: "{who!c} {who:hat|hast} {cards}."
own-hand: Du hast {cards}.
no-cards: keine Karten
no-table: Gerade liegen keine Karten auf dem Tisch.
help: „Hand“ nennt deine Karten, „Stand“ die Punkte und „ansehen“ die ganze Seite.

words:
  help: Hilfe
  hand: Hand Karten Blatt
  score: Stand Spielstand Punkte

tone:
  allowed: Erlaubt.
  refused: Nicht erlaubt.
  hint: "Tipp:"
  warning: "Achtung:"
