title: {en: Scoring and the end, de: Wertung und Ende}
rules:
  trick-point:
    title: {en: A point for a trick, de: Ein Punkt je Stich}
    source: [S5]
    statement:
      en: Each trick that a player takes lowers their score by one point.
      de: Für jeden Stich, den man macht, schreibt man einen Punkt ab.
    rulings:
      - en: >-
          The point comes off as soon as the trick is taken, not at the end of the deal. A score of
          0 stays at 0.
        de: >-
          Abgeschrieben wird gleich nach dem Stich, nicht erst am Ende der Runde. Unter 0 geht es
          nicht.

  crow:
    title: {en: Crowing, de: Krähen}
    source: [S16]
    statement:
      en: Whoever ends a deal without a trick has to crow, which puts 5 points on their score.
      de: Wer in einer Runde ohne Stich bleibt, kräht und bekommt 5 Punkte dazu.
    rulings:
      - en: >-
          The points are added right after the fifth trick, even when the match ends there, and
          then they count in the payment. They can take a score past 25.
        de: >-
          Angeschrieben wird gleich nach dem fünften Stich, auch wenn die Partie damit endet; dann
          zählen die Punkte bei der Abrechnung mit. Der Stand kann dabei über 25 steigen.
      - when: pass=card
        en: Having passed in a trick is no protection.
        de: Auch wer in einem Stich gepasst hat, ist davor nicht geschützt.
      - when: pass=deal
        en: A player who sat the deal out does not crow.
        de: Wer die Runde ausgesetzt hat, kräht nicht.

  win:
    title: {en: Winning the match, de: Der Sieg}
    source: [H5, S18]
    statement:
      en: The match is won by the player who gets down to 0 points before anyone else.
      de: Die Partie gewinnt, wer als Erster auf 0 Punkte kommt.
    rulings:
      - when: finish=trick
        en: >-
          The trick that brings a player to 0 is the last of the match. If the deal stops short of
          its fifth trick, there is no crowing for it.
        de: >-
          Der Stich, der einen Spieler auf 0 bringt, ist der letzte der Partie. Bricht die Runde
          damit vor dem fünften Stich ab, kräht niemand.
      - when: finish=deal
        en: >-
          The match ends only after the fifth trick of that deal, with crowing as usual. Other
          players can get down to 0 meanwhile, but the winner is the one who was there first.
        de: >-
          Die Runde wird bis zum fünften Stich zu Ende gespielt, und gekräht wird wie immer. Auch
          andere können dabei noch auf 0 kommen; Sieger bleibt, wer zuerst dort war.

  payment:
    title: {en: The payment, de: Die Abrechnung}
    source: [S19, S20]
    statement:
      en: >-
        When the match is over, the winner collects from everyone else the stake for each point
        that they have left. At a stake of 10, a player left with 10 points pays 100.
      de: >-
        Nach der Partie zahlt jeder andere dem Sieger für jeden Punkt, den er noch hat, den
        Einsatz. Bei einem Einsatz von 10 kosten 10 Restpunkte also 100.

  rooster:
    title: {en: The rooster, de: Der Hahn}
    source: [S21]
    statement:
      en: The player who ends the match with the highest score is called the rooster, der Hahn.
      de: Wer die Partie mit dem höchsten Punktestand beendet, heißt Hahn.
    rulings:
      - en: >-
          Players who tie for the highest score are all roosters. If every score is 0, there is no
          rooster.
        de: >-
          Teilen sich mehrere den höchsten Stand, ist jeder von ihnen Hahn. Stehen alle auf 0, gibt
          es keinen.
