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
no-cards: No cards
menu: Menu
close: Close
rulebook: The rulebook
share: Share or copy
share-link: Share a link to this
copied: Copied
licences: Licences
files: Your files
about-files: >-
  Your progress, matches and score sheets are kept in this browser alone. Download them to keep a
  copy, or to go on with them on another device or in the terminal.
download: Download
load: Load a file
