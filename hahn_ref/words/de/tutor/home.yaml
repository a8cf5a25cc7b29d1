title: "Hahn: das Kartenspiel lernen"
welcome: Willkommen!
again: Schön, dass du da bist.
which: Was möchtest du tun?
begin: Los geht’s
go-on: Weiterlernen
resume: Partie fortsetzen
play: Eine Partie spielen
learn: Lernen
lessons: Lektionen
drills: Üben
review: Wiederholen
progress: Fortschritt
rules: Regeln

detail:
  resume: in Runde {number}
  play: gegen den Computer
  learn: Lektionen, Üben, Fortschritt
  lessons: eine aussuchen
  drills: immer neue Aufgaben zu den Regeln
  review: "{count} {count:Regel wartet|Regeln warten}"
  progress: dein Stand, Regel für Regel
  rules: in Kürze oder einzeln

browse:
  all: Das ganze Spiel in Kürze
  which: Was möchtest du lesen?
