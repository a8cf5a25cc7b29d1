title: The short course
summary: >-
  Those were all the rules about moves. When a match ends, the others pay the winner for the points
  that they have left. The lessons go deeper, and show how to play well.

opening: |-
  Hahn is a card game. The first down from {start} *points* to 0 wins the *match*.
  Everyone plays a card, and the best takes that *trick*: one point off.
  Take none of the five tricks in a *deal*, and you *crow*: {crow} more. Whoever ends with most points is the *rooster*.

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
  done: Anna, without diamonds, trumps.

trump:
  say: If you cannot follow suit, you must trump.
  done: Your trick.

last-trick:
  say: The last trick.
  hint: You have only one card left.
  done: Both follow suit.

crow:
  say: The deal is over.
  done: Boris gets {crow} more {crow:point|points}. That was your first deal!

overtrump:
  say: >-
    New cards. Boris has trumped. You must too, but need not *overtrump*: a lower one will do.
  done: Your jack wins.

trump-ace:
  say: If you hold the *trump ace* when you lead, you must lead it.
  done: Nothing beats it.

throw:
  say: New cards. With neither the suit led nor a trump, *throw* any card.
  done: Any would do.

trumped:
  say: Go higher in suit even after someone has trumped.
  done: Boris's trump still wins.

highest-trump:
  say: New cards. When another leads trumps, you must play your *highest trump*.
  done: Anna's ace wins.

pass:
  say: Twice a deal, unless you lead, you may *pass* and play no card.
  question: Pass, to save your jack.
  hint: Choose the pass in place of a card.
  done: One pass is left.

stock:
  say: The stock can run short. Discard no more than it holds.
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
