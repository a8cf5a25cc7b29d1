confirm: OK
proceed: Weiter
play: Spielen
pass: Passen
discard: Ablegen
keep: Alle behalten
trumps: Trumpf
turned: Aufgedeckt
stock: Talon
trick: Stich
hand: Hand
dealer: Geber
points: Punkte
tricks: Stiche
passes: Passen
passes-left: Passen übrig
sat-out: Ausgesetzt
house-rules: Hausregeln
open-rule: Regel lesen
more: Eins mehr
fewer: Eins weniger
name: Name
add-player: Spieler hinzufügen
remove-player: Diesen Spieler entfernen
