title: {en: The exchange, de: Der Tausch}
summary:
  en: Before the tricks, each player in turn may swap up to five cards, as far as the stock lasts.
  de: Vor den Stichen darf jeder reihum bis zu fünf Karten tauschen, solange der Talon reicht.
steps:
  - deal:
      dealer: 1
      hands: [6C 7S 8D KH AS, 9C 10C JD QS 9H, 7C 6S AC 10H QD]
      stock: 9S KD QH AD 8C
    rules: [exchange-order, phase]
    say:
      en: >-
        So far we have skipped something. Before any card is played, everyone gets one chance to
        improve their hand: the *exchange*. It begins on the dealer's left, that is with the next
        player, and the dealer comes last. Anna has dealt.
      de: >-
        Etwas haben wir bisher übersprungen. Bevor die erste Karte fällt, darf jeder einmal seine
        Hand verbessern: der *Tausch*. Er beginnt links vom Geber, also beim Nächsten, und der Geber
        kommt zuletzt. Anna hat gegeben.
    ask: turn
  - first: 7C+6S
    rules: [exchange]
    say:
      en: >-
        Boris has swapped two. You may *discard* any of your cards, or none, and you draw as many
        from the *stock*, the pile that was not dealt. Trumps and aces are worth keeping.
      de: >-
        Boris hat zwei getauscht. Du darfst beliebige Karten *ablegen*, auch keine, und ziehst ebenso
        viele vom *Talon*, dem Stapel der übrigen Karten. Trümpfe und Asse behält man gern.
    ask: move
    right: 6C+7S+8D
    question: {en: "Discard your three low cards.", de: "Leg deine drei kleinen Karten ab."}
    hint:
      en: Keep [KH], which is a trump, and [AS]. Mark the rest.
      de: Behalte [KH], denn das ist Trumpf, und [AS]. Markiere den Rest.
  - first: 9C+10C
    rules: [first-lead]
    say:
      en: Anna, the dealer, has exchanged last. The player who was first to exchange now leads.
      de: Anna hat als Geberin zuletzt getauscht. Wer zuerst tauschen durfte, spielt jetzt aus.
    ask: turn
  - deal:
      dealer: 0
      hands: [6C 7S 8D 7D KH, 7C 8C 9C AS QH, 6S 8S 9S AD JH, 6D 9D KS AC 10H, 10C KC KD QS 9H]
      stock: JC QC 10D JD QD 10S JS 6H 7H 8H AH
    first: 7C+8C+9C 6S+8S+9S 6D+9D 10C
    rules: [stock-limit]
    say:
      en: >-
        With four or five players the stock can run short, and nobody may discard more cards than it
        holds. You have dealt, so you come last.
      de: >-
        Zu viert oder fünft kann der Talon knapp werden, und niemand darf mehr ablegen, als er noch
        hergibt. Du hast gegeben und kommst deshalb zuletzt.
    ask: most
  - rules: [stock-limit, exchange]
    say:
      en: You have four poor cards. Try to be rid of them all, and then make do with what you may.
      de: Du hast vier schwache Karten. Versuch, alle loszuwerden, und nimm dann, was erlaubt ist.
    ask: move
