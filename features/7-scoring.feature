Feature: Scoring

  Scores count down. The aim is to be rid of one's points.

  Background:
    Given Anna, Boris and Clara sit at the table

  @trick-point @S5
  Rule: Each trick takes one point off the score of the player who won it

    Our ruling: the point comes off at once, and no score goes below 0.

    @trick-point/at-once @ruling
    Scenario: The point comes off as soon as the trick is taken
      Given hearts are trumps
      When Anna leads 9♠
      And Boris plays K♠
      And Clara plays 7♠
      Then the scores are Anna 25, Boris 24, Clara 25

    @trick-point/whole-deal
    Scenario: A deal takes off five points in all
      Given the scores before the deal are Anna 20, Boris 14, Clara 31
      When the tricks go to Anna, Boris, Anna, Clara and Anna
      Then the scores are Anna 17, Boris 13, Clara 30

    @trick-point/stops-at-0 @finish=deal @ruling
    Scenario: With finish=deal, a trick taken at 0 is worth nothing
      Given the scores before the deal are Anna 1, Boris 10, Clara 10
      When the tricks go to Anna, Anna and Anna
      Then Anna has taken 3 tricks
      And Anna has 0 points

  @crow @S16
  Rule: A player who takes no trick in a deal crows, and has five points added

    Our ruling: the crowing comes after the fifth trick, and spares those who sat out.

    @crow/no-trick
    Scenario: Clara takes nothing, and rises above her starting score
      When the tricks go to Anna, Boris, Anna, Boris and Anna
      Then Clara has 30 points

    @crow/one-trick-is-enough
    Scenario: A single trick saves her
      When the tricks go to Anna, Boris, Clara, Boris and Anna
      Then Clara has 24 points

    @crow/two-at-once
    Scenario: Everyone without a trick crows
      Given the scores before the deal are Anna 18, Boris 7, Clara 12
      When the tricks go to Anna, Anna, Anna, Anna and Anna
      Then the scores are Anna 13, Boris 12, Clara 17

    @crow/not-before-the-end @ruling
    Scenario: Nobody crows while a trick is still to be played
      When the tricks go to Anna, Boris, Anna and Boris
      Then Clara has 25 points

    @crow/after-passing @pass=card @ruling
    Scenario: Passing in some tricks is no excuse
      Given Clara has passed in tricks 2 and 4
      When the tricks go to Anna, Boris, Anna, Boris and Anna
      Then Clara has 30 points

    @crow/not-after-sitting-out @pass=deal @ruling
    Scenario: A player who sat out does not crow
      Given Clara is sitting out
      When the tricks go to Anna, Boris, Anna, Boris and Anna
      Then Clara has 25 points
