title: "Gut spielen: die Stiche"
summary: >-
  Rette einen hohen Trumpf durch Passen, nimm den ersten Stich mit und stich nie höher als nötig.
  In der Partie fragst du mit ? den Trainer.

step-1:
  say: >-
    Anna musste das Trumpf-Ass ausspielen. Dein König ist die einzige Karte, mit der du auf einen
    Stich hoffen kannst, und die Regeln verlangen deinen höchsten Trumpf.
  question: Was ist am besten?
  instead: Das ist erlaubt, aber ohne deinen König krähst du so gut wie sicher.
  hint: Aus jeder Pflicht gibt es einen Ausweg.
  after: Das Ass ist weg, und dein König ist jetzt der höchste Trumpf im Spiel.

step-2:
  say: Einmal darfst du noch passen. Lohnt es sich, den König noch einmal aufzuheben?
  question: Was ist am besten?
  instead: >-
    Das ist erlaubt, aber so eine Gelegenheit kommt vielleicht nicht wieder, und dann krähst du.
  hint: Dein erster Stich ist sechs Punkte wert, und dieser ist dir sicher.

step-3:
  say: Neue Karten. Nach dir kommt niemand mehr, du weißt also genau, was dieser Stich kostet.
  question: Was ist am besten?
  instead: Das ist erlaubt, aber du kannst diesen Stich machen und sehr wahrscheinlich noch einen.
  hint: Stich nicht höher als nötig.
  after: Dein König ist noch da und bringt sehr wahrscheinlich einen zweiten Stich.
