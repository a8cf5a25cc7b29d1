title: Der Rat des Trainers
thinks: Der Trainer überlegt ...
best: "Am besten: {move}."
only-move: Einen anderen Zug hast du nicht.
level: Die anderen Züge sind etwa so gut.
ahead: Bei den Verteilungen, die zu deinem Wissen passen, liegt das etwas vorn.
sure: Willst du wirklich {deed}?
anyway: Ja, trotzdem
again: Noch mal überlegen
show: Zeig es mir
legend: Punkte (Minus ist gut) und Krährisiko.
warning: Es gibt einen deutlich besseren Zug.

review:
  title: Der Trainer blickt auf die Runde zurück
  no-turn: Die Runde war vorbei, bevor du an der Reihe warst.
  result: "Mit dieser Hand ändern sich deine Punkte im Schnitt um {expected:signed}. Diesmal waren es {points}."
  exchange: Tausch
  trick: Stich {number}
  decision: "{when}: Deine Wahl war „{chosen}“, besser war „{best}“"
  told: >-
    So, wie die Karten wirklich lagen, hätte dir der bessere Zug {saved} {saved:Punkt|Punkte}
    erspart.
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
    harmless: Du hättest besser wählen können, aber diesmal hat es nicht geschadet.
    good: Du hättest besser wählen können, hattest aber Glück.

match:
  title: Der Trainer blickt auf die Partie zurück
  result: >-
    In {deals} {deals:Runde|Runden} hast du {tricks} {tricks:Stich|Stiche} gemacht und {crows}-mal
    gekräht.
  costly: Das hat dich am meisten gekostet.
  sound: Der Trainer hat keine klar falsche Entscheidung gefunden.
  when: Runde {number}, {when}

retry:
  offer: Eine Entscheidung noch mal versuchen?
  decline: Nein, weiter
  title: Zweiter Versuch
  opening: Noch einmal dieselben Karten. Für die Partie zählt das nicht.
  result: "Diesmal: {now} auf dem Spielzettel. In der Partie waren es {then}, und dabei bleibt es."

move:
  play: "{card:card} spielen"
  pass: passen
  sit-out: aussetzen
  exchange: "{cards:run} tauschen"
  keep: alle behalten

row:
  figures: "{move!c}: {points:signed}; {risk:percent}"
  level: "{move!c}: etwa so gut"
  yours: "{row} (deiner)"

cost:
  points: Im Schnitt kostet deine Wahl {cost:decimal} Punkte.
  beyond: Auf die ganze Partie gerechnet kostet deine Wahl etwa {cost:decimal} Punkte.
  crow: Das Risiko zu krähen steigt von {low:percent} auf {high:percent}.
