# A rule's `statement` is what the source text says, and `source` is where it says it. Its
# `rulings` are ours; one with `when` holds only under that value of an option.
title: {en: Setting up and dealing, de: Vorbereitung und Geben}
rules:
  deck:
    title: {en: The deck, de: Das Blatt}
    source: [H1, H2]
    statement:
      en: >-
        The game takes a single deck of 36 cards, no two alike: 6, 7, 8, 9, 10, jack, queen, king
        and ace in each of clubs, diamonds, hearts and spades.
      de: >-
        Gespielt wird mit einem einzigen Blatt aus 36 verschiedenen Karten: 6, 7, 8, 9, 10, Bube,
        Dame, König und Ass, jeweils in Kreuz, Karo, Herz und Pik.
    rulings:
      - en: A deck with a card missing, doubled or foreign to it is refused.
        de: Fehlt eine Karte, ist eine doppelt oder gehört eine nicht dazu, wird nicht gegeben.

  players:
    title: {en: The players, de: Die Spieler}
    source: [H3]
    statement:
      en: A table seats at least two players and at most five.
      de: Am Tisch sitzen mindestens zwei und höchstens fünf Spieler.
    rulings:
      - en: Everyone plays alone, without a partner.
        de: Jeder spielt für sich, Parteien gibt es nicht.

  rank:
    title: {en: The order of the cards, de: Die Rangfolge}
    source: [H4]
    statement:
      en: >-
        From low to high, a suit runs 6, 7, 8, 9, 10, jack, queen, king, ace. The trump suit is no
        different.
      de: >-
        Von unten nach oben gilt in jeder Farbe: 6, 7, 8, 9, 10, Bube, Dame, König, Ass. In der
        Trumpffarbe ist es nicht anders.

  start-score:
    title: {en: The starting score, de: Der Anfangsstand}
    source: [S4]
    statement:
      en: When a match begins, each player has 25 points to get rid of.
      de: Zu Beginn einer Partie stehen für jeden 25 Punkte auf dem Zettel.

  stake:
    title: {en: The stake, de: Der Einsatz}
    source: [S4]
    statement:
      en: Before the match, the players settle what one point is worth, such as 10 roubles.
      de: Vor der Partie wird vereinbart, was ein Punkt wert ist, etwa 10 Rubel.
    rulings:
      - en: The stake is a whole number, 0 or more. The currency is the players' affair.
        de: Der Einsatz ist eine ganze Zahl ab 0. Die Währung ist Sache der Spieler.

  first-dealer:
    title: {en: The first dealer, de: Der erste Geber}
    source: [S1]
    statement:
      en: Chance decides who deals first, and favours nobody.
      de: Wer zuerst gibt, wird ausgelost; jeder hat dieselbe Chance.

  next-dealer:
    title: {en: The next dealer, de: Der nächste Geber}
    source: [S1]
    statement:
      en: After the first deal, the players take turns to be dealer.
      de: Nach der ersten Runde wird reihum gegeben.
    rulings:
      - en: >-
          The job moves one seat to the left after every deal, even after a `walkover`, and even to
          a player who sat that deal out.
        de: >-
          Nach jeder Runde gibt der linke Nachbar des Gebers, auch nach einem kampflosen Gewinn
          (`walkover`) und auch dann, wenn er gerade ausgesetzt hat.

  shuffle:
    title: {en: Shuffle and cut, de: Mischen und Abheben}
    source: [S2]
    statement:
      en: >-
        Each deal starts with all 36 cards shuffled and cut, well enough that no order of them is
        likelier than another.
      de: >-
        Vor jeder Runde werden alle 36 Karten gemischt und abgehoben, und zwar so gut, dass jede
        Reihenfolge gleich wahrscheinlich ist.

  deal:
    title: {en: Dealing, de: Das Geben}
    source: [S2]
    statement:
      en: Every player is dealt a hand of five cards.
      de: Jeder bekommt fünf Karten auf die Hand.
    rulings:
      - en: >-
          The cards go out one at a time from the top of the deck, five times round the table,
          first to the player on the dealer's left and last to the dealer. In numbers: if n play
          and the top card is card 0, each card i below 5n goes to seat `(dealer + 1 + i) mod n`.
        de: >-
          Gegeben wird einzeln von oben, fünfmal reihum, zuerst dem linken Nachbarn des Gebers und
          zuletzt dem Geber selbst. In Zahlen: Bei n Spielern, die oberste Karte als Karte 0
          gezählt, geht jede Karte i unter 5n an Platz `(Geber + 1 + i) mod n`.
      - en: What is left stays face down in the order it has, and is the stock.
        de: Der Rest bleibt verdeckt und in seiner Reihenfolge liegen; das ist der Talon.

  trump:
    title: {en: Trumps, de: Der Trumpf}
    source: [S3]
    statement:
      en: >-
        The dealer lets everyone see the card that is dealt last. Until the deal ends, the suit of
        that card is trumps.
      de: >-
        Die zuletzt gegebene Karte lässt der Geber alle sehen. Ihre Farbe ist bis zum Ende der
        Runde Trumpf.
    rulings:
      - en: >-
          The turned card is the fifth of the dealer's own hand, not a card of the stock. The
          dealer may play or discard it like any other, and the trump suit stays the same.
        de: >-
          Die aufgedeckte Karte ist die fünfte Handkarte des Gebers und gehört nicht zum Talon. Er
          darf sie spielen oder ablegen wie jede andere; an der Trumpffarbe ändert das nichts.
