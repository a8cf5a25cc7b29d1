# Agreeing on the terms of a match.
which: Start, or choose a line to change it.
start: Start the match
players: "Players: {value}"
level: "Opponents: {value}"
coach: "Coach warns of bad moves: {value}"
points: "Starting score: {value}"
stake: "Stake: {value}"
pass: A pass is for {value}
pass-card: one trick
pass-deal: the whole deal
coach-on: "yes"
coach-off: "no"

levels:
  random: easy, at random
  rules: fair, by rules of thumb
  search: hard, looking ahead
