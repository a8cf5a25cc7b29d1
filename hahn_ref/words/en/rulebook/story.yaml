# A case told step by step, as an example of a rule.

# What stands at the start of a row.
table: Table
stake: Stake
deck: Deck
deal: Deal
exchange: Exchange
walkover: Walkover
no-trick: No trick
end: End
hand: "{name} holds"
now: Now
by-seat:
  scores: Scores
  passes: Passes
  tricks: Tricks
  payments: Payment

# What happens. {count} is the number of {names}.
seated: "{names:series}, clockwise."
no-match: A match is for two to five players, not {players}.
a-point: "{stake} a point."
deals: "{name} deals and turns up {card:card}, so {suit:suit} are trumps."
all-stand-pat: Nobody exchanges.
stand-pat: "{names:series} {count:stands|stand} pat."
exchanges: "{name} discards {cards:run} and draws {drawn:run}."
reshuffle: "The stock is too short, so the earlier discards are shuffled and put under it: {cards:run}."
sit-out: "{names:series} {count:sits|sit} out."
passes: "{name} passes"
plays: "{name} {card:card}"
moves: "{moves:list}."
takes: "{name} takes it."
left-alone: "{name} is left alone, and is given the tricks."
crow: "{names:series} {count:crows|crow}."
wins: "{name} wins the match."

# What is tried, and refused.
tries-to-deal: "{name} tries to deal"
tries-to-play: "{name} tries to play {cards:run}"
tries-to-discard: "{name} tries to discard {cards:run}"
tries-to-stand-pat: "{name} tries to stand pat"
tries-to-pass: "{name} tries to pass"
spoken: '"{words}"'

# How things stand.
to-deal: "{name} is to deal."
to-exchange: "{name} is to exchange."
to-play: "{name} is to play."
to-lead: "{name} is to lead."
holds: "{name} holds {cards:run}."
holds-nothing: "{name} has no cards."
may-pass: "{name} may pass."
may-not-pass: "{name} may not pass."
may-exchange: "{name} may exchange at most {so_many}."
may-not-exchange: "{name} can exchange nothing."
roosters: "{names:series} {count:is the rooster|are the roosters}."
no-rooster: Nobody is the rooster.
trump: Trumps are {suit:suit}.
stock: "Cards in the stock: {stock}."
legal: "{name} may play {legal:either-card}."
