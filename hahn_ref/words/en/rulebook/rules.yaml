# A rule's `statement` is what the source text says. Its `rulings` are ours: one with a number always
# holds, and one named OPTION=VALUE only under that value. `Backticks` mark ids.
deck:
  title: The deck
  statement: >-
    The game takes a single deck of 36 cards, no two alike: 6, 7, 8, 9, 10, jack, queen, king and
    ace in each of clubs, diamonds, hearts and spades.
  rulings:
    1: A deck with a card missing, doubled or foreign to it is refused.

players:
  title: The players
  statement: A table seats at least two players and at most five.
  rulings:
    1: Everyone plays alone, without a partner.

rank:
  title: The order of the cards
  statement: >-
    From low to high, a suit runs 6, 7, 8, 9, 10, jack, queen, king, ace. The trump suit is no
    different.

start-score:
  title: The starting score
  statement: When a match begins, each player has {start} {start:point|points} to get rid of.

stake:
  title: The stake
  statement: Before the match, the players settle what one point is worth, such as 10 roubles.
  rulings:
    1: The stake is a whole number, 0 or more. The currency is the players' affair.

first-dealer:
  title: The first dealer
  statement: Chance decides who deals first, and favours nobody.

next-dealer:
  title: The next dealer
  statement: After the first deal, the players take turns to be dealer.
  rulings:
    1: >-
      The job moves one seat to the left after every deal, even after a `walkover`, and even to a
      player who sat that deal out.

shuffle:
  title: Shuffle and cut
  statement: >-
    Each deal starts with all 36 cards shuffled and cut, well enough that no order of them is
    likelier than another.

deal:
  title: Dealing
  statement: Every player is dealt a hand of five cards.
  rulings:
    1: >-
      The cards go out one at a time from the top of the deck, five times round the table, first to
      the player on the dealer's left and last to the dealer. In numbers: if n play and the top card
      is card 0, each card i below 5n goes to seat `(dealer + 1 + i) mod n`.
    2: What is left stays face down in the order it has, and is the stock.

trump:
  title: Trumps
  statement: >-
    The dealer lets everyone see the card that is dealt last. Until the deal ends, the suit of that
    card is trumps.
  rulings:
    1: >-
      The turned card is the fifth of the dealer's own hand, not a card of the stock. The dealer may
      play or discard it like any other, and the trump suit stays the same.

exchange-order:
  title: The order of the exchange
  statement: >-
    The exchange goes once round the table. The player on the dealer's left starts it, and the
    dealer ends it.
  rulings:
    1: >-
      An empty stock does not cut the exchange short: everyone still gets a turn, if only to keep
      their hand.

exchange:
  title: Exchanging cards
  statement: >-
    In their turn, a player puts away the cards that they do not want and takes the same number from
    the stock.
  rulings:
    1: >-
      Any number from none to all five may go, in a single move. The new cards are the top ones of
      the stock.
    short_stock=limit: Discards never come back in that deal, not even when the stock runs out.

stock-limit:
  title: When the stock runs short
  rulings:
    1: >-
      The stock can run short with four players, when it starts at 16 cards, and with five, when it
      starts at 11.
    short_stock=limit: A player may discard only as many cards as are left in the stock to draw.
    short_stock=reshuffle: >-
      Anyone may exchange five cards. If a player discards more than the stock holds, the earlier
      players' discards are first shuffled and put under the stock. The player's own discards are not
      among them, nor are the hands of those who sit out. This can happen twice in a deal.

first-lead:
  title: The first lead
  statement: >-
    Once the exchange is over, the tricks are played. The player on the dealer's left leads to the
    first.
  rulings:
    pass=deal: If that player sits out, the lead moves on to the left until it finds one who plays.

winner-leads:
  title: The next lead
  statement: Each later trick is led by the player who took the one before.

free-lead:
  title: Lead any card
  statement: >-
    A lead is one card of the leader's choice, trump or not. The only exception is `ace-lead`.

ace-lead:
  title: Lead the trump ace
  statement: A player who is to lead and has the ace of trumps may lead nothing else.
  rulings:
    ace_lead=always: The duty holds in every trick.
    ace_lead=first_trick: The duty holds in the first trick of each deal, and later leads are free.

turn:
  title: Taking turns
  statement: After the lead, the trick goes round the table, and every other player has one turn.
  rulings:
    1: >-
      The turn moves to the left. Only the player whose turn it is may do anything, in the exchange
      as in the tricks.

follow-suit:
  title: Follow suit
  statement: A follower who has a card of the suit led must play one.
  rulings:
    cannot_beat=trump: >-
      When a plain suit is led, a player who cannot go higher in it and has a trump must trump
      instead (`must-trump`).

must-beat:
  title: Go higher
  statement: A follower who can follow suit with a higher card must do so.
  rulings:
    1: >-
      Higher means above whichever card of the suit led is best in the trick so far, be it the lead
      or a later one. Any such card will do.
    beat_when_trumped=required: >-
      The duty stands after someone has trumped, though the higher card can no longer win.
    beat_when_trumped=free: >-
      The duty lapses as soon as someone has trumped a plain suit. A trump lead does not count as
      trumping.

must-trump:
  title: Trump if you cannot follow
  statement: A follower who has no card of the suit led, but has a trump, must play a trump.
  rulings:
    1: That is so even when a higher trump already lies in the trick.
    cannot_beat=trump: >-
      The duty also binds a player who has cards of the plain suit led, but none above the best of
      that suit in the trick. Without a trump, such a player follows suit.

overtrump:
  title: Overtrumping
  rulings:
    overtrump=free: >-
      A player who must trump may choose any trump, even one below a trump in the trick.
    overtrump=required: >-
      A player who must trump, and can beat the best trump in the trick, must play a trump that
      does. One who cannot beat it still plays a trump, of their choice.

free-discard:
  title: Throw any card
  rulings:
    1: A follower who can neither follow suit nor trump has a free choice of card.

highest-trump:
  title: The highest trump on a trump lead
  statement: A trump lead must be answered with the highest trump.
  rulings:
    trump_lead=highest: >-
      Every follower who has trumps plays the highest in their own hand, whether or not it can win.
      The rule does not tell the leader which trump to lead, nor anyone which trump to put on a
      plain suit.
    trump_lead=higher: >-
      `must-beat` takes the place of this rule: any trump above the best in the trick will do, and a
      follower who has none so high may play any of their trumps.

trick-winner:
  title: Who takes the trick
  statement: >-
    A trick with trumps in it goes to the player of the highest one. Any other trick goes to the
    player of the highest card in the suit led. A card of a third suit never wins.

pass:
  title: Passing
  statement: A player has the right to pass instead of putting down a card.
  rulings:
    pass=card: >-
      A pass is a follower's turn in one trick. It is allowed whatever the duties would ask, and the
      player keeps all their cards and is back in for the next trick. The leader cannot pass. If all
      followers pass, the lead takes the trick. The deal ends after five tricks all the same, and
      cards still in hand then do not count.
    pass=deal: >-
      A pass is the player's turn in the exchange, taken instead of exchanging. The player sits out
      the rest of the deal: their five cards are put aside, not into the stock, and every trick goes
      round without them.
    1: This rule refuses a pass that a player makes in their turn at any other point of a deal.

pass-limit:
  title: Two passes at most
  statement: Two passes are all that a player is allowed.
  rulings:
    1: >-
      Passes are counted for each player separately, from 0 at the start of the match. Each pass
      adds one, and a player whose count stands at 2 cannot pass.
    pass_limit=renewed: >-
      When a deal ends, every count goes back to 0, except those of players who sat that deal out.
      So `pass=card` allows two passes in each deal, and `pass=deal` allows sitting out two deals
      running. The player who gets a `walkover` has not sat out.
    pass_limit=match: Counts never go back, so the two passes have to last the whole match.

walkover:
  title: Walkover
  rulings:
    pass=deal: >-
      The moment a pass leaves only one player in the deal, the exchange stops, even if that player
      has not had a turn. No card is played: the player is credited with five tricks, one after
      another, each scored as if it had been played, and the deal is over. Nobody crows. If one of
      these tricks brings the player to 0, `win` applies as usual: with `finish=trick`, the
      remaining tricks are not given.

trick-point:
  title: A point for a trick
  statement: Each trick that a player takes lowers their score by one point.
  rulings:
    1: >-
      The point comes off as soon as the trick is taken, not at the end of the deal. A score of 0
      stays at 0.

crow:
  title: Crowing
  statement: >-
    Whoever ends a deal without a trick has to crow, which puts {crow} {crow:point|points} on their
    score.
  rulings:
    1: >-
      The points are added right after the fifth trick, even when the match ends there, and then
      they count in the payment. They can take a score past {start}.
    pass=card: Having passed in a trick is no protection.
    pass=deal: A player who sat the deal out does not crow.

win:
  title: Winning the match
  statement: The match is won by the player who gets down to 0 points before anyone else.
  rulings:
    finish=trick: >-
      The trick that brings a player to 0 is the last of the match. If the deal stops short of its
      fifth trick, there is no crowing for it.
    finish=deal: >-
      The match ends only after the fifth trick of that deal, with crowing as usual. Other players
      can get down to 0 meanwhile, but the winner is the one who was there first.

payment:
  title: The payment
  statement: >-
    When the match is over, the winner collects from everyone else the stake for each point that
    they have left. At a stake of 10, a player left with 10 points pays 100.

rooster:
  title: The rooster
  statement: The player who ends the match with the highest score is called the rooster, der Hahn.
  rulings:
    1: >-
      Players who tie for the highest score are all roosters. If every score is 0, there is no
      rooster.

phase:
  title: Everything in its time
  rulings:
    1: >-
      Each step has its time. Dealing belongs before the first deal and between deals, exchanging to
      the exchange, playing a card to the tricks, and passing to a deal that is under way, in its
      exchange or its tricks (`pass` narrows this down). Once the match is over, every step is
      refused.

own-card:
  title: Only your own cards
  rulings:
    1: >-
      A player can play or discard only a card that is in their hand at that moment, and cannot name
      the same card twice in one exchange.

hidden-cards:
  title: What a player may see
  rulings:
    1: >-
      Open to all are the turned trump, every card played, the scores and every count, such as of
      cards, tricks and passes. Beyond that, a player knows only their own hand and their own
      discards: never another's, and never the cards of the stock.
