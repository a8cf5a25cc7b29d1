# What players call a rule besides its title, with commas between. It can be asked for by any of them.
rank: ranks, ranking
start-score: starting score
shuffle: shuffling, cut
deal: dealing
trump: trumps
exchange: exchanging, draw
stock-limit: stock
ace-lead: trump ace
follow-suit: follow, following
must-beat: beat, beating
must-trump: trumping, ruff
overtrump: overtrumping, overruff
free-discard: discard
highest-trump: top trump
trick-winner: trick
pass: passing, sitting out
crow: crowing
win: winner, winning
payment: paying
