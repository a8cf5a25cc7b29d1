title: Eine ganze Runde
summary: >-
  Du kennst jetzt alle Regeln von Hahn. Spiel im Menü eine Partie oder lerne weiter, gut zu spielen.

step-1:
  say: >-
    Jetzt spielst du eine ganze Runde allein, mit gemischten Karten. Zuerst wird getauscht. Dann
    gilt in jedem Stich: *bedienen* und, wenn es geht, *überbieten*. Kannst du nicht bedienen, musst
    du *stechen*. Auf ein Trumpfausspiel gehört dein *höchster Trumpf*. Spielst du aus, kommt das
    *Trumpf-Ass* zuerst. Zweimal darfst du *passen*. Und mach mindestens einen Stich!
