# The buttons and labels of a front end that has no catalogue. It is handed all of them at once.
confirm: OK
proceed: Go on
play: Play
pass: Pass
discard: Discard
keep: Keep all
trumps: Trumps
turned: Turned up
stock: Stock
trick: Trick
hand: Hand
dealer: Dealer
points: Points
tricks: Tricks
passes: Passes
passes-left: Passes left
sat-out: Sat out
house-rules: House rules
open-rule: Read the rule
more: One more
fewer: One fewer
name: Name
add-player: Add a player
remove-player: Remove this player
