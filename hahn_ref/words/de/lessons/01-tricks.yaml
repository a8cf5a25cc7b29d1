title: Karten und Stiche
summary: >-
  Die höchste Karte der ausgespielten Farbe macht den Stich, und wer ihn macht, spielt wieder aus.

step-1:
  say: >-
    Hahn spielt man zu zweit bis zu fünft, jeder für sich. Heute sitzen Anna und Boris mit dir am
    Tisch. Jeder hat fünf Karten und sieht nur die eigenen. Es gibt 36 Karten in vier *Farben*: {C},
    {D}, {H} und {S}. Von unten nach oben: 6, 7, 8, 9, 10, Bube (B), Dame (D), König (K), Ass (A).
    Trumpf und Punkte kommen später.

step-2:
  say: >-
    Jeder legt eine Karte auf den Tisch, und zusammen sind sie ein *Stich*. Die erste wird
    *ausgespielt*, hier {8S} von Anna. Die höchste Karte dieser Farbe macht den Stich, und Stiche
    willst du haben. Wähle eine Karte mit ihrer Nummer und drück Enter.
  question: Hol dir den Stich!
  hint: Du brauchst ein Pik, das höher ist als {10S}.

step-3:
  say: Wer einen Stich macht, spielt zum nächsten aus, mit einer Karte nach Wahl.
  question: Spiel deine höchste Karte aus.
  hint: Über dem Ass kommt nichts mehr.

step-4:
  say: Diesmal hast du {10D} ausgespielt, und die beiden anderen haben auch Karo gelegt.

step-5:
  say: Anna hat {9S} ausgespielt. Boris hatte kein Pik mehr und legte {QC}. Überleg genau!
  hint: Pik wurde ausgespielt, also zählt Kreuz nicht, egal wie hoch.
  after: Fünf Stiche sind eine *Runde*. Danach wird neu gegeben.
