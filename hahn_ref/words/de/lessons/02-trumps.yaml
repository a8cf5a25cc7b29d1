title: Trumpf
summary: >-
  Die letzte gegebene Karte zeigt den Trumpf. Jeder Trumpf schlägt alles andere, der höchste
  gewinnt.

step-1:
  say: >-
    Boris ist der *Geber*: Er hat gemischt und jedem fünf Karten gegeben. Die letzte gehört ihm, und
    er zeigt sie allen. Ihre Farbe ist in dieser Runde *Trumpf* und stärker als die drei anderen.
    Markiere jede Karte mit ihrer Nummer und drück dann Enter.

step-2:
  say: >-
    Du hast {AS} ausgespielt. Anna hat kein Pik und legt dafür einen Trumpf: Sie *sticht*. Schon der
    kleinste Trumpf schlägt jede Karte der anderen Farben.

step-3:
  say: >-
    Anna hat {KC} ausgespielt, und Boris hat gestochen. Auch du hast kein Kreuz. Liegen mehrere
    Trümpfe im Stich, gewinnt der höchste.
  question: Hol dir den Stich!
  hint: Du brauchst einen Trumpf über {9H}.
  done: "{QH} ist der höchste Trumpf, der Stich gehört dir."

step-4:
  say: Du hast {10D} ausgespielt. Herz ist weiterhin Trumpf.
