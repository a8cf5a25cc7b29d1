title: Anschreiben
detail: für einen Abend mit echten Karten
found: "Der letzte Spielzettel: {names:series}. {stage}."
go-on: Damit weitermachen
anew: Aufheben und neu anfangen

seating:
  how: Nenne die Spieler im Uhrzeigersinn.
  who: Wer spielt mit?
  stake: Was ist ein Punkt wert? Zum Beispiel 0,50 oder 10.
  anew: Alle neu nennen
  joins: Jemand kommt dazu
  leaves: Jemand geht
  moves: Jemand wechselt den Platz
  name: Wer kommt dazu?
  who-leaves: Wer geht?
  who-moves: Wer wechselt den Platz?
  neighbour: "{who} nimmt Platz. Wer sitzt rechts daneben?"
  large: Zu viert oder fünft ist Aussetzen üblich, sonst endet eine Partie fast nie.
  endless: >-
    Bei so vielen endet die Partie vielleicht nie. Stellt in den Hausregeln ein, dass Passen Aussetzen
    heißt und dass man später wieder passen darf.
  lot: "{who} zieht das Los. Habt ihr selbst gelost, wähle aus, wer gibt."
  dealer: Wer gibt zuerst?

deals: "Runde {number}: {who} gibt"
won: "{who} gewinnt die Partie"
broken-off-title: Die Partie ist abgebrochen
in-match: "Partie {match}. {stage}"
stake: "Einsatz: {stake:money} je Punkt."
tricks: Die Stiche, von {first} bis {last}?
row:
  deal: Runde {number}
  points: Punkte übrig
  passes: Passen übrig
  sat-out: aus
brief:
  points: Punkte
  passes: Passen
legend: Jedes p auf dem Zettel ist ein Passen, und die Zahl ist die Änderung der Punkte.
standing: "{who}: {points} {points:Punkt|Punkte}, {left}-mal Passen übrig."
points: "Stand: {each:list}."

walkover: Alle anderen setzen aus, also bekommt {who} die Stiche kampflos.
crow: "{who:series} {count:kräht|krähen}: {crow} {crow:Punkt|Punkte} dazu."
broken-off: Die Partie war mit dem {number}. Stich zu Ende, also kräht niemand.
no-passes: "{who:series} {count:darf|dürfen} nicht mehr passen."
must-play: "{who:series} {count:darf|dürfen} nicht mehr passen, also die nächste Runde nicht aussetzen."
pays: "{who} zahlt {amount:money} an {winner} ({points} {points:Punkt|Punkte} zu {stake:money})."
collects: "{who} bekommt insgesamt {amount:money}."
balance: "Der Abend bisher: {each:list}."
another: Noch eine Partie?
another-table: Ja, aber Spieler oder Einsatz ändern
enough: Nein, abrechnen
undone: "Zurückgenommen: {what}."
redone: "Wieder auf dem Zettel: {what}."
not-entered: Die Runde steht noch nicht auf dem Zettel.
entry:
  seating: der Beginn von Partie {match}
  terms: die neuen Bedingungen von Partie {match}
  deal: Runde {number} von Partie {match}, mit {count}
  correction: die Berichtigung von Runde {number} in Partie {match} auf {count}
  break-off: der Abbruch von Partie {match}
  renaming: die Namensänderung von {old} in {new}

change:
  title: Den Zettel ändern
  what: Was soll sich ändern?
  correct: Eine Runde berichtigen
  rename: Jemanden umbenennen
  break-off: Die Partie abbrechen
  terms: Bedingungen dieser Partie
  players-note: Kommen, gehen und Plätze tauschen könnt ihr zwischen den Partien. Soll es jetzt sein, brecht diese ab.
  which-match: In welcher Partie?
  which-deal: Welche Runde?
  deal: "Runde {number}: {count}"
  was: "Runde {number} steht mit {count} auf dem Zettel."
  corrected: Runde {number} lautet jetzt {count}. Eingetragen war {was}.
  who: Wessen Name?
  name: "{who} bekommt einen neuen Namen. Welchen?"
  renamed: "{old} heißt jetzt {new}."
  same: "{new} steht schon auf dem Zettel. Sind {old} und {new} eine Person, mit einem Konto?"
  how: Was wird aus ihr?
  left-out: Nicht mitrechnen
  settled: Nach Punktestand abrechnen
  would: >-
    Die Regeln kennen keinen Abbruch. Einigt ihr euch aufs Abrechnen, zahlen alle für ihren Rückstand
    auf die Spitze: {each:list}.
agreement:
  left-out: Partie {match} ist abgebrochen und wird nicht mitgerechnet.
  settled: Partie {match} ist abgebrochen und nach Punktestand abgerechnet, nach eigener Absprache am Tisch.
misfit:
  why: "Runde {number} von Partie {match} ({count}) passt nicht: {why}."
  later: "Aufgehoben, aber vorerst nicht gezählt: {count:Runde|Runden} {numbers:series}."
  mend: Trage Runde {number} neu ein oder berichtige eine frühere.
  reopened: Partie {match} hat jetzt kein Ende. Trage ihre nächste Runde ein, berichtige eine oder brich sie ab.
settlement:
  title: Wer zahlt an wen
  heading: "Hahn, {count} {count:Partie|Partien}: {each:list}."
  pays: "{payer} zahlt {amount:money} an {payee}."
  even: Niemand schuldet etwas.

every-deal: Runde für Runde
match: "Partie {match}: {names:series}"
deal: "Runde {number}, {who} gibt: {parts:list}."
part:
  took: "{who} macht {count}"
  crowed: "{who} kräht"
  sat-out: "{who} setzt aus"
  passed: "{part} und passt {count}-mal"

order:
  title: Die Reihenfolge der Stiche
  decides: Diese Runde beendet die Partie. Wie, das hängt von der Reihenfolge der Stiche ab.
  winner: Wer war zuerst bei 0?
  trick: Mit dem wievielten Stich der Runde kam {who} auf 0?
  by-then: Wie viele Stiche hatte {who} bis dahin?
  cannot-be: Bei diesen Stichen kann es nicht {number} sein.

one-each: "{players} Spieler brauchen {players} Angaben, nicht {count}"
no-count: "{word} ist keine Stichzahl"
flaw:
  match-over: die Partie ist vor dieser Runde zu Ende
  too-many: das macht {count} Stiche, eine Runde hat aber {all}
  too-few: das macht {count} {count:Stich|Stiche}, eine Runde hat aber {all}
  past-the-end: >-
    die Partie war schon vor dem {count}. Stich aus; zähle bis zum entscheidenden Stich oder alle
    {all}
  no-sitting-out: "{who} kann nicht aussetzen: Passen gilt hier für einen Stich"
  no-pass-in-tricks: "{who} kann nicht im Stich passen: Passen gilt hier für die ganze Runde"
  no-pass-left: "{who} darf nicht mehr so oft passen"
  no-trick-to-pass-in: "{who} kann nicht so oft passen: Wer ausspielt oder den Stich macht, passt nicht"
  all-sat-out: "es können nicht alle aussetzen: Wer übrig bleibt, bekommt die Stiche"
  trick-while-out: "{who} kann nicht aussetzen und zugleich einen Stich machen"

no-match: es ist keine Partie eingetragen
bad-stake: "{word} ist kein Einsatz: Nenne einen Betrag bis {most} mit höchstens zwei Nachkommastellen, etwa 0,50"
too-many-people: ein Spielzettel hat Platz für {most} Personen; fang für mehr einen neuen an
no-end: hier entscheidet die Reihenfolge der Stiche, und auf dem Zettel steht keine passende
