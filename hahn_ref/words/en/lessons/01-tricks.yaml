title: Cards and tricks
summary: >-
  The highest card of the suit led takes the trick, and whoever takes a trick leads to the next.

step-1:
  say: >-
    Hahn is a game for two to five, each playing alone. Today you meet Anna and Boris. Everyone
    holds five cards and sees only their own. There are 36 cards in four *suits*: {C}, {D}, {H} and
    {S}. From low to high each suit runs 6, 7, 8, 9, 10, jack (J), queen (Q), king (K), ace (A).
    Never mind trumps and points for now.

step-2:
  say: >-
    Everyone puts one card on the table, and these cards are a *trick*. The first is the *lead*:
    Anna has led {8S}. The highest card of that suit takes the trick, and tricks are what you want.
    Choose a card by its number, and press Enter.
  question: Take the trick!
  hint: You need a spade that is higher than {10S}.

step-3:
  say: Whoever takes a trick leads to the next, with any card they like.
  question: Lead your highest card.
  hint: Nothing ranks above an ace.

step-4:
  say: This time you have led {10D}, and both the others have played diamonds too.

step-5:
  say: Anna has led {9S}. Boris had no spade left, and played {QC}. Think before you answer!
  hint: Spades were led, so a club does not count, however high it is.
  after: Five tricks make a *deal*. Then the cards are dealt afresh.
