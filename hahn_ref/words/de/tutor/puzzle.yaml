menu: Rätsel
about: >-
  Alle Karten liegen offen, und nur ein Zug bewahrt dich vor dem Krähen oder bringt die meisten
  Stiche.
record: "Bisher gelöst: {count}. In Folge: {streak}."
which: Welche Rätsel?
which-of: "Rätsel {seed}: in welcher Stufe?"
which-seed: Welche Nummer?
title: "Rätsel {seed}, {grade}"
making: Ein Rätsel wird gesucht …
proving: Jeder Zug wird durchgespielt …
task: "Nr. {seed}: Nur ein Zug führt zum Ziel."
task-again: "Nr. {seed} ist wieder da: neuer Versuch."
assumed: Auch die Gegenseite sieht alle Karten und spielt geschlossen gegen dich.
right: Richtig!
wrong: "{deed!c}? Sieh, was dann geschieht."
try-again: Dein Zug ist zurückgenommen. Versuch einen anderen.
solution: "Lösung: {deed}."
solved: Gelöst!
solved-in-a-row: Gelöst! Das sind {streak} in Folge.
solved-with-help: Gelöst, mit etwas Hilfe. Es kommt später noch einmal.
the-idea: "Die Idee: {idea}"
moved-up: "Du steigst eine Stufe auf: {grade}."
again: "So findest du es wieder: {command}"
again-by-number: "Du findest es nach Nummer wieder: {seed}, {grade}."
next: Weiter zum nächsten Rätsel?
back: Zurück zu deinem Zug?

grade:
  easy: leicht
  medium: mittel
  hard: schwer

choice:
  next: Nächstes Rätsel
  easy: Leicht
  medium: Mittel
  hard: Schwer
  seed: Nach Nummer

detail:
  menu: mit offenen Karten
  next: "in deiner Stufe: {grade}"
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

idea:
  last-trump: >-
    Du hast der Gegenseite den letzten Trumpf gezogen, sodass {card:card} vor {drawn:card} sicher war.
  draw-out: Du hast {drawn:card} herausgelockt, sonst hätte {card:card} daran scheitern können.
  void: Du hast dich zuerst von {suit:suit} getrennt und konntest so mit {card:card} stechen.
  pass: Durch das Passen hast du {card:card} für einen späteren Stich gerettet.
  keep: Du hast {card:card} für einen späteren Stich aufgehoben.
  last-pass: Du hast dir das letzte Passen für einen Stich aufgehoben, in dem nichts anderes half.
  now: Du hast den Stich mit {card:card} sofort gemacht, denn nur so war dieser Karte einer sicher.
  off-lead: >-
    Du hast der Gegenseite das Ausspiel überlassen, und was auch kam, den nächsten Stich konntest du machen.
  force: >-
    Deine Fehlfarbe hat die Gegenseite einen Trumpf gekostet, {drawn:card}, und dir blieb {card:card}.
