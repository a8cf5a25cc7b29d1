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
no-cards: Keine Karten
menu: Menü
close: Schließen
rulebook: Das Regelbuch
share: Teilen
share-link: Link hierher teilen
copied: Kopiert
licences: Lizenzen
files: Deine Dateien
about-files: >-
  Dein Fortschritt, deine Partien und Zettel liegen nur in diesem Browser. Lade sie herunter,
  um sie zu sichern oder auf einem anderen Gerät oder im Terminal weiterzumachen.
download: Herunterladen
load: Datei laden
