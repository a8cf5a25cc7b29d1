title: {en: A whole deal, de: Eine ganze Runde}
summary:
  en: You know all the rules of Hahn. Play a match from the menu, or go on and learn to play well.
  de: Du kennst jetzt alle Regeln von Hahn. Spiel im Menü eine Partie oder lerne weiter, gut zu spielen.
steps:
  - rules: [follow-suit, must-beat, must-trump, highest-trump, ace-lead, pass]
    say:
      en: >-
        Now play a whole deal on your own, with shuffled cards. First exchange. Then, in each trick:
        *follow suit*, and *go higher* if you can. If you cannot follow, *trump*. Answer a trump lead
        with your *highest trump*. When you lead, the *trump ace* comes first. Twice you may *pass*.
        And take at least one trick!
      de: >-
        Jetzt spielst du eine ganze Runde allein, mit gemischten Karten. Zuerst wird getauscht. Dann
        gilt in jedem Stich: *bedienen* und, wenn es geht, *überbieten*. Kannst du nicht bedienen,
        musst du *stechen*. Auf ein Trumpfausspiel gehört dein *höchster Trumpf*. Spielst du aus,
        kommt das *Trumpf-Ass* zuerst. Zweimal darfst du *passen*. Und mach mindestens einen Stich!
    ask: whole-deal
