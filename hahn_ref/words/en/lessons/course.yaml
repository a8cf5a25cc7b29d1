title: The short course
summary: >-
  Those were all the rules about moves. When a match ends, the others pay the winner for the points
  that they have left. The lessons go deeper, and show how to play well.

exchange:
  say: >-
    Cards rank 6 to 10, jack, queen, king, ace. Anna, the *dealer*, turned up {7H}: hearts are
    *trumps*, the strongest suit. First, each in turn may *exchange*: *discard* any cards, and draw
    as many from the *stock*.
  question: Discard your two lowest cards.
  hint: Type the numbers shown with {7C} and {6D}, and then press Enter.
  done: You draw {8C} and {AD}.

follow:
  say: >-
    Each player plays one card to a *trick*. Boris, on the dealer's left, *leads*. If you can, you
    must *follow suit*: play the suit led.
  done: Anna takes the trick with the highest spade, {AS}.

go-higher:
  say: >-
    Whoever takes a trick leads next. If you can *go higher* than all in the suit led, you must.
  done: The trick is yours.

lead:
  say: >-
    Each trick takes one *point* off your {start}. The first at 0 wins the *match*. Here you may
    lead any card.
  question: Lead your ace.
  hint: You hold one ace, {AD}.
  done: But Anna has no diamond, and wins with a trump.

trump:
  say: If you cannot follow suit, you must play a trump if you have one.
  done: Your trump takes the trick.

last-trick:
  say: Five tricks make a *deal*. This is the last.
  done: Both follow suit.

crow:
  say: Whoever ends a deal without a trick *crows*, and gets {crow} more {crow:point|points}.
  done: Boris crows. That was your first deal!

trump-ace:
  say: "A few rules are left. New cards: if you hold the *trump ace* when you lead, you must lead it."
  done: Nothing can beat {AD}.

highest-trump:
  say: New cards. When someone else leads a trump, you must play your *highest trump*.
  done: Anna takes the trick, and leads trumps again.

pass:
  say: >-
    There is a way out: twice a deal you may *pass*, and play no card to the trick. Only the leader
    may not.
  question: Save your jack.
  hint: Press p, and then Enter.
  done: You keep {JS}, and have one pass left.

overtrump:
  say: >-
    Boris has played a trump. You still must play one, even one that loses: you need not
    *overtrump*, that is, beat his.
  done: Either trump will do.

trumped:
  say: New cards. Go higher in the suit led even when a trump has already won the trick.
  done: Boris takes that trick, and his ace draws your only trump in the next.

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
