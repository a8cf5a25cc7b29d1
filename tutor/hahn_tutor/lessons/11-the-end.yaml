title: {en: The end and the payment, de: Sieg und Abrechnung}
summary:
  en: The first at 0 wins, and is paid the stake for each point left. Whoever has most is the rooster.
  de: Wer zuerst bei 0 ist, gewinnt und bekommt für jeden Restpunkt den Einsatz. Wer die meisten hat, ist der Hahn.
steps:
  - deal:
      dealer: 0
      hands: &last-deal [7S KS 8D 6C 7H, 9S AC QD 9C 10H, QS 7C 6D 9D JD]
      scores: [1, 7, 12]
      stake: 10
    first: keep keep keep 9S QS
    rules: [win, must-beat]
    say:
      en: Many deals later you have just one point left. The first player to reach 0 wins the match.
      de: Viele Runden später hast du nur noch einen Punkt. Wer zuerst auf 0 kommt, gewinnt die Partie.
    ask: move
    goal: win
    question: {en: "Win the match!", de: "Gewinne die Partie!"}
  - rules: [payment, stake]
    say:
      en: >-
        Before the match you agreed on the *stake*, the price of one point. Now each of the others
        pays you for the points that they have left.
      de: >-
        Vor der Partie habt ihr den *Einsatz* vereinbart, den Preis für einen Punkt. Jetzt bezahlen
        dir die anderen ihre restlichen Punkte.
    ask: payment
    seat: 1
  - rules: [payment]
    say: {en: "Boris pays too.", de: "Auch Boris zahlt."}
    ask: payment
  - rules: [rooster]
    say:
      en: Whoever has the most points left is the *rooster*, in German der Hahn. Hence the name.
      de: Wer die meisten Punkte übrig hat, ist der *Hahn*. Daher hat das Spiel seinen Namen.
    ask: rooster
  - deal: {dealer: 0, hands: *last-deal, scores: [9, 1, 9], stake: 10}
    first: keep keep keep AC 7C 6C
    rules: [win]
    say:
      en: In another match, it is Anna who is down to one point. The deal has only just begun.
      de: In einer anderen Partie hat Anna nur noch einen Punkt. Die Runde hat eben erst begonnen.
    ask: over
  - rules: [rooster]
    say:
      en: If several players have the most points, they share the title.
      de: Haben mehrere die meisten Punkte, teilen sie sich den Titel.
    ask: rooster
