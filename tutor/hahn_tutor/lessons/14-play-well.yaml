title: {en: "Playing well: the tricks", de: "Gut spielen: die Stiche"}
summary:
  en: Pass to save a high trump, take your first trick when it comes, and win cheaply. In a match, ? asks the coach.
  de: Passe, um einen hohen Trumpf zu retten, nimm den ersten Stich mit und gewinne billig. In der Partie berät dich mit ? der Trainer.
steps:
  - deal:
      dealer: 0
      hands: [7C 8D 6D 9S KH, AH KS QH 9C 8C, 10S 7D 6H JC 10C]
    first: keep keep keep AH 6H
    rules: [pass, highest-trump]
    say:
      en: >-
        Anna has had to lead the trump ace. Your king is the one card with which you can hope for a
        trick, and the rules call for your highest trump.
      de: >-
        Anna musste das Trumpf-Ass ausspielen. Dein König ist die einzige Karte, mit der du auf einen
        Stich hoffen kannst, und die Regeln verlangen deinen höchsten Trumpf.
    ask: move
    right: pass
    question: {en: "What is best?", de: "Was ist am besten?"}
    instead:
      en: That is allowed, but without your king you are all but sure to crow.
      de: Das ist erlaubt, aber ohne deinen König krähst du so gut wie sicher.
    hint: {en: "There is a way out of every duty.", de: "Aus jeder Pflicht gibt es einen Ausweg."}
    after:
      en: The ace is gone, and your king is now the highest trump in the game.
      de: Das Ass ist weg, und dein König ist jetzt der höchste Trumpf im Spiel.
  - first: QH 7D
    rules: [pass, crow]
    say:
      en: You have one pass left. Is it worth saving the king once more?
      de: Einmal darfst du noch passen. Lohnt es sich, den König noch einmal aufzuheben?
    ask: move
    right: KH
    question: {en: "What is best?", de: "Was ist am besten?"}
    instead:
      en: That is allowed, but a chance like this may not come again, and then you crow.
      de: Das ist erlaubt, aber so eine Gelegenheit kommt vielleicht nicht wieder, und dann krähst du.
    hint:
      en: Your first trick is worth six points, and this one is certain.
      de: Dein erster Stich ist sechs Punkte wert, und dieser ist dir sicher.
  - deal:
      dealer: 0
      hands: [KH 7C 8D 6D 7H, AS KS QD 9C 8C, 9S 7D AH JC 10C]
    first: keep keep keep AS 9S
    rules: [must-trump, trick-point]
    say:
      en: A new hand. Nobody plays after you, so you know just what it takes to win this trick.
      de: Neue Karten. Nach dir kommt niemand mehr, du weißt also genau, was dieser Stich kostet.
    ask: move
    right: 7H
    question: {en: "What is best?", de: "Was ist am besten?"}
    instead:
      en: That is allowed, but there is a way to take this trick and most likely another.
      de: Das ist erlaubt, aber du kannst diesen Stich machen und sehr wahrscheinlich noch einen.
    hint: {en: "Win as cheaply as you can.", de: "Gewinne so billig wie möglich."}
    after:
      en: Your king is still there, and will most likely bring a second trick.
      de: Dein König ist noch da und bringt sehr wahrscheinlich einen zweiten Stich.
