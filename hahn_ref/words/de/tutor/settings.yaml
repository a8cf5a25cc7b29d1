title: Einstellungen
which: Wähle eine Zeile, um sie zu ändern.
name: "Name: {value}"
no-name: keiner
language: "Sprache: {value}"
locale: wie im System
rules: "Hausregeln: {value}"
standard: keine
overridden: "Gilt nur diesmal und wird nicht gespeichert: {settings}."
greeting: Schön, dass du da bist, {name}.

rules-title: Hausregeln
done: Fertig
restore: Zurück zu den Standardregeln
usual: "{value} (Standard)"
pass-unless-chosen: Solange du nichts wählst, wird zu zweit oder dritt im Stich gepasst, sonst ausgesetzt.
house:
  start: "Anfangsstand: {value}"
  crow: "Punkte fürs Krähen: {value}"
meaning:
  start: Alle beginnen mit {start} {start:Punkt|Punkten}.
  crow: Wer kräht, bekommt {crow} {crow:Punkt|Punkte} dazu.

ask:
  name: Wie heißt du? Du kannst die Zeile auch leer lassen.
  language: Welche Sprache?
  level: Wie gut sollen die Gegner spielen?
  start: Mit wie vielen Punkten beginnen alle?
  crow: Wie viele Punkte kostet eine Runde ohne Stich?
  value: Was soll gelten?

reset:
  line: Fortschritt löschen
  warning: >-
    Dein Stand in allen Lektionen und Regeln wird endgültig gelöscht. Einstellungen und Partien
    bleiben.
  sure: Wirklich löschen?
  keep: Nein, behalten
  erase: Ja, löschen
  done: Dein Fortschritt ist gelöscht.

bounds: Gib bitte eine Zahl von {least} bis {most} ein.
bad-name: "{word} geht nicht: Ein Name hat 1 bis {most} sichtbare Zeichen"
table-size: an einen Tisch passen {least} bis {most} Spieler, nicht {count}
name-twice: zwei Spieler heißen {name}; unterscheide sie durch einen Buchstaben
