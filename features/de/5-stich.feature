# language: de
Funktionalität: Wem der Stich gehört

  @rank @H4
  Regel: In jeder Farbe geht es von der Sechs über die Zehn zu Bube, Dame, König und Ass

    Grundlage:
      Angenommen Anna und Boris sitzen am Tisch
      Und Herz ist Trumpf

    @rank/plain-suit
    Szenariogrundriss: <hoch> geht über <niedrig>
      Wenn Anna <niedrig> ausspielt
      Und Boris <hoch> zugibt
      Dann macht Boris den Stich

      Beispiele:
        | Fall  | niedrig | hoch |
        | seven | 6♣      | 7♣   |
        | eight | 7♦      | 8♦   |
        | nine  | 8♠      | 9♠   |
        | ten   | 9♣      | 10♣  |
        | jack  | 10♦     | B♦   |
        | queen | B♠      | D♠   |
        | king  | D♣      | K♣   |
        | ace   | K♦      | A♦   |

    @rank/trumps
    Szenariogrundriss: Auch im Trumpf bleibt <niedrig> unter <hoch>
      Wenn Anna <hoch> ausspielt
      Und Boris <niedrig> zugibt
      Dann macht Anna den Stich

      Beispiele:
        | Fall | hoch | niedrig |
        | nine | 10♥  | 9♥      |
        | ten  | K♥   | 10♥     |
        | jack | D♥   | B♥      |

    @rank/ten-is-below-the-jack @must-beat
    Szenario: Mit der Zehn ist ein Bube nicht überboten
      Angenommen Anna hat B♠ ausgespielt
      Und Boris hat 10♠ D♠ 6♦ auf der Hand
      Dann darf Boris 10♠ nicht zugeben (must-beat)

  @trick-winner @S15
  Regel: Den Stich macht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe

    Grundlage:
      Angenommen Anna, Boris, Clara und Dmitri sitzen am Tisch
      Und Herz ist Trumpf

    @trick-winner/four-cards
    Szenariogrundriss: Wer den Stich bekommt
      Wenn Anna <Anna> ausspielt
      Und Boris <Boris> zugibt
      Und Clara <Clara> zugibt
      Und Dmitri <Dmitri> zugibt
      Dann macht <wer> den Stich

      Beispiele:
        | Fall          | Anna | Boris | Clara | Dmitri | wer    | Anmerkung                                |
        | all-follow    | 8♠   | 10♠   | K♠    | 7♠     | Clara  | wer am höchsten bedient                  |
        | lead-holds    | D♦   | 6♦    | B♦    | 9♦     | Anna   | wer ausspielt, wenn keiner drüberkommt   |
        | other-suits   | 6♠   | A♦    | A♣    | K♦     | Anna   | nie, wer abwirft                         |
        | low-trump     | K♠   | 6♥    | A♠    | A♦     | Boris  | wer sticht, und sei es mit der Sechs     |
        | higher-trump  | A♣   | 7♥    | K♣    | B♥     | Dmitri | wer übersticht                           |
        | earlier-trump | A♣   | D♥    | 8♥    | 6♣     | Boris  | wer höher sticht, nicht wer zuletzt      |
        | trump-lead    | 8♥   | A♠    | K♥    | 9♥     | Clara  | wer auf Trumpf den höchsten hat          |
