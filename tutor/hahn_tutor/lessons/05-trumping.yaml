title: {en: Trumping, de: Stechen}
summary:
  en: If you cannot follow suit, you must play a trump if you have one, even one that cannot win.
  de: Kannst du nicht bedienen, musst du stechen, falls du Trumpf hast, selbst wenn es nichts nützt.
steps:
  - deal:
      dealer: 0
      hands: [KH AC 9D 6D 7H, AS KS QD 7C 8C, 9S 7D AH 9C 10C]
    first: keep keep keep AS 9S
    rules: [must-trump]
    say:
      en: >-
        Spades were led, and you have none. A player who cannot follow suit must *trump*: play a
        trump, if they hold one. Which one is up to you.
      de: >-
        Pik ist ausgespielt, und du hast keins. Wer nicht bedienen kann, muss *stechen*, also einen
        Trumpf legen, wenn er einen hat. Welchen, entscheidest du.
    ask: legal
  - rules: [must-trump]
    say:
      en: You are the last to play, so there is no need to spend more than it takes.
      de: Nach dir kommt niemand mehr, also musst du nicht mehr ausgeben als nötig.
    ask: move
    right: 7H
    question: {en: "Take the trick as cheaply as you can.", de: "Mach den Stich möglichst billig."}
    hint: {en: "Your lowest trump is enough.", de: "Dein kleinster Trumpf reicht."}
  - first: 9D QD 7D KS AH
    rules: [must-trump]
    say:
      en: >-
        Anna took the next trick and has led [KS]. Boris has trumped with the ace, so this trick is
        lost. Does that let you off?
      de: >-
        Anna hat den nächsten Stich gemacht und [KS] ausgespielt. Boris hat mit dem Ass gestochen,
        der Stich ist also verloren. Ob dir das die Pflicht erspart?
    ask: move
  - deal:
      dealer: 0
      hands: &overtrumping [KH AC 9D 6D 7H, AS KS QD 7C 8C, QH 7D 8D 9C 10C]
    first: keep keep keep AS QH
    rules: [must-trump, overtrump]
    say:
      en: >-
        A new hand, and again Boris has trumped before you. You could *overtrump* him, but the
        standard rules ask only for a trump, high or low.
      de: >-
        Neue Karten, und wieder hat Boris vor dir gestochen. Du könntest ihn *überstechen*, aber die
        Standardregeln verlangen nur irgendeinen Trumpf.
    ask: legal
  - deal: {dealer: 0, hands: *overtrumping, set: {overtrump: required}}
    first: keep keep keep AS QH
    rules: [overtrump]
    say:
      en: >-
        A table may agree on the *house rule* that you must overtrump if you can. Here are the same
        cards at such a table.
      de: >-
        Als *Hausregel* lässt sich vereinbaren, dass man überstechen muss, wenn man kann. Hier sind
        dieselben Karten an so einem Tisch.
    ask: legal
