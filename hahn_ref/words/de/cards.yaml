suit: {C: Kreuz, D: Karo, H: Herz, S: Pik}
one-of: {C: Kreuz, D: Karo, H: Herz, S: Pik}
rank: {6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: B, Q: D, K: K, A: A}
rank-name: {6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: Bube, Q: Dame, K: König, A: Ass}

# Cards differ in gender, so no article or pronoun ever refers to one.
card:
  symbols: "{rank}{symbol}"
  letters: "{suit:suit}-{rank}"
  spelt: "{suit:suit}-{name}"
  bare: "{suit:suit}-{name}"
marked-suit:
  symbols: "{suit} {symbol}"
  letters: "{suit}"
  spelt: "{suit}"
