title: Ein Streitfall
ruling: Die Entscheidung
takes: "{card!c:card} macht diesen Stich."
may-pass: Wer noch einmal Passen übrig hat, darf stattdessen passen.

ask:
  trumps: Welche Farbe ist Trumpf?
  trick: Was liegt im Stich, vom Ausspiel an? Nur Enter, wenn noch nichts liegt.
  hand: Welche Karten hat, wer jetzt dran ist? Enter allein sagt, wer den Stich macht.
  leader: Welche Karten hat, wer ausspielt? Nenne alle.

read:
  trumps: "Trumpf: {suit:marked-suit}."
  trick: "Stich: {cards:run}."
  hand: "Hand: {cards:run}."

too-many: das sind {count} Karten, es können aber höchstens {most} sein
twice: "{card:card} kommt zweimal vor, ist aber nur einmal im Spiel"
no-cards: nenne die Karten, etwa Herz 10, Pik Dame
