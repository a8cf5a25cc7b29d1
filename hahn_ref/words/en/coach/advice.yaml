# What a move does. {cards} may be one card or several, so no word should agree with it.
# {card} is the first of them, and {suit} its suit.

exchange:
  no-stock: The stock is empty, so you play the cards you have.
  gives-up-trumps: >-
    This throws away {cards:cards}, though any trump beats every card of the other suits.
  gives-up-aces: >-
    This gives up {cards:cards} in the hope of a trump. An ace is the highest of its suit, but can
    be trumped.
  one-suit: >-
    This keeps only {suit:suit} beside your trumps, so you have a good chance to trump the other
    suits.
  wrong-way-round: This gives up {cards:cards} while a lower card stays in your hand.
  draws-discards: The stock is too short for this, so you draw from what others have thrown away.
  all: You hold no trump and no ace, and five new cards are your best chance of one.
  rest-of-stock: This takes all that is left of the stock, in return for the weakest of your hand.
  keeps-small: This holds on to {cards:cards}. Small cards outside trumps seldom take a trick.
  keeps-strong: This keeps the best of your hand ({cards:cards}) and draws for the rest.
  none: You hold only trumps and high cards, and keep them.

sit-out:
  no-trump: You hold no trump. Sitting out wins nothing, but you cannot crow.
  trumps: This gives up a hand with {cards:cards} in trumps.
  walkover: The one player left is given all five tricks.

spent:
  first-of-match: It uses one of your two passes for the whole match.
  last-of-match: It uses your last pass of the match.
  second-deal: You will have to play the next deal, whatever you hold.

pass:
  could-beat: This lets the trick go and keeps {cards:cards}, which would beat what lies there.
  saves-trump: You cannot take this trick, and passing saves your trump {card:bare-card}.
  no-void: >-
    You cannot take this trick. Passing keeps {cards:cards}, and without that card you would be free
    to trump {suit:suit}.
  saves-card: You cannot take this trick. Passing keeps {cards:cards}, but no trump is at stake.

lose:
  could-beat: >-
    This leaves the trick to the others and keeps {cards:cards}, which would beat what lies there.
  last-trick: You cannot take the last trick, whatever you do.
  trump: This spends a trump on a trick that you cannot take.
  only-card: It cannot take the trick, but it is the only card you may play.
  void: >-
    You cannot take this trick. This leaves you without {suit:suit}, so you can trump that suit
    later.
  dear: You cannot take this trick, and could give up the lower {card:bare-card} instead.
  cheap: You cannot take this trick, so you lose it as cheaply as you can.

lead:
  ace: You hold the trump ace, and must lead it.
  trump: A higher trump may be out, such as {cards:cards}.
  keeps-trumps: It may be beaten, but you keep {cards:cards} in trumps for a later trick.
  low: It may well be beaten, but you keep {cards:cards} for a later trick.
  highest: You hold nothing higher, but someone else may, in this suit.

beat:
  trump: >-
    It is the best trump so far, but a later player may hold a higher one, such as {cards:cards}.
  master: Nobody after you can go higher in {suit:suit}, so only a trump can beat it.
  for-now: It beats {cards:cards}, but a later player may go higher still.

sure:
  lead: Nobody can hold a card that beats it, so the trick is yours.
  trick: It takes the trick for certain.
  cheapest: It is the lowest of your cards that takes the trick for certain.
  dear: It takes the trick for certain, but so would the lower {card:bare-card}.
  first-trick: With that you cannot crow.

match-won: "Your chance to win the match in this deal: {chance:percent}."
