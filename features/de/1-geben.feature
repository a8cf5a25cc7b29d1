# language: de
Funktionalität: Tisch, Blatt und Geben

  Eine Partie geht über mehrere Runden. In jeder wird gegeben, getauscht und um fünf Stiche gespielt.
  Die Spieler sind hier so aufgezählt, wie sie sitzen: jeder links vom vorigen.
  Steht nichts anderes da, gibt der zuletzt Genannte. B ist der Bube, D die Dame.
  Die Marken H1 bis S21 nennen die Stelle der Quelle, die ein Szenario wiedergibt.
  Mit "ruling" ist markiert, was ganz oder teilweise auf unserer Festlegung beruht.

  @players @H3
  Regel: Hahn spielen zwei bis fünf

    @players/allowed
    Szenariogrundriss: Es geht <Anmerkung>
      Angenommen <Spieler> sitzen am Tisch
      Wenn gegeben wird
      Dann ist Anna mit Tauschen dran

      Beispiele:
        | Fall | Spieler                              | Anmerkung      |
        | two  | Anna und Boris                       | schon zu zweit |
        | five | Anna, Boris, Clara, Dmitri und Elena | noch zu fünft  |

    @players/alone
    Szenario: Allein geht es nicht
      Angenommen Anna sitzt am Tisch
      Dann kommt keine Partie zustande (players)

    @players/six
    Szenario: Zu sechst ist einer zu viel
      Angenommen Anna, Boris, Clara, Dmitri, Elena und Fjodor sitzen am Tisch
      Dann kommt keine Partie zustande (players)

  @deck @H2
  Regel: Das Blatt hat 36 Karten, in vier Farben von der Sechs bis zum Ass

    Grundlage:
      Angenommen Anna und Boris sitzen am Tisch

    @deck/thirty-six @H1
    Szenario: Zehn Karten sind verteilt, sechsundzwanzig bleiben liegen
      Wenn gegeben wird
      Dann hat der Talon 26 Karten

    @deck/short @ruling
    Szenario: Es darf keine Karte fehlen
      Dann darf ein Blatt ohne D♦ nicht gegeben werden (deck)

    @deck/doubled @H1 @ruling
    Szenario: Jede Karte gibt es nur einmal
      Dann darf ein Blatt mit A♠ zu viel nicht gegeben werden (deck)
      Und ein Blatt mit A♠ statt 7♦ darf nicht gegeben werden (deck)

    @deck/low-card @ruling
    Szenario: Alles unter der Sechs bleibt in der Schachtel
      Dann darf ein Blatt mit 2♣ statt 6♣ nicht gegeben werden (deck)

  @start-score @S4
  Regel: Jeder fängt bei 25 Punkten an

    @start-score/new-match
    Szenario: So sieht ein frischer Zettel aus
      Angenommen Anna, Boris und Clara sitzen am Tisch
      Dann steht es Anna 25, Boris 25, Clara 25

    @start-score/after-dealing
    Szenario: Das Geben ändert am Stand nichts
      Angenommen Anna und Boris sitzen am Tisch
      Wenn gegeben wird
      Dann steht es Anna 25, Boris 25

  @first-dealer @S1
  Regel: Um das erste Geben wird gelost

    Ein einzelnes Los beweist nichts. Deshalb lost die Engine Tausende Male, für jede Spielerzahl.

    @check/first-dealer
    Szenario: Das Los trifft jeden Platz gleich oft
      Wenn der erste Geber viele Male ausgelost wird
      Dann wird kein Platz bevorzugt

  @shuffle @S2
  Regel: Vor dem Geben wird gut gemischt und abgehoben

    @check/shuffle
    Szenario: Nach dem Mischen ist jede Reihenfolge gleich wahrscheinlich
      Wenn viele Male gemischt und abgehoben wird
      Dann wird keine Reihenfolge der Karten bevorzugt

  @deal @S2
  Regel: Jeder bekommt fünf Karten

    Unsere Festlegung: Gegeben wird einzeln, links vom Geber beginnend. Der Rest ist der Talon.

    @deal/one-at-a-time @ruling
    Szenario: Zu zweit wird abwechselnd gegeben
      Angenommen Anna und Boris sitzen am Tisch
      Und Boris gibt
      Wenn von einem Blatt gegeben wird, das mit 6♣ 6♦ 7♣ 7♦ 8♣ 8♦ 9♣ 9♦ 10♣ 10♦ beginnt
      Dann hat Anna 6♣ 7♣ 8♣ 9♣ 10♣ auf der Hand
      Und Boris hat 6♦ 7♦ 8♦ 9♦ 10♦ auf der Hand

    @deal/from-the-left @ruling
    Szenario: Die erste Karte bekommt, wer links vom Geber sitzt
      Angenommen Anna, Boris und Clara sitzen am Tisch
      Und Anna gibt
      Wenn von einem Blatt gegeben wird, das mit A♣ A♦ A♠ K♣ K♦ K♠ D♣ D♦ D♠ B♣ B♦ B♠ 6♣ 6♦ 6♠ beginnt
      Dann hat Boris A♣ K♣ D♣ B♣ 6♣ auf der Hand
      Und Clara hat A♦ K♦ D♦ B♦ 6♦ auf der Hand
      Und Anna hat A♠ K♠ D♠ B♠ 6♠ auf der Hand

    @deal/stock
    Szenariogrundriss: <Anmerkung> bleiben <Rest> Karten für den Talon
      Angenommen <Spieler> sitzen am Tisch
      Wenn gegeben wird
      Dann hat der Talon <Rest> Karten

      Beispiele:
        | Fall  | Spieler                              | Rest | Anmerkung |
        | three | Anna, Boris und Clara                | 21   | Zu dritt  |
        | four  | Anna, Boris, Clara und Dmitri        | 16   | Zu viert  |
        | five  | Anna, Boris, Clara, Dmitri und Elena | 11   | Zu fünft  |

  @hidden-cards @ruling
  Regel: Niemand schaut dem anderen in die Karten

    Unsere Festlegung. Auch der Talon bleibt verdeckt.

    @check/own-hand
    Szenario: Die eigenen Karten hat jeder vor Augen
      Wenn jeder in vielen Runden auf den Tisch schaut
      Dann sieht jeder seine eigenen Karten

    @check/hidden-cards
    Szenario: Nichts verrät, welche Karten verdeckt liegen
      Wenn jeder in vielen Runden auf den Tisch schaut
      Dann sieht niemand eine Karte, die für ihn verdeckt ist

  @trump @S3
  Regel: Die zuletzt gegebene Karte wird aufgedeckt und bestimmt den Trumpf

    Unsere Festlegung: Sie ist die fünfte des Gebers, der sie behalten oder ablegen kann.

    Grundlage:
      Angenommen Anna und Boris sitzen am Tisch
      Und Boris gibt

    @trump/last-card
    Szenariogrundriss: Kommt zuletzt <zehnte>, ist <Farbe> Trumpf
      Wenn von einem Blatt gegeben wird, das mit 6♣ 6♦ 6♥ 6♠ 7♣ 7♦ 7♥ 7♠ <neunte> <zehnte> <elfte> beginnt
      Dann ist <Farbe> Trumpf

      Beispiele:
        | Fall     | neunte | zehnte | elfte | Farbe |
        | clubs    | 8♦     | K♣     | 9♥    | Kreuz |
        | diamonds | 8♥     | 10♦    | 9♠    | Karo  |
        | hearts   | 8♠     | A♥     | 9♣    | Herz  |
        | spades   | 8♣     | B♠     | 9♦    | Pik   |

    @trump/dealers-card @ruling
    Szenario: Die aufgedeckte Karte gehört dem Geber
      Wenn von einem Blatt gegeben wird, das mit 6♣ 6♦ 7♣ 7♦ 8♣ 8♦ 9♣ 9♦ 10♣ D♠ beginnt
      Dann ist Pik Trumpf
      Und Boris hat 6♦ 7♦ 8♦ 9♦ D♠ auf der Hand

    @trump/discarded @ruling
    Szenario: Trumpf bleibt Trumpf, auch wenn der Geber die Karte ablegt
      Angenommen die Karten sind gerade gegeben
      Und der Geber hat 6♥ aufgedeckt
      Und Boris hat A♣ K♣ A♦ K♦ 6♥ auf der Hand
      Und oben auf dem Talon liegt A♠
      Wenn Anna ihre Karten behält
      Und Boris 6♥ ablegt
      Dann hat Boris A♣ K♣ A♦ K♦ A♠ auf der Hand
      Und Herz ist Trumpf

  @next-dealer @S1
  Regel: Gegeben wird reihum

    Unsere Festlegung: Es geht immer einen Platz nach links, wie die Runde auch ausgegangen ist.

    Grundlage:
      Angenommen Anna, Boris und Clara sitzen am Tisch

    @next-dealer/to-the-left @ruling
    Szenariogrundriss: Nach <Geber> gibt <danach>
      Angenommen <Geber> gibt
      Wenn die Runde zu Ende gespielt wird
      Dann ist <danach> mit Geben dran

      Beispiele:
        | Fall        | Geber | danach |
        | next-seat   | Anna  | Boris  |
        | full-circle | Clara | Anna   |

    @next-dealer/whoever-took-the-tricks @ruling
    Szenario: Auch mit fünf Stichen wird man nicht früher Geber
      Angenommen Anna gibt
      Wenn die Stiche an Clara, Clara, Clara, Clara und Clara gehen
      Dann ist Boris mit Geben dran
      Wenn wieder gegeben wird
      Dann ist Clara mit Tauschen dran
