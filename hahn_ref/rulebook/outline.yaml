# How the rulebook is put together. Its words are in hahn_ref/words/, in each language's rulebook/.

# The rules of each chapter, with the items of the source text that state them. A rule with no item
# is wholly ours.
chapters:
  dealing:
    deck: [H1, H2]
    players: [H3]
    rank: [H4]
    start-score: [S4]
    stake: [S4]
    first-dealer: [S1]
    next-dealer: [S1]
    shuffle: [S2]
    deal: [S2]
    trump: [S3]
  exchange:
    exchange-order: [S6, S8]
    exchange: [S7]
    stock-limit: []
  tricks:
    first-lead: [S9, S10]
    winner-leads: [S10]
    free-lead: [S11]
    ace-lead: [S11]
    turn: [S12]
    follow-suit: [S13]
    must-beat: [S13]
    must-trump: [S13]
    overtrump: []
    free-discard: []
    highest-trump: [S14]
    trick-winner: [S15]
  passing:
    pass: [S17]
    pass-limit: [S17]
    walkover: []
  scoring:
    trick-point: [S5]
    crow: [S16]
    win: [H5, S18]
    payment: [S19, S20]
    rooster: [S21]
  table:
    phase: []
    own-card: []
    hidden-cards: []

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
