title: Karten und Stiche
summary: >-
  Die höchste Karte der ausgespielten Farbe macht den Stich, und wer ihn macht, spielt wieder aus.
  Fünf Stiche sind eine *Runde*.

step-1:
  say: >-
    Hahn ist ein Spiel für zwei bis fünf. Jeder spielt für sich, mit fünf verdeckten Karten. Die
    *Farben* sind {C}, {D}, {H} und {S}, jeweils mit 6, 7, 8, 9, 10, Bube (B), Dame (D), König (K)
    und Ass (A).

step-2:
  say: >-
    Jeder legt eine Karte auf den Tisch, und zusammen sind sie ein *Stich*. Die erste wird
    *ausgespielt*, hier {8S} von Anna. Die höchste Karte dieser Farbe macht den Stich, und Stiche
    willst du haben.
  question: Hol dir den Stich!
  hint: Du brauchst ein Pik, das höher ist als {10S}.
  done: "{QS} ist das höchste Pik, der Stich gehört dir."

step-3:
  say: Wer einen Stich macht, spielt zum nächsten aus, mit einer Karte nach Wahl.
  question: Spiel deine höchste Karte aus.
  hint: Über dem Ass kommt nichts mehr.
  done: Anna legt {9C} und Boris {KC}, also macht {AC} den Stich.

step-4:
  say: Diesmal hast du {10D} ausgespielt, und die beiden anderen haben auch Karo gelegt.
  hint: Such das höchste Karo.
  done: Anna macht ihn mit {JD}.

step-5:
  say: Anna hat {9S} ausgespielt. Boris hatte kein Pik mehr und legte {QC}. Überleg genau!
  hint: Pik wurde ausgespielt, also zählt Kreuz nicht, egal wie hoch.
  done: Annas {9S} ist das höchste Pik, also spielt sie wieder aus.
