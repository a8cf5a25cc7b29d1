title: {en: Cards and tricks, de: Karten und Stiche}
summary:
  en: The highest card of the suit led takes the trick, and whoever takes a trick leads to the next.
  de: Die höchste Karte der ausgespielten Farbe macht den Stich, und wer ihn macht, spielt wieder aus.
steps:
  - deal:
      dealer: 0
      hands: [7S QS 10D AC 6H, 8S 9S 9C JD 6D, 10S KC 9D QC 7C]
    first: keep keep keep
    rules: [players, deck, rank, deal, hidden-cards]
    say:
      en: >-
        Hahn is a game for two to five, each playing alone. Today you meet Anna and Boris. Everyone
        holds five cards and sees only their own. There are 36 cards in four *suits*: [C],
        [D], [H] and [S]. From low to high each suit runs 6, 7, 8, 9, 10, jack (J), queen
        (Q), king (K), ace (A). Never mind trumps and points for now.
      de: >-
        Hahn spielt man zu zweit bis zu fünft, jeder für sich. Heute sitzen Anna und Boris mit dir
        am Tisch. Jeder hat fünf Karten und sieht nur die eigenen. Es gibt 36 Karten in vier
        *Farben*: [C], [D], [H] und [S]. Von unten nach oben: 6, 7, 8, 9, 10, Bube (B), Dame
        (D), König (K), Ass (A). Trumpf und Punkte kommen später.
  - first: 8S 10S
    rules: [trick-winner, must-beat]
    say:
      en: >-
        Everyone puts one card on the table, and these cards are a *trick*. The first is the *lead*:
        Anna has led [8S]. The highest card of that suit takes the trick, and tricks are what you
        want. Choose a card by its number, and press Enter.
      de: >-
        Jeder legt eine Karte auf den Tisch, und zusammen sind sie ein *Stich*. Die erste wird
        *ausgespielt*, hier [8S] von Anna. Die höchste Karte dieser Farbe macht den Stich, und
        Stiche willst du haben. Wähle eine Karte mit ihrer Nummer und drück Enter.
    ask: move
    goal: win
    question: {en: "Take the trick!", de: "Hol dir den Stich!"}
    hint:
      en: You need a spade that is higher than [10S].
      de: Du brauchst ein Pik, das höher ist als [10S].
  - rules: [winner-leads, free-lead]
    say:
      en: Whoever takes a trick leads to the next, with any card they like.
      de: Wer einen Stich macht, spielt zum nächsten aus, mit einer Karte nach Wahl.
    ask: move
    right: AC
    question: {en: "Lead your highest card.", de: "Spiel deine höchste Karte aus."}
    hint: {en: "Nothing ranks above an ace.", de: "Über dem Ass kommt nichts mehr."}
    then: 9C KC
  - first: 10D JD 9D
    rules: [trick-winner, rank]
    say:
      en: This time you have led [10D], and both the others have played diamonds too.
      de: Diesmal hast du [10D] ausgespielt, und die beiden anderen haben auch Karo gelegt.
    ask: winner
  - first: 9S QC 7S
    rules: [winner-leads, trick-winner]
    say:
      en: Anna has led [9S]. Boris had no spade left, and played [QC]. Think before you answer!
      de: Anna hat [9S] ausgespielt. Boris hatte kein Pik mehr und legte [QC]. Überleg genau!
    ask: turn
    hint:
      en: Spades were led, so a club does not count, however high it is.
      de: Pik wurde ausgespielt, also zählt Kreuz nicht, egal wie hoch.
    after:
      en: Five tricks make a *deal*. Then the cards are dealt afresh.
      de: Fünf Stiche sind eine *Runde*. Danach wird neu gegeben.
