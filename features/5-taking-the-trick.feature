Feature: Taking the trick

  @rank @H4
  Rule: In every suit the cards rise 6, 7, 8, 9, 10, jack, queen, king, ace

    Background:
      Given Anna and Boris sit at the table
      And hearts are trumps

    @rank/plain-suit
    Scenario Outline: <higher> beats <lower>
      When Anna leads <lower>
      And Boris plays <higher>
      Then Boris takes the trick

      Examples:
        | case  | lower | higher |
        | seven | 6♣    | 7♣     |
        | eight | 7♦    | 8♦     |
        | nine  | 8♠    | 9♠     |
        | ten   | 9♣    | 10♣    |
        | jack  | 10♦   | J♦     |
        | queen | J♠    | Q♠     |
        | king  | Q♣    | K♣     |
        | ace   | K♦    | A♦     |

    @rank/trumps
    Scenario Outline: In trumps too, <lower> does not beat <higher>
      When Anna leads <higher>
      And Boris plays <lower>
      Then Anna takes the trick

      Examples:
        | case | higher | lower |
        | nine | 10♥    | 9♥    |
        | ten  | K♥     | 10♥   |
        | jack | Q♥     | J♥    |

    @rank/ten-is-below-the-jack @must-beat
    Scenario: A ten does not count as beating a jack
      Given Anna has led J♠
      And Boris holds 10♠ Q♠ 6♦
      Then Boris may not play 10♠ (must-beat)

  @trick-winner @S15
  Rule: The highest trump takes the trick or, if there is none, the highest card of the suit led

    Background:
      Given Anna, Boris, Clara and Dmitri sit at the table
      And hearts are trumps

    @trick-winner/four-cards
    Scenario Outline: Who takes the trick
      When Anna leads <Anna>
      And Boris plays <Boris>
      And Clara plays <Clara>
      And Dmitri plays <Dmitri>
      Then <taker> takes the trick

      Examples:
        | case          | Anna | Boris | Clara | Dmitri | taker  | note                               |
        | all-follow    | 8♠   | 10♠   | K♠    | 7♠     | Clara  | the highest of the suit led        |
        | lead-holds    | Q♦   | 6♦    | J♦    | 9♦     | Anna   | the leader, if nobody goes higher  |
        | other-suits   | 6♠   | A♦    | A♣    | K♦     | Anna   | never a card of a third suit       |
        | low-trump     | K♠   | 6♥    | A♠    | A♦     | Boris  | the lowest trump, over any ace     |
        | higher-trump  | A♣   | 7♥    | K♣    | J♥     | Dmitri | the higher of two trumps           |
        | earlier-trump | A♣   | Q♥    | 8♥    | 6♣     | Boris  | the higher trump, and not the last |
        | trump-lead    | 8♥   | A♠    | K♥    | 9♥     | Clara  | the highest trump, when one is led |
