suit: {C: трефы, D: бубны, H: червы, S: пики}
one-of: {C: трефа, D: бубна, H: черва, S: пика}
rank: {6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: В, Q: Д, K: К, A: Т}
rank-name: {6: шестёрка, 7: семёрка, 8: восьмёрка, 9: девятка, 10: десятка, J: валет, Q: дама, K: король, A: туз}

# Cards differ in gender, so no adjective, pronoun or past tense ever agrees with one.
card:
  symbols: "{rank}{symbol}"
  letters: "{rank} {suit:suit/gen}"
  spelt: "{name} {suit:suit/gen}"
  bare: "{name} {suit:suit/gen}"
marked-suit:
  symbols: "{suit} {symbol}"
  letters: "{suit}"
  spelt: "{suit}"

# The cases. Players speak of the courts and the ace as of people: бить туза, not бить туз.
forms:
  gen:
    suit: {C: треф, D: бубен, H: червей, S: пик}
    one-of: {C: трефы, D: бубны, H: червы, S: пики}
    rank-name: {6: шестёрки, 7: семёрки, 8: восьмёрки, 9: девятки, 10: десятки, J: валета, Q: дамы, K: короля, A: туза}
  dat:
    suit: {C: трефам, D: бубнам, H: червям, S: пикам}
    one-of: {C: трефе, D: бубне, H: черве, S: пике}
    rank-name: {6: шестёрке, 7: семёрке, 8: восьмёрке, 9: девятке, 10: десятке, J: валету, Q: даме, K: королю, A: тузу}
  acc:
    one-of: {C: трефу, D: бубну, H: черву, S: пику}
    rank-name: {6: шестёрку, 7: семёрку, 8: восьмёрку, 9: девятку, 10: десятку, J: валета, Q: даму, K: короля, A: туза}
  ins:
    suit: {C: трефами, D: бубнами, H: червями, S: пиками}
    one-of: {C: трефой, D: бубной, H: червой, S: пикой}
    rank-name: {6: шестёркой, 7: семёркой, 8: восьмёркой, 9: девяткой, 10: десяткой, J: валетом, Q: дамой, K: королём, A: тузом}
  loc:
    suit: {C: трефах, D: бубнах, H: червях, S: пиках}
    one-of: {C: трефе, D: бубне, H: черве, S: пике}
    rank-name: {6: шестёрке, 7: семёрке, 8: восьмёрке, 9: девятке, 10: десятке, J: валете, Q: даме, K: короле, A: тузе}
