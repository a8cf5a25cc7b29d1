pass: passe
trumps: "Trumpf: {suit}"
turned: "Aufgedeckt: {card:card}"
stock: Talon {count}
trick: Stich {number}/{total}
exchange: Tausch
between-deals: Vor dem Geben
over: Partie beendet
columns: Punkte Stiche Passen
units: übrig         übrig
legend: ° Geber
suit-without-symbol: "{suit}"

chair:
  led: Ausspiel
  winning: vorn
  takes: Stich
  passed: passt
  sits-out: setzt aus
  to-move: am Zug
  kept: behält
  drew: zog {count}
  turned: deckt auf

mark:
  allowed: ja
  refused: nein
  binding: muss
  trump: ja
  drawn: neu
  advised: Rat
  discard: weg

scores: # P is for points, so passes have a small p
  long: "{points} Pkt, {tricks} St, {passes_left} Passen"
  medium: "{points}P {tricks}St {passes_left}p"
  short: "{points} {tricks}St {passes_left}p"
  shortest: "{points} {tricks}S{passes_left}p"
  key: P Punkte, S/St Stiche, p Passen übrig
  open: "{tricks}St {passes_left}p"

without-passes:
  columns: Punkte Stiche
  score: "{points} Pkt {tricks} St"
