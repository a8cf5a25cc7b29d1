Feature: The end of the match

  Background:
    Given Anna, Boris and Clara sit at the table

  @win @S18
  Rule: The first player to reach 0 wins

    Our ruling: as standard (finish=trick) the match stops with that very trick.
    With finish=deal the deal is played to its end.

    @win/last-trick @H5
    Scenario: Anna writes off her last point with the fifth trick
      Given the scores before the deal are Anna 3, Boris 10, Clara 10
      When the tricks go to Anna, Boris, Anna, Clara and Anna
      Then Anna wins the match

    @win/not-at-1 @H5
    Scenario: With one point left, the match goes on
      Given the scores before the deal are Anna 4, Boris 10, Clara 10
      When the tricks go to Anna, Boris, Anna, Clara and Anna
      Then Anna has 1 point
      And Anna is to deal

    @win/stops-at-once @finish=trick @ruling
    Scenario: As standard, the match stops in the middle of the deal, and nobody crows
      Given the scores before the deal are Anna 10, Boris 2, Clara 10
      When the tricks go to Boris, Anna and Boris
      Then Boris wins the match
      And the scores are Anna 9, Boris 0, Clara 10

    @win/plays-on @finish=deal @ruling
    Scenario: With finish=deal, the play goes on
      Given the scores before the deal are Anna 10, Boris 2, Clara 10
      When the tricks go to Boris, Anna and Boris
      Then Boris has 0 points
      And Boris is to lead

    @win/first-of-two @finish=deal @ruling
    Scenario: With finish=deal, two may reach 0, and the earlier one wins
      Given the scores before the deal are Anna 3, Boris 1, Clara 10
      When the tricks go to Boris, Anna, Anna, Anna and Clara
      Then the scores are Anna 0, Boris 0, Clara 9
      And Boris wins the match

    @win/no-new-deal @phase @ruling
    Scenario: A match that is won cannot be carried on
      Given the scores before the deal are Anna 1, Boris 10, Clara 10
      When the tricks go to Boris, Clara, Boris, Clara and Anna
      Then the cards may not be dealt (phase)

  @payment @S19
  Rule: Each loser pays the winner for every point they have left

    Background:
      Given the stake is 10 roubles a point
      And the scores before the deal are Anna 1, Boris 9, Clara 14

    @payment/points-left
    Scenario: The losers pay for what is on the score sheet
      When the tricks go to Boris, Clara, Boris, Clara and Anna
      Then the scores are Anna 0, Boris 7, Clara 12
      And Boris pays 70 roubles
      And Clara pays 120 roubles
      And Anna collects 190 roubles

    @payment/ten-points-at-ten @S20
    Scenario: The source's own example: 10 points left at a stake of 10 cost 100
      When the tricks go to Clara, Clara, Clara, Clara and Anna
      Then Clara has 10 points
      And Clara pays 100 roubles

    @payment/after-crowing @crow @ruling
    Scenario: A crow in the last deal is paid for too
      When the tricks go to Boris, Boris, Boris, Boris and Anna
      Then the scores are Anna 0, Boris 5, Clara 19
      And Clara pays 190 roubles
      And Anna collects 240 roubles

  @stake @S4
  Rule: The price of a point is agreed before the match

    Our ruling: it is any whole number from 0, in whatever currency the players like.

    @stake/price @ruling
    Scenario Outline: At <stake> a point, 7 points cost <price>
      Given the stake is <stake> a point
      And the scores before the deal are Anna 1, Boris 9, Clara 14
      When the tricks go to Boris, Clara, Boris, Clara and Anna
      Then Boris has 7 points
      And Boris pays <price>

      Examples:
        | case    | stake | price |
        | nothing | 0     | 0     |
        | one     | 1     | 7     |
        | fifty   | 50    | 350   |

  @rooster @S21
  Rule: The player with the most points left is the rooster

    Our ruling: players who tie share the title, and nobody holds it with 0 points.

    @rooster/most-points
    Scenario: Boris is left furthest behind
      Given the scores before the deal are Anna 1, Boris 20, Clara 14
      When the tricks go to Boris, Clara, Boris, Clara and Anna
      Then Boris is the rooster

    @rooster/shared @ruling
    Scenario: Boris and Clara both end on 12
      Given the scores before the deal are Anna 1, Boris 15, Clara 13
      When the tricks go to Boris, Boris, Boris, Clara and Anna
      Then Boris and Clara are the roosters

    @rooster/nobody @finish=deal @ruling
    Scenario: With finish=deal, everyone may get home
      Given the scores before the deal are Anna 2, Boris 2, Clara 1
      When the tricks go to Anna, Anna, Boris, Boris and Clara
      Then the scores are Anna 0, Boris 0, Clara 0
      And nobody is the rooster
