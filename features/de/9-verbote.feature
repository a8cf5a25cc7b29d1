# language: de
Funktionalität: Was nie erlaubt ist

  Diese Regeln stammen von uns. Am Tisch verstehen sie sich von selbst; ein Programm braucht sie.
  Ein zurückgewiesener Zug ändert nichts.

  Grundlage:
    Angenommen Anna, Boris und Clara sitzen am Tisch

  @phase @ruling
  Regel: Geben, Tauschen und Spielen geschehen nacheinander

    @phase/in-order
    Szenario: Erst wird gegeben, dann getauscht, dann gespielt
      Dann ist Clara mit Geben dran
      Wenn gegeben wird
      Dann ist Anna mit Tauschen dran
      Wenn alle ihre Karten behalten
      Dann ist Anna am Ausspiel

    @phase/before-the-deal
    Szenario: Vor dem Geben geht gar nichts
      Dann darf Anna nicht aufs Tauschen verzichten (phase)
      Und Anna darf 9♠ nicht ausspielen (phase)
      Und Anna darf nicht passen (phase)

    @phase/during-the-exchange
    Szenario: Ausgespielt wird erst, wenn alle getauscht haben
      Angenommen die Karten sind gerade gegeben
      Und unter anderem hat Anna 9♠ auf der Hand
      Dann darf Anna 9♠ nicht ausspielen (phase)

    @phase/during-the-tricks
    Szenario: Nachträglich wird nicht getauscht
      Angenommen der Tausch ist vorbei
      Dann darf Anna nicht einmal eine Karte tauschen (phase)

    @phase/no-fresh-deal
    Szenario: Schlechte Karten sind kein Grund, neu zu geben
      Angenommen die Karten sind gerade gegeben
      Dann darf nicht neu gegeben werden (phase)

    @phase/after-the-match
    Szenario: Nach der Partie ist niemand mehr dran
      Angenommen vor der Runde steht es Anna 1, Boris 10, Clara 10
      Wenn die Stiche an Boris, Clara, Boris, Clara und Anna gehen
      Dann darf Anna 9♠ nicht ausspielen (phase)
      Und Boris darf nicht aufs Tauschen verzichten (phase)
      Und Boris darf nicht passen (phase)

  @own-card @ruling
  Regel: Spielen und ablegen kann man nur eigene Karten, und jede nur einmal

    Grundlage:
      Angenommen Herz ist Trumpf
      Und Anna hat 9♠ B♠ 7♦ D♣ 8♥ auf der Hand

    @own-card/leaves-the-hand
    Szenario: Was liegt, liegt
      Wenn Anna 9♠ ausspielt
      Dann hat Anna B♠ 7♦ D♣ 8♥ auf der Hand

    @own-card/not-in-the-hand
    Szenariogrundriss: Anna kann nicht mit <Karte> herauskommen
      Angenommen unter anderem hat Boris K♠ auf der Hand
      Und oben auf dem Talon liegt A♦
      Dann darf Anna <Karte> nicht ausspielen (own-card)

      Beispiele:
        | Fall       | Karte | Anmerkung                  |
        | neighbours | K♠    | den hat Boris              |
        | stock      | A♦    | das liegt auf dem Talon    |
        | foreign    | 2♣    | die gehört nicht zum Blatt |

    @own-card/played-already
    Szenario: Keine Karte wird zweimal gespielt
      Wenn Anna B♠ ausspielt
      Und Boris 6♠ zugibt
      Und Clara 7♠ zugibt
      Dann darf Anna B♠ nicht ausspielen (own-card)

    @own-card/discarded-twice
    Szenario: Für eine abgelegte Karte gibt es keine zwei neuen
      Angenommen die Karten sind gerade gegeben
      Dann darf Anna 7♦ 7♦ nicht ablegen (own-card)
