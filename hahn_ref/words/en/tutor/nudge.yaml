# The first hint for each question.
lead: Check whether you hold the ace of trumps.
follow: "{card!c:card} was led. Look for that suit in your hand first, and then for trumps."
exchange: Check how many cards the stock holds.
trumps: Look at the suit of the card that was turned up.
winner: Look for trumps first. If there is none, only the suit led counts.
turn: Play goes round in the order in which the players are listed, starting from the leader.
exchange-order: Start after the dealer, and go on past those who have had their turn.
first-lead: Find the dealer, and go on from there to the next player.
winner-leads: Work out first who takes this trick.
next-dealer: Find this deal's dealer, and go on by one seat.
crow: Work out who takes this trick. Who has played the deal and still has none?
points: A trick takes one point off. Ending a deal without one adds {crow}.
walkover: The last player left is given all five tricks, and no score goes below 0.
over: Work out who takes this trick, and how many points that leaves them.
pays: Each point that is left costs the stake.
collects: Add up the points that the others have left. Each brings in the stake.
rooster: Look for the highest score. Several players may share it.
most: You draw as many as you discard, so look at the stock as well as your hand.
most-with-reshuffle: At this table the stock never runs out, so look at your hand.
may-pass: Is this a moment for passing at all, and have you a pass left?
deck: A suit runs from the 6 to the ace. You see your own hand, and the card that was turned up.
players: Count yourself too. A full table has as many players as a hand has cards.
start-score: Everyone begins with {start} {start:point|points}. How many of them are gone?
deal: The cards go out one at a time. The player after the dealer gets card 1.
stake: The stake is the price of one point. How many points are being paid for?
hidden-cards: Would you have seen it, sitting at a real table?
phase: Is the exchange still going on, or have the tricks begun?
own-card: Look for that very card in your hand, and mind the suit.
