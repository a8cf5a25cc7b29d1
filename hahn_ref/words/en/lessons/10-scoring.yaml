title: Points and crowing
summary: Every trick takes one point off your score. A deal without a trick adds {crow}.

step-1:
  say: >-
    Everyone starts the *match* with {start} points, and wants to be rid of them. Each trick that you
    take writes one point off at once.

step-2:
  say: >-
    Anna has two tricks, and you have none. Beware: whoever ends a deal without a trick *crows*,
    and gets {crow} more {crow:point|points}.
  question: Make sure that you will not crow.

step-3:
  say: Anna took the fourth trick. Here is the fifth and last.
  after: So your first trick in a deal takes one point off, and spares you {crow} more.

step-4:
  say: >-
    The first dealer of a match is drawn by lot. After that, the players take turns to deal, going
    round to the left. This time it was you.
