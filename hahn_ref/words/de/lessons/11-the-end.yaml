title: Sieg und Abrechnung
summary: >-
  Wer zuerst bei 0 ist, gewinnt und bekommt für jeden Restpunkt den Einsatz. Wer die meisten hat,
  ist der Hahn.

step-1:
  say: Viele Runden später hast du nur noch einen Punkt. Wer zuerst auf 0 kommt, gewinnt die Partie.
  question: Gewinne die Partie!

step-2:
  say: >-
    Vor der Partie habt ihr den *Einsatz* vereinbart, den Preis für einen Punkt. Jetzt bezahlen dir
    die anderen ihre restlichen Punkte.

step-3:
  say: Auch Boris zahlt.

step-4:
  say: Wer die meisten Punkte übrig hat, ist der *Hahn*. Daher hat das Spiel seinen Namen.

step-5:
  say: In einer anderen Partie hat Anna nur noch einen Punkt. Die Runde hat eben erst begonnen.

step-6:
  say: Haben mehrere die meisten Punkte, teilen sie sich den Titel.
