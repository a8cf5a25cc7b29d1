# language: de
Funktionalität: Der Tausch

  Bevor es um Stiche geht, darf jeder einmal versuchen, seine Hand zu verbessern.
  Wer zufrieden ist, behält seine Karten. Das ist kein Passen.

  @exchange-order
  Regel: Jeder ist einmal dran, zuerst der Spieler links vom Geber und zuletzt der Geber

    Grundlage:
      Angenommen Anna, Boris und Clara sitzen am Tisch
      Und die Karten sind gerade gegeben

    @exchange-order/round-the-table @S6 @S8
    Szenario: Der Geber tauscht als Letzter
      Angenommen Anna gibt
      Dann ist Boris mit Tauschen dran
      Wenn Boris zwei Karten tauscht
      Dann ist Clara mit Tauschen dran
      Wenn Clara ihre Karten behält
      Dann ist Anna mit Tauschen dran

    @exchange-order/dealer-waits @turn @S6
    Szenario: Der Geber darf sich nicht vordrängen
      Angenommen Clara gibt
      Dann darf Clara nicht einmal eine Karte tauschen (turn)
      Und Clara darf nicht aufs Tauschen verzichten (turn)

    @exchange-order/once-only @turn @S8
    Szenario: Nachschlag gibt es nicht
      Angenommen Clara gibt
      Wenn Anna eine Karte tauscht
      Dann darf Anna nicht einmal eine Karte tauschen (turn)
      Und Boris ist mit Tauschen dran

  @exchange @S7
  Regel: Man legt ab, was man nicht brauchen kann, und zieht ebenso viele Karten nach

    Unsere Festlegung: keine bis alle fünf, nachgezogen von oben. Was abgelegt ist, bleibt weg.

    Grundlage:
      Angenommen Anna, Boris und Clara sitzen am Tisch
      Und die Karten sind gerade gegeben
      Und Anna hat 6♣ 7♦ 8♠ K♥ A♠ auf der Hand
      Und oben auf dem Talon liegen A♣ K♣ D♣ B♣ 10♣ 9♣

    @exchange/draw @ruling
    Szenariogrundriss: Anna tauscht <Anmerkung>
      Wenn Anna <weg> ablegt
      Dann hat Anna <danach> auf der Hand
      Und der Talon hat noch <Rest> Karten

      Beispiele:
        | Fall  | weg            | danach          | Rest | Anmerkung      |
        | one   | 7♦             | 6♣ A♣ 8♠ K♥ A♠  | 20   | eine Karte     |
        | three | 6♣ 7♦ 8♠       | A♣ K♣ D♣ K♥ A♠  | 18   | drei Karten    |
        | all   | 6♣ 7♦ 8♠ K♥ A♠ | A♣ K♣ D♣ B♣ 10♣ | 16   | die ganze Hand |

    @exchange/stand-pat @ruling
    Szenario: Tauschen muss niemand
      Dann darf Anna bis zu fünf Karten tauschen
      Wenn Anna ihre Karten behält
      Dann hat Anna 6♣ 7♦ 8♠ K♥ A♠ auf der Hand
      Und der Talon hat noch 21 Karten

    @exchange/next-player-draws-on @ruling
    Szenario: Der Nächste zieht vom Talon weiter, nicht von den abgelegten Karten
      Angenommen Boris hat 6♦ 6♥ 6♠ 7♥ 7♠ auf der Hand
      Wenn Anna 6♣ 7♦ ablegt
      Und Boris 6♦ 6♥ ablegt
      Dann hat Boris D♣ B♣ 6♠ 7♥ 7♠ auf der Hand

    @exchange/only-from-the-hand @own-card @ruling
    Szenario: Ablegen kann man nur, was man schon hat
      Dann darf Anna 6♣ A♣ nicht ablegen (own-card)

  @stock-limit @short_stock=limit @ruling
  Regel: Man legt nicht mehr ab, als der Talon noch hergibt

    Unsere Festlegung. Knapp wird es erst zu viert oder zu fünft.

    Grundlage:
      Angenommen Anna, Boris, Clara, Dmitri und Elena sitzen am Tisch
      Und die Karten sind gerade gegeben

    @stock-limit/last-cards
    Szenario: Der Talon darf bis zur letzten Karte aufgebraucht werden
      Wenn Anna fünf Karten tauscht
      Und Boris vier Karten tauscht
      Dann hat der Talon noch zwei Karten
      Und Clara darf bis zu zwei Karten tauschen
      Wenn Clara zwei Karten tauscht
      Dann hat der Talon keine Karten

    @stock-limit/too-many
    Szenario: Wo nur zwei liegen, gibt es keine drei
      Wenn Anna fünf Karten tauscht
      Und Boris vier Karten tauscht
      Dann darf Clara keine drei Karten tauschen (stock-limit)

    @stock-limit/empty @exchange-order
    Szenario: Ist der Talon leer, müssen die Übrigen ihre Karten behalten
      Wenn Anna fünf Karten tauscht
      Und Boris fünf Karten tauscht
      Und Clara eine Karte tauscht
      Dann ist Dmitri mit Tauschen dran
      Aber Dmitri darf nicht einmal eine Karte tauschen (stock-limit)
      Wenn Dmitri und Elena ihre Karten behalten
      Dann ist Anna am Ausspiel

  @stock-limit @short_stock=reshuffle @ruling
  Regel: Reicht der Talon nicht, wird er mit den abgelegten Karten aufgefüllt

    Unsere Festlegung, damit auch der Letzte so viel tauschen kann wie der Erste.

    Grundlage:
      Angenommen Anna, Boris, Clara, Dmitri und Elena sitzen am Tisch
      Und die Karten sind gerade gegeben
      Und Kreuz ist Trumpf
      Und Anna hat 6♣ 7♣ 8♣ 9♣ 10♣ auf der Hand
      Und Boris hat 6♦ 7♦ 8♦ 9♦ A♦ auf der Hand
      Und Clara hat 6♥ 7♥ 8♥ K♥ A♥ auf der Hand
      Und oben auf dem Talon liegen 6♠ 7♠ 8♠ 9♠ 10♠ B♠ D♠ B♥ D♥ K♠ A♠

    @stock-limit/reshuffle
    Szenario: Erst kommt der Rest des Talons, dann das neu Gemischte
      Wenn Anna 6♣ 7♣ 8♣ 9♣ 10♣ ablegt
      Und Boris 6♦ 7♦ 8♦ 9♦ ablegt
      Dann hat der Talon noch zwei Karten
      Aber Clara darf bis zu fünf Karten tauschen
      Wenn die abgelegten Karten nach dem Mischen in der Folge 9♦ 6♣ 7♦ 10♣ 8♦ 7♣ 9♣ 6♦ 8♣ liegen
      Und Clara 6♥ 7♥ 8♥ ablegt
      Dann hat Clara K♥ A♥ K♠ A♠ 9♦ auf der Hand

    @stock-limit/own-discards-stay-out
    Szenario: Was man selbst gerade ablegt, wird nicht mitgemischt
      Wenn Anna fünf Karten tauscht
      Und Boris fünf Karten tauscht
      Und Clara vier Karten tauscht
      # Eine lag noch da, zehn kamen dazu, vier sind gezogen.
      Dann hat der Talon 7 Karten
