title: {en: Passing, de: Passen}
summary:
  en: >-
    Twice a deal you may pass instead of following. With the house rule pass=deal, you pass instead
    of exchanging and sit out the deal, at most two deals running.
  de: >-
    Zweimal pro Runde darfst du passen, statt eine Karte zuzugeben. Mit der Hausregel pass=deal
    passt du, statt zu tauschen, und setzt die Runde aus, höchstens zweimal hintereinander.
steps:
  - deal:
      dealer: 0
      hands: [7C 8C 9D 6D KH, 10S JS QS KS 7D, AH AC KC 10D 8D]
    first: keep keep keep 10S AH
    rules: [pass]
    say:
      en: >-
        You would have to trump, and lose your king under the ace. But there is a way out of every
        duty: you may *pass*. You play no card to this trick, and keep them all.
      de: >-
        Du müsstest stechen und deinen König unter das Ass legen. Aber aus jeder Pflicht gibt es
        einen Ausweg: Du darfst *passen*. Dann legst du in diesem Stich keine Karte und behältst alle.
    ask: move
    right: pass
    question: {en: "Save your king.", de: "Rette deinen König."}
    hint: {en: "Press p, and then Enter.", de: "Drück p und dann Enter."}
    after:
      en: The deal still has five tricks. A card left over at the end counts for nothing.
      de: Die Runde hat trotzdem fünf Stiche. Was am Ende übrig bleibt, zählt nicht.
  - first: AC pass 7D KC
    rules: [pass-limit]
    say:
      en: >-
        You passed in the second trick too, and now Boris leads [KC]. Everyone has two passes in
        each deal.
      de: >-
        Auch im zweiten Stich hast du gepasst, und jetzt spielt Boris [KC] aus. Jeder darf in einer
        Runde zweimal passen.
    ask: may-pass
  - deal:
      dealer: 2
      hands: &poor [6C 7C 8D 6S 9S, AH KH AC 9D 7S, 10C JD 8S 7D 9H]
    first: keep keep keep
    rules: [pass]
    say:
      en: A new deal, so you have both passes again. It is your lead, and a trick needs a first card.
      de: In einer neuen Runde wird neu gezählt. Du spielst aus, und ein Stich braucht eine erste Karte.
    ask: may-pass
  - deal: {dealer: 2, hands: *poor, set: {pass: deal}}
    rules: [pass, pass-limit]
    say:
      en: >-
        Passing can also be read another way (pass=deal). Then you pass instead of exchanging, and
        *sit out* the whole deal: you win nothing and risk nothing. You may do so two deals running.
        With four or five players, this is the better way to play.
      de: >-
        Man kann das Passen auch anders verstehen (pass=deal): Du passt, statt zu tauschen, und *setzt* die
        ganze Runde *aus*. Du gewinnst nichts und riskierst nichts. Das darfst du zwei Runden
        hintereinander. Zu viert oder fünft ist das die bessere Spielweise.
    ask: move
    right: pass
    question: {en: "This hand is poor. Sit out.", de: "Diese Hand taugt nichts. Setz aus."}
    hint: {en: "Press p, and then Enter.", de: "Drück p und dann Enter."}
  - first: keep pass
    rules: [walkover]
    say:
      en: >-
        Anna stays in. If all the others sit out, the last player is given all five tricks without
        play: a *walkover*. Each trick takes one point off her score.
      de: >-
        Anna spielt mit. Setzen alle anderen aus, bekommt sie alle fünf Stiche *kampflos*. Für jeden
        Stich wird ihr ein Punkt abgezogen.
    ask: points
    seat: 1
