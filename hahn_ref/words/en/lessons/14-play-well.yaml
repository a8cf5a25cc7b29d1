title: "Playing well: the tricks"
summary: >-
  Pass to save a high trump, take your first trick when it comes, and win cheaply. In a match, ?
  asks the coach.

step-1:
  say: >-
    Anna has had to lead the trump ace. Your king is the one card with which you can hope for a
    trick, and the rules call for your highest trump.
  question: What is best?
  instead: That is allowed, but without your king you are all but sure to crow.
  hint: There is a way out of every duty.
  after: The ace is gone, and your king is now the highest trump in the game.

step-2:
  say: You have one pass left. Is it worth saving the king once more?
  question: What is best?
  instead: That is allowed, but a chance like this may not come again, and then you crow.
  hint: Your first trick is worth six points, and this one is certain.

step-3:
  say: A new hand. Nobody plays after you, so you know just what it takes to win this trick.
  question: What is best?
  instead: That is allowed, but there is a way to take this trick and most likely another.
  hint: Win as cheaply as you can.
  after: Your king is still there, and will most likely bring a second trick.
