title: Ein Streitfall
ruling: Die Entscheidung
takes: "{card!c:card} macht diesen Stich."
may-pass: Passen geht auch, wenn es noch nicht aufgebraucht ist.

ask:
  trumps: "Was ist Trumpf: Kreuz, Pik, Herz oder Karo?"
  trick: Was liegt der Reihe nach im Stich, etwa Herz 10, Pik Dame? Nur Enter, wenn nichts liegt.
  hand: Welche Karten hat der Nächste? Mit Enter allein siehst du, wer den Stich macht.
  leader: Welche Karten hat der Ausspieler? Nenne alle, etwa Herz 10, Pik Dame.

read:
  trumps: "Trumpf: {suit:marked-suit}."
  trick: "Stich: {cards:run}."
  hand: "Hand: {cards:run}."

too-many: das sind {count} Karten, es können aber höchstens {most} sein
twice: "{card:card} kommt zweimal vor, ist aber nur einmal im Spiel"
