title: Cards and tricks
summary: >-
  The highest card of the suit led takes the trick, and whoever takes a trick leads to the next.
  Five tricks make a *deal*.

step-1:
  say: >-
    Hahn is a game for two to five, each playing alone with five hidden cards. The four *suits* are
    {C}, {D}, {H} and {S}. Each runs 6, 7, 8, 9, 10, jack (J), queen (Q), king (K), ace (A).

step-2:
  say: >-
    Everyone puts one card on the table, and these cards are a *trick*. The first is the *lead*:
    Anna has led {8S}. The highest card of that suit takes the trick, and tricks are what you want.
  question: Take the trick!
  hint: You need a spade that is higher than {10S}.
  done: "{QS!c} is the highest spade, so the trick is yours."

step-3:
  say: Whoever takes a trick leads to the next, with any card they like.
  question: Lead your highest card.
  hint: Nothing ranks above an ace.
  done: Anna plays {9C} and Boris {KC}, so {AC} takes the trick.

step-4:
  say: This time you have led {10D}, and both the others have played diamonds too.
  hint: Look for the highest diamond.
  done: Anna takes it with {JD}.

step-5:
  say: Anna has led {9S}. Boris had no spade left, and played {QC}. Think before you answer!
  hint: Spades were led, so a club does not count, however high it is.
  done: Anna's {9S:bare-card} is the highest spade, so she leads again.
