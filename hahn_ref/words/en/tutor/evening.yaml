# Keeping the score for real cards. A label under `brief` has room for 6 characters.
title: Keep score
detail: for an evening with real cards
found: "There is a score sheet for {names:series}. {stage}."
go-on: Go on with it
anew: Keep it and start a new table

seating:
  how: Name the players clockwise, as they sit.
  who: Who is playing?
  stake: What is one point worth?
  endless: >-
    With so many, a match may never end unless a weak hand can sit out. The house rule for that is
    pass=deal, with pass_limit=renewed.
  lot: The lot falls on {who}. If you have drawn your own, choose that player.
  dealer: Who deals first?

deals: "Deal {number}: {who} deals"
won: "{who} wins the match"
terms: "Stake: {stake}. House rules: {rules}."
tricks: Tricks of each, from {first} to {last}?
row:
  deal: Deal {number}
  points: Points left
  passes: Passes left
  sat-out: out
brief:
  points: Points
  passes: Passes
standing: "{who}: {points} {points:point|points}, {left} {left:pass|passes} left."
points: "Points: {each:list}."

walkover: All the others sat out, so the tricks go to {who} without play.
crow: "{who:series} {count:crows|crow}: {crow} {crow:point|points} more."
broken-off: The match ended with trick {number}, so nobody crows.
no-passes: "{who:series} {count:has|have} no pass left."
pays: "{who} pays {winner} {amount} ({points} {points:point|points} at {stake})."
balance: "The evening so far: {each:list}."
another: Another match?
undone: Deal {number} is taken back. It was {count}.
not-entered: The deal is not on the sheet yet.
match-undone: The new match is taken back.
redone: Deal {number} is put back. It is {count}.
match-redone: The new match is put back.

every-deal: Deal by deal
deal: "Deal {number}, dealt by {who}: {parts:list}."
part:
  took: "{who} took {count}"
  crowed: "{who} crowed"
  sat-out: "{who} sat out"
  passed: "{part} and used {count} {count:pass|passes}"

order:
  title: The order of the tricks
  decides: This deal ends the match, and the order of its tricks decides how.
  winner: Who was down to 0 first?
  trick: With which trick of the deal did {who} get to 0?
  by-then: How many tricks had {who} taken by then?
  cannot-be: With that count, it cannot be {number}.

# Why a count is refused.
one-each: "{players} players need {players} entries, not {count}"
no-count: "{word} is not a number of tricks"
flaw:
  match-over: the match is over before this deal
  too-many: that makes {count} tricks, but a deal has {all}
  too-few: that makes {count} {count:trick|tricks}, but a deal has {all}
  past-the-end: >-
    the match was over before those {count} tricks; count up to the one that ended it, or all {all}
  no-sitting-out: "{who} cannot have sat out: at this table a pass is for one trick (pass=card)"
  no-pass-in-tricks: "{who} cannot have passed twice: at this table a pass is for the deal (pass=deal)"
  no-pass-left: "{who} had too few passes left for that"
  no-trick-to-pass-in: "{who} cannot have passed so often: nobody passes in a trick that they lead or take"
  all-sat-out: "not everyone can sit out: the last one left gets the tricks"
  trick-while-out: "{who} cannot both sit out and take a trick"

# What is wrong with a saved sheet.
no-match: no match is listed
no-end: the order of the tricks decides this deal, and no `end` that fits it is given
