# Labels on a table that is drawn in a web page.
trumps: "Trumps: {trump:suit}"
seat: Seat {seat}
to-act: Seat {seat} to act
sits-out: Seat {seat} sits out
no-card: No card yet
pass: pass
# What the look of a card means. Each follows the card's name, or stands in a legend.
state:
  playable: may be played
  forbidden: may not be played
  winning: takes the trick
  faulty: in question
  marked: pointed out
