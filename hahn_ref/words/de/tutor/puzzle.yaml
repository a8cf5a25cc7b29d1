menu: Rätsel
about: >-
  Alle Karten liegen offen, und nur ein Zug bewahrt dich vor dem Krähen oder bringt die meisten
  Stiche.
which: Wie schwer?
which-of: "Rätsel {seed}: in welcher Stufe?"
which-seed: Welche Nummer?
title: "Rätsel {seed}, {grade}"
making: Ein Rätsel wird gesucht …
proving: Jeder Zug wird durchgespielt …
task: "Nr. {seed}: Nur ein Zug führt zum Ziel."
assumed: Auch die Gegenseite sieht alle Karten und spielt geschlossen gegen dich.
right: Richtig!
wrong: "{deed!c}? Sieh, was dann geschieht."
try-again: Dein Zug ist zurückgenommen. Versuch einen anderen.
solution: "Lösung: {deed}."
solved: Gelöst!
solved-with-help: Gelöst, mit etwas Hilfe.
again: "So findest du es wieder: {command}"
next: Weiter zum nächsten Rätsel?
back: Zurück zu deinem Zug?

grade:
  easy: leicht
  medium: mittel
  hard: schwer

choice:
  easy: Leicht
  medium: Mittel
  hard: Schwer
  seed: Nach Nummer

detail:
  menu: mit offenen Karten
  easy: zwei oder drei Stiche vorausdenken
  medium: drei Stiche mit Falle, oder mehr ohne
  hard: vier oder fünf Stiche, mit Falle
  seed: eines, das du kennst oder genannt bekommen hast

ask:
  crow: Wie entgehst du dem Krähen?
  most: Wie machst du noch {count} {count:Stich|Stiche}?

hint:
  winners: Versuch, mit {cards:cards} zum Stich zu kommen.
  not: "{deed!c} wäre ein Fehler."

refuted:
  crow: Nach diesem Zug ist dir kein Stich mehr sicher, egal wie du weiterspielst.
  most: Jetzt bleiben zu wenige Stiche, egal wie du nach diesem Zug weiterspielst.
