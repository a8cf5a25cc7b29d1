title: Punkte und Krähen
summary: >-
  Für jeden Stich schreibst du einen Punkt ab. Bleibst du ohne Stich, bekommst du {crow} dazu.

step-1:
  say: >-
    Jeder beginnt die *Partie* mit {start} Punkten und will sie loswerden. Für jeden Stich, den du
    machst, schreibst du sofort einen Punkt ab.

step-2:
  say: >-
    Anna hat zwei Stiche, du noch keinen. Vorsicht: Wer eine Runde ohne Stich beendet, *kräht* wie
    ein Hahn und bekommt {crow} {crow:Punkt|Punkte} dazu.
  question: Sorg dafür, dass du nicht krähst.

step-3:
  say: Den vierten Stich hat Anna gemacht. Hier liegt der fünfte und letzte.
  after: Mit dem ersten Stich wirst du also einen Punkt los und ersparst dir {crow} neue.

step-4:
  say: >-
    Wer in einer Partie zuerst gibt, wird ausgelost. Danach wird reihum nach links gegeben. Diesmal
    hast du gegeben.
