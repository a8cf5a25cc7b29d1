# Why one move beats another. All of it is said of the better move.
why: 'Better than "{move}": {why}'
fault: "If you {move}: {fault}"
over: Compared with "{move}", it brings {gain}.
over-yours: Compared with your move, it brings {gain}.
brings: That brings {gains:series}.
price: "It is worth the price: {prices:series}."

# {kept} and {given} may be one card or several, so no word should agree with them.
difference:
  sit-out: you stay out of this deal
  stay-in: you stay in the deal
  keep: you keep {kept:cards}
  keep-good: you keep {kept:cards}, good for a trick in {kept_chance:percent} of deals
  keep-the-better: >-
    you keep {kept:cards}, good for a trick in {kept_chance:percent} of deals, rather than
    {given:cards} ({given_chance:percent})
  keep-instead: you keep {kept:cards} rather than {given:cards}
  play: you play {given:cards} and do not pass
  play-and-keep: you play {given:cards} now and keep {kept:cards}
  draw: you draw anew for {given:cards}
  draw-for-poor: >-
    you get rid of {given:cards}, good for a trick in only {given_chance:percent} of deals

gain:
  tricks: more tricks ({better:decimal} against {worse:decimal})
  this-trick: a better chance of this trick ({better:percent} against {worse:percent})
  later-tricks: more of the later tricks ({better:decimal} against {worse:decimal})
  crow: less risk of crowing ({better:percent} against {worse:percent})
  passes: fewer passes used up ({better:decimal} against {worse:decimal})
  won: a better chance to win the match in this deal ({better:percent} against {worse:percent})
  lost: less risk that another wins the match in this deal ({better:percent} against {worse:percent})

loss:
  tricks: fewer tricks ({better:decimal} against {worse:decimal})
  this-trick: a worse chance of this trick ({better:percent} against {worse:percent})
  later-tricks: fewer of the later tricks ({better:decimal} against {worse:decimal})
  crow: more risk of crowing ({better:percent} against {worse:percent})
  passes: more passes used up ({better:decimal} against {worse:decimal})
  won: a worse chance to win the match in this deal ({better:percent} against {worse:percent})
  lost: more risk that another wins the match in this deal ({better:percent} against {worse:percent})
