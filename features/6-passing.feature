Feature: Passing

  A pass can be understood in two ways, and the option "pass" chooses between them.
  As standard (pass=card) a player lays no card to one trick.
  With pass=deal a player sits out the whole deal.

  Background:
    Given Anna, Boris and Clara sit at the table

  @pass @S17
  Rule: A player may pass instead of laying a card

    Our ruling: any follower may, whatever their duties, but the leader may not.

    @pass/keeps-the-card @pass=card @ruling
    Scenario: Boris passes to save his king from the ace
      Given hearts are trumps
      And Anna has led A♥
      And Boris holds K♥ 7♠ 8♠ 9♦ 6♣
      Then Boris may pass
      When Boris passes
      Then Boris holds K♥ 7♠ 8♠ 9♦ 6♣
      And Clara is to play

    @pass/trick-is-a-card-short @pass=card @ruling
    Scenario: The trick goes to the best of the cards that were laid
      Given hearts are trumps
      And Anna has led 9♠
      When Boris passes
      And Clara plays J♠
      Then Clara takes the trick

    @pass/back-for-the-next-trick @pass=card @ruling
    Scenario: A pass lasts for one trick
      Given hearts are trumps
      And Boris has passed in trick 1
      And Anna has led 9♠
      And Boris holds J♠ 7♦ 8♦ 9♦ 6♣
      Then Boris may play only J♠

    @pass/leader-may-not @ruling
    Scenario: The leader must lead
      Given the exchange is over
      Then Anna may not pass (pass)

    @pass/no-sitting-out @pass=card @ruling
    Scenario: There is no passing in the exchange
      Given the cards have just been dealt
      Then Anna may not sit out (pass)

    @pass/still-five-tricks @pass=card @ruling
    Scenario: The deal ends after five tricks, although Boris has a card left
      Given Boris has passed in trick 1
      When the tricks go to Anna, Boris, Anna, Clara and Anna
      Then the scores are Anna 22, Boris 24, Clara 24
      And Anna is to deal

  @pass @pass=deal @S17 @ruling
  Rule: With pass=deal, a player may sit out instead of exchanging

    Our ruling: the hand is put aside, and the tricks are played without it.

    @pass/sit-out
    Scenario: Anna throws in her hand
      Given the cards have just been dealt
      Then Anna may sit out
      When Anna sits out
      Then Anna has no cards
      And Boris is to exchange

    @pass/passed-over
    Scenario: The tricks go round without the player who sits out
      Given hearts are trumps
      And Boris is sitting out
      When Anna leads 9♠
      Then Clara is to play
      When Clara plays J♠
      Then Clara takes the trick

    @pass/too-late
    Scenario: A player who stayed in must play to every trick
      Given hearts are trumps
      And Anna has led A♥
      Then Boris may not pass (pass)

  @pass-limit @S17
  Rule: Nobody passes more than twice

    Our ruling: each player has a count of passes, and may not pass while it stands at 2.
    As standard (pass_limit=renewed) it returns to 0 after a deal that the player did not sit out.
    With pass_limit=match it never does.

    @pass-limit/second-pass @pass=card @ruling
    Scenario: A second pass in a deal is allowed
      Given hearts are trumps
      And Boris has passed in trick 1
      And Anna has led 9♠
      When Boris passes
      Then Boris's pass count is 2

    @pass-limit/third-pass @pass=card @ruling
    Scenario: A third pass in a deal is not
      Given hearts are trumps
      And Boris has passed in tricks 1 and 2
      And Anna has led 9♠
      Then Boris may not pass (pass-limit)

    @pass-limit/passes-come-back @pass=card @pass_limit=renewed @ruling
    Scenario: As standard, the next deal brings two new passes
      Given Boris has passed in tricks 1 and 2
      When the deal is played out
      Then Boris's pass count is 0

    @pass-limit/passes-stay-spent @pass=card @pass_limit=match @ruling
    Scenario: With pass_limit=match, the count outlasts the deal
      Given Boris has passed in tricks 1 and 2
      When the deal is played out
      Then Boris's pass count is 2

    @pass-limit/second-deal-out @pass=deal @ruling
    Scenario: A player may sit out a second deal
      Given Anna has passed once in earlier deals
      And the cards have just been dealt
      When Anna sits out
      Then Anna's pass count is 2

    @pass-limit/third-deal-out @pass=deal @ruling
    Scenario: After sitting out two deals in a row, a player must play
      Given Anna has passed once in earlier deals
      And Anna is sitting out
      And Boris is the dealer
      When the deal is played out
      And the cards are dealt
      Then Anna may not sit out (pass-limit)

    @pass-limit/playing-renews @pass=deal @pass_limit=renewed @ruling
    Scenario: Playing a deal earns the right to sit out again
      Given Anna has passed twice in earlier deals
      And Boris is the dealer
      When the deal is played out
      And the cards are dealt
      Then Anna's pass count is 0
      And Anna may sit out

    @pass-limit/playing-does-not-renew @pass=deal @pass_limit=match @ruling
    Scenario: With pass_limit=match, playing a deal earns nothing back
      Given Anna has passed twice in earlier deals
      And Boris is the dealer
      When the deal is played out
      And the cards are dealt
      Then Anna may not sit out (pass-limit)

  @walkover @pass=deal @ruling
  Rule: When all but one sit out, that one is given the five tricks

    Our ruling. The deal ends there, with no more exchanging and no play.

    Background:
      Given the cards have just been dealt

    @walkover/last-one-in
    Scenario: Clara is left alone
      When Anna and Boris sit out
      Then the scores are Anna 25, Boris 25, Clara 20
      And Anna is to deal

    @walkover/after-exchanging
    Scenario: Anna has already exchanged when the others give up
      When Anna exchanges 2 cards
      And Boris and Clara sit out
      Then the scores are Anna 20, Boris 25, Clara 25

    @walkover/nothing-left-to-do @phase
    Scenario: The last player has no turn to take
      When Anna and Boris sit out
      Then Clara may not stand pat (phase)
      And Clara may not sit out (phase)

    @walkover/takes-the-match @win
    Scenario: A walkover can win the match
      Given the scores before the deal are Anna 9, Boris 12, Clara 3
      When Anna and Boris sit out
      Then Clara wins the match
      And the scores are Anna 9, Boris 12, Clara 0
