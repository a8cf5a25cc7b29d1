terms:
  match:
    word: match
    meaning: All the deals from {start} {start:point|points} to the payment.
  deal:
    word: deal
    meaning: "One hand of cards for everyone: the dealing, the exchange and five tricks."
  dealer:
    word: dealer
    meaning: The player who deals, and who exchanges last.
  stock:
    word: stock
    meaning: The cards not dealt, from which the players draw.
  exchange:
    word: exchange
    meaning: The part of a deal in which each player may swap cards once.
  discard:
    word: discard
    meaning: To put a card away in the exchange.
  stand-pat:
    word: stand pat
    meaning: To exchange no card. This is not a pass.
  trick:
    word: trick
    meaning: One turn for each player in the deal, and the cards played in those turns.
  lead:
    word: lead
    meaning: To play the first card of a trick. Its player is the leader, its suit the suit led.
  follow:
    word: follow
    meaning: To play to a trick that another has led. Everyone but the leader is a follower.
  follow-suit:
    word: follow suit
    meaning: To play a card of the suit led.
  go-higher:
    word: go higher
    meaning: To follow suit with a card above all of that suit in the trick.
  trumps:
    word: trumps
    meaning: The suit that beats the other three for one deal.
  plain-suit:
    word: plain suit
    meaning: Any suit but trumps.
  trump:
    word: trump
    meaning: To play a trump when a plain suit was led.
  overtrump:
    word: overtrump
    meaning: To trump with a card above every trump in the trick.
  throw:
    word: throw
    meaning: To play a card that neither follows suit nor trumps.
  duty:
    word: duty
    meaning: A rule that limits which cards may be played.
  sit-out:
    word: sit out
    meaning: To take no part in a deal after passing, with `pass=deal`.
  crow:
    word: crow
    meaning: To get {crow} more {crow:point|points} for taking no trick.
  stake:
    word: stake
    meaning: What one point costs at the end.
  rooster:
    word: rooster
    meaning: The player with the worst score at the end. In Russian петух, the name of the game.
  ruling:
    word: ruling
    meaning: A part of the rules that is ours and not the source's.
  reading:
    word: reading
    meaning: One value for each of the options.

# What is meant by each word that the source mistranslates.
mistranslations:
  trick: trick
  dealer: dealer
  trick-play: trick play
  points: points
  lead: lead
  order-of-the-cards: order of the cards
  higher: higher, highest
  court-cards: jack, queen, king, ace (so T is no ten)
  cut: cut
  in-turn: in turn
  discards: discards
  to-trump: to trump
  to-pass: to pass
  score-sheet: score sheet
  roubles: 100 roubles
