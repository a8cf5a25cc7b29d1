title: "Hahn: das Kartenspiel lernen"
welcome: Willkommen! Du musst noch nichts können.
again: Schön, dass du da bist.
which: Was möchtest du tun?
begin: Los geht’s
go-on: Weiterlernen
resume: Partie fortsetzen
play: Eine Partie spielen
lessons: Lektionen
drills: Üben
review: Wiederholen
progress: Fortschritt
rules: Regeln

detail:
  resume: in Runde {number}
  play: gegen den Computer
  lessons: eine aussuchen
  drills: immer neue Aufgaben zu den Regeln
  review: "{count} {count:Regel wartet|Regeln warten}"
  progress: dein Stand, Regel für Regel
  rules: zum Nachschlagen
  language: die Sprache wechseln

browse:
  which: Welche Regel?
