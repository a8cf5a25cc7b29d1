title: Punkte und Krähen
summary: Jeder Stich zieht dir einen Punkt ab. Eine Runde ohne Stich bringt fünf dazu.

step-1:
  say: >-
    Jeder beginnt die *Partie* mit 25 Punkten und will sie loswerden. Für jeden Stich, den du
    machst, schreibst du sofort einen Punkt ab.

step-2:
  say: >-
    Anna hat zwei Stiche, du noch keinen. Vorsicht: Wer eine Runde ohne Stich beendet, *kräht* wie
    ein Hahn und bekommt fünf Punkte dazu.
  question: Sorg dafür, dass du nicht krähst.

step-3:
  say: Den vierten Stich hat Anna gemacht. Hier liegt der fünfte und letzte.
  after: Dein erster Stich in einer Runde ist also sechs Punkte wert, jeder weitere nur einen.

step-4:
  say: >-
    Wer in einer Partie zuerst gibt, wird ausgelost. Danach wird reihum nach links gegeben. Diesmal
    hast du gegeben.
