title: Trumping
summary: If you cannot follow suit, you must play a trump if you have one, even one that cannot win.

step-1:
  say: >-
    Spades were led, and you have none. A player who cannot follow suit must *trump*: play a trump,
    if they hold one. Which one is up to you.

step-2:
  say: You are the last to play, so there is no need to spend more than it takes.
  question: Take the trick as cheaply as you can.
  hint: Your lowest trump is enough.

step-3:
  say: >-
    Anna took the next trick and has led {KS}. Boris has trumped with the ace, so this trick is
    lost. Does that let you off?

step-4:
  say: >-
    A new hand, and again Boris has trumped before you. You could *overtrump* him, but the standard
    rules ask only for a trump, high or low.

step-5:
  say: >-
    A table may agree on the *house rule* that you must overtrump if you can. Here are the same
    cards at such a table.
