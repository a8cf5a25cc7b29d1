title: {en: Going higher, de: Überbieten}
summary:
  en: When you follow suit, go above the highest card of that suit in the trick if you can.
  de: Wenn du bedienst, musst du die höchste Karte dieser Farbe im Stich überbieten, falls du kannst.
steps:
  - deal:
      dealer: 0
      hands: [8H QH JS KS 6C, 10H AH 9S 7D 8D, 7H 9H QS 6S 9D]
    first: keep keep keep 10H 7H
    rules: [must-beat]
    say:
      en: >-
        Following suit is not always enough. If you can *go higher* in that suit, you must. You may
        not duck under a card in order to save your good one.
      de: >-
        Bedienen allein genügt nicht immer. Kannst du in der Farbe *überbieten*, musst du es tun. Du
        darfst nicht darunter bleiben, um deine gute Karte zu schonen.
    ask: move
  - first: 8H AH 9H 9S QS
    rules: [must-beat]
    say:
      en: >-
        Anna took the second trick, and has led [9S]. The card to beat is the highest of that suit
        on the table, which need not be the lead.
      de: >-
        Anna hat den zweiten Stich gemacht und [9S] ausgespielt. Überbieten musst du die höchste
        Karte dieser Farbe im Stich, und das ist nicht immer die erste.
    ask: legal
    hint: {en: "Which of your spades is above [QS]?", de: "Mit welchem Pik kommst du über [QS]?"}
  - deal:
      dealer: 0
      hands: [7S 9S AD 8D 6C, KS 10D 7H 8H 9H, 6S 9C JH QH KH]
    first: keep keep keep KS 6S
    rules: [follow-suit, must-beat]
    say:
      en: >-
        A new hand. If you cannot go higher, you must still follow suit, and then any card of the
        suit will do.
      de: >-
        Neue Karten. Kannst du nicht überbieten, musst du trotzdem bedienen, und dann ist jede Karte
        der Farbe recht.
    ask: legal
  - first: 7S 10D 9C
    rules: [must-beat]
    say:
      en: >-
        Now Anna has led [10D], and Boris has trumped. No diamond can win any more, but your duties
        stay just as they were.
      de: >-
        Jetzt hat Anna [10D] ausgespielt, und Boris hat gestochen. Kein Karo kann mehr gewinnen,
        aber an deinen Pflichten ändert das nichts.
    ask: move
    hint: {en: "Can you go above [10D]?", de: "Kommst du über [10D]?"}
