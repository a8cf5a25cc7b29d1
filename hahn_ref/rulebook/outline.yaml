# How the rulebook is put together. Its words are in hahn_ref/words/, in each language's rulebook/.

# The first rule of each chapter. The others follow in the order of `Rule`.
chapters:
  deck: dealing
  exchange-order: exchange
  first-lead: tricks
  pass: passing
  trick-point: scoring
  phase: table

# The items of the source text, each with a few words that occur nowhere else in it. Which rules and
# cases encode an item is said by the tags in features/.
source:
  H1: der Decks
  H2: in einem Spiel
  H3: Anzahl der Spieler
  H4: Das Dienstalter
  H5: Ziel des Spiels
  S1: durch das Los
  S2: gründlich gemischt
  S3: Die letzte Karte
  S4: 10 Rubel
  S5: Bestechung ist
  S6: Das Spiel beginnt
  S7: unnötige Karten
  S8: das gleiche
  S9: dieser Rallye
  S10: Der erste Schritt
  S11: Spieler verpflichtet
  S12: Hinter ihm
  S13: ältere Werte
  S14: die höchste Trumpf
  S15: Bribe nimmt
  S16: keine Bestechung
  S17: das Recht
  S18: der Gewinner
  S19: diese Gläser
  S20: Beispielsweise bedeutet
  S21: der Aufnahme

# The notes that follow a chapter in the whole book.
notes-after:
  tricks: [duties]
  scoring: [after-a-trick, long-matches]
  table: [refusals]

# The rules with which a note is shown, when one rule is looked up.
notes-on:
  notation: [deal, next-dealer, turn]
  duties: [follow-suit, must-beat, must-trump, overtrump, highest-trump]
  after-a-trick: [trick-point, crow, win, walkover]
  refusals: [phase, own-card]

# The rules to which a reader of one rule is sent on, as they answer the next question.
see-also:
  follow-suit: [must-beat, must-trump, free-discard]
  must-beat: [follow-suit, highest-trump]
  must-trump: [free-discard, overtrump]
  free-discard: [must-trump, follow-suit]
  trick-point: [crow, win]
  crow: [trick-point]
  win: [trick-point, payment]

# The word found in the source text, and the Russian word behind it.
mistranslations:
  trick: ["Bestechung, Bribe", взятка]
  dealer: ["Zusteller, Retter", сдатчик]
  trick-play: [Rallye, розыгрыш]
  points: [Gläser, очки]
  lead: ["Schritt, Fortschritt, Schlaganfall", ход]
  order-of-the-cards: [Dienstalter, старшинство]
  higher: ["ältere, Senior", старший]
  court-cards: ["C, E, K, T", "В, Д, К, Т"]
  cut: [entfernt, снимается]
  in-turn: [zu einem Zeitpunkt, по очереди]
  discards: [nimmt, сбрасывает]
  to-trump: [töten, убить]
  to-pass: [passieren, пасовать]
  score-sheet: ["Datensatz, Aufnahme", запись]
  roubles: [$ 100, 100 рублей]
