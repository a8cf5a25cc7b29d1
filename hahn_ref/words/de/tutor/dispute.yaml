title: Ein Streitfall
ruling: Die Entscheidung
takes: "{card!c:card} macht diesen Stich."
may-pass: Passen geht auch, wenn es noch nicht aufgebraucht ist.

ask:
  trumps: Was ist Trumpf?
  trick: Was liegt der Reihe nach im Stich?
  hand: Welche Karten hat der Nächste?
  leader: Welche Karten hat der Ausspieler?

read:
  trumps: "Trumpf: {suit:marked-suit}."
  trick: "Stich: {cards:run}."
  hand: "Hand: {cards:run}."

too-many: das sind {count} Karten, es können aber höchstens {most} sein
twice: "{card:card} kommt zweimal vor, ist aber nur einmal im Spiel"
