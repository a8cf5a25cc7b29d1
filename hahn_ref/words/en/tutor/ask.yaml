# The questions of lessons and drills.
lead: Which card do you lead?
follow: Which card do you play?
exchange: Which cards do you discard?
legal: Mark every card that you may play.
trumps: Mark all your trumps.
winner: Who takes this trick?
turn: Whose turn is it?
exchange-order: Whose turn is it to exchange?
first-lead: Who leads to the first trick?
winner-leads: Who leads to the next trick?
next-dealer: Who deals next?
crow: Who crows after this trick?
over: Does this trick end the match?
rooster: Who is the rooster?
may: May you {deed} now?
most: How many cards may you discard at most?
points: How many points will {who} have after this trick?
walkover: Now {passer} {passer:passes|pass} too. How many points will {who} have then?
pays: The stake is {stake}. How much {who:does|do} {who} pay?
collects: The stake is {stake}. How much {who:does|do} {who} collect in all?
deck: How many {suit:suit} are hidden from you?
players: How many more could join this table for the next match?
start-score: How far {who:is|are} {who} below the starting score?
deal: Counting from the top of the deck, who was dealt card {number}?
stake: "{who!c} {who:pays|pay} {amount}. What was the stake?"
hidden-cards: May you know {what}?

know:
  own-discards: which cards you discarded
  their-count: how many cards {who} exchanged
  stock-size: how many cards the stock holds
  played: which cards were in the first trick
  their-hand: which cards {who} holds
  their-discards: which cards {who} discarded
  stock-top: which card is on top of the stock
