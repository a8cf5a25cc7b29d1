why: "Besser als „{move}“: {why}"
fault: "Gegen „{move}“ spricht: {fault}"
over: Gegenüber „{move}“ bringt das {gain}.
over-yours: Gegenüber deinem Zug bringt das {gain}.
brings: Das bringt {gains:series}.
price: "Das ist den Preis wert: {prices:series}."

difference:
  sit-out: Du hältst dich aus dieser Runde heraus
  stay-in: Du spielst die Runde mit
  keep: Du behältst {kept:cards}
  keep-good: Du behältst {kept:cards} und machst damit in {kept_chance:percent} der Fälle einen Stich
  keep-the-better: >-
    Du behältst {kept:cards} und machst damit in {kept_chance:percent} der Fälle einen Stich, mit
    {given:cards} nur in {given_chance:percent}
  keep-instead: Du behältst {kept:cards} statt {given:cards}
  play: Du spielst {given:cards}, statt zu passen
  play-and-keep: Du spielst jetzt {given:cards} und behältst {kept:cards}
  draw: Du ziehst für {given:cards} neu
  draw-for-poor: >-
    Du wirst {given:cards} los, denn damit machst du nur in {given_chance:percent} der Fälle einen
    Stich

gain:
  tricks: mehr Stiche ({better:decimal} statt {worse:decimal})
  this-trick: eine bessere Chance auf diesen Stich ({better:percent} statt {worse:percent})
  later-tricks: mehr spätere Stiche ({better:decimal} statt {worse:decimal})
  crow: ein kleineres Krährisiko ({better:percent} statt {worse:percent})
  passes: selteneres Passen ({better:decimal}-mal statt {worse:decimal}-mal)
  won: >-
    eine bessere Chance, die Partie in dieser Runde zu gewinnen ({better:percent} statt
    {worse:percent})
  lost: >-
    ein kleineres Risiko, die Partie in dieser Runde zu verlieren ({better:percent} statt
    {worse:percent})

loss:
  tricks: weniger Stiche ({better:decimal} statt {worse:decimal})
  this-trick: eine schlechtere Chance auf diesen Stich ({better:percent} statt {worse:percent})
  later-tricks: weniger spätere Stiche ({better:decimal} statt {worse:decimal})
  crow: ein größeres Krährisiko ({better:percent} statt {worse:percent})
  passes: häufigeres Passen ({better:decimal}-mal statt {worse:decimal}-mal)
  won: >-
    eine schlechtere Chance, die Partie in dieser Runde zu gewinnen ({better:percent} statt
    {worse:percent})
  lost: >-
    ein größeres Risiko, die Partie in dieser Runde zu verlieren ({better:percent} statt
    {worse:percent})
