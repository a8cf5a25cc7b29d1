you: du
seat: "{name} (Platz {number})"
nobody: niemand
"yes": Ja
"no": Nein
pass: passen
look: ansehen
more: mehr
what-next: Wie geht es weiter?

trouble:
  unreadable: >-
    Diese Datei lässt sich nicht lesen: {error}. Sie bleibt, wie sie ist, und darin wird nichts
    gespeichert, bis du sie reparierst oder verschiebst.
  unwritable: >-
    Speichern ist nicht möglich: {error}. Du kannst trotzdem weitermachen. Mit --data-dir wählst du
    einen anderen Ordner.

title:
  rule: Die Regel
  why: Deine Karten, eine nach der anderen
