trumps: "Trumpf: {trump:suit}"
seat: Platz {seat}
to-act: Platz {seat} ist am Zug
sits-out: Platz {seat} setzt aus
no-card: Noch keine Karte
pass: passt
state:
  playable: darf gespielt werden
  forbidden: darf nicht gespielt werden
  winning: macht den Stich
  faulty: beanstandet
  marked: hervorgehoben
