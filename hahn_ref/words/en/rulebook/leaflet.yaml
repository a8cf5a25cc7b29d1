# `hahn rules --sheet`. All of it must fit on one page, so keep a translation as short as this.
title: Hahn
motto: The rules of this table
standard: the standard reading
low: low
high: high

# A rule's id, and then the values under which the text holds. A rule's texts make one point, which
# may take in the rules next to it.
rules:
  players: Two to five play, each alone, with 36 cards from the six up to the ace.
  start-score: Everyone starts with {start} {start:point|points}. Agree what a point is worth.
  first-dealer: Draw lots for the first dealer. After each deal, the next on the left deals.
  deal: Shuffle, cut and deal five cards each, singly, from the dealer's left. The rest is the stock.
  trump: "The dealer shows their last card and keeps it: its suit is trumps."

  exchange: >-
    From the dealer's left, each in turn may once discard up to five cards, and draws as many from
    the stock.
  stock-limit short_stock=limit: You may discard no more cards than the stock still holds.
  stock-limit short_stock=reshuffle: >-
    If the stock is too short, first shuffle the earlier players' discards and put them under it.

  first-lead pass=card: Five tricks are played, clockwise. The player on the dealer's left leads first.
  first-lead pass=deal: >-
    Five tricks are played, clockwise. The first player on the dealer's left who is in leads first.
  winner-leads: Whoever takes a trick leads to the next.
  ace-lead ace_lead=always: Lead any card, but if you hold the trump ace, you must lead it.
  ace-lead ace_lead=first_trick: >-
    Lead any card, but to the first trick you must lead the trump ace if you hold it.
  follow-suit: Follow suit, and go above the best card of that suit in the trick if you can.
  follow-suit beat_when_trumped=required: That holds even after someone has trumped.
  follow-suit beat_when_trumped=free: Once a plain suit is trumped, you need not go higher.
  must-trump cannot_beat=follow: If you cannot follow suit, you must trump.
  must-trump cannot_beat=trump: >-
    If you cannot follow suit, or not with a higher card, you must trump if you can.
  must-trump overtrump=free: Any trump will do.
  must-trump overtrump=required: Beat the trumps in the trick if you can.
  free-discard: With neither the suit nor a trump, throw any card.
  highest-trump trump_lead=highest: On a trump lead, play your highest trump.
  highest-trump trump_lead=higher: On a trump lead, any trump above the best so far will do.
  trick-winner: The highest trump takes the trick, or else the highest card of the suit led.

  pass pass=card: >-
    Unless you lead, you may pass instead of playing a card, whatever your hand. You are back in for
    the next trick.
  pass pass=deal: Instead of exchanging, you may pass and sit out the deal. Put your cards aside.
  pass-limit pass=card pass_limit=renewed: You may pass twice in each deal.
  pass-limit pass=deal pass_limit=renewed: You may sit out two deals running, but not a third.
  pass-limit pass_limit=match: You may pass twice in the whole match.
  walkover pass=deal: If all others pass, the one who is left gets five tricks without play.

  trick-point: Each trick takes a point off at once, down to 0.
  crow pass=card: >-
    After the fifth trick, whoever took none crows and adds {crow} {crow:point|points}.
  crow pass=deal: >-
    After the fifth trick, whoever played and took none crows and adds {crow} {crow:point|points}.
  win finish=trick: The first to reach 0 wins, and the match stops with that trick.
  win finish=deal: The first to reach 0 wins, but that deal is played to its end.
  payment: The others pay the winner for each point they have left.
  rooster: Whoever has most points is the rooster.

score:
  title: Score sheet
  date: Date
  stake: A point is worth
  name: Name
  deal: Deal
  tricks: Tricks
  points: Points
  start: Start
  payment: Pays
  passes: Cross off a circle for each pass.
