# Why each option is open, and its values in brief. The details are rulings, in rules.yaml.
pass:
  title: What a pass is
  reason: >-
    The source describes passing as not putting down a card (S17), which sounds like one trick. In
    all the related games, though, a player who passes stays out of the whole deal.
  values:
    card: A follower may skip one trick and keep their cards.
    deal: Instead of exchanging, a player may sit out the deal.

pass_limit:
  title: How long two passes must last
  reason: >-
    The source allows a player "in the game" two passes and names no period (S17). Its word for game
    means a single deal in S1 and S6, but the whole match in H5.
  values:
    renewed: A player gets both passes back after each deal that they did not sit out.
    match: A player has two passes for the whole match.

cannot_beat:
  title: When you cannot go higher
  reason: >-
    The source asks for a higher card of the suit led, and for a trump when that is lacking (S13).
    It leaves open what is lacking: the suit, or only a higher card of it.
  values:
    follow: A player with only lower cards of the suit led follows suit with one of them.
    trump: A player with only lower cards of the suit led must trump, if they have a trump.

beat_when_trumped:
  title: Going higher in a trumped trick
  reason: >-
    Once a trick is trumped, a higher card of the suit led is wasted. The source asks for it without
    exception (S13), while Bourré lets the player off.
  values:
    required: A follower must go higher in the suit led even after someone has trumped.
    free: After someone has trumped, a follower need not go higher in the suit led.

overtrump:
  title: Trumping after another player
  reason: >-
    The source demands a trump and says nothing of its height (S13). In Bourré and in Loo it has to
    beat the trumps already played, where possible.
  values:
    free: A player who must trump may play any trump.
    required: A player who must trump has to beat the trumps in the trick, if they can.

trump_lead:
  title: Following a trump lead
  reason: >-
    The source calls for the highest trump (S14). But it is a translation, and the Russian word
    likely to be behind it, старший, serves for both "highest" and "higher".
  values:
    highest: On a trump lead, each follower plays the highest trump that they hold.
    higher: On a trump lead, a follower need only beat the best trump so far, if they can.

ace_lead:
  title: When the trump ace must be led
  reason: >-
    The duty (S11) comes straight after a sentence that covers the first lead as well as the later
    ones (S10), and could refer to the first alone or to them all.
  values:
    always: A leader with the trump ace must lead it, in any trick.
    first_trick: A leader with the trump ace must lead it only in the first trick of a deal.

finish:
  title: When the match ends
  reason: >-
    The source gives the match to whoever is first to write off their points (S18), and that can
    happen in the middle of a deal. The related games finish the deal.
  values:
    trick: The match ends with the trick that brings a player to 0.
    deal: The deal in which a player reaches 0 is played to its end.

short_stock:
  title: When the stock is too short
  reason: >-
    The source gives every player the same exchange (S8), but at a table of five the dealer nearly
    always finds the stock empty. Bourré then shuffles the discards and deals from them.
  values:
    limit: A player exchanges no more cards than the stock still holds.
    reshuffle: The earlier discards are shuffled and put under the stock, so anyone may exchange five.
