title: {en: Points and crowing, de: Punkte und Krähen}
summary:
  en: Every trick takes one point off your score. A deal without a trick adds five.
  de: Jeder Stich zieht dir einen Punkt ab. Eine Runde ohne Stich bringt fünf dazu.
steps:
  - deal:
      dealer: 0
      hands: [7S 8D 6C KD 7H, AS AC QD 9C 10H, 8S 7C 6D 9D JS]
    first: keep keep keep AS 8S 7S
    rules: [trick-point, start-score]
    say:
      en: >-
        Everyone starts the *match* with 25 points, and wants to be rid of them. Each trick that you
        take writes one point off at once.
      de: >-
        Jeder beginnt die *Partie* mit 25 Punkten und will sie loswerden. Für jeden Stich, den du
        machst, schreibst du sofort einen Punkt ab.
    ask: points
    seat: 1
  - first: AC 7C 6C QD 6D
    rules: [crow, must-beat]
    say:
      en: >-
        Anna has two tricks, and you have none. Beware: whoever ends a deal without a trick *crows*
        like a rooster, and five points are added to their score.
      de: >-
        Anna hat zwei Stiche, du noch keinen. Vorsicht: Wer eine Runde ohne Stich beendet, *kräht*
        wie ein Hahn und bekommt fünf Punkte dazu.
    ask: move
    goal: win
    question: {en: "Make sure that you will not crow.", de: "Sorg dafür, dass du nicht krähst."}
  - first: 8D 10H 9D 9C JS 7H
    rules: [crow]
    say:
      en: Anna took the fourth trick. Here is the fifth and last.
      de: Den vierten Stich hat Anna gemacht. Hier liegt der fünfte und letzte.
    ask: crow
    after:
      en: So your first trick in a deal is worth six points, and each further one a single point.
      de: Dein erster Stich in einer Runde ist also sechs Punkte wert, jeder weitere nur einen.
  - rules: [next-dealer, first-dealer]
    say:
      en: >-
        The first dealer of a match is drawn by lot. After that, the players take turns to deal,
        going round to the left. This time it was you.
      de: >-
        Wer in einer Partie zuerst gibt, wird ausgelost. Danach wird reihum nach links gegeben.
        Diesmal hast du gegeben.
    ask: dealer
