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
written: "Als Szenario exportiert, zum Nachspielen oder zum Prüfen eines Programms: {path}"
logged: "Und als Protokoll: {path}"
kept: Du kannst jederzeit aufhören. Die Partie selbst wird nach jedem Zug gespeichert.
has-saved: Du hast noch eine Partie offen, in Runde {number}. Sie bleibt erhalten.
which: Welche Partie?
anew: Die neue Partie beginnen
endless: >-
  Mit {players} Spielern endet diese Partie vielleicht nie. Pro Runde werden nur fünf Punkte
  abgeschrieben, und jeder ohne Stich bekommt {crow} dazu. Das ändert sich, wenn Passen heißt, die
  Runde auszusetzen.
sit-out-rule: Aussetzen erlauben (empfohlen)
sit-out-from-now: Ab vier künftig immer aussetzen
length: So eine Partie dauert meist etwa {count} {count:Runde|Runden}.
as-set: So lassen und nicht mehr fragen
