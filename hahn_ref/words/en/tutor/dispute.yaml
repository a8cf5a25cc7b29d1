# The ruling on a turn at a real table.
title: A dispute
ruling: The ruling
takes: "{card!c:card} takes this trick."
may-pass: Whoever has a pass left may pass instead.

ask:
  trumps: Which suit is trumps? Type it as in hearts, or H.
  trick: Which cards are in the trick, the lead first, as in 10H QS? Enter alone if there are none.
  hand: Which cards does the next player hold? Enter alone says who takes the trick.
  leader: Which cards does the leader hold? Name them all, as in 10H QS.

read:
  trumps: "Trumps: {suit:marked-suit}."
  trick: "Trick: {cards:run}."
  hand: "Hand: {cards:run}."

too-many: those are {count} cards, and there can be {most} at most
twice: "{card:card} is there twice, but the deck has only one"
