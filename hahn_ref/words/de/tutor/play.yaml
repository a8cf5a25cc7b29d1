title: Partie, Runde {number}
thinks: "{who} überlegt ..."
drawn: Du ziehst {cards:cards}.
undone: Dein letzter Zug ist zurückgenommen.
redone: Dein Zug gilt wieder.
won: Du hast gewonnen. Glückwunsch!
lost: Mehr Glück beim nächsten Mal!
finish: Aufhören
rematch: Revanche
last-trick: Der vorige Stich
sheet: Der Spielzettel
row: "{deal}: {each:list}."
written: "Als Szenario gespeichert, für `hahn check` und `hahn-tutor replay`: {path}"
logged: "Und als Protokoll, für `hahn audit`: {path}"
kept: Du kannst jederzeit aufhören. Die Partie selbst wird nach jedem Zug gespeichert.
has-saved: Du hast noch eine Partie offen, in Runde {number}. Sie bleibt erhalten.
which: Welche Partie?
anew: Die neue Partie beginnen
endless: >-
  Mit {players} Spielern endet diese Partie vielleicht nie. Pro Runde werden nur fünf Punkte
  abgeschrieben, und jeder ohne Stich bekommt {crow} dazu. Das ändert sich, wenn Passen heißt, die
  Runde auszusetzen.
sit-out-rule: Aussetzen erlauben (empfohlen)
as-set: Die Regeln so lassen
