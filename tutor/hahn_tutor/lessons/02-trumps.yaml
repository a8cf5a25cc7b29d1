title: {en: Trumps, de: Trumpf}
summary:
  en: The last card dealt shows trumps. Any trump beats any other card, and the highest trump wins.
  de: Die letzte gegebene Karte zeigt den Trumpf. Jeder Trumpf schlägt alles andere, der höchste gewinnt.
steps:
  - deal:
      dealer: 2
      hands: [AS 7H QH 8D 10D, 6H KC 9C JD 7D, KS 6S 8S AD 9H]
    rules: [trump, shuffle]
    say:
      en: >-
        Boris is the *dealer*: he has shuffled, and given everyone five cards. The last one is his
        own, and he shows it to all. Its suit is *trumps* for this deal, and stronger than the other
        three. To answer, type the number of each card, and then press Enter.
      de: >-
        Boris ist der *Geber*: Er hat gemischt und jedem fünf Karten gegeben. Die letzte gehört ihm,
        und er zeigt sie allen. Ihre Farbe ist in dieser Runde *Trumpf* und stärker als die drei
        anderen. Markiere jede Karte mit ihrer Nummer und drück dann Enter.
    ask: trumps
  - first: keep keep keep AS 6H KS
    rules: [trick-winner]
    say:
      en: >-
        You have led [AS]. Anna has no spade, and plays a trump instead. Even the lowest trump beats
        every card of the other suits.
      de: >-
        Du hast [AS] ausgespielt. Anna hat kein Pik und legt dafür einen Trumpf: Sie *sticht*. Schon
        der kleinste Trumpf schlägt jede Karte der anderen Farben.
    ask: winner
  - first: KC 9H
    rules: [trick-winner, must-trump]
    say:
      en: >-
        Anna has led [KC], and Boris has trumped. You have no club either. If a trick holds several
        trumps, the highest of them wins.
      de: >-
        Anna hat [KC] ausgespielt, und Boris hat gestochen. Auch du hast kein Kreuz. Liegen mehrere
        Trümpfe im Stich, gewinnt der höchste.
    ask: move
    goal: win
    question: {en: "Take the trick!", de: "Hol dir den Stich!"}
    hint: {en: "You need a trump above [9H].", de: "Du brauchst einen Trumpf über [9H]."}
  - first: 10D JD AD
    rules: [trick-winner]
    say:
      en: You have led [10D]. Hearts are still trumps.
      de: Du hast [10D] ausgespielt. Herz ist weiterhin Trumpf.
    ask: winner
