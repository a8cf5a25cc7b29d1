Feature: Leading to a trick

  "Holds" always gives a whole hand. So a player who holds three cards is in the third trick.

  Background:
    Given Anna, Boris and Clara sit at the table

  @first-lead @S10
  Rule: The player on the dealer's left leads to the first trick

    Our ruling: if that player sits out, the lead moves on to the left.

    @first-lead/dealers-left @S9
    Scenario Outline: When <dealer> has dealt, <leader> leads
      Given <dealer> is the dealer
      And the cards have just been dealt
      When everyone stands pat
      Then <leader> is to lead

      Examples:
        | case        | dealer | leader |
        | next-seat   | Boris  | Clara  |
        | full-circle | Clara  | Anna   |

    @first-lead/not-the-dealer @turn
    Scenario: The dealer may not open the play
      Given Clara is the dealer
      And hearts are trumps
      And the exchange is over
      Then Clara may not lead 9♠ (turn)
      And Anna is to lead

    @first-lead/left-sits-out @pass=deal @ruling
    Scenario: The lead moves past a player who sits out
      Given Clara is the dealer
      And the cards have just been dealt
      When Anna sits out
      And everyone else stands pat
      Then Boris is to lead

  @winner-leads @S10
  Rule: Whoever takes a trick leads to the next

    Background:
      Given hearts are trumps

    @winner-leads/taker
    Scenario Outline: <taker> takes the trick and leads
      When Anna leads <Anna>
      And Boris plays <Boris>
      And Clara plays <Clara>
      Then <taker> is to lead

      Examples:
        | case   | Anna | Boris | Clara | taker |
        | leader | A♠   | 7♠    | 8♠    | Anna  |
        | middle | 9♠   | K♠    | 8♠    | Boris |
        | last   | 9♠   | K♠    | 6♥    | Clara |

    @winner-leads/nobody-else @turn
    Scenario: The last leader may not lead again after losing the trick
      Given the trick so far has gone to Clara
      Then Anna may not lead 9♠ (turn)
      And Clara is to lead

  @free-lead @S11
  Rule: The leader may play any card

    The one exception is the ace of trumps, in the next rule.

    Background:
      Given hearts are trumps

    @free-lead/any-card
    Scenario Outline: Anna may open with <card>
      Given Anna holds 6♣ A♠ 9♦ 7♥ K♥
      Then Anna may lead any card
      When Anna leads <card>
      Then the trick holds <card>

      Examples:
        | case      | card | note                                  |
        | low-card  | 6♣   | although she has an ace               |
        | low-trump | 7♥   | a leader need not play her best trump |

    @free-lead/later-trick
    Scenario: A later lead is as free as the first
      Given Boris holds 8♣ A♦ Q♥
      And Boris is to lead
      Then Boris may lead any card

  @ace-lead @S11
  Rule: A leader who holds the ace of trumps must lead it

    With the option ace_lead=first_trick, this binds only in the first trick of a deal.

    Background:
      Given spades are trumps

    @ace-lead/opening-lead
    Scenario: The ace of trumps opens the play
      Given Anna holds A♠ K♠ A♦ 9♣ 6♥
      Then Anna may lead only A♠
      When Anna leads A♠
      Then the trick holds A♠

    @ace-lead/nothing-else
    Scenario: Neither another trump nor another ace will do
      Given Anna holds A♠ K♠ A♦ 9♣ 6♥
      Then Anna may not lead K♠, A♦ or 9♣ (ace-lead)

    @ace-lead/plain-aces
    Scenario: The other aces bind nobody
      Given Anna holds A♣ A♦ A♥ K♠ 6♦
      Then Anna may lead any card

    @ace-lead/not-for-followers
    Scenario: A follower keeps the ace of trumps while he can beat the lead in its suit
      Given Anna has led 9♦
      And Boris holds A♠ J♦ 6♣ 7♣ 8♥
      Then Boris may play only J♦

    @ace-lead/later-lead-bound @ace_lead=always @ruling
    Scenario: As standard, the ace is owed at a later lead too
      Given Boris holds A♠ 9♣ 6♥
      And Boris is to lead
      Then Boris may lead only A♠
      And Boris may not lead 9♣ (ace-lead)

    @ace-lead/later-lead-free @ace_lead=first_trick @ruling
    Scenario: With ace_lead=first_trick, a later lead is free
      Given Boris holds A♠ 9♣ 6♥
      And Boris is to lead
      Then Boris may lead any card
      When Boris leads 9♣
      Then the trick holds 9♣

  @turn @S12
  Rule: After the lead, each of the others acts once, in turn

    Our ruling: the turn goes to the left, and nothing may be done out of turn.

    Background:
      Given hearts are trumps

    @turn/to-the-left @ruling
    Scenario: The turn goes round the table from the leader
      Given the trick so far has gone to Boris
      When Boris leads 8♦
      Then Clara is to play
      When Clara plays 10♦
      Then Anna is to play
      And the trick holds 8♦ 10♦

    @turn/no-jumping-ahead
    Scenario: Clara must wait for Boris
      Given Anna has led 8♦
      Then Clara may not play A♦ (turn)
      And Boris is to play

    @turn/no-second-card
    Scenario: Nobody plays twice to a trick
      Given Anna has led 8♦
      Then Anna may not play 9♦ (turn)
