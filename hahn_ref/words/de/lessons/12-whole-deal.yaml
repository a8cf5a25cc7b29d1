title: Eine ganze Runde
summary: >-
  Alle Regeln stehen in den Lektionen 1 bis 11. Spiel im Menü eine Partie, oder lies weiter, wie man
  gut spielt.

step-1:
  say: >-
    Jetzt spielst du eine ganze Runde allein, mit gemischten Karten. Zuerst wird getauscht. Dann
    gilt in jedem Stich: *bedienen* und, wenn es geht, *überbieten*. Kannst du nicht bedienen, musst
    du *stechen*. Auf ein Trumpfausspiel gehört dein *höchster Trumpf*. Spielst du aus, kommt das
    *Trumpf-Ass* zuerst. Zweimal darfst du *passen*. Und mach mindestens einen Stich!
