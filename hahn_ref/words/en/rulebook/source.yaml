# What each item of the source text is about. H1 to H5 are the lines of its heading, S1 to S21 its
# sentences. The wording is ours.
H1: One deck is enough.
H2: It has 36 cards.
H3: Between two and five can play.
H4: The six is lowest and the ace highest.
H5: The aim is to shed 25 points first.
S1: Lots are drawn for the first deal; then the deal goes round.
S2: Shuffle, cut, and give everyone five.
S3: The final card of the deal sets trumps.
S4: All begin on 25, and a point gets a price.
S5: Tricks count one point each.
S6: The dealer's left neighbour acts first.
S7: That player swaps cards with the stock.
S8: The rest do likewise.
S9: Trick play comes next.
S10: The dealer's left neighbour leads first, later the last trick's taker.
S11: The lead is free, except with the trump ace in hand.
S12: The trick goes round the table.
S13: Go higher in the suit; failing that, trump.
S14: A trump lead draws the highest trump.
S15: The best trump wins, or else the best card of the suit led.
S16: No trick means crowing and 5 more points.
S17: Up to two passes are allowed.
S18: Shedding all 25 first wins.
S19: The losers pay for their remaining points.
S20: "An example: 10 points come to 100."
S21: The worst score makes its owner the rooster.
