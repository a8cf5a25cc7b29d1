# The coach's table of advice, its warnings, and its review of a deal.
title: The coach's advice
thinks: The coach is thinking...
row: "{place}. {move!c} ({grade}): {points} points, crow risk {crow_risk}."
sure: Do you really want to {deed}?
anyway: Play anyway
again: Think again
show: Show me
legend: >-
  Points are what you can expect to write off in this deal, less 5 if you crow. The coach played
  each move out on {deals} deals that fit what you know.
warning: There is a clearly better move.

review:
  title: The coach looks back at the deal
  no-turn: The deal was over before your turn came.
  result: "Points to expect with your hand: {expected:signed}. You made {points}."
  exchange: Exchange
  trick: Trick {number}
  decision: "{when}: you chose to {chosen}. It was better to {best}."
  told: As the cards really lay, the better move would also have gained ({gain}).
  untold: >-
    As the cards really lay, the better move would have gained nothing, but you could not know that.
  sound:
    bad: None of your choices was clearly wrong. That was bad luck.
    ordinary: None of your choices was clearly wrong, and you got about what the cards promised.
    good: None of your choices was clearly wrong, and luck was with you too.
  costly:
    bad: You could have chosen better, and you had bad luck as well.
    ordinary: "Luck played little part: it was the choice of move that cost you."
    good: You could have chosen better, but luck was with you.

move:
  play: play {card:card}
  pass: pass
  sit-out: sit out
  exchange: exchange {cards:run}
  keep: keep all

grade:
  best: best
  close: close
  equal: as good
  unclear: perhaps worse
  worse: worse

cost:
  points: On average your choice costs {cost:decimal} points.
  beyond: Counting the rest of the match, your choice costs about {cost:decimal} points.
  crow: It raises the risk of crowing from {low:percent} to {high:percent}.
