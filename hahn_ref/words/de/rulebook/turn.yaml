# One player's turn, as `hahn explain` shows it.
allowed: erlaubt
refused: verboten
reading: Lesart
trumps: Trumpf
trick: Stich {number}
not-led: noch keine Karte
hand: Deine Hand
pass: Passen
must-play: Du musst {cards:either-card} spielen.
may-play: Du darfst {cards:either-card} spielen.
may-play-or-pass: Du darfst {cards:either-card} spielen oder passen.
