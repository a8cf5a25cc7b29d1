which: Fang an oder ändere eine Zeile.
which-length: Wähle eine Länge oder ändere eine Zeile.
start: Partie beginnen
length:
  short: Kurz
  medium: Mittel
  full: Voll
  own: Wie eingestellt
deals: etwa {count} {count:Runde|Runden}
players: "Spieler: {value}"
level: "Gegner: {value}"
coach: "Trainer warnt vor Fehlern: {value}"
points: ab {value} {value:Punkt|Punkten}
stake: "Einsatz: {value}"
pass: "Passen: {value}"
pass-card: einen Stich auslassen
pass-deal: die Runde aussetzen
coach-on: ja
coach-off: nein

levels:
  random: leicht, nach Zufall
  rules: mittel, nach Faustregeln
  search: schwer, rechnen voraus
