title: "Gut spielen: der Tausch"
summary: >-
  Trümpfe behalten, Luschen weg! Und wo man aussetzen darf, spielst du ein schlechtes Blatt gar
  nicht erst.

step-1:
  say: >-
    Ab jetzt geht es nicht mehr darum, was du darfst, sondern was sich lohnt. Krähen kostet so viel,
    wie fünf Stiche einbringen, also brauchst du vor allem einen Stich. Trümpfe machen Stiche, auch
    kleine. Kleine Karten der anderen Farben fast nie.
  question: Tausche so gut wie möglich.
  instead: Das ist erlaubt, aber es geht besser. Welche deiner Karten können einen Stich machen?
  hint: Behalte beide Trümpfe. Jede andere Karte ist eine Chance auf einen weiteren.

step-2:
  say: >-
    Kein Trumpf und nichts Hohes. Mit diesem Blatt würdest du so gut wie sicher krähen. Tauschen
    kostet nichts, also nur Mut.
  question: Tausche so gut wie möglich.
  instead: Das ist erlaubt, aber jede Karte, die du behältst, ist eine Chance weniger auf Trumpf.
  hint: Lohnt es sich, eine davon zu behalten?
  after: Mit fünf neuen Karten krähst du nur noch etwa jedes dritte Mal.

step-3:
  say: >-
    Dieselben Karten, aber jetzt teilen sich vier Spieler die fünf Stiche, und an diesem Tisch
    darfst du aussetzen. Selbst mit fünf neuen Karten würdest du fast jedes zweite Mal krähen.
  question: Was ist am besten?
  instead: Das ist erlaubt, aber auf Dauer zahlst du mit so einem Blatt drauf.
  hint: Wer aussetzt, kann nicht krähen.
