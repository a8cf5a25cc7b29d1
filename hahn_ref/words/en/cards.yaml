suit: {C: clubs, D: diamonds, H: hearts, S: spades}
one-of: {C: club, D: diamond, H: heart, S: spade}
rank: {6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: J, Q: Q, K: K, A: A}
rank-name: {6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: jack, Q: queen, K: king, A: ace}

# These may take any of {rank}, {name}, {suit}, {symbol} and {letter}.
card:
  symbols: "{rank}{symbol}"
  letters: "{rank}{letter}"
  spelt: the {name} of {suit:suit}
  bare: "{name} of {suit:suit}"
marked-suit:
  symbols: "{suit} {symbol}"
  letters: "{suit} ({letter})"
  spelt: "{suit}"
