# One player's turn, as `hahn explain` shows it.
allowed: allowed
refused: not allowed
reading: Reading
trumps: Trumps
trick: Trick {number}
not-led: no card yet
hand: Your hand
pass: Pass
must-play: You must play {cards:either-card}.
may-play: You may play {cards:either-card}.
may-play-or-pass: You may play {cards:either-card}, or pass.
