# What stands between the rules: Markdown paragraphs and lists. At a table with house numbers,
# `with-house` takes the place of a `text` that is true only of the standard ones.
game:
  title: The game
  text: |
    Hahn, in Russian Петух ("rooster"), is a trick-taking game of the Rams family for two to five
    players. In each deal of a match everyone gets five cards and may exchange some, and then five
    tricks are played. Scores count down from 25: a trick takes a point off, and a deal
    without a trick puts five on. The first player down to 0 wins, and the others pay.
  with-house: |
    Hahn, in Russian Петух ("rooster"), is a trick-taking game of the Rams family for two to five
    players. In each deal of a match everyone gets five cards and may exchange some, and then five
    tricks are played. At this table scores count down from {start}: a trick takes a point off, and a
    deal without a trick puts {crow} on. The first player down to 0 wins, and the others pay.

origin:
  title: Where these rules come from
  text: |
    Their only source is a short German text, machine-translated from a Russian description by way
    of English. The English step is public, with the same sentences in the same order, at
    [en.shram.kiev.ua](https://en.shram.kiev.ua/games/cards/2_petuh.shtml).
    We have found neither the Russian original nor a second account of the game. The five lines of
    the text's heading are cited as H1 to H5, and its sentences as S1 to S21.

    What the text says, we take literally. Where it says nothing, we decide as the related games do
    (Rams, Muushig, Bourré, Zwanzig ab), without laying a new duty on the players, and mark the
    decision as our ruling. On some points there is an option, whose details are our rulings too.
    Not every doubt has one: whether the turned card belongs to the dealer's hand, for instance, we
    have simply decided.

notation:
  title: Seats and cards
  text: |
    With n players the seats are 0 to n - 1, and the player on the left of seat s is in seat
    `(s + 1) mod n`. A card is written as its rank (`6 7 8 9 10 J Q K A`) and then its suit (`C` for
    clubs, `D` for diamonds, `H` for hearts, `S` for spades), as in `10H` or `QS`.

duties:
  title: The order of duties
  text: |
    How the duties combine is our ruling. Start from the follower's whole hand and go down the list.
    If some of the cards still in question meet a duty, keep only those; if none does, skip the
    duty. The cards left at the end may be played. Any other card breaks the duty at which it
    dropped out.

    When a trump is led:

    1. `follow-suit`: the trumps.
    2. `highest-trump`: the highest trump in the hand. With `trump_lead=higher`, this step is
       `must-beat` instead: the trumps above every trump in the trick.

    When a plain suit is led:

    1. `follow-suit`: the cards of the suit led.
    2. `must-beat`: the cards of that suit above all of that suit in the trick.
    3. `must-trump`: the trumps. (If step 1 kept any card, none is left to meet this.)
    4. `overtrump`, only with `overtrump=required`: the trumps above every trump in the trick.

    Two options take steps out of the list for a plain suit, and never touch a trump lead:

    - With `beat_when_trumped=free`, leave out step 2 if the trick holds a trump.
    - With `cannot_beat=trump`, leave out steps 1 and 2 if the hand has a trump and no card of
      the suit led above all of that suit in the trick. Following with a low card then breaks
      `must-trump`. This test is the same under both values of `beat_when_trumped`, whether or not
      the trick is trumped.

after-a-trick:
  title: What happens after a trick
  text: |
    This order is our ruling. It holds for every trick, played or given in a walkover.

    1. The taker's score goes down by one, unless it is 0 already. The first player whom this brings
       to 0 is the winner.
    2. After the first four tricks: if there is a winner and `finish=trick`, the match is over.
       Otherwise the next trick follows.
    3. After the fifth trick: everyone who was in the deal and took no trick crows. Then, if there
       is a winner, the match is over. Otherwise the counts of passes are renewed as `pass-limit`
       says, and the next dealer deals.
    4. When the match is over, the payments and the roosters follow from the scores as they stand.

long-matches:
  title: A match that may never end
  text: |
    The tricks of a deal take five points off the sheet in all, and every player who crows puts five
    back on. With four or five players someone crows in most deals, so scores tend to climb, and a
    match under the standard reading may never end. The remedy is `pass=deal`, which lets a weak
    hand sit out: see [choosing options](choosing-options.md). A program should never wait for a
    match to end without a limit on the number of deals.
  with-house: |
    The tricks of a deal take five points off the sheet in all, and every player who crows puts
    {crow} back on. Where the crowing outweighs the tricks, scores climb, and a match may never end.
    The remedy is `pass=deal`, which lets a weak hand sit out: see
    [choosing options](choosing-options.md).

refusals:
  title: Which rule a refusal names
  text: |
    This is our ruling too. A step that breaks a rule is refused, and everything stays exactly as it
    was. It may break more than one; the refusal names the first that it breaks in its list:

    - Dealing: `phase`, `deck`.
    - Exchanging: `phase`, `turn`, `own-card`, `stock-limit`.
    - Passing: `phase`, `turn`, `pass`, `pass-limit`.
    - Playing a card: `phase`, `turn`, `own-card`, and last `ace-lead` for the leader or the duties,
      in their order, for a follower.

options:
  title: The options
  text: |
    There are nine options. Six choose between two ways to read the source. The other three,
    `beat_when_trumped`, `overtrump` and `short_stock`, offer what related games do.

    The first value of each option is the standard. The options are independent, so there are 512
    readings, and the rules cover them all. What a value means in detail is our ruling, and stands
    with the rules that it bears on.

mistranslations:
  title: Mistranslations in the source
  text: |
    The translation by way of English has left odd words in the German text. The Russian column is
    inferred, from other pages that shram.kiev.ua, the website with the English step, has in two
    languages.

cases:
  title: From the source to the cases
  text: |
    Each item of the source, with a few of its words to find it by, leads to the rules that state it
    and to the files of the cases that are tagged with it, with the number in each. `hahn rules S13`
    lists an item's cases, and `hahn check --rule S13` runs them.
