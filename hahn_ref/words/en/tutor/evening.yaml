# Keeping the score for real cards. A label under `brief` has room for 6 characters.
title: Keep score
detail: for an evening with real cards
found: "The last score sheet: {names:series}. {stage}."
go-on: Go on with it
anew: Keep it and start a new table

seating:
  how: Name the players clockwise, as they sit.
  who: Who is playing?
  stake: What is one point worth? For example 0.50 or 10.
  anew: Name everyone anew
  joins: Someone joins
  leaves: Someone leaves
  moves: Someone changes seats
  name: Who joins?
  who-leaves: Who leaves?
  who-moves: Who changes seats?
  neighbour: "{who} sits down. Who is the neighbour on the right?"
  large: Sitting out is usual with four or five, or a match would hardly ever end.
  endless: >-
    With so many, a match may never end. In the house rules, let a pass mean sitting out the deal,
    and let passes come back.
  lot: "{who} wins the draw. If you have drawn your own, choose that player."
  dealer: Who deals first?

deals: "Deal {number}: {who} deals"
won: "{who} wins the match"
broken-off-title: The match is broken off
in-match: "Match {match}. {stage}"
stake: "Stake: {stake:money} a point."
tricks: Tricks of each, from {first} to {last}?
row:
  deal: Deal {number}
  points: Points left
  passes: Passes left
  sat-out: out
brief:
  points: Points
  passes: Passes
legend: Each p on the sheet is a pass, and the number is the change in points.
standing: "{who}: {points} {points:point|points}, {left} {left:pass|passes} left."
points: "Points: {each:list}."

walkover: All the others sit out, so {who} gets the tricks without play.
crow: "{who:series} {count:crows|crow}: {crow} {crow:point|points} more."
broken-off: The match ended with trick {number}, so nobody crows.
no-passes: "{who:series} {count:has|have} no pass left."
must-play: "{who:series} {count:has|have} no pass left, and so cannot sit out the next deal."
pays: "{who} pays {winner} {amount:money} ({points} {points:point|points} at {stake:money})."
collects: "{who} collects {amount:money} in all."
balance: "The evening so far: {each:list}."
another: Another match?
another-table: Yes, but change players or stake
enough: No, settle up
undone: "Taken back: {what}."
redone: "Put back: {what}."
not-entered: The deal is not on the sheet yet.
entry:
  seating: the start of match {match}
  terms: the new terms of match {match}
  deal: deal {number} of match {match}, with {count}
  correction: the correction of deal {number} of match {match} to {count}
  break-off: breaking off match {match}
  renaming: the change of name from {old} to {new}

change:
  title: Change the sheet
  what: What is to change?
  correct: Correct a deal
  rename: Rename someone
  break-off: Break off the match
  terms: Terms of this match
  players-note: People come, go and change seats between matches. To do that now, break off this one.
  which-match: In which match?
  which-deal: Which deal?
  deal: "Deal {number}: {count}"
  was: "Deal {number} stands on the sheet as {count}."
  corrected: Deal {number} is now {count}. It was {was}.
  who: Whose name?
  name: "{who} gets a new name. Which?"
  renamed: "{old} is now called {new}."
  same: "{new} is on the sheet already. Are {old} and {new} one person, with one account?"
  how: What becomes of it?
  left-out: Leave it out of the accounts
  settled: Settle it by the points
  would: >-
    The rules do not say what happens now. If you agree to settle, everyone pays for the points that
    they have above the best score: {each:list}.
agreement:
  left-out: Match {match} is broken off and left out of the accounts.
  settled: Match {match} is broken off and settled by the points as they stand, by the table's own agreement.
misfit:
  why: "Deal {number} of match {match} ({count}) does not fit: {why}."
  later: "Kept, but not counted for now: {count:deal|deals} {numbers:series}."
  mend: Enter deal {number} again, or correct an earlier one.
  reopened: Match {match} has no end now. Enter its next deal, correct one, or break it off.
settlement:
  title: Who pays whom
  heading: "Hahn, {count} {count:match|matches}: {each:list}."
  pays: "{payer} pays {payee} {amount:money}."
  even: Nobody owes anything.

every-deal: Deal by deal
match: "Match {match}: {names:series}"
deal: "Deal {number}, {who} deals: {parts:list}."
part:
  took: "{who} takes {count}"
  crowed: "{who} crows"
  sat-out: "{who} sits out"
  passed: "{part} and uses {count} {count:pass|passes}"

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
  no-sitting-out: "{who} cannot sit out: at this table a pass is for one trick"
  no-pass-in-tricks: "{who} cannot pass in a trick: at this table a pass is for the whole deal"
  no-pass-left: "{who} has too few passes left for that"
  no-trick-to-pass-in: "{who} cannot pass so often: nobody passes in a trick that they lead or take"
  all-sat-out: "not everyone can sit out: the last one left gets the tricks"
  trick-while-out: "{who} cannot both sit out and take a trick"

# What is wrong with a saved sheet.
no-match: no match is listed
bad-stake: "{word} is no stake: give an amount up to {most} with at most two decimals, such as 0.50"
too-many-people: a score sheet has room for {most} people; start a new table for more
no-end: the order of the tricks decides this deal, and the sheet has no order that fits
