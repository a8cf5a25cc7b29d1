title: Anschreiben
detail: für einen Abend mit echten Karten
found: "Es gibt einen Spielzettel für {names:series}. {stage}."
go-on: Damit weitermachen
anew: Aufheben und neu anfangen

seating:
  how: Nenne die Spieler im Uhrzeigersinn.
  who: Wer spielt mit?
  stake: Was ist ein Punkt wert?
  endless: >-
    Bei so vielen endet die Partie vielleicht nie, wenn niemand aussetzen darf. Die Hausregel dafür
    ist pass=deal, mit pass_limit=renewed.
  lot: Das Los fällt auf {who}. Habt ihr selbst gelost, wähle den Geber aus.
  dealer: Wer gibt zuerst?

deals: "Runde {number}: {who} gibt"
won: "{who} gewinnt die Partie"
terms: "Einsatz: {stake}. Hausregeln: {rules}."
tricks: Die Stiche, von {first} bis {last}?
row:
  deal: Runde {number}
  points: Punkte übrig
  passes: Passen übrig
  sat-out: aus
brief:
  points: Punkte
  passes: Passen
standing: "{who}: {points} {points:Punkt|Punkte}, {left}-mal Passen übrig."
points: "Stand: {each:list}."

walkover: Alle anderen haben ausgesetzt, also bekommt {who} die Stiche kampflos.
crow: "{who:series} {count:kräht|krähen}: {crow} {crow:Punkt|Punkte} dazu."
broken-off: Die Partie war mit dem {number}. Stich zu Ende, also kräht niemand.
no-passes: "{who:series} {count:darf|dürfen} nicht mehr passen."
pays: "{who} zahlt {amount} an {winner} ({points} {points:Punkt|Punkte} zu {stake})."
balance: "Der Abend bisher: {each:list}."
another: Noch eine Partie?
undone: Runde {number} ist zurückgenommen. Eingetragen war {count}.
not-entered: Die Runde steht noch nicht auf dem Zettel.
match-undone: Die neue Partie ist zurückgenommen.
redone: Runde {number} steht wieder auf dem Zettel, mit {count}.
match-redone: Die neue Partie steht wieder auf dem Zettel.

every-deal: Runde für Runde
deal: "Runde {number}, gegeben von {who}: {parts:list}."
part:
  took: "{who} machte {count}"
  crowed: "{who} krähte"
  sat-out: "{who} setzte aus"
  passed: "{part} und passte {count}-mal"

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
  no-sitting-out: "{who} kann nicht ausgesetzt haben: Passen gilt hier für einen Stich (pass=card)"
  no-pass-in-tricks: "{who} kann nicht zweimal gepasst haben: Passen gilt hier für die Runde (pass=deal)"
  no-pass-left: "{who} durfte nicht mehr so oft passen"
  no-trick-to-pass-in: "{who} kann nicht so oft gepasst haben: Wer ausspielt oder den Stich macht, passt nicht"
  all-sat-out: "es können nicht alle aussetzen: Wer übrig bleibt, bekommt die Stiche"
  trick-while-out: "{who} kann nicht aussetzen und zugleich einen Stich machen"

no-match: es ist keine Partie eingetragen
no-end: hier entscheidet die Reihenfolge der Stiche, aber es fehlt ein passendes `end`
