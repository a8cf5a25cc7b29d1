# language: de
Funktionalität: Das Ausspiel

  Was jemand "auf der Hand" hat, ist immer seine ganze Hand. Bei drei Karten läuft also Stich 3.

  Grundlage:
    Angenommen Anna, Boris und Clara sitzen am Tisch

  @first-lead @S10
  Regel: Zum ersten Stich spielt aus, wer links vom Geber sitzt

    Unsere Festlegung: Setzt er aus, rückt das Ausspiel nach links weiter.

    @first-lead/dealers-left @S9
    Szenariogrundriss: <Geber> hat gegeben, also kommt <Vorhand> heraus
      Angenommen <Geber> gibt
      Und die Karten sind gerade gegeben
      Wenn alle ihre Karten behalten
      Dann ist <Vorhand> am Ausspiel

      Beispiele:
        | Fall        | Geber | Vorhand |
        | next-seat   | Boris | Clara   |
        | full-circle | Clara | Anna    |

    @first-lead/not-the-dealer @turn
    Szenario: Wer gibt, kommt nicht heraus
      Angenommen Clara gibt
      Und Herz ist Trumpf
      Und der Tausch ist vorbei
      Dann darf Clara 9♠ nicht ausspielen (turn)
      Und Anna ist am Ausspiel

    @first-lead/left-sits-out @pass=deal @ruling
    Szenario: Wer aussetzt, wird beim Ausspiel übergangen
      Angenommen Clara gibt
      Und die Karten sind gerade gegeben
      Wenn Anna aussetzt
      Und alle anderen ihre Karten behalten
      Dann ist Boris am Ausspiel

  @winner-leads @S10
  Regel: Wer den Stich macht, spielt zum nächsten aus

    Grundlage:
      Angenommen Herz ist Trumpf

    @winner-leads/taker
    Szenariogrundriss: <Wer> macht den Stich und kommt heraus
      Wenn Anna <Anna> ausspielt
      Und Boris <Boris> zugibt
      Und Clara <Clara> zugibt
      Dann ist <Wer> am Ausspiel

      Beispiele:
        | Fall   | Anna | Boris | Clara | Wer   |
        | leader | A♠   | 7♠    | 8♠    | Anna  |
        | middle | 9♠   | K♠    | 8♠    | Boris |
        | last   | 9♠   | K♠    | 6♥    | Clara |

    @winner-leads/nobody-else @turn
    Szenario: Mit dem Stich ist auch das Ausspiel weg
      Angenommen der erste Stich ging an Clara
      Dann darf Anna 9♠ nicht ausspielen (turn)
      Und Clara ist am Ausspiel

  @free-lead @S11
  Regel: Ausspielen darf man, was man will

    Nur das Trumpf-Ass macht eine Ausnahme; dazu die nächste Regel.

    Grundlage:
      Angenommen Herz ist Trumpf

    @free-lead/any-card
    Szenariogrundriss: Anna darf mit <Karte> herauskommen
      Angenommen Anna hat 6♣ A♠ 9♦ 7♥ K♥ auf der Hand
      Dann darf Anna jede Karte ausspielen
      Wenn Anna <Karte> ausspielt
      Dann liegt <Karte> im Stich

      Beispiele:
        | Fall      | Karte | Anmerkung                              |
        | low-card  | 6♣    | obwohl sie ein Ass hat                 |
        | low-trump | 7♥    | es muss nicht ihr höchster Trumpf sein |

    @free-lead/later-trick
    Szenario: Auch später bleibt das Ausspiel frei
      Angenommen Boris hat 8♣ A♦ D♥ auf der Hand
      Und Boris ist am Ausspiel
      Dann darf Boris jede Karte ausspielen

  @ace-lead @S11
  Regel: Wer am Ausspiel ist und das Trumpf-Ass hat, muss es bringen

    Bei ace_lead=first_trick gilt das nur im ersten Stich einer Runde.

    Grundlage:
      Angenommen Pik ist Trumpf

    @ace-lead/opening-lead
    Szenario: Das Trumpf-Ass kommt zuerst auf den Tisch
      Angenommen Anna hat A♠ K♠ A♦ 9♣ 6♥ auf der Hand
      Dann darf Anna nur A♠ ausspielen
      Wenn Anna A♠ ausspielt
      Dann liegt A♠ im Stich

    @ace-lead/nothing-else
    Szenario: Ein anderer Trumpf tut es nicht, ein anderes Ass auch nicht
      Angenommen Anna hat A♠ K♠ A♦ 9♣ 6♥ auf der Hand
      Dann darf Anna K♠, A♦ oder 9♣ nicht ausspielen (ace-lead)

    @ace-lead/plain-aces
    Szenario: Ein Fehl-Ass verpflichtet zu nichts
      Angenommen Anna hat A♣ A♦ A♥ K♠ 6♦ auf der Hand
      Dann darf Anna jede Karte ausspielen

    @ace-lead/not-for-followers
    Szenario: Wer zugibt und überbieten kann, behält das Trumpf-Ass
      Angenommen Anna hat 9♦ ausgespielt
      Und Boris hat A♠ B♦ 6♣ 7♣ 8♥ auf der Hand
      Dann darf Boris nur B♦ zugeben

    @ace-lead/later-lead-bound @ace_lead=always @ruling
    Szenario: Im Standard ist das Ass auch in einem späteren Stich fällig
      Angenommen Boris hat A♠ 9♣ 6♥ auf der Hand
      Und Boris ist am Ausspiel
      Dann darf Boris nur A♠ ausspielen
      Und Boris darf 9♣ nicht ausspielen (ace-lead)

    @ace-lead/later-lead-free @ace_lead=first_trick @ruling
    Szenario: Bei ace_lead=first_trick darf das Ass später warten
      Angenommen Boris hat A♠ 9♣ 6♥ auf der Hand
      Und Boris ist am Ausspiel
      Dann darf Boris jede Karte ausspielen
      Wenn Boris 9♣ ausspielt
      Dann liegt 9♣ im Stich

  @turn @S12
  Regel: Nach dem Ausspiel kommt jeder andere einmal dran, der Reihe nach

    Unsere Festlegung: Es geht nach links, und außer der Reihe darf niemand etwas tun.

    Grundlage:
      Angenommen Herz ist Trumpf

    @turn/to-the-left @ruling
    Szenario: Vom Ausspieler aus geht es einmal um den Tisch
      Angenommen der erste Stich ging an Boris
      Wenn Boris 8♦ ausspielt
      Dann ist Clara am Zug
      Wenn Clara 10♦ zugibt
      Dann ist Anna am Zug
      Und im Stich liegen 8♦ 10♦

    @turn/no-jumping-ahead
    Szenario: Clara darf nicht vorwerfen
      Angenommen Anna hat 8♦ ausgespielt
      Dann darf Clara A♦ nicht zugeben (turn)
      Und Boris ist am Zug

    @turn/no-second-card
    Szenario: In einen Stich legt jeder nur eine Karte
      Angenommen Anna hat 8♦ ausgespielt
      Dann darf Anna 9♦ nicht spielen (turn)
