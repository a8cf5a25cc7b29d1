# What is said of an answer.
turn: "{who!c} {who:is|are} next: play goes round to the left."
exchange-order: "{who!c} {who:is|are} next: the exchange goes round once, from the dealer's left."
first-lead: "{who!c} {who:leads|lead}: the first lead goes to the dealer's left."
passed-over: Whoever sits out is passed over.
winner-leads: So {who} {who:leads|lead} to the next.
next-dealer: "{who!c} {who:deals|deal} next: the deal moves one seat to the left."
no-crow: Everyone in the deal has a trick, so nobody crows.
points: "{who!c} {who:goes|go} from {before} to {after}."
goes-on: Nobody is at 0, so the match goes on.
most: >-
  The stock holds {stock} {stock:card|cards}. You draw as many as you discard, so you may discard at
  most {most} of your five, whichever you like.
most-with-reshuffle: >-
  The stock holds {stock} {stock:card|cards}, and is made up from the earlier discards if need be.
  So you may discard all five.
likewise: "{cards!c:cards} {count:is|are} allowed for the same reason."
right: Right! {text}
not-quite: Not quite. {text}
solution: "The solution: {answer}. Being shown earns no credit."
explained-first: You looked it up first, so this one earns no credit.
deck: A suit has {all} cards. You see {seen} of this one, which leaves {hidden}.
players: Hahn is for {least} to {most} players, and there are {players} of you.
start-score: Everyone begins with {start} {start:point|points}, and {who} {who:has|have} {points}.
deal: The cards go round from the dealer's left, so {who} got cards {numbers:series}.
open: You may know your own cards and discards, every card that was played, and all counts.
hidden: The others' hands and discards stay hidden, and so do the cards of the stock.

allowed:
  pass-card: You pass in place of following, and keep your cards. {left}
  pass-deal: You pass in place of exchanging, and sit out this deal. {left}
  pass-again: You have one pass left.
  pass-last: You have no pass left.

wrong:
  more-allowed: "{count:That card is|Those cards are} allowed, but so is at least one more."
  more-trumps: You hold more trumps than that.
  no-trump: "{card!c:card} is not one of your trumps."

loses:
  no-card: "{who!c} played no card to this trick."
  lower: "{card!c:card} is not the highest of its suit here. The order is 6 7 8 9 10 J Q K A."
  trumped: "{card!c:card} is of the suit led, but there is a trump in the trick."
  off-suit: >-
    {card!c:card} is neither of the suit led nor a trump, so it cannot win, however high it is.

beside:
  pass: You may pass here, but this time play a card.
  loses: "{card!c:card} is allowed, but does not take the trick."
  other: You may {deed}, but that is not what is asked for here.
  or-pass: Or pass, and play no card at all.
