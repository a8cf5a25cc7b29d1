Feature: Setting up and dealing

  A match is a series of deals, and each deal is an exchange followed by five tricks.
  In these features the players are named in their order round the table, to the left.
  The last one named is the dealer, unless a step says otherwise.
  A tag from H1 to S21 names the item of the source text that a scenario encodes.
  The tag "ruling" marks a scenario whose outcome, or some of it, is our own decision.

  @players @H3
  Rule: Hahn is a game for two to five

    @players/allowed
    Scenario Outline: A table of <case> may play
      Given <players> sit at the table
      When the cards are dealt
      Then Anna is to exchange

      Examples:
        | case | players                              |
        | two  | Anna and Boris                       |
        | five | Anna, Boris, Clara, Dmitri and Elena |

    @players/alone
    Scenario: Nobody plays alone
      Given Anna sits at the table
      Then the match may not begin (players)

    @players/six
    Scenario: Six are too many
      Given Anna, Boris, Clara, Dmitri, Elena and Fyodor sit at the table
      Then the match may not begin (players)

  @deck @H2
  Rule: The deck has 36 cards, from the six to the ace in each of four suits

    Background:
      Given Anna and Boris sit at the table

    @deck/thirty-six @H1
    Scenario: Ten cards in two hands leave twenty-six
      When the cards are dealt
      Then the stock holds 26 cards

    @deck/short @ruling
    Scenario: No card may be missing
      Then a deck without Q♦ may not be dealt (deck)

    @deck/doubled @H1 @ruling
    Scenario: No card may be there twice
      Then a deck with A♠ added may not be dealt (deck)
      And a deck with A♠ in place of 7♦ may not be dealt (deck)

    @deck/low-card @ruling
    Scenario: The cards below the six stay in the box
      Then a deck with 2♣ in place of 6♣ may not be dealt (deck)

  @start-score @S4
  Rule: Everyone begins with 25 points

    @start-score/new-match
    Scenario: The score sheet of a new match
      Given Anna, Boris and Clara sit at the table
      Then the scores are Anna 25, Boris 25, Clara 25

    @start-score/after-dealing
    Scenario: Dealing costs nothing
      Given Anna and Boris sit at the table
      When the cards are dealt
      Then the scores are Anna 25, Boris 25

  @first-dealer @S1
  Rule: The first dealer is drawn by lot

    One draw proves nothing, so the engine makes thousands, at each size of table.

    @check/first-dealer
    Scenario: Every seat is as likely to deal first as any other
      When the first dealer is drawn many times
      Then no seat is favoured

  @shuffle @S2
  Rule: The deck is shuffled well, and cut

    @check/shuffle
    Scenario: Every order of the deck is as likely as any other
      When the deck is shuffled and cut many times
      Then no order of the cards is favoured

  @deal @S2
  Rule: Each player is dealt five cards

    Our ruling: they go out one at a time, starting on the dealer's left. The rest are the stock.

    @deal/one-at-a-time @ruling
    Scenario: Two players get every other card
      Given Anna and Boris sit at the table
      And Boris is the dealer
      When the cards are dealt from a deck that begins 6♣ 6♦ 7♣ 7♦ 8♣ 8♦ 9♣ 9♦ 10♣ 10♦
      Then Anna holds 6♣ 7♣ 8♣ 9♣ 10♣
      And Boris holds 6♦ 7♦ 8♦ 9♦ 10♦

    @deal/from-the-left @ruling
    Scenario: The first card goes to the dealer's left
      Given Anna, Boris and Clara sit at the table
      And Anna is the dealer
      When the cards are dealt from a deck that begins A♣ A♦ A♠ K♣ K♦ K♠ Q♣ Q♦ Q♠ J♣ J♦ J♠ 6♣ 6♦ 6♠
      Then Boris holds A♣ K♣ Q♣ J♣ 6♣
      And Clara holds A♦ K♦ Q♦ J♦ 6♦
      And Anna holds A♠ K♠ Q♠ J♠ 6♠

    @deal/stock
    Scenario Outline: A table of <case> leaves a stock of <stock>
      Given <players> sit at the table
      When the cards are dealt
      Then the stock holds <stock> cards

      Examples:
        | case  | players                              | stock |
        | three | Anna, Boris and Clara                | 21    |
        | four  | Anna, Boris, Clara and Dmitri        | 16    |
        | five  | Anna, Boris, Clara, Dmitri and Elena | 11    |

  @hidden-cards @ruling
  Rule: A player sees their own cards, and nobody else's

    Our ruling. Nor does anyone see into the stock.

    @check/own-hand
    Scenario: A seat's view shows its own hand
      When each player looks at the table in many deals
      Then each sees their own hand

    @check/hidden-cards
    Scenario: A seat's view does not depend on cards hidden from it
      When each player looks at the table in many deals
      Then nobody sees a card that is hidden from them

  @trump @S3
  Rule: The last card dealt is turned up, and its suit is trumps

    Our ruling: that card is the dealer's fifth, to keep or to discard like any other.

    Background:
      Given Anna and Boris sit at the table
      And Boris is the dealer

    @trump/last-card
    Scenario Outline: Turning up <last> makes <case> trumps
      When the cards are dealt from a deck that begins 6♣ 6♦ 6♥ 6♠ 7♣ 7♦ 7♥ 7♠ <ninth> <last> <next>
      Then <case> are trumps

      Examples:
        | case     | ninth | last | next |
        | clubs    | 8♦    | K♣   | 9♥   |
        | diamonds | 8♥    | 10♦  | 9♠   |
        | hearts   | 8♠    | A♥   | 9♣   |
        | spades   | 8♣    | J♠   | 9♦   |

    @trump/dealers-card @ruling
    Scenario: The dealer takes the turned card into his hand
      When the cards are dealt from a deck that begins 6♣ 6♦ 7♣ 7♦ 8♣ 8♦ 9♣ 9♦ 10♣ Q♠
      Then spades are trumps
      And Boris holds 6♦ 7♦ 8♦ 9♦ Q♠

    @trump/discarded @ruling
    Scenario: Trumps stay when the turned card is thrown away
      Given the cards have just been dealt
      And the dealer has turned up 6♥
      And Boris holds A♣ K♣ A♦ K♦ 6♥
      And the stock begins A♠
      When Anna stands pat
      And Boris discards 6♥
      Then Boris holds A♣ K♣ A♦ K♦ A♠
      And hearts are trumps

  @next-dealer @S1
  Rule: The players take turns to deal

    Our ruling: the deal moves one place to the left, whatever happened in it.

    Background:
      Given Anna, Boris and Clara sit at the table

    @next-dealer/to-the-left @ruling
    Scenario Outline: After <dealer>, <next> deals
      Given <dealer> is the dealer
      When the deal is played out
      Then <next> is to deal

      Examples:
        | case        | dealer | next  |
        | next-seat   | Anna   | Boris |
        | full-circle | Clara  | Anna  |

    @next-dealer/whoever-took-the-tricks @ruling
    Scenario: Taking every trick does not earn the deal
      Given Anna is the dealer
      When the tricks go to Clara, Clara, Clara, Clara and Clara
      Then Boris is to deal
      When the cards are dealt
      Then Clara is to exchange
