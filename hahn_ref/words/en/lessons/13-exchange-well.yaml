title: "Playing well: the exchange"
summary: Keep your trumps, and exchange low cards freely. Where you may, sit out a hopeless hand.

step-1:
  say: >-
    From here on the question is no longer what you may do, but what pays. Crowing costs as much as
    five tricks bring, so first of all you need one trick. Trumps take tricks, even small ones. Low
    cards of the other suits hardly ever do.
  question: Make the best exchange.
  instead: That is allowed, but there is a better exchange. Which of your cards can take a trick?
  hint: Keep both trumps. Every other card is a chance to draw one more.

step-2:
  say: >-
    No trump and nothing high. If you kept this hand, you would be all but sure to crow. Exchanging
    costs nothing, so do not be shy.
  question: Make the best exchange.
  instead: That is allowed, but every card that you keep is one chance less of a trump.
  hint: Is any of these cards worth keeping?
  after: With five new cards you crow only about one time in three.

step-3:
  say: >-
    The same cards, but now four players share the five tricks, and at this table you may sit out.
    Even with five new cards you would crow nearly every other time.
  question: What is best?
  instead: That is allowed, but on average it adds points to your score.
  hint: Whoever sits out cannot crow.
