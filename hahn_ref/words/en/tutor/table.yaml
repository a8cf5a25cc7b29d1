# The table. A chair has room for 10 characters, and a mark for 4.
# Of the `scores`, the first that fits is taken.
pass: pass
trumps: "Trumps: {suit}"
turned: "Turned up: {card:card}"
stock: Stock {count}
trick: Trick {number}/{total}
exchange: Exchange
between-deals: Between deals
over: Match over
columns: points tricks passes
units: left  taken   left
legend: ° dealer
suit-without-symbol: "{letter}"

chair:
  led: led
  winning: winning
  takes: takes it
  passed: passed
  sits-out: sat out
  to-move: to move
  kept: kept 5
  drew: drew {count}
  turned: turned up

mark:
  allowed: "yes"
  refused: "no"
  binding: duty
  trump: "yes"
  drawn: new
  advised: best
  discard: out

scores:
  long: "{points} pts, {tricks} won, {passes_left} pass"
  medium: "{points}pt {tricks}tr {passes_left}p"
  short: "{points} {tricks}tr {passes_left}p"
  shortest: "{points} {tricks}t{passes_left}p"
  key: pt points, t/tr tricks, p passes left
  open: "{tricks}tr {passes_left}p" # beside a hand that lies open

# Until passing has been taught.
without-passes:
  columns: points tricks
  score: "{points} pts {tricks} won"
