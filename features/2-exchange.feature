Feature: The exchange

  Before the tricks, everyone has one chance to better their hand.
  To stand pat is to keep all five cards.

  @exchange-order
  Rule: Each player has one turn, from the dealer's left round to the dealer

    Background:
      Given Anna, Boris and Clara sit at the table
      And the cards have just been dealt

    @exchange-order/round-the-table @S6 @S8
    Scenario: The dealer comes last
      Given Anna is the dealer
      Then Boris is to exchange
      When Boris exchanges 2 cards
      Then Clara is to exchange
      When Clara stands pat
      Then Anna is to exchange

    @exchange-order/dealer-waits @turn @S6
    Scenario: The dealer may not go first
      Given Clara is the dealer
      Then Clara may not exchange 1 card (turn)
      And Clara may not stand pat (turn)

    @exchange-order/once-only @turn @S8
    Scenario: There is no second helping
      Given Clara is the dealer
      When Anna exchanges 1 card
      Then Anna may not exchange 1 card (turn)
      And Boris is to exchange

  @exchange @S7
  Rule: A player discards what they do not want, and draws as many cards

    Our ruling: from none to all five, replaced from the top of the stock. Discards are gone.

    Background:
      Given Anna, Boris and Clara sit at the table
      And the cards have just been dealt
      And Anna holds 6♣ 7♦ 8♠ K♥ A♠
      And the stock begins A♣ K♣ Q♣ J♣ 10♣ 9♣

    @exchange/draw @ruling
    Scenario Outline: Anna changes <case> of her cards
      When Anna discards <discards>
      Then Anna holds <new hand>
      And the stock holds <stock> cards

      Examples:
        | case  | discards       | new hand        | stock |
        | one   | 7♦             | 6♣ A♣ 8♠ K♥ A♠  | 20    |
        | three | 6♣ 7♦ 8♠       | A♣ K♣ Q♣ K♥ A♠  | 18    |
        | all   | 6♣ 7♦ 8♠ K♥ A♠ | A♣ K♣ Q♣ J♣ 10♣ | 16    |

    @exchange/stand-pat @ruling
    Scenario: Nobody has to exchange
      Then Anna may exchange up to 5 cards
      When Anna stands pat
      Then Anna holds 6♣ 7♦ 8♠ K♥ A♠
      And the stock holds 21 cards

    @exchange/next-player-draws-on @ruling
    Scenario: The next player draws the next cards, and not the discards
      Given Boris holds 6♦ 6♥ 6♠ 7♥ 7♠
      When Anna discards 6♣ 7♦
      And Boris discards 6♦ 6♥
      Then Boris holds Q♣ J♣ 6♠ 7♥ 7♠

    @exchange/only-from-the-hand @own-card @ruling
    Scenario: A card must be held before it can be discarded
      Then Anna may not discard 6♣ A♣ (own-card)

  @stock-limit @short_stock=limit @ruling
  Rule: Nobody may discard more cards than the stock can replace

    Our ruling. Only four or five players can use up the stock.

    Background:
      Given Anna, Boris, Clara, Dmitri and Elena sit at the table
      And the cards have just been dealt

    @stock-limit/last-cards
    Scenario: The last cards of the stock may be drawn
      When Anna exchanges 5 cards
      And Boris exchanges 4 cards
      Then the stock holds 2 cards
      And Clara may exchange up to 2 cards
      When Clara exchanges 2 cards
      Then the stock holds no cards

    @stock-limit/too-many
    Scenario: Three cards cannot be had from a stock of two
      When Anna exchanges 5 cards
      And Boris exchanges 4 cards
      Then Clara may not exchange 3 cards (stock-limit)

    @stock-limit/empty @exchange-order
    Scenario: Once the stock is gone, the others can only stand pat
      When Anna exchanges 5 cards
      And Boris exchanges 5 cards
      And Clara exchanges 1 card
      Then Dmitri is to exchange
      But Dmitri may not exchange 1 card (stock-limit)
      When Dmitri and Elena stand pat
      Then Anna is to lead

  @stock-limit @short_stock=reshuffle @ruling
  Rule: A stock that is too short is made up from the earlier discards

    Our ruling, for tables that want everyone to have the same exchange.

    Background:
      Given Anna, Boris, Clara, Dmitri and Elena sit at the table
      And the cards have just been dealt
      And clubs are trumps
      And Anna holds 6♣ 7♣ 8♣ 9♣ 10♣
      And Boris holds 6♦ 7♦ 8♦ 9♦ A♦
      And Clara holds 6♥ 7♥ 8♥ K♥ A♥
      And the stock begins 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ J♥ Q♥ K♠ A♠

    @stock-limit/reshuffle
    Scenario: The stock's last cards are drawn first, and then the discards
      When Anna discards 6♣ 7♣ 8♣ 9♣ 10♣
      And Boris discards 6♦ 7♦ 8♦ 9♦
      Then the stock holds 2 cards
      But Clara may exchange up to 5 cards
      When the earlier discards are shuffled into the order 9♦ 6♣ 7♦ 10♣ 8♦ 7♣ 9♣ 6♦ 8♣
      And Clara discards 6♥ 7♥ 8♥
      Then Clara holds K♥ A♥ K♠ A♠ 9♦

    @stock-limit/own-discards-stay-out
    Scenario: A player's own discards are not shuffled in
      When Anna exchanges 5 cards
      And Boris exchanges 5 cards
      And Clara exchanges 4 cards
      # One was left, ten came back, and four were drawn.
      Then the stock holds 7 cards
