Feature: What is never allowed

  These rules are ours. At a real table they go without saying, but a program has to be told.
  A step that is refused changes nothing.

  Background:
    Given Anna, Boris and Clara sit at the table

  @phase @ruling
  Rule: Dealing, exchanging and playing each have their time

    @phase/in-order
    Scenario: First the deal, then the exchange, then the tricks
      Then Clara is to deal
      When the cards are dealt
      Then Anna is to exchange
      When everyone stands pat
      Then Anna is to lead

    @phase/before-the-deal
    Scenario: Nobody acts before the cards are dealt
      Then Anna may not stand pat (phase)
      And Anna may not lead 9♠ (phase)
      And Anna may not pass (phase)

    @phase/during-the-exchange
    Scenario: No card is led until the exchange is over
      Given the cards have just been dealt
      And Anna's hand includes 9♠
      Then Anna may not lead 9♠ (phase)

    @phase/during-the-tricks
    Scenario: Once the exchange is over, it is too late for it
      Given the exchange is over
      Then Anna may not exchange 1 card (phase)

    @phase/no-fresh-deal
    Scenario: A bad hand is no ground for dealing again
      Given the cards have just been dealt
      Then the cards may not be dealt (phase)

    @phase/after-the-match
    Scenario: Nobody acts after the match
      Given the scores before the deal are Anna 1, Boris 10, Clara 10
      When the tricks go to Boris, Clara, Boris, Clara and Anna
      Then Anna may not lead 9♠ (phase)
      And Boris may not stand pat (phase)
      And Boris may not pass (phase)

  @own-card @ruling
  Rule: A player plays and discards only cards from their own hand, each once

    Background:
      Given hearts are trumps
      And Anna holds 9♠ J♠ 7♦ Q♣ 8♥

    @own-card/leaves-the-hand
    Scenario: A card that is played leaves the hand
      When Anna leads 9♠
      Then Anna holds J♠ 7♦ Q♣ 8♥

    @own-card/not-in-the-hand
    Scenario Outline: Anna may not lead <card>
      Given Boris's hand includes K♠
      And the stock begins A♦
      Then Anna may not lead <card> (own-card)

      Examples:
        | case       | card | note                      |
        | neighbours | K♠   | it is in Boris's hand     |
        | stock      | A♦   | it is on top of the stock |
        | foreign    | 2♣   | it is not in this deck    |

    @own-card/played-already
    Scenario: A card cannot be played a second time
      When Anna leads J♠
      And Boris plays 6♠
      And Clara plays 7♠
      Then Anna may not lead J♠ (own-card)

    @own-card/discarded-twice
    Scenario: One card cannot be discarded for two
      Given the cards have just been dealt
      Then Anna may not discard 7♦ 7♦ (own-card)
