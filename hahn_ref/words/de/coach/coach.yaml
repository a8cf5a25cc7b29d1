title: Der Rat des Trainers
thinks: Der Trainer überlegt ...
row: "{place}. {move!c} ({grade}): {points} Punkte, Krährisiko {crow_risk}."
sure: Willst du wirklich {deed}?
anyway: Trotzdem spielen
again: Noch mal überlegen
show: Zeig es mir
legend: >-
  Die Punkte sind, was du in dieser Runde voraussichtlich abschreibst, abzüglich 5, falls du krähst.
  Jeder Zug wurde mit {deals} Verteilungen durchgespielt, die zu deinem Wissen passen.
warning: Es gibt einen deutlich besseren Zug.

review:
  title: Der Trainer blickt auf die Runde zurück
  no-turn: Die Runde war vorbei, bevor du an der Reihe warst.
  result: "Mit deiner Hand zu erwarten: {expected:signed} Punkte. Dein Ergebnis: {points}."
  exchange: Tausch
  trick: Stich {number}
  decision: "{when}: Deine Wahl war „{chosen}“, besser war „{best}“."
  told: Auch so, wie die Karten wirklich lagen, hätte der bessere Zug mehr gebracht ({gain}).
  untold: >-
    So, wie die Karten wirklich lagen, hätte der bessere Zug nichts gebracht, aber das konntest du
    nicht wissen.
  sound:
    bad: Keine deiner Entscheidungen war klar falsch. Das war Pech.
    ordinary: >-
      Keine deiner Entscheidungen war klar falsch, und es kam etwa so, wie die Karten es
      versprachen.
    good: Keine deiner Entscheidungen war klar falsch, und Glück hattest du auch.
  costly:
    bad: Du hättest besser wählen können, und Pech kam noch dazu.
    ordinary: "Glück oder Pech war kaum im Spiel: Es lag an der Wahl der Züge."
    good: Du hättest besser wählen können, hattest aber Glück.

move:
  play: "{card:card} spielen"
  pass: passen
  sit-out: aussetzen
  exchange: "{cards:run} tauschen"
  keep: alle behalten

grade:
  best: am besten
  close: knapp dahinter
  equal: gleich gut
  unclear: wohl schlechter
  worse: schlechter

cost:
  points: Im Schnitt kostet deine Wahl {cost:decimal} Punkte.
  beyond: Auf die ganze Partie gerechnet kostet deine Wahl etwa {cost:decimal} Punkte.
  crow: Das Risiko zu krähen steigt von {low:percent} auf {high:percent}.
