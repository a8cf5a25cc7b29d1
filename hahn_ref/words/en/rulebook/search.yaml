# The search of the rules page compares words without capitals, accents or doubled letters. These
# lists make it fit the language. Words are set apart by spaces.

# Letters that are typed for others, as typed=meant.
spellings: ""
# The longest ending that leaves three letters is cut off.
endings: s es e ed ing ings er ers est ment ments
# Forms that no ending explains, as form=word.
forms: >-
  can't=cannot won=win took=take taken=take led=lead dealt=deal paid=pay held=hold drew=draw
  drawn=draw threw=throw thrown=throw beaten=beat sat=sit lost=lose
# These are left out of a question.
fillers: >-
  a an the i my me you we it is are do does to of in on at if and or how what when who which why can
  may must should have has happens many much with for there get

# What readers look for under a rule, besides its title and its names in called.yaml.
asked:
  players: how many players
  rank: highest card, card order
  deal: how many cards
  exchange: swap cards, change cards
  first-lead: who starts, who goes first, who begins
  must-trump: cannot follow suit, cannot follow, void, no card of the suit
  free-discard: cannot follow suit, cannot follow, void, no trump
  trick-winner: who wins the trick
  pass: skip, fold
  trick-point: scoring, points, counting
  crow: scoring, no trick, penalty
  win: how to win, goal, aim, end of the game
  payment: money, settle up
  rooster: loser, lose
