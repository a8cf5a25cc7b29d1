you: du
seat: "{name} (Platz {number})"
nobody: niemand
"yes": Ja
"no": Nein
pass: passen
look: ansehen
more: mehr
what-next: Wie geht es weiter?
no-route: eine Seite {route} gibt es hier nicht
no-number: "{word} ist keine Zahl, die hier passt"

trouble:
  unreadable: >-
    Diese Datei lässt sich nicht lesen: {error} Sie bleibt, wie sie ist, und darin wird nichts
    gespeichert, bis du sie reparierst oder verschiebst.
  flawed: >-
    {error} Die übrigen Einstellungen gelten. Änderungen werden erst gespeichert, wenn du diese
    berichtigt hast.
  unwritable: "Speichern ist nicht möglich: {error} Du kannst trotzdem weitermachen."
  passed-over: "Diese Datei lässt sich nicht lesen: {error} Sie bleibt, wie sie ist."
  sheet-unsaved: "Der Zettel ist NICHT GESPEICHERT. {error} Jede Eingabe versucht es erneut."
  match-unsaved: "Die Partie ist NICHT GESPEICHERT. {error} Jeder Zug versucht es erneut."
  locked: ein anderes Programm muss erst diese Sperre freigeben
  changed: wurde anderswo geändert, darum geht es für dich in {copy} weiter
  parted: "{error} Beide Stände bleiben erhalten."

leaving:
  sheet: Der Spielzettel ließ sich nicht speichern. Das ist der Stand.
  sheet-file: "Zum Weitermachen speichere diese Zeilen als table.yaml in einem neuen Ordner und nenne ihn mit --data-dir:"
  match-file: "Die Partie ließ sich nicht speichern. Zum Weiterspielen speichere diese Zeilen in einer Datei, für `hahn-tutor resume DATEI`:"

title:
  bad-link: Dieser Link führt ins Leere
  rule: Die Regel
  why: Deine Karten, eine nach der anderen
