# A match against the computer.
title: Match, deal {number}
thinks: "{who} is thinking..."
drawn: You draw {cards:cards}.
undone: Your last move is taken back.
redone: Your move is put back.
won: You have won. Congratulations!
lost: Better luck next time!
finish: Leave the table
rematch: Rematch
last-trick: The last trick
sheet: The score sheet
row: "{deal}: {each:list}."
written: "Exported as a scenario, to replay or to test a program with: {path}"
logged: "And as a log: {path}"
kept: To go on later, just leave. The match itself is saved after every move.
has-saved: You have an unfinished match, in deal {number}. It is kept if you start a new one.
which: Which match?
anew: Start the new match
endless: >-
  With {players} players this match may never end. A deal writes off only five points, and everyone
  without a trick adds {crow}, so the scores tend to climb. It does end if a pass means sitting out
  the deal.
sit-out-rule: Allow sitting out (recommended)
sit-out-from-now: Sit out at four or five, from now on
length: A match like this usually takes about {count} {count:deal|deals}.
as-set: Keep the rules, and do not ask again
