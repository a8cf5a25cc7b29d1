title: {en: Following suit, de: Bedienen}
summary:
  en: If you hold the suit led, you must play it. With neither that suit nor a trump, play any card.
  de: Hast du die ausgespielte Farbe, musst du sie legen. Ohne diese Farbe und ohne Trumpf hast du die Wahl.
steps:
  - deal:
      dealer: 1
      hands: [7S 9S KH AC 8C, 6S 7H 8H 9C 7D, AS AH 10H QS 6C]
    first: keep keep keep AS
    rules: [turn]
    say:
      en: >-
        After the lead, the others play in turn. At a real table the turn goes to the *left*,
        which here is simply the next name: Anna, Boris, you, and then Anna again.
      de: >-
        Nach dem Ausspiel kommen die anderen reihum dran. Am echten Tisch geht es nach *links*. Hier
        ist das einfach der nächste Name: Anna, Boris, du und dann wieder Anna.
    ask: turn
  - rules: [follow-suit, own-card]
    say:
      en: >-
        Here is your first duty: if you hold a card of the suit led, you must play one. That is
        called *following suit*. Do try a wrong card first. It costs nothing, and you will see why
        it is refused.
      de: >-
        Deine erste Pflicht: Hast du eine Karte der ausgespielten Farbe, musst du eine davon legen.
        Das heißt *bedienen*. Probier ruhig erst eine falsche Karte. Das kostet nichts, und du
        siehst, warum sie nicht geht.
    ask: move
    then: 6S
  - first: AH
    rules: [follow-suit]
    say:
      en: You must follow suit even when it hurts.
      de: Bedienen musst du auch, wenn es wehtut.
    ask: legal
    after:
      en: Whenever it is your turn, w explains every card in your hand, and r opens the rule.
      de: Wann immer du dran bist, erklärt dir w jede deiner Karten, und r schlägt die Regel auf.
  - first: KH 7H 10H
    rules: [free-discard]
    say:
      en: >-
        Your king is gone, and Boris leads hearts again. You have none left, and you have no trump
        either. Then you are free to *throw* whichever card you can best spare.
      de: >-
        Dein König ist weg, und Boris spielt noch einmal Herz aus. Du hast keins mehr und auch
        keinen Trumpf. Dann darfst du *abwerfen*, was du am ehesten entbehren kannst.
    ask: legal
