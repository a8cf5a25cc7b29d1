# Each value of an option, and each house number, in a few words: for players, in place of pass=deal.
quoted: '"{name}"'
start: "{value} to start"
crow: "{value} for crowing"
pass:
  card: passing a trick
  deal: sitting out
pass_limit:
  renewed: passes come back
  match: two passes a match
cannot_beat:
  follow: follow even if lower
  trump: go higher or trump
beat_when_trumped:
  required: always go higher
  free: low is fine once trumped
overtrump:
  free: any trump will do
  required: must overtrump
trump_lead:
  highest: highest trump is due
  higher: a higher trump will do
ace_lead:
  always: always lead the trump ace
  first_trick: trump ace in trick 1 only
finish:
  trick: stop at 0
  deal: play the last deal out
short_stock:
  limit: the stock can run out
  reshuffle: reshuffle the discards
