title: The short course
summary: >-
  Those were all the rules about moves. When a match ends, the others pay the winner for the points
  that they have left. The lessons go deeper, and show how to play well.

opening: |-
  Hahn is a card game. The first down from {start} *points* to 0 wins the *match*.
  Everyone plays a card, and the best takes that *trick*: one point off.
  Take none of the five tricks in a *deal*, and you *crow*: {crow} more. Whoever ends with most is the *rooster*.

exchange:
  say: >-
    The *dealer*, Anna, shows her last card, {7H}: so hearts are *trumps*, and beat other suits.
    Low cards rarely win, so *exchange* them: *discard*, and draw from the *stock*.
  question: Discard your two lowest cards.
  hint: The six is lowest, and the ace highest. Choose {7C} and {6D}.
  done: You draw {8C} and {AD}.

follow:
  say: "Boris, left of the dealer, *leads*. You must *follow suit*: play his suit."
  done: Anna's ace is highest.

go-higher:
  say: The winner leads. If you can *go higher* in suit, you must.
  done: Your trick.

lead:
  say: Lead any card. Aces often win.
  question: Lead your ace.
  hint: You hold one ace, {AD}.
  done: But Anna, without diamonds, trumps.

trump:
  say: If you cannot follow suit, you must trump.
  done: Your trick.

last-trick:
  say: The last trick.
  done: Both follow suit.

crow:
  say: The deal is over.
  done: Boris crows, and gets {crow} more {crow:point|points}. That was your first deal!

trump-ace:
  say: "A few rules are left. New cards: if you hold the *trump ace* when you lead, you must lead it."
  done: Nothing can beat {AD}.

highest-trump:
  say: New cards. When someone else leads a trump, you must play your *highest trump*.
  done: Anna's ace takes the trick.

pass:
  say: >-
    There is a way out: twice a deal you may *pass*, and play no card to the trick. Only the leader
    may not.
  question: Pass, to save your jack from the king.
  hint: Choose the pass in place of a card.
  done: You keep {JS}, and have one pass left.

overtrump:
  say: >-
    Boris has played a trump. You still must play one, even one that loses: you need not
    *overtrump*, that is, beat his.
  done: Either trump will do. Your jack takes the trick.

trumped:
  say: New cards. Go higher in the suit led even when a trump has already won the trick.
  done: You went higher, though Boris's trump takes the trick.

throw:
  say: With neither the suit led nor a trump, *throw* any card you like.
  done: Every card was allowed.

stock:
  say: >-
    With four or five players, the stock can run short. You may discard no more cards than it holds.
  done: Only two are left to draw.

check-follow:
  say: Now five hands on your own, to see what you know.
  done: Either diamond follows suit.

check-highest-trump:
  done: Only your highest trump, {KH}.

check-trump:
  done: Without a spade, either trump.

check-trump-ace:
  done: Only the trump ace, {AS}.

check-higher:
  done: Only {KH} goes higher.
