# The coach's table of advice, its warnings, and its reviews.
title: The coach's advice
thinks: The coach is thinking...
best: "Best: {move}."
only-move: You have no other move.
level: The other moves do about as well.
ahead: It does a little better than others on the deals that fit what you know.
sure: Do you really want to {deed}?
anyway: Do it anyway
again: Think again
show: Show me
legend: Points to expect (minus is good), and the risk of crowing.
warning: There is a clearly better move.

review:
  title: The coach looks back at the deal
  no-turn: The deal was over before your turn came.
  result: "With this hand, your points could be expected to change by {expected:signed}. They changed by {points}."
  exchange: Exchange
  trick: Trick {number}
  decision: "{when}: you chose to {chosen}. It was better to {best}"
  told: As the cards really lay, the better move would have saved you {saved} {saved:point|points}.
  untold: >-
    As the cards really lay, the better move would have saved nothing, but you could not know that.
  sound:
    bad: None of your choices was clearly wrong. That was bad luck.
    ordinary: None of your choices was clearly wrong, and you got about what the cards promised.
    good: None of your choices was clearly wrong, and luck was with you too.
  costly:
    bad: You could have chosen better, and you had bad luck as well.
    ordinary: "Luck played little part: it was the choice of move that cost you."
    harmless: You could have chosen better, but this time it did no harm.
    good: You could have chosen better, but luck was with you.

match:
  title: The coach looks back at the match
  result: >-
    In {deals} {deals:deal|deals} you took {tricks} {tricks:trick|tricks} and crowed {crows}
    {crows:time|times}.
  costly: This is what cost you most.
  sound: The coach found no choice that was clearly wrong.
  when: Deal {number}, {when}

retry:
  offer: Try a decision again?
  decline: No, go on
  title: A second try
  opening: The same cards once more. This does not count for the match.
  result: "This time: {now} on the score sheet. In the match it was {then}, and that stands."

move:
  play: play {card:card}
  pass: pass
  sit-out: sit out
  exchange: exchange {cards:run}
  keep: keep all

row:
  figures: "{move!c}: {points:signed}, {risk:percent}"
  level: "{move!c}: about as good"
  yours: "{row} (yours)"

cost:
  points: On average your choice costs {cost:decimal} points.
  beyond: Counting the rest of the match, your choice costs about {cost:decimal} points.
  crow: It raises the risk of crowing from {low:percent} to {high:percent}.
