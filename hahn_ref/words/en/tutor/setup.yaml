# Agreeing on the terms of a match.
which: Start, or choose a line to change it.
which-length: Choose a length to start, or a line to change it.
start: Start the match
length:
  short: Short
  medium: Medium
  full: Full
  own: Your own
deals: about {count} {count:deal|deals}
players: "Players: {value}"
level: "Opponents: {value}"
coach: "Coach warns of bad moves: {value}"
points: from {value} {value:point|points}
stake: "Stake: {value}"
pass: "A pass: {value}"
pass-card: skips one trick
pass-deal: sits out the deal
coach-on: "yes"
coach-off: "no"

levels:
  random: easy, at random
  rules: fair, by rules of thumb
  search: hard, looking ahead
