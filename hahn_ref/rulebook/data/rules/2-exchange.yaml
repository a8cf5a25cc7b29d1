title: {en: The exchange, de: Der Tausch}
rules:
  exchange-order:
    title: {en: The order of the exchange, de: Die Reihenfolge beim Tausch}
    source: [S6, S8]
    statement:
      en: >-
        The exchange goes once round the table. The player on the dealer's left starts it, and the
        dealer ends it.
      de: >-
        Getauscht wird einmal reihum. Der linke Nachbar des Gebers fängt an, der Geber kommt
        zuletzt.
    rulings:
      - en: >-
          An empty stock does not cut the exchange short: everyone still gets a turn, if only to
          keep their hand.
        de: >-
          Ein leerer Talon beendet den Tausch nicht: Jeder kommt trotzdem an die Reihe, und sei es
          nur, um seine Karten zu behalten.

  exchange:
    title: {en: Exchanging cards, de: Karten tauschen}
    source: [S7]
    statement:
      en: >-
        In their turn, a player puts away the cards that they do not want and takes the same number
        from the stock.
      de: >-
        Wer an der Reihe ist, legt ab, was er nicht brauchen kann, und zieht ebenso viele Karten
        vom Talon nach.
    rulings:
      - en: >-
          Any number from none to all five may go, in a single move. The new cards are the top ones
          of the stock. Discards never come back in that deal, not even when the stock runs out.
        de: >-
          Man tauscht in einem Zug beliebig viele Karten, von keiner bis zu allen fünf, und zieht
          von oben. Abgelegte Karten kommen in dieser Runde nicht mehr ins Spiel, auch wenn der
          Talon ausgeht.

  stock-limit:
    title: {en: When the stock runs short, de: Wenn der Talon knapp wird}
    rulings:
      - en: >-
          A player may discard only as many cards as are left in the stock to draw. This matters
          with four players, whose stock starts at 16 cards, and with five, whose stock starts at 11.
        de: >-
          Man darf nur so viele Karten ablegen, wie noch im Talon liegen. Knapp werden kann es zu
          viert (der Talon hat anfangs 16 Karten) und zu fünft (11 Karten).
