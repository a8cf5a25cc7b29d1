title: Going higher
summary: When you follow suit, go above the highest card of that suit in the trick if you can.

step-1:
  say: >-
    Following suit is not always enough. If you can *go higher* in that suit, you must. You may not
    duck under a card in order to save your good one.

step-2:
  say: >-
    Anna took the second trick, and has led {9S}. The card to beat is the highest of that suit on
    the table, which need not be the lead.
  hint: Which of your spades is above {QS}?

step-3:
  say: >-
    A new hand. If you cannot go higher, you must still follow suit, and then any card of the suit
    will do.

step-4:
  say: >-
    Now Anna has led {10D}, and Boris has trumped. No diamond can win any more, but your duties stay
    just as they were.
  hint: Can you go above {10D}?
