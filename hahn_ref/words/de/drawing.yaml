trumps: "Trumpf: {trump:suit}"
seat: Platz {seat}
to-act: Platz {seat} ist am Zug
sits-out: Platz {seat} setzt aus
no-card: Noch keine Karte
pass: passt
marked: "{card:bare-card}, hervorgehoben"
barred: "{card:bare-card}, verboten"
