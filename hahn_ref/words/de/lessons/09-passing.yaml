title: Passen
summary: >-
  Zweimal pro Runde darfst du passen, statt eine Karte zuzugeben. Zu viert oder fünft passt
  du, statt zu tauschen, und setzt die Runde aus, höchstens zweimal hintereinander.

step-1:
  say: >-
    Du müsstest stechen und deinen König unter das Ass legen. Aber aus jeder Pflicht gibt es einen
    Ausweg: Du darfst *passen*. Dann legst du in diesem Stich keine Karte und behältst alle.
  question: Rette deinen König.
  hint: Drück p und dann Enter.
  after: Die Runde hat trotzdem fünf Stiche. Was am Ende übrig bleibt, zählt nicht.

step-2:
  say: >-
    Auch im zweiten Stich hast du gepasst, und jetzt spielt Boris {KC} aus. Jeder darf in einer
    Runde zweimal passen.

step-3:
  say: >-
    In einer neuen Runde wird neu gezählt. Du spielst aus, und ein Stich braucht eine erste Karte.

step-4:
  say: >-
    Man kann das Passen auch anders verstehen: Du passt, statt zu tauschen, und *setzt*
    die ganze Runde *aus*. Du gewinnst nichts und riskierst nichts. Das darfst du zwei Runden
    hintereinander. Zu viert oder fünft ist das die bessere Spielweise.
  question: Dieses Blatt taugt nichts. Setz aus.
  hint: Drück p und dann Enter.

step-5:
  say: >-
    Anna spielt mit. Setzen alle anderen aus, bekommt sie alle fünf Stiche *kampflos*. Für jeden
    Stich wird ihr ein *Punkt* abgezogen.
