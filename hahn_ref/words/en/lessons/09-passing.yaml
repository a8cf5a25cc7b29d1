title: Passing
summary: >-
  Twice a deal you may pass instead of following. At a table of four or five, you pass instead of
  exchanging and sit out the deal, at most two deals running.

step-1:
  say: >-
    You would have to trump, and lose your king under the ace. But there is a way out of every duty:
    you may *pass*. You play no card to this trick, and keep them all.
  question: Save your king.
  hint: Press p, and then Enter.
  after: The deal still has five tricks. A card left over at the end counts for nothing.

step-2:
  say: >-
    You passed in the second trick too, and now Boris leads {KC}. Everyone has two passes in each
    deal.

step-3:
  say: A new deal, so you have both passes again. It is your lead, and a trick needs a first card.

step-4:
  say: >-
    Passing can also be read another way. Then you pass instead of exchanging, and *sit
    out* the whole deal: you win nothing and risk nothing. You may do so two deals running. With
    four or five players, this is the better way to play.
  question: This hand is poor. Sit out.
  hint: Press p, and then Enter.

step-5:
  say: >-
    Anna stays in. If all the others sit out, the last player is given all five tricks without play:
    a *walkover*. Each trick takes one *point* off her score.
