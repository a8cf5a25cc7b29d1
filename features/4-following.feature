Feature: Following to a trick

  A follower's duties come in this order: follow suit, beat, trump.
  A duty that no card in the hand can meet is passed over.
  "Holds" always gives a whole hand. So a player who holds three cards is in the third trick.

  Background:
    Given Anna, Boris and Clara sit at the table

  @follow-suit @S13
  Rule: Play the suit led if you can

    @follow-suit/suit-led
    Scenario Outline: Boris must answer <case> with <case>
      Given <trumps> are trumps
      And Anna has led <lead>
      And Boris holds J♣ Q♦ K♥ 10♠ <fifth>
      Then Boris may play only <answer>
      And Boris may not play <others> (follow-suit)

      Examples:
        | case     | trumps   | lead | fifth | answer | others        |
        | clubs    | diamonds | 8♣   | A♠    | J♣     | Q♦, K♥ or 10♠ |
        | diamonds | spades   | 9♦   | A♥    | Q♦     | J♣, K♥ or 10♠ |
        | hearts   | clubs    | 6♥   | A♦    | K♥     | J♣, Q♦ or 10♠ |
        | spades   | hearts   | 7♠   | A♣    | 10♠    | J♣, Q♦ or K♥  |

    @follow-suit/too-low-to-win
    Scenario: A card that cannot win must follow all the same
      Given hearts are trumps
      And Anna has led K♠
      And Boris holds 7♠ 9♠ A♦ A♣ 6♣
      Then Boris may play only 7♠ or 9♠
      When Boris plays 7♠
      Then the trick holds K♠ 7♠

    @follow-suit/trump-lead
    Scenario: A trump lead calls for a trump
      Given hearts are trumps
      And Anna has led Q♥
      And Boris holds 6♥ A♠ A♦ K♣ 7♣
      Then Boris may play only 6♥
      And Boris may not play A♠ (follow-suit)

    @follow-suit/lead-sets-the-suit
    Scenario: The suit to follow is that of the lead, whatever came after it
      Given hearts are trumps
      And Anna has led 9♠
      And Boris has played 8♦
      And Clara holds J♠ A♦ 7♣
      Then Clara may play only J♠
      And Clara may not play A♦ (follow-suit)

    @follow-suit/rather-than-trump @cannot_beat=follow @ruling
    Scenario: As standard, a player who cannot beat the lead still follows, and may not trump
      Given hearts are trumps
      And Anna has led K♠
      And Boris holds 7♠ 6♥ A♦
      Then Boris may play only 7♠
      And Boris may not play 6♥ (follow-suit)

  @must-beat @S13
  Rule: Play a higher card of the suit led if you can

    Our ruling: it must top every card of that suit in the trick, and not only the lead.

    Background:
      Given hearts are trumps

    @must-beat/go-higher
    Scenario: Boris may not duck
      Given Anna has led 10♠
      And Boris holds 7♠ Q♠ 6♥ A♦ 8♣
      Then Boris may not play 7♠ (must-beat)
      When Boris plays Q♠
      Then the trick holds 10♠ Q♠

    @must-beat/any-higher-card @ruling
    Scenario: Any card that is high enough will do
      Given Anna has led 9♦
      And Boris holds 6♦ 10♦ Q♦ A♦ 8♣
      Then Boris may play only 10♦, Q♦ or A♦

    @must-beat/best-so-far @ruling
    Scenario: The card to beat is the best of the suit so far
      Given Anna has led 9♠
      And Boris has played Q♠
      And Clara holds 7♠ 10♠ K♠ A♦ 6♥
      Then Clara may play only K♠
      And Clara may not play 10♠ or 7♠ (must-beat)

    @must-beat/lead-still-best @ruling
    Scenario: It is not enough to beat the last card played
      Given Anna has led Q♣
      And Boris has played 7♣
      And Clara holds 9♣ A♣ 8♦
      Then Clara may play only A♣
      And Clara may not play 9♣ (must-beat)

    @must-beat/out-of-reach @ruling
    Scenario: With the best card out of reach, any card of the suit will do
      Given Anna has led 9♠
      And Boris has played A♠
      And Clara holds 7♠ K♠ 8♦
      Then Clara may play only 7♠ or K♠

    @must-beat/discards-do-not-count
    Scenario: A high card of another suit does not have to be beaten
      Given Anna has led 9♠
      And Boris has played A♦
      And Clara holds 7♠ 10♠ 8♣
      Then Clara may play only 10♠

    @must-beat/trumped-trick-bound @beat_when_trumped=required @ruling
    Scenario: As standard, the duty holds although the trick has been trumped
      Given Anna has led 9♠
      And Boris has played 6♥
      And Clara holds 7♠ K♠ 8♦
      Then Clara may play only K♠
      And Clara may not play 7♠ (must-beat)

    @must-beat/trumped-trick-free @beat_when_trumped=free @ruling
    Scenario: With beat_when_trumped=free, a trump in the trick lifts the duty
      Given Anna has led 9♠
      And Boris has played 6♥
      And Clara holds 7♠ K♠ 8♦
      Then Clara may play only 7♠ or K♠
      When Clara plays 7♠
      Then Boris takes the trick

    @must-beat/trump-lead @trump_lead=higher @ruling
    Scenario: With trump_lead=higher, a trump lead is beaten like any other
      Given Anna has led 9♥
      And Boris holds 7♥ J♥ K♥ A♠ 8♦
      Then Boris may play only J♥ or K♥
      And Boris may not play 7♥ (must-beat)
      When Boris plays J♥
      Then the trick holds 9♥ J♥

    @must-beat/trump-lead-out-of-reach @trump_lead=higher @ruling
    Scenario: With trump_lead=higher, any trump will do if none is high enough
      Given Anna has led A♥
      And Boris holds 7♥ K♥ A♠ 8♦ 9♣
      Then Boris may play only 7♥ or K♥

  @must-trump @S13
  Rule: Without the suit led, play a trump if you can

    Our ruling: even a trump that cannot take the trick.

    Background:
      Given clubs are trumps

    @must-trump/no-card-of-the-suit
    Scenario: Boris has no diamond, and may not save his trump
      Given Anna has led 9♦
      And Boris holds J♣ A♠ 6♠ 7♥ 8♥
      Then Boris may not play A♠ or 7♥ (must-trump)
      When Boris plays J♣
      Then the trick holds 9♦ J♣

    @must-trump/any-trump
    Scenario: The first player to trump may choose which
      Given Anna has led A♦
      And Boris holds 6♣ 10♣ A♣ K♠ 7♥
      Then Boris may play only 6♣, 10♣ or A♣

    @must-trump/even-in-vain @ruling
    Scenario: A trump is owed even under a higher one
      Given Anna has led 9♦
      And Boris has played K♣
      And Clara holds 7♣ A♠ 8♥
      Then Clara may play only 7♣
      And Clara may not play 8♥ (must-trump)

    @must-trump/cannot-beat @cannot_beat=trump @ruling
    Scenario: With cannot_beat=trump, a player who cannot beat the lead must trump it
      Given Anna has led K♠
      And Boris holds 7♠ 6♣ A♦
      Then Boris may play only 6♣
      And Boris may not play 7♠ or A♦ (must-trump)

    @must-trump/cannot-beat-best-so-far @cannot_beat=trump @ruling
    Scenario: With cannot_beat=trump, topping the lead alone does not spare the trump
      Given Anna has led 9♠
      And Boris has played A♠
      And Clara holds K♠ 6♣ A♦
      Then Clara may not play K♠ (must-trump)
      When Clara plays 6♣
      Then Clara takes the trick

  @overtrump @ruling
  Rule: A player who trumps need not go above an earlier trump

    Our ruling. The option overtrump=required asks for a higher trump from a player who has one.

    Background:
      Given hearts are trumps
      And Anna has led 9♠
      And Boris has played 10♥

    @overtrump/lower-trump-allowed @overtrump=free
    Scenario: As standard, Clara may keep her queen
      Given Clara holds 7♥ Q♥ A♦ 8♦ 6♣
      Then Clara may play only 7♥ or Q♥
      When Clara plays 7♥
      Then Boris takes the trick

    @overtrump/lower-trump-refused @overtrump=required
    Scenario: With overtrump=required, Clara must go over the ten
      Given Clara holds 7♥ Q♥ A♦ 8♦ 6♣
      Then Clara may play only Q♥
      And Clara may not play 7♥ (overtrump)
      When Clara plays Q♥
      Then Clara takes the trick

    @overtrump/any-higher-trump @overtrump=required
    Scenario: With overtrump=required, any higher trump will do
      Given Clara holds 7♥ J♥ K♥ A♦ 8♣
      Then Clara may play only J♥ or K♥

    @overtrump/none-high-enough
    Scenario: A player with only lower trumps may play any of them
      Given Clara holds 6♥ 9♥ A♦ 8♦ 6♣
      Then Clara may play only 6♥ or 9♥

  @free-discard @ruling
  Rule: With neither the suit led nor a trump, play any card

    Our ruling.

    Background:
      Given diamonds are trumps

    @free-discard/plain-lead
    Scenario: Boris has no spade and no trump
      Given Anna has led 9♠
      And Boris holds 6♣ A♣ 7♥ Q♥ K♥
      Then Boris may play any card
      When Boris plays 6♣
      Then the trick holds 9♠ 6♣

    @free-discard/trump-lead
    Scenario: Boris has no trump for a trump lead
      Given Anna has led J♦
      And Boris holds 6♣ K♥ A♠
      Then Boris may play any card

    @free-discard/after-a-discard
    Scenario: One discard does not bind the next
      Given Anna has led 9♠
      And Boris has played 8♣
      And Clara holds 6♣ A♣ 7♥
      Then Clara may play any card

  @highest-trump @trump_lead=highest @S14 @ruling
  Rule: When a trump is led, play your highest trump

    Our ruling: every follower gives up their own best trump, whether or not it can win.
    The option trump_lead=higher drops this rule, and leaves only the duty to beat.

    Background:
      Given hearts are trumps

    @highest-trump/best-of-three
    Scenario: Boris gives up the best of his three trumps
      Given Anna has led 9♥
      And Boris holds 7♥ J♥ K♥ A♠ 8♦
      Then Boris may play only K♥
      When Boris plays K♥
      Then the trick holds 9♥ K♥

    @highest-trump/not-just-higher
    Scenario: The jack would beat the lead, but the king is owed
      Given Anna has led 9♥
      And Boris holds 7♥ J♥ K♥ A♠ 8♦
      Then Boris may not play J♥ or 7♥ (highest-trump)

    @highest-trump/under-the-ace
    Scenario: The king falls under the ace
      Given Anna has led A♥
      And Boris holds 7♥ K♥ A♠ 8♦ 9♣
      Then Boris may play only K♥
      And Boris may not play 7♥ (highest-trump)

    @highest-trump/every-follower
    Scenario: The last player is bound like the first
      Given Anna has led 6♥
      And Boris has played Q♥
      And Clara holds 9♥ 10♥ A♠ 8♦ 6♣
      Then Clara may play only 10♥
      And Clara may not play 9♥ (highest-trump)
