# What happens at the table.
house-rule: "House rule: {meaning}"
deals: "{who!c} {who:deals|deal} and {who:turns|turn} up {card:card}, so {suit:suit} are trumps."
keeps: "{who!c} {who:keeps|keep} all five cards."
exchanges: "{who!c} {who:exchanges|exchange} {count} {count:card|cards}."
empties-stock: >-
  {who!c} {who:exchanges|exchange} {count} {count:card|cards}, and the stock is empty.
reshuffles: >-
  {who!c} {who:exchanges|exchange} {count} {count:card|cards}. The stock is too short, so the {pile}
  earlier discards are first shuffled and put under it.
first-lead: The exchange is over, and {who} {who:leads|lead} to the first trick.
passes: "{who!c} {who:passes|pass}, and so {who:plays|play} no card to this trick."
sits-out: "{who!c} {who:passes|pass}, and so {who:sits|sit} out this deal."
leads: "{who!c} {who:leads|lead} {card:card}"
leads-ace: "{who!c} {who:leads|lead} {card:card}, as the holder of the trump ace must"
beats: "{who!c} {who:goes|go} higher with {card:card}"
answers: "{who!c} {who:answers|answer} the trump lead with {card:card}"
follows: "{who!c} {who:follows|follow} with {card:card}"
trumps: "{who!c} {who:trumps|trump} with {card:card}"
throws: "{who!c} {who:throws|throw} {card:card}"
so-lacks: "{deed}, and so has {lacks:series}."
takes: "{who!c} {who:takes|take} the trick: {why}."
walkover: All the others sit out, so {who} {who:is|are} given the five tricks without play.
crows: "{who!c} took no trick and {who:crows|crow}: {added} points more, which makes {points}."
will-win: "{who!c} {who:is|are} the first at 0 points and will win, but the deal is played out."
wins: "{who!c} reached 0 points first and {who:wins|win} the match."
wins-at-once: >-
  {who!c} {who:is|are} at 0 points and {who:wins|win}. The match ends at once, and nobody crows.
pays: "{who!c} {who:pays|pay} {amount}: {points} {points:point|points} left at {stake} each."
pays-nothing: "{who!c} reached 0 points too, and {who:pays|pay} nothing."
collects: "{who!c} {who:collects|collect} {amount} in all."
rooster: With {points} left, the most of all, {who} {who:is|are} the rooster.
roosters: "{who!c:series} have the most points left, {points} each, and share the title of rooster."
no-rooster: Nobody has a point left, so nobody is the rooster.
sentence: "{deed}."

lacks:
  suit: no {suit:one-of-suit}
  higher: no {suit:one-of-suit} that is high enough
  trump: no trump
  higher-trump: no higher trump
  overtrump: no trump that is high enough

best-card:
  only-card: "{card:card} is the only card in it"
  only-trump: "{card:card} is the only trump in it"
  best-trump: "{card:card} is the highest trump"
  best-of-suit: "{card:card} is the highest {suit:one-of-suit}, and nobody trumped"

do:
  pass: pass
  play: play {card:card}
  discard: discard {cards:cards}
  keep: keep all five cards
