title: {en: Order at the table, de: Ordnung am Tisch}
rules:
  phase:
    title: {en: Everything in its time, de: Alles zu seiner Zeit}
    rulings:
      - en: >-
          Each step has its time. Dealing belongs before the first deal and between deals,
          exchanging to the exchange, playing a card to the tricks, and passing to a deal that is
          under way, in its exchange or its tricks (`pass` narrows this down). Once the match is
          over, every step is refused.
        de: >-
          Gegeben wird nur vor der ersten Runde und zwischen den Runden, getauscht nur beim Tausch,
          eine Karte gespielt nur im Stichspiel und gepasst nur in einer laufenden Runde, also beim
          Tausch oder im Stichspiel (Genaueres sagt `pass`). Ist die Partie vorbei, geht gar nichts
          mehr.

  own-card:
    title: {en: Only your own cards, de: Nur eigene Karten}
    rulings:
      - en: >-
          A player can play or discard only a card that is in their hand at that moment, and cannot
          name the same card twice in one exchange.
        de: >-
          Spielen oder ablegen kann man nur, was man gerade auf der Hand hat. Beim Tausch darf
          keine Karte doppelt genannt werden.

  hidden-cards:
    title: {en: What a player may see, de: Was man sehen darf}
    rulings:
      - en: >-
          Open to all are the turned trump, every card played, the scores and every count, such as
          of cards, tricks and passes. Beyond that, a player knows only their own hand and their
          own discards: never another's, and never the cards of the stock.
        de: >-
          Für alle offen sind die aufgedeckte Trumpfkarte, jede gespielte Karte, der Punktestand
          und alles Zählbare, etwa wie viele Karten und Stiche jeder hat und wie oft er gepasst
          hat. Darüber hinaus kennt man nur die
          eigene Hand und was man selbst abgelegt hat, nie die Karten der anderen oder des Talons.
