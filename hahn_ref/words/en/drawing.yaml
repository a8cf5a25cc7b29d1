# Labels on a table that is drawn in a web page.
trumps: "Trumps: {trump:suit}"
seat: Seat {seat}
to-act: Seat {seat} to act
sits-out: Seat {seat} sits out
no-card: No card yet
pass: pass
marked: "{card:bare-card}, in question"
barred: "{card:bare-card}, not allowed"
