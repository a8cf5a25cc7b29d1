which: Fang an oder wähle eine Zeile, um sie zu ändern.
start: Partie beginnen
players: "Spieler: {value}"
level: "Gegner: {value}"
coach: "Trainer warnt vor Fehlern: {value}"
points: "Anfangsstand: {value}"
stake: "Einsatz: {value}"
pass: Passen gilt für {value}
pass-card: einen Stich
pass-deal: die ganze Runde
coach-on: ja
coach-off: nein

levels:
  random: leicht, nach Zufall
  rules: mittel, nach Faustregeln
  search: schwer, rechnen voraus
