# The ruling on a turn at a real table.
title: A dispute
ruling: The ruling
takes: "{card!c:card} takes this trick."
may-pass: Whoever has a pass left may pass instead.

ask:
  trumps: Which suit is trumps?
  trick: Which cards are in the trick, the lead first?
  hand: Which cards does the next player hold?
  leader: Which cards does the leader hold?

read:
  trumps: "Trumps: {suit:marked-suit}."
  trick: "Trick: {cards:run}."
  hand: "Hand: {cards:run}."

too-many: those are {count} cards, and there can be {most} at most
twice: "{card:card} is there twice, but the deck has only one"
