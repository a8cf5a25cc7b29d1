title: {en: The trump ace, de: Das Trumpf-Ass}
summary:
  en: You may lead any card, unless you hold the trump ace. Then you must lead that.
  de: Ausspielen darfst du jede Karte, außer du hast das Trumpf-Ass. Dann muss es heraus.
steps:
  - deal:
      dealer: 2
      hands: [AD 7D AS KC 9H, KD 6S 8S 7C 10H, 6C 8C JH QS 9D]
    first: keep keep keep
    rules: [ace-lead]
    say:
      en: >-
        The leader may choose any card, with one exception: whoever holds the *trump ace* must lead
        it. It is your lead, and diamonds are trumps.
      de: >-
        Wer ausspielt, hat freie Wahl, mit einer Ausnahme: Wer das *Trumpf-Ass* hat, muss es
        ausspielen. Du bist dran, und Karo ist Trumpf.
    ask: move
    then: KD 9D
  - rules: [free-lead, ace-lead]
    say:
      en: You lead again, and you still hold an ace.
      de: Du spielst wieder aus und hast immer noch ein Ass.
    ask: legal
    hint: {en: "Is [AS] a trump?", de: "Ist [AS] ein Trumpf?"}
  - deal:
      dealer: 0
      hands: [AD KC 9H 8C 7D, KS 6S 7C 10H 6D, 8S 6C JH QH 9D]
    first: keep keep keep KS 8S
    rules: [must-trump, ace-lead]
    say:
      en: A new hand. You hold the trump ace again, but this time it is Anna who has led.
      de: Neue Karten. Wieder hast du das Trumpf-Ass, aber diesmal hat Anna ausgespielt.
    ask: legal
    hint:
      en: The ace binds you only when you lead. Here you have no spade, so what is your duty?
      de: Das Ass bindet dich nur beim Ausspielen. Hier fehlt dir Pik. Was ist dann deine Pflicht?
  - first: 7D
    rules: [ace-lead]
    say:
      en: You trumped with [7D] and took the trick. Now the lead is yours.
      de: Du hast mit [7D] gestochen und den Stich gemacht. Jetzt spielst du aus.
    ask: move
    then: 6D 9D
